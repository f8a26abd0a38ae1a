import type { Game } from "../../engine/game.ts";
import { addPlayer, renamePlayer } from "../../engine/kit/seats.ts";
import { lingering } from "./actions/acting.ts";
import { forge } from "./actions/beings/artifact.ts";
import { addBeing, breed, dismiss, grow, raiseCairn, remove, summon } from "./actions/beings/bestiary.ts";
import { accept, bind, breakBond, feed, offer } from "./actions/beings/binding.ts";
import { enterCairn } from "./actions/beings/cairn.ts";
import { seek, stow } from "./actions/beings/fetching.ts";
import { command, expel, release } from "./actions/beings/keeping.ts";
import { callDeath, deathCalled, deathTakes, deluge } from "./actions/beings/powers.ts";
import { describe, leave, makeGhost, setAside, takeGhost, voice } from "./actions/cast.ts";
import { declare } from "./actions/fights/declare.ts";
import { effectDamage, fight } from "./actions/fights/fight.ts";
import { hunt, pursue } from "./actions/fights/pursuit.ts";
import { settle } from "./actions/harm.ts";
import { enterEgo, invite, returnToId, viewWorld, withdraw } from "./actions/realms/moving.ts";
import { reach } from "./actions/realms/reach.ts";
import { addThing, disturbThing, fold, keep, letFade, maintain } from "./actions/realms/things.ts";
import { payPrice } from "./actions/realms/trapped.ts";
import { attempt, resist } from "./actions/rolls/attempt.ts";
import { addWill } from "./actions/rolls/will.ts";
import { addObstacle } from "./actions/scenes/obstacles.ts";
import { addPlace, cut, joinScene, narration, pass, resonate, setScene, stir } from "./actions/scenes/scenes.ts";
import { passTime } from "./actions/time/clock.ts";
import { afterwards, changeDrive, farewell, fulfil, letGo, markStep } from "./actions/time/drives.ts";
import { restore } from "./actions/time/restoration.ts";
import { checks } from "./checks/lab.ts";
import { kinship } from "./checks/pathos.ts";
import { cover } from "./cover.ts";
import { NOTES } from "./notes/index.ts";
import { adopt } from "./state/capacity.ts";
import { migrations } from "./state/migrations.ts";
import { type Options, options } from "./state/options.ts";
import { type State, schema, setup } from "./state/state.ts";
import { nextStory, stage } from "./story/stage.ts";
import { type View, view } from "./view/view.ts";

export const rules: Game<State, View, Options> = {
  ...cover,
  version: 2,
  migrations,
  schema,
  options,
  rules: NOTES,
  actions: [
    ...[attempt, fight, pursue, hunt, pass, narration],
    ...[reach, viewWorld, returnToId, withdraw, invite, enterEgo, enterCairn, payPrice],
    ...[addThing, disturbThing, maintain, keep, letFade, fold],
    ...[bind, offer, feed, breakBond, command, stow, seek, release, expel, forge, callDeath, deathTakes, deluge],
    ...[passTime, fulfil, changeDrive, markStep, farewell, letGo],
    ...[makeGhost, takeGhost, setAside, describe, voice],
    ...[setScene, cut, joinScene, addPlace, addObstacle, stir, resonate, stage, nextStory],
    ...[addBeing, summon, dismiss, breed, raiseCairn, grow, remove],
  ],
  questions: [declare, effectDamage, resist, addWill, kinship, accept, deathCalled, restore, afterwards],
  checks,
  setup,
  join: addPlayer,
  rename: renamePlayer,
  leave,
  settle(play, _, overridden) {
    if (overridden) adopt(play.state, overridden);
    settle(play);
  },
  characters: lingering,
  view,
};
