import type { Action } from "../../../engine/action.ts";
import { ask } from "../../../engine/ask.ts";
import { textField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { byId } from "../../../engine/lists.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL, GM, type SeatId } from "../../../engine/seat.ts";
import { listed, plural } from "../../../engine/words.ts";
import { WAYS, type WayId } from "../catalogue/ways.ts";
import { haunting, hauntingOdds, PICKS_DUE, type Result } from "../checks.ts";
import { hauntings } from "../state/house.ts";
import { LENGTHS, type State } from "../state/schema.ts";
import { type View, whyNotHaunted } from "../view.ts";
import { carryOut } from "./consequences.ts";
import { checkEnding } from "./ending.ts";
import { development, repercussion } from "./picks.ts";

/** `1 Repercussion and 2 Developments`. */
export function picksDue(result: Result): string {
  const { repercussions, developments } = PICKS_DUE[result];
  const due = [
    repercussions > 0 && plural(repercussions, "Repercussion"),
    developments > 0 && plural(developments, "Development"),
  ];
  return listed(due.filter((part) => part !== false));
}

function tell(play: Play<State>, words: string, by: SeatId, topic: string): void {
  const { tally } = play.state;
  tally[topic] = (tally[topic] ?? 0) + 1;
  narrate(play, words, by);
}

function* haunt(play: Play<State>, way: WayId, words: string): Rule {
  const { state, seat } = play;
  const ghost = byId(state.ghosts, seat);
  const { label, nothing, fiction } = WAYS[way];
  ghost.acted = hauntings(state) + 1;
  if (words) tell(play, words, seat, way);
  const { pending } = state;
  state.pending = 0;
  const result = yield* haunting(pending, state.options, { by: seat, label, nothing });
  play.say(ALL, () => `${ghost.name} ${fiction[result]} ${picksDue(result)}.`, { rule: "haunt" });

  const { repercussions, developments } = PICKS_DUE[result];
  for (let made = 0; made < repercussions + developments; made++) {
    const bad = made < repercussions;
    const picker = bad ? GM : seat;
    const number = 1 + (bad ? made : made - repercussions);
    const picked = yield* ask(bad ? repercussion : development, picker, { ghost: seat, way, result, number });
    if (picked.words) tell(play, picked.words, picker, picked.effect);
    yield* carryOut(play, picked, bad ? "repercussions" : "developments");
    if (state.options.endings === "pick" && checkEnding(play)) return;
  }
  checkEnding(play);
}

function haunter(way: WayId): Action<State, View, { words: string }> {
  return {
    id: way,
    label: WAYS[way].label,
    hint: WAYS[way].hint,
    by: "player",
    rule: "haunt",
    blocked: ({ view }) => whyNotHaunted(view),
    form: () => ({ words: textField("What do you try? Say if you like", LENGTHS.story) }),
    odds: ({ view }) => [hauntingOdds(view.pending, view.options)],
    run: (play, { words }) => haunt(play, way, words),
  };
}

export const HAUNTS: Readonly<Record<WayId, Action<State, View, { words: string }>>> = {
  apparition: haunter("apparition"),
  poltergeist: haunter("poltergeist"),
  possession: haunter("possession"),
};
