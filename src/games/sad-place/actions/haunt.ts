import { bookOf } from "../../../adventure/book.ts";
import { cluesLeft, findClue, whyChoosing } from "../../../adventure/running/legwork.ts";
import type { Action } from "../../../engine/action.ts";
import { ask } from "../../../engine/ask.ts";
import { textField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { byId, findById } from "../../../engine/lists.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL, GM, type SeatId } from "../../../engine/seat.ts";
import { listed, plural } from "../../../engine/words.ts";
import type { PickId } from "../catalogue/picks.ts";
import { WAYS, type WayId } from "../catalogue/ways.ts";
import { hauntingOdds, PICKS_DUE, type Result, rollHaunting } from "../checks.ts";
import { LENGTHS } from "../state/bounds.ts";
import { addToTally, hauntingCount } from "../state/house.ts";
import type { State } from "../state/schema.ts";
import { type View, whyNotHaunted } from "../view.ts";
import { carryOut } from "./consequences.ts";
import { checkEnding } from "./house.ts";
import { development, type PickAnswer, repercussion } from "./picks.ts";

export function* haunt(play: Play<State>, way: WayId, words: string): Rule<Result> {
  const { state, seat } = play;
  const ghost = byId(state.ghosts, seat);
  const { label, nothing, fiction } = WAYS[way];
  ghost.acted = hauntingCount(state) + 1;
  narrateAndTally(play, words, seat, way);

  const { pending } = state;
  state.pending = 0;
  const result = yield* rollHaunting(pending, state.options, { by: seat, label, nothing });
  play.say(ALL, () => `${ghost.name} ${fiction[result]} ${picksInWords(result)}.`, { rule: "haunt" });

  // The GM picks the Repercussions, and then the ghost picks the Developments.
  const { repercussions, developments } = PICKS_DUE[result];
  for (let nth = 1; nth <= repercussions + developments; nth++) {
    const goesWrong = nth <= repercussions;
    const question = goesWrong ? repercussion : development;
    const picker = goesWrong ? GM : seat;
    const number = goesWrong ? nth : nth - repercussions;
    const answer = yield* ask(question, picker, { ghost: seat, way, result, number });
    narrateAndTally(play, answer.words, picker, answer.effect);
    yield* carryOut(play, answer, question.rule);
    if (state.story && !goesWrong) uncoverClue(play, answer, ghost.name);
    if (state.options.endings === "pick" && checkEnding(play)) break;
  }
  // An adventure has more to tell first, and judges the house after that.
  if (!state.story) checkEnding(play);
  return result;
}

/** The next clue from a Resident whom the Development touches, or else the next in this room or in none. */
function uncoverClue(play: Play<State>, { resident, receiver }: PickAnswer, finder: string): void {
  const { story, script, residents } = play.state;
  if (!story || !script) return;
  const book = bookOf(script);
  const touched = [resident, receiver].flatMap((id) => findById(residents, id)?.part ?? []);
  const left = cluesLeft(play.state);
  const clue =
    left.find(({ from }) => from && touched.includes(book.find("people", from)?.id ?? "?")) ??
    left.find(({ at, from }) => (at ? book.find("places", at)?.id === story.here : !from));
  if (clue) findClue(play, clue, finder);
}

function narrateAndTally(play: Play<State>, words: string, by: SeatId, topic: WayId | PickId): void {
  if (!words) return;
  addToTally(play.state, topic);
  narrate(play, words, by);
}

/** `1 Repercussion and 2 Developments`. */
export function picksInWords(result: Result): string {
  const { repercussions, developments } = PICKS_DUE[result];
  const due: string[] = [];
  if (repercussions > 0) due.push(plural(repercussions, "Repercussion"));
  if (developments > 0) due.push(plural(developments, "Development"));
  return listed(due);
}

function hauntAction(way: WayId): Action<State, View, { words: string }> {
  return {
    id: way,
    label: WAYS[way].label,
    hint: WAYS[way].hint,
    by: "player",
    rule: "haunt",
    blocked: ({ view }) => whyNotHaunted(view) ?? whyChoosing(view),
    form: () => ({ words: textField("What do you try? Say if you like", LENGTHS.story) }),
    odds: ({ view }) => [hauntingOdds(view.pending, view.options)],
    run: (play, { words }) => haunt(play, way, words) as Rule<unknown> as Rule,
  };
}

export const HAUNTS = {
  apparition: hauntAction("apparition"),
  poltergeist: hauntAction("poltergeist"),
  possession: hauntAction("possession"),
};
