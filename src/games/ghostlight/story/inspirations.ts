import type { Adventure, Text } from "../../../adventure/format.ts";
import type { Die } from "../../../dice/die.ts";
import { move } from "../../../engine/action.ts";
import type { Inspiration } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { namesOf } from "../../../engine/lists.ts";
import { LONGEST } from "../state/parts.ts";
import { partyOf } from "../state/whereabouts.ts";
import type { View } from "../view/view.ts";
import type { Additions, PlacePart } from "./fields.ts";
import { draw } from "./library.ts";
import {
  beingSheetFor,
  filled,
  isHostile,
  placeSheetFor,
  type Roles,
  rolesOf,
  type Spotlight,
  stimulusFor,
  taskFor,
} from "./setting.ts";
import { type Beat, stage } from "./stage.ts";

const TURNS = 1000;

/** An adventure with one scene of this kind, and no other, for one of the party. */
function sample(die: Die, view: View, kind: string): { adventure: Adventure<Additions>; spot: Spotlight } {
  const adventure = draw(die, view, { tags: ["idea", kind] }).adventure as Adventure<Additions>;
  const party = partyOf(view);
  const star = party.length > 0 ? oneOf(die, party) : undefined;
  const place = adventure.places[0] as PlacePart;
  return { adventure, spot: { place, star, last: false, turn: die(TURNS), ghosts: party.length, stern: false } };
}

function told(roles: Roles, ...texts: (Text | undefined)[]): string {
  return filled(texts.filter((text) => typeof text === "string").join(" "), roles, LONGEST.story);
}

function scene(id: string, label: string): Inspiration<View> {
  return {
    id,
    label,
    make(die, view) {
      const { adventure, spot } = sample(die, view, id);
      const { place, star } = spot;
      const [foe] = adventure.foes;
      const roles = rolesOf(spot);
      const beat: Beat = {
        place: placeSheetFor(spot, roles),
        text: told(roles, place.text, foe?.text),
        star: star?.id,
        stimulus: stimulusFor(spot),
        tie: place.tie,
        being: foe && beingSheetFor(spot, roles, foe),
        harmless: foe && !isHostile(foe),
        keepsake: place.keepsake,
        obstacles: place.obstacles?.map((obstacle) => taskFor(spot, roles, obstacle)),
      };
      const { text, being, obstacles } = beat;
      const parts = [
        `${place.name}.`,
        text,
        being && `${being.name}: ${being.look}`,
        obstacles && `${namesOf(obstacles).join(". Or: ")}.`,
      ];
      return { text: parts.filter(Boolean).join(" "), move: move(stage, { beat }) };
    },
  };
}

export const inspirations: Inspiration<View>[] = [
  {
    id: "hook",
    label: "A way to a Drive",
    make(die, view) {
      const { adventure, spot } = sample(die, view, "hook");
      return { text: told(rolesOf(spot), adventure.pitch, adventure.notes) };
    },
  },
  scene("trail", "An obstacle in the Id"),
  scene("witness", "Somebody living to reach"),
  scene("errand", "Somebody living in trouble"),
  scene("chimera", "A chimera of a ghost's own"),
  scene("stray", "A stray chimera"),
  scene("memory", "A piece of a ghost's past"),
  scene("twist", "A strange meeting"),
];
