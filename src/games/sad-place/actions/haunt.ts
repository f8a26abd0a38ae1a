import { bookOf } from "../../../adventure/book.ts";
import { cluesLeft, findClue, whyChoosing } from "../../../adventure/running/legwork.ts";
import type { Action } from "../../../engine/action.ts";
import { ask } from "../../../engine/ask.ts";
import { choicesAmong, choicesFrom, type Form } from "../../../engine/fields.ts";
import { pickField, textField, toggleField } from "../../../engine/kit/fields.ts";
import { byId, findById } from "../../../engine/lists.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL, GM, type SeatId } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import type { Result } from "../catalogue/result.ts";
import { WAYS, type WayId } from "../catalogue/ways.ts";
import { hauntingOdds, PICKS_DUE, rollHaunting } from "../checks.ts";
import { LENGTHS } from "../state/bounds.ts";
import { addToTally, hauntingCount, isOnTheBrink } from "../state/house.ts";
import type { State } from "../state/schema.ts";
import { type Aim, thingsFor, usualAim } from "../story/aim.ts";
import { type View, view, whyNotHaunted } from "../view/view.ts";
import { carryOut } from "./consequences.ts";
import { checkEnding } from "./house.ts";
import { development, type PickAnswer, type PickContext, repercussion } from "./picks.ts";

/** All but the words are asked only in an adventure. */
export interface Attempt extends Aim {
  words: string;
  /** Whether its Developments uncover clues. */
  pry?: boolean;
}

/** Words that are composed only if somebody will read them, and the lists that they use a line of. */
export interface Telling {
  topics: readonly string[];
  words(): string;
}

/** Finds words for whoever gives none. A page only offers a haunting, so its rules have none, and it fetches no stories. */
export interface Narrator {
  attempt(view: View, way: WayId, aim: Aim): Telling;
  pick(view: View, context: PickContext, picked: PickAnswer): Telling;
}

export function* rollToHaunt(play: Play<State>, way: WayId): Rule<Result> {
  const { state, seat } = play;
  const ghost = byId(state.ghosts, seat);
  const { label, nothing, fiction } = WAYS[way];
  ghost.acted = hauntingCount(state) + 1;
  const { pending } = state;
  state.pending = 0;
  const deciding = isOnTheBrink(state.residents);
  const result = yield* rollHaunting(pending, state.options, { by: seat, label, nothing, deciding });
  play.say(ALL, () => `${ghost.name} ${fiction[result]}`, { rule: "haunt" });
  return result;
}

/** The GM picks the Repercussions, and then the ghost picks the Developments. */
function* makePicks(
  play: Play<State>,
  narrator: Narrator | undefined,
  way: WayId,
  result: Result,
  aim: Aim,
  pry = true,
): Rule {
  const { state, seat } = play;
  const { repercussions, developments } = PICKS_DUE[result];
  for (let nth = 1; nth <= repercussions + developments && state.residents.length > 0; nth++) {
    const goesWrong = nth <= repercussions;
    const question = goesWrong ? repercussion : development;
    const picker = goesWrong ? GM : seat;
    const context = { ghost: seat, way, result, number: goesWrong ? nth : nth - repercussions, ...aim };
    const answer = yield* ask(question, picker, context);
    if (isTold(state, answer.words)) tell(play, answer.words, picker, narrator?.pick(view(state, GM), context, answer));
    yield* carryOut(play, answer, question.rule);
    if (state.story && pry && !goesWrong) uncoverClue(play, answer, byId(state.ghosts, seat).name);
    if (state.options.endings === "pick" && checkEnding(play)) break;
  }
}

function* haunt(
  play: Play<State>,
  narrator: Narrator | undefined,
  way: WayId,
  { words, resident, thing, pry }: Attempt,
): Rule {
  const { state, seat } = play;
  const aim = resident === undefined ? {} : { resident, thing };
  if (isTold(state, words)) tell(play, words, seat, narrator?.attempt(view(state, GM), way, aim));
  yield* makePicks(play, narrator, way, yield* rollToHaunt(play, way), aim, pry);
  // An adventure has more to tell first, and judges the house after that.
  if (!state.story) checkEnding(play);
}

export function* pickForChoice(play: Play<State>, narrator?: Narrator): Rule {
  const { unpicked } = play.state;
  if (!unpicked) return;
  delete play.state.unpicked;
  yield* makePicks(play, narrator, unpicked.way, unpicked.result, {});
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

/** A story that tells itself finds words for whoever gives none. */
function isTold({ story }: State, words: string): boolean {
  return words !== "" || story?.automatic === true;
}

function tell(play: Play<State>, words: string, by: SeatId, telling: Telling | undefined): void {
  const told = words || telling?.words;
  if (told) play.say(ALL, told, { voice: "story", by });
  for (const topic of telling?.topics ?? []) addToTally(play.state, topic);
}

function attemptForm(view: View): Form<Attempt> {
  const words = textField("What do you try? Say if you like", LENGTHS.story);
  if (!view.story) return { words };
  const pry = toggleField("Look for clues", { initial: true, advanced: true, rule: "adventure-clues" });
  if (!view.story.automatic) return { words, pry };
  return {
    words,
    resident: pickField("Whom do you haunt?", choicesAmong(view.residents), { initial: usualAim(view).resident }),
    thing({ resident }) {
      const choices = choicesFrom(thingsFor(view, resident), (thing) => ({ label: capitalised(thing) }));
      return pickField("With what?", choices, { initial: usualAim(view, resident).thing });
    },
    pry,
  };
}

export function hauntAction(way: WayId, narrator?: Narrator): Action<State, View, Attempt> {
  return {
    id: way,
    label: WAYS[way].label,
    hint: WAYS[way].hint,
    by: "player",
    rule: "haunt",
    blocked: ({ view }) => whyNotHaunted(view) ?? whyChoosing(view),
    form: ({ view }) => attemptForm(view),
    odds: ({ view }) => [hauntingOdds(view.pending, view.options)],
    run: (play, attempt) => haunt(play, narrator, way, attempt),
  };
}

export const HAUNTS = {
  apparition: hauntAction("apparition"),
  poltergeist: hauntAction("poltergeist"),
  possession: hauntAction("possession"),
};
