import { move } from "../../../engine/action.ts";
import type { Inspiration } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { findById } from "../../../engine/lists.ts";
import { addGhost } from "../actions/ghosts/making.ts";
import { narration } from "../actions/site/directing.ts";
import { openCase } from "../actions/site/job.ts";
import { NOWHERE } from "../actions/site/staging.ts";
import { readyGhosts } from "../catalogue/ready-ghosts.ts";
import { onSite } from "../state/job.ts";
import type { View } from "../view.ts";
import { drawCase, inRoom } from "./case.ts";
import { NAMES, OMENS, SITES, THOUGHTS } from "./sites.ts";

export const inspirations: Inspiration<View>[] = [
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
