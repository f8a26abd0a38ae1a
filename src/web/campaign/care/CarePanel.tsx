import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BOUNDARIES, type Boundary, isManager, TABLE_LIMITS } from "../../../table/room.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { useDraft } from "../../ui/draft.ts";
import { IconButton } from "../../ui/Icon.tsx";
import type { PanelProps } from "../../ui/panel.ts";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";

const NO_SUBJECT = { text: "" };

const KINDS = {
  line: { title: "Lines", means: "These stay out of the story." },
  veil: { title: "Veils", means: "These may happen, but off screen." },
};

export function CarePanel({ onClose }: PanelProps): JSX.Element {
  const { sight, actor, send, attempt } = useTable();
  const { boundaries, halted, seats } = sight.room;
  const draft = useDraft("subject", NO_SUBJECT);
  const { text } = draft.value;
  const [dropping, setDropping] = useState<Boundary>();
  const task = useTask();
  const add = (kind: Boundary["kind"]): Promise<void> =>
    task.run(async () => {
      if (text.trim() === "") throw new Error("Name the subject first.");
      await draft.send({ type: "addBoundary", kind, text });
    });
  return (
    <div class="stack">
      <p>These games are about grief and fear. Say what you would rather not meet; your name is not kept with it.</p>
      <label class="field">
        <span class="caption">A subject</span>
        <input
          value={text}
          maxLength={TABLE_LIMITS.boundary}
          autocomplete="off"
          placeholder="Harm to pets"
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && add("line")}
          onInput={(event) => draft.set({ text: event.currentTarget.value })}
        />
      </label>
      <div class="row">
        {BOUNDARIES.map((kind) => (
          <button type="button" class="button grow" key={kind} onClick={() => add(kind)}>
            Add as a {kind}
          </button>
        ))}
      </div>
      {task.problem}
      {BOUNDARIES.map((kind) => (
        <section class="card stack tight" key={kind}>
          <h3>{KINDS[kind].title}</h3>
          <p class="muted">
            {KINDS[kind].means} {!boundaries.some((one) => one.kind === kind) && "There are none yet."}
          </p>
          {boundaries
            .filter((one) => one.kind === kind)
            .map((one) => (
              <div class="row" key={one.id}>
                <b class="grow">{one.text}</b>
                {isManager(actor) && (
                  <IconButton icon="trash" label={`Take off “${one.text}”`} onClick={() => setDropping(one)} />
                )}
              </div>
            ))}
        </section>
      ))}
      {seats.some(({ bot, removed }) => bot && !removed) && (
        <p class="muted">Bots cannot read this list. The pause card stops them at once.</p>
      )}
      {!halted && (
        <button type="button" class="button" onClick={() => attempt({ type: "halt" }).then(onClose)}>
          Play the pause card
        </button>
      )}
      <small class="muted">
        Anybody can play the pause card at any time, with Pause at the top of the table. All play stops, and who played
        it is stored nowhere.
      </small>
      {dropping && (
        <Confirm
          title={`Take this ${dropping.kind} off?`}
          yes="Take it off"
          onYes={() => task.run(() => send({ type: "dropBoundary", boundary: dropping.id }))}
          onClose={() => setDropping(undefined)}
        >
          Somebody asked for “{dropping.text}”. The log will say that you took it off.
        </Confirm>
      )}
    </div>
  );
}
