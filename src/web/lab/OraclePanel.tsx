import type { JSX } from "preact";
import type { Answers, Form } from "../../engine/fields.ts";
import { GM } from "../../engine/seat.ts";
import { LIKELIHOODS, type Likelihood, QUESTION_LIMIT } from "../../table/oracle.ts";
import { fill } from "../ui/answers.ts";
import { useDraft } from "../ui/draft.ts";
import { Fields } from "../ui/Fields.tsx";
import type { PanelProps } from "../ui/panel.ts";
import { useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";

interface Asking {
  question: string;
  likelihood: Likelihood;
  secret: boolean;
  face?: number;
}

const UNASKED: Answers = {};

function askingForm(isGm: boolean, realDice: boolean): Form<Asking> {
  const choices = Object.entries(LIKELIHOODS).map(([value, { label, yes }]) => {
    return { value: value as Likelihood, label, hint: `${yes}% yes` };
  });
  return {
    question: { type: "text", label: "Your question, if you care to write it", max: QUESTION_LIMIT },
    likelihood: { type: "pick", label: "How likely is a yes?", choices, initial: "even" },
    secret: { type: "toggle", label: isGm ? "Only I see the answer" : "Only the GM and I see the answer" },
    face: () => (realDice ? { type: "number", label: "Your d100 shows", min: 1, max: 100, initial: 50 } : undefined),
  };
}

export function OraclePanel({ onClose }: PanelProps): JSX.Element {
  const { sight, actor, send } = useTable();
  const realDice = sight.room.seats.some(({ id, realDice }) => id === actor.seat && realDice);
  const { value: answers, set: keep } = useDraft("oracle", UNASKED);
  const form = {
    ...fill(askingForm(actor.seat === GM, realDice), answers),
    set: (key: string, value: unknown) => keep({ ...answers, [key]: value }),
  };
  const task = useTask();
  const ask = (event: Event): void => {
    event.preventDefault();
    if (!form.complete) return;
    task.run(async () => {
      await send({ type: "oracle", ...form.input });
      // A secret question is not followed by an open one by mistake.
      keep({ secret: answers.secret });
      onClose();
    });
  };
  return (
    <form class="stack" onSubmit={ask}>
      <p class="muted">
        Is the door locked? Does she believe me? For whatever the rules leave open, a d100 answers in the log. The
        oracle is Seance's own, and no part of the game.
      </p>
      <Fields form={form} />
      <div class="offer-foot">
        {task.problem}
        <button type="submit" class="button primary" aria-disabled={task.busy || !form.complete}>
          Ask
        </button>
      </div>
    </form>
  );
}
