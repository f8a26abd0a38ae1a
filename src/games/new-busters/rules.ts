import type { Game } from "../../engine/game.ts";
import { clone } from "../../engine/json.ts";
import { addPlayer, renamePlayer } from "../../engine/kit/seats.ts";
import { removeById } from "../../engine/lists.ts";
import { invent } from "./actions/additions.ts";
import { enlist, readyMade, rollPower, takeOver } from "./actions/crew/enlist.ts";
import { advance, steady } from "./actions/crew/experience.ts";
import { book, build, invest, meditate, monthEnd, night } from "./actions/crew/franchise.ts";
import { freeTest } from "./actions/crew/free-test.ts";
import { assignGoal, award, setGoal } from "./actions/crew/goals.ts";
import { giveLeave, revise, sendBack } from "./actions/crew/revising.ts";
import { buy, issue } from "./actions/crew/shopping.ts";
import { indulge, repair } from "./actions/crew/upkeep.ts";
import { attack } from "./actions/fight/attack.ts";
import { contain, letGo, openTrap, powerUp, trap } from "./actions/fight/catch.ts";
import { strain } from "./actions/fight/holding.ts";
import { collateral, defend, resist } from "./actions/fight/questions.ts";
import { declare, engage, pass, startFight, stopFight } from "./actions/fight/turn-actions.ts";
import { absorb, appear, drift, flee, haunt, vanish } from "./actions/ghosts/haunt.ts";
import { addGhost, reviseGhost } from "./actions/ghosts/making.ts";
import { dictate } from "./actions/ghosts/puppets.ts";
import {
  cancelEffect,
  harm,
  narration,
  newScene,
  putInRoom,
  remove,
  revealClue,
  settle,
  wait,
} from "./actions/site/directing.ts";
import { gearTrouble, improvise, useGear } from "./actions/site/gear-actions.ts";
import { closeJob, goHome, newJob, openCase } from "./actions/site/job.ts";
import { go, interview, pointOut, search } from "./actions/site/legwork.ts";
import { usePower } from "./actions/site/mystic.ts";
import { layToRest, stopSource } from "./actions/site/peace.ts";
import { lendRadio, radio } from "./actions/site/radios.ts";
import { spend } from "./actions/site/readings.ts";
import { research } from "./actions/site/research.ts";
import { addClue, addPerson, addRoom, addThing, chargeRoom, setDoors, taint } from "./actions/site/staging.ts";
import { checks } from "./checks/dice.ts";
import { cover } from "./cover.ts";
import { NOTES } from "./notes/index.ts";
import { buildingCost, STANDARD_BUILDING } from "./sheets/building.ts";
import { HOUSE, type Options, options } from "./state/house.ts";
import { busterAt } from "./state/lookup.ts";
import { migrations } from "./state/migrations.ts";
import { type State, stateSchema, type View } from "./state/schema.ts";
import { view } from "./view.ts";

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
      layToRest,
      stopSource,
      improvise,
      freeTest,
      lendRadio,
      radio,
    ],
    ...[appear, vanish, drift, absorb, flee, dictate],
    ...[enlist, revise, readyMade, rollPower, giveLeave, sendBack, takeOver, buy, issue, repair, indulge],
    ...[advance, steady, award, assignGoal, setGoal],
    ...[build, invest, book, monthEnd, meditate, night, newJob, openCase, closeJob, goHome],
    ...[addRoom, setDoors, chargeRoom, taint, addPerson, addThing, addClue, addGhost, reviseGhost, invent],
    ...[narration, newScene, wait, putInRoom, remove, revealClue, cancelEffect, harm, gearTrouble],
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
      paid: buildingCost(STANDARD_BUILDING),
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
