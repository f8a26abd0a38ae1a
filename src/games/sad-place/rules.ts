import type { Game } from "../../engine/game.ts";
import { clone } from "../../engine/json.ts";
import { checkEnding, newHouse, remember, reopen, tellEpilogue } from "./actions/ending.ts";
import { HAUNTS } from "./actions/haunt.ts";
import { moveIn, moveOut, openHouse, writeResident } from "./actions/household.ts";
import { addToStory, setScene, tellTurningPoint } from "./actions/narration.ts";
import { development, repercussion } from "./actions/picks.ts";
import { CAST } from "./catalogue/cast.ts";
import { CHECKS } from "./checks.ts";
import { cover } from "./cover.ts";
import { NOTES } from "./notes.ts";
import { emptyHouse, everybody, newGhost } from "./state/house.ts";
import { OPTIONS, type Options, type State, schema } from "./state/schema.ts";
import { type View, view } from "./view.ts";

export const rules: Game<State, View, Options> = {
  ...cover,
  version: 1,
  migrations: {},
  schema,
  options: OPTIONS,
  rules: NOTES,
  actions: [
    ...Object.values(HAUNTS),
    openHouse,
    writeResident,
    moveIn,
    moveOut,
    setScene,
    addToStory,
    tellTurningPoint,
    remember,
    tellEpilogue,
    newHouse,
  ],
  questions: [repercussion, development],
  checks: CHECKS,
  setup: (options) => ({ ...emptyHouse(options), cast: CAST.map(clone) }),
  join({ state, seat }, name) {
    state.ghosts.push(newGhost(seat, name));
  },
  leave({ state, seat }) {
    for (const ghost of state.ghosts) if (ghost.id === seat) ghost.present = false;
  },
  rename({ state, seat }, name) {
    for (const ghost of state.ghosts) if (ghost.id === seat) ghost.name = name;
  },
  settle(play, paused) {
    reopen(play);
    if (!paused) checkEnding(play);
  },
  characters: everybody,
  view,
};
