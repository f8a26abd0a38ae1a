import { narrate } from "../../engine/kit/narration.ts";
import type { Play } from "../../engine/rule.ts";
import { ALL, GM } from "../../engine/seat.ts";
import { scriptOf } from "../book.ts";
import type { Dialect } from "../dialect.ts";
import type { Adventure, Place } from "../format.ts";
import { schemasOf } from "../schema.ts";
import { newProgress, type Running, type Story, type StoryState } from "../state.ts";
import { survey } from "./carry-on.ts";
import { compose } from "./text.ts";

export function newStory({ name, picture }: Pick<Adventure, "name" | "picture">, here: string): Story {
  return {
    ...{ title: name, pitch: "", picture, automatic: false, mapped: false, here },
    ...{ places: [], people: [], clues: [], clocks: [], scene: null, asked: [] },
    ...{ hint: "", exhausted: false, ending: null },
  };
}

/** With no places of its own, it all happens in one that goes by its title. */
function withOnePlace(dialect: Dialect, adventure: Adventure): Adventure {
  const place: unknown = schemasOf(dialect).parts.places.parse({ name: adventure.name });
  return { ...adventure, places: [place as Place] };
}

export interface Beginning {
  adventure: Adventure;
  automatic: boolean;
  /** Shuffles the variants of a table's first story, and of all after it. */
  seed: number;
  /** The keys of the pieces that a generator made it from. */
  pieces?: readonly string[];
}

/** Fixes a copy of the adventure at the table, tells its pitch, and brings the party to its first place. */
export function beginStory(
  dialect: Dialect,
  any: Play<StoryState>,
  { adventure, automatic, seed, pieces }: Beginning,
): void {
  const script = scriptOf(adventure.places.length > 0 ? adventure : withOnePlace(dialect, adventure));
  const story = { ...newStory(script, script.places[0]?.id ?? ""), automatic };
  const state = Object.assign(any.state, { script, story, progress: newProgress() });
  const play = any as Play<Running>;
  if (state.memory.played.length === 0) state.memory = { ...state.memory, seed };
  for (const key of pieces ?? []) state.progress.dealt[key] = 1;
  story.pitch = compose(dialect, state, script.pitch);
  play.say(ALL, story.title, { voice: "scene", by: GM });
  narrate(play, story.pitch, GM);
  dialect.open(play);
  survey(dialect, play);
}
