import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, type Bots, mayTake, reply, type Solo, temperament } from "../../../engine/bots.ts";
import { oneOf, someOf } from "../../../engine/chance.ts";
import { idsOf } from "../../../engine/lists.ts";
import { isKeyOf } from "../../../engine/records.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import { remember, tellEpilogue } from "../actions/ending.ts";
import { HAUNTS } from "../actions/haunt.ts";
import { moveIn, openHouse } from "../actions/household.ts";
import { setScene, tellTurningPoint } from "../actions/narration.ts";
import { development, repercussion } from "../actions/picks.ts";
import { ENDINGS } from "../catalogue/endings.ts";
import { WAY_IDS } from "../catalogue/ways.ts";
import { endingOf, hauntingCount, isOver, quietestGhost, residentsWanted } from "../state/house.ts";
import type { State } from "../state/schema.ts";
import { attemptWords } from "../story/hauntings.ts";
import { epilogueWords, hasTurned, memoryWords, sceneIsOver, sceneWords, turningWords } from "../story/narrator.ts";
import { HOUSES } from "../story/places.ts";
import { type View, yetToMoveIn } from "../view.ts";
import { answerBy } from "./picking.ts";
import { careful, cunning, gentle, playful, type Tactic } from "./tactics.ts";

function fillHouse(seen: BotContext<View>): Move | undefined {
  const { view, die } = seen;
  if (view.phase === "empty") {
    if (!mayTake(seen, openHouse)) return undefined;
    const residents = idsOf(someOf(die, view.cast, residentsWanted(view)));
    return move(openHouse, { residents, house: oneOf(die, HOUSES) });
  }
  if (view.residents.length >= residentsWanted(view) || !mayTake(seen, moveIn)) return undefined;
  const suitable = yetToMoveIn(view).filter((person) => !endingOf([...view.residents, person]));
  const [newcomer] = someOf(die, suitable, 1);
  return newcomer && move(moveIn, { person: newcomer.id });
}

function tellStory(view: View): Move | undefined {
  if (view.phase === "empty" || view.residents.length === 0) return undefined;
  const turned = view.phase === "exorcised" ? undefined : view.residents.find(hasTurned);
  if (turned) return move(tellTurningPoint, { resident: turned.id, words: turningWords(view, turned) });
  if (isOver(view)) return view.epilogue === "" ? move(tellEpilogue, { words: epilogueWords(view) }) : undefined;
  return sceneIsOver(view) ? move(setScene, { text: sceneWords(view) }) : undefined;
}

function keepHouse(seen: BotContext<View>): Move | undefined {
  const { view, narrate } = seen;
  return (view.cast.length > 0 ? fillHouse(seen) : undefined) ?? (narrate ? tellStory(view) : undefined);
}

/**
 * There is no turn order, so a bot goes when it has waited longest, or once there have been enough hauntings for every
 * other ghost to have had one. It then neither crowds a person out nor waits for ever on one who is only watching.
 */
function seatsDue(house: Pick<State, "ghosts">): SeatId[] {
  const first = quietestGhost(house);
  if (!first) return [GM];
  let present = 0;
  for (const ghost of house.ghosts) if (ghost.present) present++;
  const overdue = hauntingCount(house) - present + 1;
  const due = [GM, first.id];
  for (const ghost of house.ghosts) if (ghost.present && ghost.acted <= overdue && ghost !== first) due.push(ghost.id);
  return due;
}

function haunt({ view, seat, die, narrate }: BotContext<View>): Move | undefined {
  if (view.phase === "passed-on") {
    const forgetful = narrate && view.ghosts.some(({ id, memory }) => id === seat && memory === "");
    return forgetful ? move(remember, { words: memoryWords(view, seat) }) : undefined;
  }
  if (view.phase !== "haunted" || view.residents.length === 0 || !seatsDue(view).includes(seat)) return undefined;
  const way = oneOf(die, WAY_IDS);
  return move(HAUNTS[way], { words: narrate ? attemptWords(view, way) : "" });
}

function gm(id: string, hint: string, tactic: Tactic): Bot<View> {
  return temperament(id, hint, keepHouse, [reply(repercussion, answerBy(tactic))]);
}

function ghost(id: string, hint: string, tactic: Tactic): Bot<View> {
  return temperament(id, hint, haunt, [reply(development, answerBy(tactic))]);
}

export const bots: Bots<State, View> = {
  gm: [
    gm("gentle", "Picks a little of everything, for the story's sake.", gentle),
    gm("gloomy", "Always picks Sadness. You cannot lose, but it is a long night.", () => "sadness"),
    gm("menacing", "Always picks Fear. Ghosts who forget Courage usually lose.", () => "fear"),
    gm("cunning", "Plays to win: Fear, and Sadness just when it hurts.", cunning),
  ],
  player: [
    ghost("playful", "Mostly Joy, with a little of everything else.", playful),
    ghost("naive", "Always picks Joy.", () => "joy"),
    ghost("careful", "Plays to win: Courage until the house is safe, and then Joy.", careful),
  ],
  due: (state) => (state.phase === "passed-on" ? [GM, ...idsOf(state.ghosts)] : seatsDue(state)),
};

export const solo: Solo<View> = {
  gm: "gentle",
  partners: [{ name: "Tallow", bot: "playful" }],
  ending: ({ phase }) => (isKeyOf(ENDINGS, phase) ? ENDINGS[phase].title : undefined),
};
