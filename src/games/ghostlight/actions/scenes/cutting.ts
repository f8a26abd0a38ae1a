import { clone } from "../../../../engine/json.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { findById, idsOf, removeById } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import { takeInHand } from "../../state/plot.ts";
import type { Place } from "../../state/scenery.ts";
import type { State, WaitingScene } from "../../state/state.ts";
import { companionOf } from "../../state/stats.ts";
import { playedGhosts, siteOf } from "../../state/whereabouts.ts";
import { showCairns } from "../beings/cairn.ts";
import { payForDrive } from "../ghosts/drives.ts";
import { endGhost } from "../ghosts/endings.ts";

// A scene is over for a ghost when it goes to another. While the party is split, the scenes that are not being played wait.

export const NO_PLACE = "Somewhere in the Id";

/** Beings that keep to no ghost and no place leave the stage. It gives those that did. */
export function clearStage(state: State): Being[] {
  const loose = state.beings.filter((being) => being.present && !companionOf(being) && !siteOf(state, being));
  for (const being of loose) being.present = false;
  return loose;
}

/** Ends all that lasts for a scene in a ghost, its last minutes included. */
export function leaveScene(play: Play<State>, ghost: Ghost): void {
  if (ghost.fate === "last-minutes") endGhost(play, ghost, "fulfilled");
  payForDrive(play, ghost);
  Object.assign(ghost, { fled: false, elsewhere: false, heldBack: false, opponents: [] });
  for (const stimulus of ghost.stimuli) stimulus.present = false;
}

/** Ends each waiting scene that has no ghost left in it, and whatever lasted for a scene among the beings out of play. */
function tidy(state: State, still: readonly string[]): void {
  const away = playedGhosts(state).filter(({ elsewhere }) => elsewhere);
  for (const waiting of state.waiting) waiting.ghosts = waiting.ghosts.filter((id) => findById(away, id));
  state.waiting = state.waiting.filter(({ ghosts }) => ghosts.length > 0);
  const held = [...still, ...state.waiting.flatMap(({ beings }) => beings)];
  for (const being of state.beings) {
    if (held.includes(being.id) || findById(away, companionOf(being))) continue;
    if (being.fled) being.present = false;
    being.fled = false;
    being.dugIn = false;
    for (const stimulus of being.stimuli) stimulus.present = false;
  }
}

/** For when the scene goes on, though ghosts have come to it from others. */
export function regroup(state: State): void {
  tidy(state, idsOf(state.beings.filter(({ present }) => present)));
  showCairns(state);
}

/** Leaves the scene as it stands, with these ghosts in it, for the GM to cut back to. */
function suspend(play: Play<State>, ghosts: readonly Ghost[]): void {
  const { state } = play;
  for (const ghost of ghosts) ghost.elsewhere = true;
  state.waiting.push({
    id: play.newId(),
    scene: clone(state.scene),
    obstacles: state.obstacles,
    ghosts: idsOf(ghosts),
    beings: idsOf(clearStage(state)),
  });
  state.obstacles = [];
}

/** Ends the scene for every ghost, wherever it is, but those that are `staying` in theirs. */
export function closeScene(play: Play<State>, staying: readonly Ghost[] = []): void {
  const { state } = play;
  for (const ghost of state.ghosts) {
    if (!staying.includes(ghost)) leaveScene(play, ghost);
  }
  tidy(state, []);
  showCairns(state);
  state.obstacles = [];
  Object.assign(state.scene, { before: "", gentle: false, rounds: 0, moves: 0, passes: 0 });
}

/** A new scene for the ghosts in `cast` or, with none given, for everybody. */
export function openScene(play: Play<State>, title: string, place: Place | undefined, cast?: readonly string[]): void {
  const { state } = play;
  const staying = playedGhosts(state).filter(({ id }) => cast?.includes(id) === false);
  const left = staying.filter(({ elsewhere }) => !elsewhere);
  if (left.length > 0) suspend(play, left);
  closeScene(play, staying);
  state.ending = "";
  if ((place?.id ?? "") !== state.scene.place) clearStage(state);
  state.scene.title = title || (place?.name ?? NO_PLACE);
  state.scene.place = place?.id ?? "";
  showCairns(state);
  play.say(ALL, state.scene.title, { voice: "scene" });
  if (place && !place.explored) narrate(play, place.look);
  if (place) place.explored = true;
}

export function resumeScene(play: Play<State>, waiting: WaitingScene): void {
  const { state } = play;
  removeById(state.waiting, waiting.id);
  const here = playedGhosts(state).filter(({ elsewhere }) => !elsewhere);
  suspend(play, here);
  takeInHand(state);
  state.scene = waiting.scene;
  state.obstacles = waiting.obstacles;
  for (const ghost of state.ghosts) if (waiting.ghosts.includes(ghost.id)) ghost.elsewhere = false;
  for (const being of state.beings) if (waiting.beings.includes(being.id)) being.present = true;
  regroup(state);
  play.say(ALL, `Meanwhile: ${state.scene.title || NO_PLACE}`, { voice: "scene" });
}
