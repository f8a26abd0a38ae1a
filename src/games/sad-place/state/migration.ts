import type { Script } from "../../../adventure/format.ts";
import { newStory } from "../../../adventure/running/begin.ts";
import { newStoryState } from "../../../adventure/state.ts";
import type { Json } from "../../../engine/json.ts";
import { metAs } from "../actions/house.ts";
import { shuffleOf } from "./house.ts";
import type { State } from "./schema.ts";

const ROOM = { id: "place-1", name: "The house" };

const SCRIPT: Script = {
  name: "The house at dusk",
  when: [],
  places: [{ ...ROOM, doors: [] }],
  ...{ people: [], clues: [], foes: [], clocks: [], scenes: [], endings: [] },
};

/** A house that is being haunted becomes an adventure of one room, with Residents from the cast. */
export function fromVersion1(stored: Json): Json {
  const old = stored as unknown as State;
  // With no first Joy, an arc goes on from the beat that it had reached.
  const residents = old.residents.map((one) => ({ ...one, part: "", things: [], firstJoy: 0 }));
  const state = { ...old, ...newStoryState(), residents, shuffle: residents.length > 0 ? shuffleOf(old) : "" };
  if (old.phase === "haunted") {
    const room = { ...ROOM, x: 0, y: 0, visited: true, locked: false, doors: [], barred: [], text: "" };
    state.script = SCRIPT;
    state.story = { ...newStory(SCRIPT, ROOM.id), places: [room], people: residents.map(metAs) };
    state.progress.occupied = [ROOM.id];
  }
  return JSON.parse(JSON.stringify(state));
}
