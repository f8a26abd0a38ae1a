import type { Game } from "../../engine/game.ts";
import { addPlayer, renamePlayer } from "../../engine/kit/seats.ts";
import { forge } from "./beings/artifact.ts";
import { accept, bind, breakBond, feed, offer } from "./beings/binding.ts";
import { enterCairn } from "./beings/cairn.ts";
import { seek, stow } from "./beings/fetching.ts";
import { command, expel, release } from "./beings/keeping.ts";
import { callDeath, deathCalled, deathTakes, deluge } from "./beings/powers.ts";
import { cover } from "./cover.ts";
import { attempt, resist } from "./dice/attempt.ts";
import { checks } from "./dice/checks.ts";
import { settle } from "./dice/harm.ts";
import { kinship } from "./dice/pathos.ts";
import { addWill } from "./dice/will.ts";
import { declare } from "./fight/declare.ts";
import { effectDamage, fight } from "./fight/fight.ts";
import { hunt, pursue } from "./fight/pursuit.ts";
import { NOTES } from "./notes/index.ts";
import { enterEgo, invite, returnToId, viewWorld, withdraw } from "./realms/moving.ts";
import { reach } from "./realms/reach.ts";
import { addThing, disturbThing, fold, keep, letFade, maintain } from "./realms/things.ts";
import { payPrice } from "./realms/trapped.ts";
import { migrations } from "./state/migrations.ts";
import { type Options, options } from "./state/options.ts";
import { type State, schema, setup } from "./state/state.ts";
import { type View, view } from "./state/view.ts";
import { lingering } from "./table/acting.ts";
import { addBeing, breed, dismiss, grow, raiseCairn, remove, summon } from "./table/bestiary.ts";
import { describe, leave, makeGhost, setAside, takeGhost, voice } from "./table/cast.ts";
import { addObstacle } from "./table/obstacles.ts";
import { adopt } from "./table/room.ts";
import { addPlace, cut, joinScene, narration, pass, resonate, setScene, stir } from "./table/scenes.ts";
import { nextStory, stage } from "./table/stage.ts";
import { passTime } from "./time/clock.ts";
import { afterwards, changeDrive, farewell, fulfil, letGo, markStep } from "./time/drives.ts";
import { restore } from "./time/restoration.ts";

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
