import { storyOffers, withAdventures } from "../../adventure/game.ts";
import { newStoryState } from "../../adventure/state.ts";
import type { Offers } from "../../engine/game.ts";
import { clone } from "../../engine/json.ts";
import { addPlayer, renamePlayer } from "../../engine/kit/seats.ts";
import { findById, removeById } from "../../engine/lists.ts";
import type { Play } from "../../engine/rule.ts";
import { trySomething } from "./actions/attempt.ts";
import { foundFranchise } from "./actions/crew/franchise.ts";
import { knockOut } from "./actions/crew/harm.ts";
import { bench, claim, clockOff, dismiss, hire, makeBuster, teach } from "./actions/crew/hiring.ts";
import { keepCool } from "./actions/crew/panic.ts";
import { beam, punch, strayBeam } from "./actions/fight/brawl.ts";
import { defend } from "./actions/fight/defence.ts";
import { parley } from "./actions/fight/parley.ts";
import { advanceFight } from "./actions/fight/rounds.ts";
import { nameFastest, nameSpeedSkill } from "./actions/fight/speed.ts";
import { blast, capture, split } from "./actions/fight/streams.ts";
import { trap } from "./actions/fight/trap.ts";
import { hold, pickNext, pickUp, stopFight } from "./actions/fight/turns.ts";
import { haunt } from "./actions/ghosts/abilities.ts";
import { addGhost, bringOn, removeGhost, reveal } from "./actions/ghosts/file.ts";
import { dissipate } from "./actions/ghosts/pke.ts";
import { shakeOff, slime } from "./actions/ghosts/slime.ts";
import { flee, lurk } from "./actions/ghosts/turn.ts";
import { followLead, goIn } from "./actions/job/legwork.ts";
import { showdown, springTwist, swapGhost } from "./actions/job/showdown.ts";
import { finishJob, newScene, nextCall } from "./actions/job/wrap-up.ts";
import { calledTest, callTest, cutaway, giveScare } from "./actions/tests.ts";
import { FRANCHISE } from "./catalogue/roster.ts";
import { ORDERS } from "./catalogue/terms.ts";
import { CHECKS } from "./checks/odds.ts";
import { cover } from "./cover.ts";
import { NOTES } from "./notes.ts";
import { newFranchise } from "./sheets/franchise.ts";
import { HOUSE } from "./state/house.ts";
import { migrations } from "./state/migrations.ts";
import { OPTIONS, type Options } from "./state/options.ts";
import { type State, schema } from "./state/schema.ts";
import { dialect, staging } from "./story/dialect.ts";
import { inMidTurn } from "./view/fighters.ts";
import { busterAt, characters, presentGhosts } from "./view/lookups.ts";
import { view } from "./view/seen.ts";
import type { View } from "./view/view.ts";
import { seatsAwaited } from "./view/waiting.ts";

function settle(play: Play<State>, paused: boolean): void {
  const { state } = play;
  for (const ghost of presentGhosts(state)) if (ghost.ectoplasm === 0) dissipate(play, ghost);
  for (const buster of state.busters) {
    const seated = findById(state.players, buster.seat) && busterAt(state, buster.seat) === buster;
    if (!seated) buster.seat = "";
    knockOut(play, buster);
    const canHold = seated && !buster.out && findById(presentGhosts(state), buster.lasso?.ghost);
    if (!canHold) buster.lasso = null;
  }
  if (!paused && inMidTurn(state)) state.fight.up = "";
  advanceFight(play);
}

const own: Offers<View, Options> = {
  ...cover,
  options: OPTIONS,
  rules: NOTES,
  questions: [defend, split, keepCool, calledTest],
  orders: ORDERS,
  awaits: seatsAwaited,
};

export const offers = storyOffers(own, staging);

export const rules = withAdventures<State, View, Options>(
  {
    ...own,
    version: 2,
    migrations,
    schema,
    actions: [
      ...[blast, capture, trap, parley, hold, pickUp, shakeOff, punch, beam, trySomething, pickNext, followLead, goIn],
      ...[haunt, slime, flee, lurk, callTest, cutaway, giveScare, strayBeam, nameFastest, nameSpeedSkill, stopFight],
      ...[hire, makeBuster, claim, clockOff, teach, dismiss, foundFranchise, addGhost, bringOn, reveal, removeGhost],
      ...[swapGhost, showdown, springTwist, newScene, finishJob, nextCall],
    ],
    checks: CHECKS,
    setup: (chosen) => ({
      options: { ...chosen },
      house: clone(HOUSE),
      players: [],
      busters: [],
      ghosts: [],
      franchise: newFranchise(FRANCHISE),
      fight: { on: false, round: 0, up: "", last: "", fastest: "" },
      job: null,
      ...newStoryState(),
    }),
    join: addPlayer,
    rename: renamePlayer,
    leave(play) {
      const buster = busterAt(play.state, play.seat);
      removeById(play.state.players, play.seat);
      if (buster) bench(play, buster);
    },
    settle,
    characters,
    view,
  },
  dialect,
);
