import type { JSX } from "preact";
import { choicesAmong, type Form } from "../../engine/fields.ts";
import { pickOf, picksField, textField } from "../../engine/kit/fields.ts";
import { idsOf } from "../../engine/lists.ts";
import type { RollAudience } from "../../table/roll-audience.ts";
import type { SeatSight } from "../../table/sight.ts";
import { useAnswers } from "../ui/answers.ts";
import { Fields } from "../ui/Fields.tsx";
import type { PanelProps } from "../ui/panel.ts";
import { useStored } from "../ui/stored.ts";
import { useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";
import { improvKey } from "./props.ts";

interface Wanted {
  label: string;
  dice: string;
  of: string[];
  audience: RollAudience;
}

function callForm(players: readonly SeatSight[]): Form<Wanted> {
  return {
    label: textField("What it is for", 100),
    dice: textField("Dice", 200, { required: true, hint: "As in 2d6+1, d20 or 4d6>=5" }),
    of: picksField("Who rolls", choicesAmong(players), { min: 1, initial: idsOf(players) }),
    audience: pickOf("Who sees the dice", { all: "Everybody", gm: "They and I", blind: "Only I" }),
  };
}

export function CallPanel({ onClose }: PanelProps): JSX.Element {
  const table = useTable();
  const players = table.sight.room.seats.filter(({ role, person, bot }) => role === "player" && person && !bot);
  const [lastDice, keepDice] = useStored<string>(improvKey(table, "call"));
  const form = useAnswers(callForm(players), { dice: lastDice });
  const task = useTask();
  if (players.length === 0)
    return <p class="empty">Nobody is here to ask yet. Bots roll only when the rules say so.</p>;
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(async () => {
      const problem = form.filled.find((field) => field.problem)?.problem;
      if (problem) throw new Error(problem);
      const { label, dice, of, audience } = form.input;
      await table.send({ type: "callRoll", notation: label ? `${dice} # ${label}` : dice, of, audience });
      keepDice(dice);
      onClose();
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Fields form={form} />
      {task.problem}
      <button type="submit" class="button primary" aria-disabled={task.busy}>
        Ask
      </button>
    </form>
  );
}
