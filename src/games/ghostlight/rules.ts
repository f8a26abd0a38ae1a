import { storyOffers, withAdventures } from "../../adventure/game.ts";
import type { Offers } from "../../engine/game.ts";
import { addPlayer, renamePlayer } from "../../engine/kit/seats.ts";
import { pass } from "./actions/acting.ts";
import { forge } from "./actions/beings/artifact.ts";
import { addBeing, breed, dismiss, raiseCairn, summon } from "./actions/beings/bestiary.ts";
import { bind, breakBond, release } from "./actions/beings/binding.ts";
import { enterCairn } from "./actions/beings/cairn.ts";
import { expel } from "./actions/beings/expelling.ts";
import { accept, feed, offer } from "./actions/beings/gifts.ts";
import { command, seek, stow } from "./actions/beings/leash.ts";
import { callDeath, deathCalled, deathTakes, deluge } from "./actions/beings/powers.ts";
import { effectDamage } from "./actions/fights/blows.ts";
import { declare } from "./actions/fights/declare.ts";
import { fight } from "./actions/fights/fight.ts";
import { hunt, pursue } from "./actions/fights/fleeing.ts";
import { describe, leave, makeGhost, setAside, takeGhost, voice } from "./actions/ghosts/cast.ts";
import { afterwards, changeDrive, fulfil, markStep } from "./actions/ghosts/drives.ts";
import { farewell, letGo } from "./actions/ghosts/endings.ts";
import { grow } from "./actions/ghosts/growing.ts";
import { enterEgo, invite, returnToId, withdraw } from "./actions/realms/ego.ts";
import { fold, keep, letFade, maintain } from "./actions/realms/fading.ts";
import { addThing, disturbThing } from "./actions/realms/things.ts";
import { payPrice } from "./actions/realms/trapped.ts";
import { reach, viewWorld } from "./actions/realms/world.ts";
import { remove } from "./actions/removing.ts";
import { attempt } from "./actions/rolls/attempt.ts";
import { kinship } from "./actions/rolls/kinship.ts";
import { resist } from "./actions/rolls/striving.ts";
import { addWill } from "./actions/rolls/will.ts";
import { addObstacle, addPlace, resonate, stir } from "./actions/scenes/scenery.ts";
import { cut, joinScene, setScene } from "./actions/scenes/scenes.ts";
import { settle } from "./actions/settling.ts";
import { narration } from "./actions/telling.ts";
import { passTime } from "./actions/time/passing.ts";
import { restore } from "./actions/time/restoration.ts";
import { CHECKS } from "./checks/lab.ts";
import { cover } from "./cover.ts";
import { NOTES } from "./notes/index.ts";
import { migrations } from "./state/migrations.ts";
import { type Options, options } from "./state/options.ts";
import { type State, schema, setup } from "./state/state.ts";
import { lingering } from "./state/whereabouts.ts";
import { dialect, staging } from "./story/dialect.ts";
import { goOn, tellOn } from "./story/directing.ts";
import { nextStory } from "./story/ending.ts";
import { stage } from "./story/stage.ts";
import { effort } from "./story/trial.ts";
import { type View, view } from "./view/view.ts";

const own: Offers<View, Options> = {
  ...cover,
  options,
  rules: NOTES,
  questions: [declare, effectDamage, resist, addWill, kinship, accept, deathCalled, restore, afterwards, effort],
  orders: { follow: "Follow my lead", lead: "Take on what comes", hold: "Harm nothing" },
  awaits: ({ storied, go }) => (storied && go ? [go] : []),
};

export const offers = storyOffers(own, staging);

export const rules = withAdventures<State, View, Options>(
  {
    ...own,
    version: 2,
    migrations,
    schema,
    actions: [
      ...[attempt, fight, pursue, hunt, pass, narration],
      ...[reach, viewWorld, returnToId, withdraw, invite, enterEgo, enterCairn, payPrice],
      ...[addThing, disturbThing, maintain, keep, letFade, fold],
      ...[bind, offer, feed, breakBond, command, stow, seek, release, expel, forge, callDeath, deathTakes, deluge],
      ...[passTime, fulfil, changeDrive, markStep, farewell, letGo],
      ...[makeGhost, takeGhost, setAside, describe, voice],
      ...[setScene, cut, joinScene, addPlace, addObstacle, stir, resonate, stage],
      ...[goOn, tellOn, nextStory],
      ...[addBeing, summon, dismiss, breed, raiseCairn, grow, remove],
    ],
    checks: CHECKS,
    setup,
    join: addPlayer,
    rename: renamePlayer,
    leave,
    settle,
    characters: lingering,
    view,
  },
  dialect,
);
