import crossings from "../../../../adventures/ghostlight/generator/crossings.yaml";
import finales from "../../../../adventures/ghostlight/generator/finales.yaml";
import frame from "../../../../adventures/ghostlight/generator/frame.yaml";
import friends from "../../../../adventures/ghostlight/generator/friends.yaml";
import scenes from "../../../../adventures/ghostlight/generator/scenes.yaml";
import type { Adventure } from "../../../adventure/format.ts";
import { type Commission, type Generator, generate } from "../../../adventure/generator.ts";
import type { Generated, Library } from "../../../adventure/library.ts";
import { type Memory, newStoryState } from "../../../adventure/state.ts";
import type { Die } from "../../../dice/die.ts";
import { move } from "../../../engine/action.ts";
import type { JsonObject } from "../../../engine/json.ts";
import { namesOf, sum } from "../../../engine/lists.ts";
import type { State } from "../state/state.ts";
import { lingering, partyOf } from "../state/whereabouts.ts";
import type { View } from "../view/view.ts";
import { dialect } from "./dialect.ts";
import { nextStory } from "./ending.ts";
import { LABELS } from "./labels.ts";
import { review } from "./review.ts";
import { season } from "./season.ts";

const [FRAME, FINALES] = [frame, finales] as unknown as [Generator, Generator];
/** Places come in the order that they are first added, so a friend's is before the outline and a last reach after it. */
const GENERATOR: Generator = {
  pools: FRAME.pools,
  decks: ([friends, frame, scenes, crossings, finales] as unknown as Generator[]).flatMap(({ decks }) => decks),
};

/** What a further ghost's own way to its Drive is made from. */
const THREAD = ["token", ...namesOf(FINALES.decks)];
/** The places run out after so many. Ghosts past that share. */
const MOST_THREADS = 4;
const NOT_AGAIN = 1_000_000;

function memoryOf({ backstage }: View): Memory {
  return (backstage ?? newStoryState()).memory;
}

export function draw(die: Die, view: View, order?: Commission): Generated {
  return generate(dialect, GENERATOR, die, memoryOf(view), order);
}

/** The scenes follow the first ghost's thread, and each other ghost's last reach has one of its own. */
function withThreads(die: Die, view: View, order?: Commission): Generated {
  const memory = memoryOf(view);
  let { adventure, pieces } = draw(die, view, order);
  for (let thread = Math.min(MOST_THREADS, partyOf(view).length); thread > 1; thread--) {
    const dealt = { ...memory.dealt };
    for (const key of pieces) dealt[key] = (dealt[key] ?? 0) + NOT_AGAIN;
    const base = adventure as unknown as JsonObject;
    const more = generate(dialect, GENERATOR, die, { ...memory, dealt }, { decks: THREAD, base });
    adventure = more.adventure;
    pieces = [...pieces, ...more.pieces];
  }
  return { adventure, pieces };
}

/** A place or a scene is enough to run. With neither, the generator's are added, and what was written stands. */
function complete(adventure: Adventure, die: Die, view: View): Adventure {
  const { name, pitch, places, scenes, foes, endings } = adventure;
  if (places.length + scenes.length > 0) return adventure;
  const base = adventure as unknown as JsonObject;
  const whole = withThreads(die, view, { base, tags: foes.length > 0 ? ["plain"] : [] }).adventure;
  return { ...whole, name, pitch: pitch ?? whole.pitch, endings: endings.length > 0 ? endings : whole.endings };
}

export const adventures: Library<State, View> = {
  season,
  generate: (die, view) => withThreads(die, view),
  complete,
  review,
  labels: LABELS,
  again: () => move(nextStory, {}),
  harm: {
    unit: "Integrity",
    of: (state) => sum(lingering(state).map(({ vitality, integrity }) => Math.max(0, vitality - integrity))),
  },
};
