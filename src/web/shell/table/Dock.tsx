import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { byId } from "../../../engine/lists.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import { listed } from "../../../engine/words.ts";
import type { Prompt } from "../../../table/sight.ts";
import { wordsName } from "../../ui/form-words.ts";
import { useFrameEffect } from "../../ui/frame.ts";
import { sendOnEnter } from "../../ui/keyboard.ts";
import { lazy } from "../../ui/loading.tsx";
import { OfferForm } from "../../ui/OfferForm.tsx";
import { RuleTag } from "../../ui/Origin.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useTable } from "../../ui/table.ts";
import { guardArrival } from "../../ui/tap-guard.ts";
import { awaitedName, Nudges } from "../turn/Turn.tsx";
import { arbitrates, useUndo } from "./undo.tsx";

const ThrowForm = lazy(async () => (await import("./ThrowForm.tsx")).ThrowForm);

/** The question that is being asked, or whom the table is waiting for. */
export function Dock(): JSX.Element | null {
  const table = useTable();
  const { sight, actor, held, attempt, nameOf, sit } = table;
  const { prompts, paused, back, room } = sight;
  const { undo, dialog } = useUndo();
  const [first] = prompts;
  const boardAsks = first && "question" in first && table.ui.asksOnBoard?.includes(first.question);
  const prompt = boardAsks ? undefined : first;
  const ref = useRef<HTMLElement>(null);
  const answeringFor = useRef(false);

  useLayoutEffect(() => {
    if (answeringFor.current && !first && actor.playing !== actor.seat) {
      answeringFor.current = false;
      sit(actor.seat);
    }
  }, [first, actor, sit]);
  const promptId = prompt?.id;
  const wasAsked = useRef(false);
  useLayoutEffect(() => {
    if (promptId) guardArrival(ref.current);
  }, [!promptId]);
  useFrameEffect(() => {
    // The keyboard goes from the board to a question and back, but is left alone in a field, a dialog or the log.
    const place = document.activeElement;
    const lost = place === document.body || (place === ref.current && !promptId);
    const onBoard = place?.matches(".board, .board :not(input, textarea, select, dialog *)");
    if (promptId && (lost || onBoard)) ref.current?.focus({ preventScroll: true });
    if (!promptId && wasAsked.current && lost)
      document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
    wasAsked.current = promptId !== undefined;
    ref.current?.scrollTo(0, 0);
  }, [promptId]);

  if (!paused) return null;
  const answerFor = (seat: SeatId): void => {
    answeringFor.current = true;
    sit(actor.seat, seat);
  };
  const others = paused.on.filter((seat) => seat !== actor.playing);
  const people = others.filter((seat) => !room.seats.some(({ id, bot }) => id === seat && bot));
  return (
    <section
      class={prompt ? "dock asking" : boardAsks ? "dock board-asks" : "dock"}
      ref={ref}
      tabIndex={-1}
      onKeyDown={sendOnEnter}
      aria-label={first ? "Your move" : "Waiting"}
    >
      {prompt && <PromptForm key={prompt.id} prompt={prompt} />}
      <div class="row dock-foot">
        {!first && (
          <span class="grow waiting-for">Waiting for {listed(others.map((seat) => awaitedName(table, seat)))}…</span>
        )}
        {prompts.length > 1 && <span class="grow muted">{prompts.length - 1} more after this</span>}
        {!first &&
          people.map((seat) =>
            held.includes(seat) ? (
              <SmallButton key={seat} primary onClick={() => sit(seat)}>
                Pass to {nameOf(seat)}
              </SmallButton>
            ) : (
              actor.seat === GM && (
                <SmallButton key={seat} onClick={() => answerFor(seat)}>
                  Answer for {nameOf(seat)}
                </SmallButton>
              )
            ),
          )}
        {!first && <Nudges />}
        {back && (
          <button
            type="button"
            class="button quiet small"
            onClick={() => attempt({ type: "back", deed: back.deed, answer: back.answer })}
          >
            {back.free ? "Step back" : "Ask to step back"}
          </button>
        )}
        {arbitrates(table) && (
          <button type="button" class="button quiet small" onClick={() => undo(paused.deed)}>
            Cancel action
          </button>
        )}
      </div>
      {room.queue.length > 0 && (
        <div class="row dock-foot">
          <span class="grow muted">Queued: {listed(room.queue.map((seat) => nameOf(seat)))}</span>
          {room.queue.includes(actor.playing) && (
            <SmallButton onClick={() => attempt({ type: "unqueue", seat: actor.playing })}>Withdraw mine</SmallButton>
          )}
        </div>
      )}
      {dialog}
    </section>
  );
}

function PromptForm({ prompt }: { prompt: Prompt }): JSX.Element {
  const { ui, view, seat, send } = useTable();
  if ("throw" in prompt)
    return (
      <ThrowForm wanted={prompt.throw} onThrow={(faces) => send({ type: "throwDice", prompt: prompt.id, faces })} />
    );
  const question = byId(ui.rules.questions, prompt.question);
  const seen = { view, seat, about: prompt.about };
  return (
    <div class="stack tight">
      <div>
        <h2>{question.title(seen)}</h2> <RuleTag rule={question.rule} />
      </div>
      <OfferForm
        offer={question}
        seen={seen}
        label="Confirm"
        draft={wordsName({ seat, question: question.id })}
        command={(input) => ({ type: "answer", prompt: prompt.id, input })}
      />
    </div>
  );
}
