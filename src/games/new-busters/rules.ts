import { type StoryGame, storyOffers, withAdventures } from "../../adventure/game.ts";
import type { Offers } from "../../engine/game.ts";
import { addPlayer, renamePlayer } from "../../engine/kit/seats.ts";
import { removeById } from "../../engine/lists.ts";
import { invent } from "./actions/additions.ts";
import { build } from "./actions/crew/building.ts";
import { enlist, readyMade, rollPower, takeOver } from "./actions/crew/enlist.ts";
import { advance } from "./actions/crew/experience.ts";
import { assignGoal, award, setGoal } from "./actions/crew/goals.ts";
import { book, invest, monthEnd } from "./actions/crew/ledger.ts";
import { indulge, meditate, night, steady } from "./actions/crew/recovery.ts";
import { giveLeave, revise, sendBack } from "./actions/crew/revising.ts";
import { buy, issue } from "./actions/crew/shopping.ts";
import { attack } from "./actions/fight/attack.ts";
import { collateral } from "./actions/fight/collateral.ts";
import { defend, resist } from "./actions/fight/defence.ts";
import { strain } from "./actions/fight/holding.ts";
import { contain, letGo, powerUp } from "./actions/fight/stream.ts";
import { openTrap, trap } from "./actions/fight/trap.ts";
import { declare, engage, pass, startFight, stopFight } from "./actions/fight/turn-actions.ts";
import { freeTest } from "./actions/free-test.ts";
import { gearTrouble, repair } from "./actions/gear/breakdowns.ts";
import { improvise } from "./actions/gear/improvising.ts";
import { spend } from "./actions/gear/meter.ts";
import { lendRadio, radio } from "./actions/gear/radios.ts";
import { useGear } from "./actions/gear/use-gear.ts";
import { absorb, appear, drift, flee, vanish } from "./actions/ghosts/goes.ts";
import { haunt } from "./actions/ghosts/haunt.ts";
import { addGhost, reviseGhost } from "./actions/ghosts/making.ts";
import { dictate } from "./actions/ghosts/puppets.ts";
import { usePower } from "./actions/mystic/use-power.ts";
import { tryAngle } from "./actions/site/angles.ts";
import { closeJob, newJob, portend } from "./actions/site/cases.ts";
import { cancelEffect, harm, narration, newScene, putInRoom, remove, settle, wait } from "./actions/site/directing.ts";
import { goHome } from "./actions/site/job.ts";
import { go, interview, pointOut, search } from "./actions/site/legwork.ts";
import { layToRest, stopSource } from "./actions/site/peace.ts";
import { research } from "./actions/site/research.ts";
import { addThing, chargeRoom, dressRoom, setDoors, taint } from "./actions/site/staging.ts";
import { CHECKS } from "./checks/odds.ts";
import { cover } from "./cover.ts";
import { NOTES } from "./notes/index.ts";
import { type Options, options } from "./state/house.ts";
import { migrations } from "./state/migrations.ts";
import { whoseGo } from "./state/order.ts";
import { busterAt } from "./state/roster.ts";
import { type State, stateSchema } from "./state/schema.ts";
import { setup } from "./state/setup.ts";
import { afterAction } from "./story/course.ts";
import { dialect, staging } from "./story/dialect.ts";
import { type View, view } from "./view/view.ts";

const own: Offers<View, Options> = {
  ...cover,
  options,
  rules: NOTES,
  questions: [defend, resist, collateral, strain, spend],
  orders: { follow: "Follow my lead", hold: "Hold fire", free: "Use your own judgement" },
  awaits: (seen) => (seen.fight ? [whoseGo(seen)] : []),
};

export const offers = storyOffers(own, staging);

const withStories = withAdventures<State, View, Options>(
  {
    ...own,
    version: 2,
    migrations,
    schema: stateSchema,
    actions: [
      ...[declare, contain, pass, trap, haunt, powerUp, letGo, openTrap, attack, engage, startFight, stopFight],
      ...[go, search, interview, research, useGear, usePower, pointOut, layToRest, stopSource],
      ...[improvise, freeTest, tryAngle, lendRadio, radio],
      ...[appear, vanish, drift, absorb, flee, dictate],
      ...[enlist, revise, readyMade, rollPower, giveLeave, sendBack, takeOver, buy, issue, repair, indulge],
      ...[advance, steady, award, assignGoal, setGoal],
      ...[build, invest, book, monthEnd, meditate, night, newJob, closeJob, goHome],
      ...[setDoors, dressRoom, chargeRoom, taint, addThing, addGhost, reviseGhost, invent],
      ...[narration, portend, newScene, wait, putInRoom, remove, cancelEffect, harm, gearTrouble],
    ],
    checks: CHECKS,
    setup,
    join: addPlayer,
    rename: renamePlayer,
    leave({ state, seat }) {
      removeById(state.players, seat);
      const buster = busterAt(state, seat);
      if (buster) buster.seat = null;
    },
    settle,
    characters: ({ busters }) => busters,
    view,
  },
  dialect,
);

export const rules: StoryGame<State, View, Options> = { ...withStories, after: afterAction };
