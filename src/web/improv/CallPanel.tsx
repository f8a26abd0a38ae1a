import type { JSX } from "preact";
import { choicesAmong, type Form } from "../../engine/fields.ts";
import type { Game } from "../../engine/game.ts";
import { pickField, pickOf, picksField, textField } from "../../engine/kit/fields.ts";
import { idsOf } from "../../engine/lists.ts";
import { PROP_LIMITS } from "../../table/improv/prop.ts";
import type { RollAudience } from "../../table/roll-audience.ts";
import type { SeatSight } from "../../table/sight.ts";
import { useAnswers } from "../ui/answers.ts";
import { Fields } from "../ui/Fields.tsx";
import type { PanelProps } from "../ui/panel.ts";
import { useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";
import { useStored } from "../ui/use-stored.ts";
import { useWhole } from "../ui/whole.tsx";
import { improvKey } from "./props.ts";

/** Stands beside the ids of the game's own actions. */
const ANY_DICE = "any dice";

interface Asking {
  label: string;
  how?: string;
  dice?: string;
  audience?: RollAudience;
  of: string[];
}

const isFree = ({ how = ANY_DICE }: Asking): boolean => how === ANY_DICE;

function callForm({ actions }: Game, players: readonly SeatSight[]): Form<Asking> {
  const byRules = actions
    .filter(({ askable }) => askable)
    .map(({ id, label }) => ({ value: id, label: `“${label}”`, hint: "By the rules, from their own sheet" }));
  const ways = [...byRules, { value: ANY_DICE, label: "Any dice", hint: "The same for each of them" }];
  const dice = textField("Dice", 200, { hint: "As in 2d6+1, d20 or 4d6>=5" });
  const audience = pickOf("Who sees the dice", { all: "Everybody", gm: "They and I", blind: "Only I" });
  return {
    label: textField("What it is for", PROP_LIMITS.label),
    how: () => (byRules.length > 0 ? pickField("What they roll", ways) : undefined),
    dice: (above) => (isFree(above) ? dice : undefined),
    audience: (above) => (isFree(above) ? audience : undefined),
    of: picksField("Who rolls", choicesAmong(players), { min: 1, initial: idsOf(players) }),
  };
}

export function CallPanel({ onClose }: PanelProps): JSX.Element {
  const table = useTable();
  const players = table.sight.room.seats.filter(({ role, person, bot }) => role === "player" && person && !bot);
  const [lastDice, keepDice] = useStored<string>(improvKey(table, "call"));
  const form = useAnswers(callForm(useWhole(), players), { dice: lastDice });
  const task = useTask();
  if (players.length === 0)
    return <p class="empty">Nobody is here to ask yet. Bots roll only when the rules say so.</p>;
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(async () => {
      const problem = form.filled.find((field) => field.problem)?.problem;
      if (problem) throw new Error(problem);
      const { label, how = "", dice, audience = "all", of } = form.input;
      if (isFree(form.input) && !dice) throw new Error("Say which dice, as in 2d6.");
      const wanted = dice ? { notation: label ? `${dice} # ${label}` : dice, audience } : { action: how, label };
      await table.send({ type: "callRoll", wanted, of });
      keepDice(dice ?? lastDice);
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
