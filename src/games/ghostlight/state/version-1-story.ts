import type { Script } from "../../../adventure/format.ts";
import { newStory } from "../../../adventure/running/begin.ts";
import { newStoryState, type StoryState } from "../../../adventure/state.ts";
import { findById, idsOf } from "../../../engine/lists.ts";
import { LONGEST } from "./parts.ts";
import { LAST_REACHES, newPlot, type Plot, SHIFT } from "./plot.ts";
import type { State } from "./state.ts";
import { isUnkept, thingsHere } from "./whereabouts.ts";

/** Where version 1's automated GM was in its story. */
export interface OldPlot {
  chapter: string;
  cast: string[];
  star: string;
  done: string[];
  won: string[];
  missed: boolean;
  setbacks: number;
  wake: number;
  focus: string;
}

const HERE = "place-1";
const FOE = "foe-1";

function phaseOf({ chapter, star, focus }: OldPlot, state: State): Plot["phase"] {
  if (chapter === "rest" || chapter === "near-miss") return "resting";
  if (chapter !== "close") return "posed";
  const drive = findById(findById(state.ghosts, star)?.drives ?? [], focus);
  return drive?.fulfilled === false ? "heard" : "settled";
}

function castOf({ cast, star, chapter, done, won, missed }: OldPlot, phase: Plot["phase"]): Plot["cast"] {
  const starred = { finale: missed ? LAST_REACHES : 1, "near-miss": 1, close: LAST_REACHES }[chapter] ?? 0;
  return cast.map((id) => ({
    id,
    reaches: done.includes(id) ? LAST_REACHES : id === star ? starred : 0,
    won: won.includes(id) && !(id === star && phase === "heard"),
  }));
}

/** A story under way becomes an adventure of the scene that it was in, and then of each ghost's last reach. */
export function adventureFrom(old: OldPlot, state: State): StoryState & Pick<State, "plot"> {
  const { scene, obstacles, beings } = state;
  const name = scene.title.trim().slice(0, LONGEST.name) || "The Id";
  const isAboutABeing = old.chapter === "chimera" || old.chapter === "stray";
  const chimera = beings.findLast((being) => being.present && being.name === old.focus);
  const foe = { id: FOE, name: old.focus || "The chimera", when: [], hostile: old.chapter === "chimera" };
  const sheet = { nature: "chimera", look: "", emotions: { Sorrow: 1 }, stimuli: {} };
  const script = {
    ...{ name: "What is left to do", when: [], people: [], clues: [], clocks: [], scenes: [], endings: [] },
    places: [{ id: HERE, name, doors: [] }],
    foes: isAboutABeing ? [{ ...foe, ...sheet }] : [],
  } satisfies Script;
  const story = { ...newStory(script, HERE), automatic: true };
  story.places.push({ id: HERE, name, x: 0, y: 0, visited: true, locked: false, doors: [], barred: [], text: "" });
  const fresh = newStoryState();
  const phase = phaseOf(old, state);
  const plot: Plot = {
    ...newPlot(),
    phase,
    place: HERE,
    star: old.star,
    last: ["finale", "near-miss", "close"].includes(old.chapter),
    obstacles: idsOf(obstacles),
    keepsake: thingsHere(state).find((thing) => thing.fading && isUnkept(thing))?.id ?? "",
    cast: castOf(old, phase),
    visits: [{ id: HERE, site: scene.place, went: "" }],
    foes: isAboutABeing ? [{ id: FOE, being: chimera?.id ?? FOE, at: HERE, stronger: 0, hostile: null }] : [],
    ease: Math.max(SHIFT.least, 0 - Math.ceil(old.setbacks / 2)),
    wake: old.wake,
  };
  const progress = { ...fresh.progress, occupied: [HERE], faced: idsOf(script.foes) };
  return { ...fresh, story, script, progress, plot };
}
