import { move } from "../../engine/action.ts";
import type { Inspiration } from "../../engine/bots.ts";
import { oneOf } from "../../engine/chance.ts";
import { findById, idsOf } from "../../engine/lists.ts";
import { GM } from "../../engine/seat.ts";
import type { WholeGame } from "../../engine/whole-game.ts";
import { whoseGo } from "./actions/fight/order.ts";
import { addGhost } from "./actions/ghosts/making.ts";
import { narration } from "./actions/site/directing.ts";
import { openCase } from "./actions/site/job.ts";
import { NOWHERE } from "./actions/site/staging.ts";
import { gmBots } from "./bots/gm.ts";
import { playerBots, recruit } from "./bots/player.ts";
import { readyGhosts } from "./catalogue/ready-ghosts.ts";
import { encounter } from "./encounter.ts";
import { rules } from "./rules.ts";
import { sheetKinds } from "./sheets/kinds.ts";
import type { Options } from "./state/house.ts";
import { onSite } from "./state/lookup.ts";
import type { State, View } from "./state/schema.ts";
import { drawCase, inRoom } from "./story/case.ts";
import { NAMES, OMENS, SITES, THOUGHTS } from "./story/sites.ts";

const inspirations: Inspiration<View>[] = [
  {
    id: "case",
    label: "A case",
    make(die, view) {
      const file = drawCase(die, view);
      const { name, class: kind, power, motive } = file.ghost;
      const text = `${file.title}\n${file.brief}\nThe ghost is ${name}: Class ${kind}, Power ${power}. It wants ${motive}.`;
      return { text, move: onSite(view) ? undefined : move(openCase, { file }) };
    },
  },
  {
    id: "ghost",
    label: "A ghost",
    make(die) {
      const sheet = oneOf(die, readyGhosts());
      const text = `${sheet.name}: Class ${sheet.class}, Power ${sheet.power}. ${sheet.looks} It wants ${sheet.motive}.`;
      return { text, move: move(addGhost, { sheet, room: NOWHERE }) };
    },
  },
  {
    id: "witness",
    label: "A witness",
    make: (die) => ({ text: `${oneOf(die, NAMES)}, ${oneOf(die, oneOf(die, SITES).staff)}. ${oneOf(die, THOUGHTS)}` }),
  },
  {
    id: "omen",
    label: "An omen",
    make(die, view) {
      const words = inRoom(oneOf(die, OMENS), findById(view.rooms, view.busters[0]?.room)?.name ?? "room");
      return { text: words, move: move(narration, { words }) };
    },
  },
];

export const game: WholeGame<State, View, Options> = {
  ...rules,
  bots: {
    gm: gmBots,
    player: playerBots,
    due(state) {
      const seats = idsOf(state.players);
      const newcomers = seats.length > state.busters.length;
      return state.fight && !newcomers ? [whoseGo(state)] : [...seats, GM];
    },
  },
  solo: {
    gm: "fair",
    partners: [
      { name: "Nadia", bot: "thorough" },
      { name: "Tobias", bot: "thorough" },
    ],
    opening: recruit,
    ending: ({ job }) => job?.ending ?? undefined,
  },
  inspirations,
  encounter,
  sheets: sheetKinds(),
};
