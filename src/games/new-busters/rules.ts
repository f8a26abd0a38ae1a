import type { Game } from "../../engine/game.ts";
import { clone } from "../../engine/json.ts";
import { addPlayer, renamePlayer } from "../../engine/kit/seats.ts";
import { removeById } from "../../engine/lists.ts";
import { checks } from "./checks.ts";
import { cover } from "./cover.ts";
import { enlist, readyMade, rollPower, takeOver } from "./crew/enlist.ts";
import { advance, steady } from "./crew/experience.ts";
import { book, build, invest, meditate, monthEnd, night } from "./crew/franchise.ts";
import { test } from "./crew/free-test.ts";
import { assignGoal, award, setGoal } from "./crew/goals.ts";
import { giveLeave, revise, sendBack } from "./crew/revising.ts";
import { buy, issue } from "./crew/shopping.ts";
import { indulge, repair } from "./crew/upkeep.ts";
import { attack } from "./fight/attack.ts";
import { contain, letGo, openTrap, powerUp, trap } from "./fight/catch.ts";
import { strain } from "./fight/holding.ts";
import { collateral, defend, resist } from "./fight/questions.ts";
import { declare, engage, pass, startFight, stopFight } from "./fight/turn-actions.ts";
import { absorb, appear, drift, flee, haunt, vanish } from "./ghosts/haunt.ts";
import { addGhost, reviseGhost } from "./ghosts/making.ts";
import { dictate } from "./ghosts/puppets.ts";
import { NOTES } from "./notes/index.ts";
import { costOf, STANDARD_BUILDING } from "./sheets/building.ts";
import { endEffect, harm, narration, newScene, place, remove, revealClue, settle, wait } from "./site/directing.ts";
import { gearTrouble, improvise, useGear } from "./site/gear-actions.ts";
import { closeJob, goHome, newJob, openCase } from "./site/job.ts";
import { go, interview, pointOut, search } from "./site/legwork.ts";
import { usePower } from "./site/mystic.ts";
import { reason, stopSource } from "./site/peace.ts";
import { lendRadio, radio } from "./site/radios.ts";
import { spend } from "./site/readings.ts";
import { research } from "./site/research.ts";
import { addClue, addPerson, addRoom, addThing, chargeRoom, setDoors, taint } from "./site/staging.ts";
import { invent } from "./table/additions.ts";
import { HOUSE, type Options, options } from "./table/house.ts";
import { busterAt } from "./table/lookup.ts";
import { migrations } from "./table/migrations.ts";
import { type State, stateSchema, type View } from "./table/state.ts";
import { view } from "./table/view.ts";

export const rules: Game<State, View, Options> = {
  ...cover,
  version: 2,
  migrations,
  schema: stateSchema,
  options,
  rules: NOTES,
  actions: [
    ...[declare, contain, pass, trap, haunt, powerUp, letGo, openTrap, attack, engage, startFight, stopFight],
    ...[
      go,
      search,
      interview,
      research,
      useGear,
      usePower,
      pointOut,
      reason,
      stopSource,
      improvise,
      test,
      lendRadio,
      radio,
    ],
    ...[appear, vanish, drift, absorb, flee, dictate],
    ...[enlist, revise, readyMade, rollPower, giveLeave, sendBack, takeOver, buy, issue, repair, indulge],
    ...[advance, steady, award, assignGoal, setGoal],
    ...[build, invest, book, monthEnd, meditate, night, newJob, openCase, closeJob, goHome],
    ...[addRoom, setDoors, chargeRoom, taint, addPerson, addThing, addClue, addGhost, reviseGhost, invent],
    ...[narration, newScene, wait, place, remove, revealClue, endEffect, harm, gearTrouble],
  ],
  questions: [defend, resist, collateral, strain, spend],
  checks,
  setup: (chosen) => ({
    options: { ...chosen },
    house: clone(HOUSE),
    customs: [],
    players: [],
    busters: [],
    franchise: {
      building: clone(STANDARD_BUILDING),
      paid: costOf(STANDARD_BUILDING),
      funds: 0,
      jobs: 0,
      ledger: [],
      vault: [],
    },
    job: null,
    rooms: [],
    people: [],
    things: [],
    sightings: [],
    effects: [],
    fight: null,
    hidden: { ghosts: [], clues: [], spots: [], minds: [], effects: [] },
  }),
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
};
