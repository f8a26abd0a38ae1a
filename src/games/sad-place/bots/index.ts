import { answerScene } from "../../../adventure/bots.ts";
import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, type Bots, reply, type Solo, temperament } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { idsOf } from "../../../engine/lists.ts";
import { isKeyOf } from "../../../engine/records.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import { remember } from "../actions/ending.ts";
import { HAUNTS } from "../actions/haunt.ts";
import { development, repercussion } from "../actions/picks.ts";
import { ENDINGS } from "../catalogue/endings.ts";
import { WAY_IDS } from "../catalogue/ways.ts";
import { hauntingCount, quietestGhost } from "../state/house.ts";
import type { State } from "../state/schema.ts";
import { usualAim } from "../story/aim.ts";
import { dialect } from "../story/dialect.ts";
import { attemptTelling } from "../story/hauntings.ts";
import { memoryWords } from "../story/narrator.ts";
import type { View } from "../view/view.ts";
import { keepHouse } from "./keeper.ts";
import { answerBy } from "./picking.ts";
import { careful, cunning, gentle, playful, type Tactic } from "./tactics.ts";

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

function haunt({ view, seat, die, narrate, people, order }: BotContext<View>): Move | undefined {
  if (view.phase === "passed-on") {
    const forgetful = narrate && view.ghosts.some(({ id, memory }) => id === seat && memory === "");
    return forgetful ? move(remember, { words: memoryWords(view, seat) }) : undefined;
  }
  if (view.phase !== "haunted" || view.residents.length === 0) return undefined;
  if (order === "still" && people?.length) return undefined;
  if (quietestGhost(view)?.id !== seat && !seatsDue(view).includes(seat)) return undefined;
  const way = oneOf(die, WAY_IDS);
  // Clues are left for a person to find.
  const pry = !people?.length;
  if (view.story?.automatic) return move(HAUNTS[way], { words: "", ...usualAim(view), pry });
  const words = narrate ? attemptTelling(view, way, {}).words() : "";
  return move(HAUNTS[way], view.story ? { words, pry } : { words });
}

function gm(id: string, hint: string, tactic: Tactic): Bot<View> {
  return temperament(id, hint, keepHouse, [reply(repercussion, answerBy(tactic))]);
}

function ghost(id: string, hint: string, tactic: Tactic, attentive = true): Bot<View> {
  const act = (seen: BotContext<View>) =>
    seen.view.story?.scene ? answerScene(dialect, seen, attentive) : haunt(seen);
  return temperament(id, hint, act, [reply(development, answerBy(tactic))]);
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
    ghost("careless", "Picks as a playful ghost does, but makes a story's choices by chance.", playful, false),
  ],
  due: (state) => (state.phase === "passed-on" || state.story?.scene ? [GM, ...idsOf(state.ghosts)] : seatsDue(state)),
};

export const solo: Solo<View> = {
  gm: "gentle",
  partners: [{ name: "Tallow", bot: "playful" }],
  ending: ({ phase }) => (isKeyOf(ENDINGS, phase) ? ENDINGS[phase].title : undefined),
};
