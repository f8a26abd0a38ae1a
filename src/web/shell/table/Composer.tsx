import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Unsent } from "../../../client/outbox.ts";
import { Refusal } from "../../../refusal.ts";
import { TABLE_LIMITS } from "../../../table/room.ts";
import { useTray } from "../../dice/in-tray.ts";
import { slashRoll } from "../../dice/slash-roll.ts";
import { SpeakAs } from "../../improv/SpeakAs.tsx";
import { PutAsideNotice } from "../../ui/DraftNotice.tsx";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { useTable } from "../../ui/table.ts";
import { useChatBox } from "./chat-box.ts";
import { strand } from "./StrandedWords.tsx";

/** The chat box, under the messages that are not saved yet. */
export function Composer({ unsent }: { unsent: readonly Unsent[] }): JSX.Element | null {
  const { id, person, sight, actor, seat, send, show, nameOf } = useTable();
  const box = useChatBox();
  const tray = useTray();
  const { text, to, as } = box.value;
  const typing = useRef(text);
  typing.current = text;
  const [problem, setProblem] = useState<string>();
  if (!actor.seat) return null;
  const listeners = sight.room.seats.filter(
    ({ id, person, bot }) => person && (person === to || (id !== actor.seat && !bot)),
  );
  const hearer = listeners.find((one) => one.person === to);

  const say = async (words: string): Promise<void> => {
    const roll = slashRoll(words, hearer?.id ?? to);
    if (roll?.notation) return send(roll);
    if (roll) {
      tray.set({ ...tray.value, audience: roll.audience ?? "all" });
      return show("dice");
    }
    if (words.length > TABLE_LIMITS.chat)
      throw new Refusal(`That is ${words.length} characters, and the most is ${TABLE_LIMITS.chat}.`);
    await send({ type: "chat", text: words, to: to || undefined, as });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const words = text.trim();
    if (!words) return;
    box.set({ text: "", to, as });
    typing.current = "";
    setProblem(undefined);
    say(words).catch((error: Error) => {
      setProblem(error.message);
      // Whatever has been typed since may be for other eyes.
      if (typing.current) strand(id, person, words);
      else box.set({ text: words, to, as });
    });
  };
  return (
    <form class="composer" onSubmit={submit}>
      <PutAsideNotice draft={box} />
      {unsent.map(
        ({ id: key, command }) =>
          command.type === "chat" && (
            <p key={key} class="unsent" role="status">
              <span>{command.text}</span> <small>Sending{command.to && ` to ${nameOf(command.to)}`}…</small>
            </p>
          ),
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <SpeakAs value={as} onChange={(voice) => box.change({ as: voice })} />
      {seat && <IconButton icon="dice" label="Roll dice" onClick={() => show("dice")} />}
      <input
        aria-label="Message"
        placeholder={to ? "Whisper…" : "Say, or /roll…"}
        autocomplete="off"
        value={text}
        onInput={(event) => box.change({ text: event.currentTarget.value })}
      />
      <select aria-label="To" value={to} onChange={(event) => box.change({ to: event.currentTarget.value })}>
        <option value="">All</option>
        {listeners.map(({ person, name }) => (
          <option key={person} value={person}>
            {name}
          </option>
        ))}
        {/* One who has left stays chosen, so that the whisper is refused and reaches nobody else. */}
        {to && !hearer && <option value={to}>{nameOf(to)} (gone)</option>}
      </select>
      <button type="submit" class="button square" aria-label="Send">
        <Icon name="send" />
      </button>
    </form>
  );
}
