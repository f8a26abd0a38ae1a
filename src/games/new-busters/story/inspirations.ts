import { SEEDS } from "../../../adventure/actions/preparing.ts";
import { storyActions } from "../../../adventure/game.ts";
import type { Die } from "../../../dice/die.ts";
import { move } from "../../../engine/action.ts";
import type { Inspiration } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { fillTemplate } from "../../../engine/kit/narration.ts";
import { addGhost } from "../actions/ghosts/making.ts";
import { narration } from "../actions/site/directing.ts";
import { NOWHERE } from "../actions/site/staging.ts";
import { readyGhosts } from "../catalogue/ready-ghosts.ts";
import { onSite } from "../state/job.ts";
import { whereIs } from "../state/names.ts";
import { isKnownRoom } from "../state/script.ts";
import type { View } from "../view/view.ts";
import type { Case } from "./fields.ts";
import { GENERATOR, piecesOf } from "./generator.ts";
import { drawCase } from "./library.ts";
import { dialect } from "./likenesses.ts";
import { WORDINGS } from "./wordings.ts";

/** A drawn case, for a person to run by hand. */
export function beginningOf(die: Die, view: View) {
  return { ...drawCase(die, view), automatic: false, seed: die(SEEDS) };
}

export const inspirations: Inspiration<View>[] = [
  {
    id: "case",
    label: "A case",
    make(die, view) {
      const beginning = beginningOf(die, view);
      const { name, pitch, foes } = beginning.adventure as Case;
      const ghosts = foes.map(
        (foe) => `The ghost is ${foe.name}: Class ${foe.class}, Power ${foe.power}. It wants ${foe.motive}.`,
      );
      return {
        text: [name, pitch, ...ghosts].join("\n"),
        move: onSite(view) ? undefined : move(storyActions(dialect).begin, beginning),
      };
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
    make(die) {
      const { names = [], thoughts = [] } = GENERATOR.pools;
      const role = oneOf(die, [oneOf(die, piecesOf("sites")).slots?.gossipRole].flat());
      return { text: `${oneOf(die, names)}, ${role}. ${oneOf(die, thoughts)}` };
    },
  },
  {
    id: "omen",
    label: "An omen",
    make(die, view) {
      const room = view.busters[0]?.room;
      const place = isKnownRoom(view, room) ? whereIs(view, room) : "the room";
      const words = fillTemplate(oneOf(die, WORDINGS.omens), { place });
      return { text: words, move: move(narration, { words }) };
    },
  },
];
