import type { Game } from "../../engine/game.ts";
import { clone } from "../../engine/json.ts";
import { addPlayer } from "../../engine/kit/seats.ts";
import { removeById } from "../../engine/lists.ts";
import type { Play } from "../../engine/rule.ts";
import { beam, punch, strayBeam } from "./actions/brawl.ts";
import { bench, claim, clockOff, dismiss, foundFranchise, hire, makeBuster, teach } from "./actions/crew.ts";
import { defend } from "./actions/defence.ts";
import { addGhost, bringOn, removeGhost, reveal } from "./actions/ghost-file.ts";
import { flee, haunt, lurk, slime } from "./actions/haunting.ts";
import { followLead, goIn, showdown, springTwist, swapGhost, takeJob } from "./actions/job.ts";
import { parley } from "./actions/parley.ts";
import { blast, capture, split } from "./actions/streams.ts";
import { called, callTest, cutaway, giveScare, test } from "./actions/tests.ts";
import { trap } from "./actions/trap.ts";
import { hold, nameFastest, nameSpeedSkill, next, pickUp, shakeOff, stopFight } from "./actions/turns.ts";
import { finishJob, newScene, nextCall } from "./actions/wrap-up.ts";
import { checks } from "./checks.ts";
import { cover } from "./cover.ts";
import { knockOut } from "./harm.ts";
import { HOUSE } from "./house.ts";
import { migrations } from "./migrations.ts";
import { NOTES } from "./notes.ts";
import { type Options, options } from "./options.ts";
import { keepCool } from "./panic.ts";
import { dissipate } from "./pke.ts";
import { newFranchise } from "./records/franchise.ts";
import { FRANCHISE } from "./roster.ts";
import { inMidTurn, moveOn } from "./rounds.ts";
import { type State, schema } from "./state.ts";
import { busterAt, characters, present, type View, view } from "./view.ts";

function settle(play: Play<State>, paused: boolean): void {
  const { state } = play;
  for (const ghost of present(state)) if (ghost.ectoplasm === 0) dissipate(play, ghost);
  for (const buster of state.busters) {
    const seated = state.players.some(({ id }) => id === buster.seat) && busterAt(state, buster.seat) === buster;
    if (!seated) buster.seat = "";
    knockOut(play, buster);
    if (!seated || buster.out || !present(state).some(({ id }) => id === buster.lasso?.ghost)) buster.lasso = null;
  }
  if (!paused && inMidTurn(state)) state.fight.up = "";
  moveOn(play);
}

export const rules: Game<State, View, Options> = {
  ...cover,
  version: 2,
  migrations,
  schema,
  options,
  rules: NOTES,
  actions: [
    ...[blast, capture, trap, parley, hold, pickUp, shakeOff, punch, beam, test, next, followLead, goIn],
    ...[haunt, slime, flee, lurk, callTest, cutaway, giveScare, strayBeam, nameFastest, nameSpeedSkill, stopFight],
    ...[hire, makeBuster, claim, clockOff, teach, dismiss, foundFranchise, addGhost, bringOn, reveal, removeGhost],
    ...[takeJob, swapGhost, showdown, springTwist, newScene, finishJob, nextCall],
  ],
  questions: [defend, split, keepCool, called],
  checks,
  setup: (chosen) => ({
    options: { ...chosen },
    house: clone(HOUSE),
    players: [],
    busters: [],
    ghosts: [],
    franchise: newFranchise(FRANCHISE),
    fight: { on: false, round: 0, up: "", last: "", fastest: "" },
    job: null,
  }),
  join: addPlayer,
  leave(play) {
    const buster = busterAt(play.state, play.seat);
    removeById(play.state.players, play.seat);
    if (buster) bench(play, buster);
  },
  settle,
  characters,
  view,
};
