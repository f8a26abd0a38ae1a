import type { Die } from "../../../dice/die.ts";
import { move } from "../../../engine/action.ts";
import type { Inspiration } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { namesOf } from "../../../engine/lists.ts";
import { GHOSTS } from "../catalogue/ghosts.ts";
import { ghostOf } from "../sheets/ghost.ts";
import type { SceneKind } from "../state/state.ts";
import { partyOf, type View } from "../view/view.ts";
import { BEATS, fill, type Telling, tellingOf } from "./beats.ts";
import { stage } from "./stage.ts";
import { OPENINGS } from "./tables.ts";

function anyTelling(die: Die, view: View): Telling {
  const party = partyOf(view);
  const star = party.length > 0 ? oneOf(die, party) : ghostOf({ ...oneOf(die, GHOSTS), name: "the ghost" }, "", "");
  return tellingOf(die, die(1_000_000), star, 0);
}

function scene(id: SceneKind, label: string): Inspiration<View> {
  return {
    id,
    label,
    make(die, view) {
      const beat = BEATS[id](anyTelling(die, view), partyOf(view).length);
      const { place, text, being, obstacles } = beat;
      const parts = [
        place && `${place.name}.`,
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
      const rest = "It lies at {site}, {hiding}. The one who could use it is {keeper}, {trade}.";
      return { text: fill(anyTelling(die, view), `${oneOf(die, OPENINGS)} ${rest}`) };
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
