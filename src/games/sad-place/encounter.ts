import { newStoryState } from "../../adventure/state.ts";
import { averageOf, castAs, shiftToAverage } from "../../engine/casting.ts";
import type { Encounter } from "../../engine/encounter.ts";
import type { NumberField } from "../../engine/fields.ts";
import { numberField } from "../../engine/kit/fields.ts";
import { botField, playerSeat, seatBots } from "../../engine/kit/staging.ts";
import { namesOf } from "../../engine/lists.ts";
import type { Sheet } from "../../engine/sheets.ts";
import { Refusal } from "../../refusal.ts";
import { bots } from "./bots/index.ts";
import { CAST } from "./catalogue/cast.ts";
import { OUTCOMES } from "./catalogue/endings.ts";
import { sheetOf } from "./sheets/resident.ts";
import type { ResidentSheet } from "./sheets/schema.ts";
import { MOST_RESIDENTS, PAIR } from "./state/bounds.ts";
import {
  emptyHouse,
  endingOf,
  hauntingCount,
  houseTotals,
  isOver,
  newGhost,
  newResident,
  shuffleOf,
} from "./state/house.ts";
import type { Options } from "./state/options.ts";
import type { Person, State } from "./state/schema.ts";
import type { View } from "./view/view.ts";

interface Keys {
  residents: number;
  joy: number;
  fear: number;
  gm: string;
  ghosts: string;
}

const TOGETHER = "In a given household this is the average, and moves everybody together.";

const GHOSTS = "Tallow Moth Soot Lace Cinder Damp Rattle Pale Hush Wisp Ember Mote Creak Frost Smudge".split(" ");

type Score = "joy" | "fear";

const USUAL: Readonly<Record<Score, number>> = { joy: 2, fear: 3 };

function peopleIn(cast: readonly Sheet[]): ResidentSheet[] {
  return castAs<ResidentSheet>(cast, "resident", MOST_RESIDENTS);
}

function scoresOf(people: readonly ResidentSheet[], score: Score): number[] {
  return people.map((person) => person[score]);
}

/** Only a given household can average a full score without the game being over. */
function scoreField(label: string, score: Score, given: readonly ResidentSheet[]): NumberField {
  const initial = given.length > 0 ? averageOf(scoresOf(given, score)) : USUAL[score];
  return numberField(label, 0, Math.max(PAIR - 1, initial), { initial });
}

/** A given cast keeps its differences: the keys move all of its scores up or down together. */
function household(keys: Keys, given: readonly ResidentSheet[]): Person[] {
  const kept = given.slice(0, keys.residents);
  const joys = shiftToAverage(keys.joy, scoresOf(kept, "joy"), PAIR);
  const fears = shiftToAverage(keys.fear, scoresOf(kept, "fear"), PAIR);
  const people = kept.map((one, i) => ({ ...one, id: `given-${i}`, joy: joys[i] as number, fear: fears[i] as number }));
  const extras = CAST.filter(({ name }) => !given.some((person) => person.name === name));
  people.push(...extras.map((person) => ({ ...person, joy: keys.joy, fear: keys.fear })));
  return people.slice(0, keys.residents);
}

export const encounter: Encounter<State, View, Options, Keys> = {
  keys(cast) {
    const given = peopleIn(cast);
    return {
      residents: numberField("Residents", 1, MOST_RESIDENTS, { initial: given.length || 4 }),
      joy: ({ residents }) => scoreField("Starting Joy", "joy", given.slice(0, residents)),
      fear: ({ residents }) => ({ ...scoreField("Starting Fear", "fear", given.slice(0, residents)), hint: TOGETHER }),
      gm: botField("The GM", bots.gm, "menacing"),
      ghosts: botField("The ghosts", bots.player, "naive"),
    };
  },
  outcomes: OUTCOMES,
  wins: ["passed-on"],
  strength: "fear",
  units: { length: "hauntings", harm: "points of Fear" },
  stage(keys, options, cast) {
    const residents = household(keys, peopleIn(cast)).map(newResident);
    if (endingOf(residents)) {
      const set = `residents=${keys.residents} joy=${keys.joy} fear=${keys.fear}`;
      throw new Refusal(`This house is already won or lost, with ${set}.`, "illegal");
    }
    const names = GHOSTS.slice(0, Math.max(1, residents.length - 1));
    const ghosts = names.map((name, i) => newGhost(playerSeat(i), name));
    const seats = seatBots(keys.gm, ghosts, keys.ghosts);
    const shuffle = shuffleOf({ ghosts, residents });
    // With no adventure nothing changes this, so every game can share it.
    const noStory = newStoryState();
    return () => {
      const state = emptyHouse(options, noStory);
      state.shuffle = shuffle;
      state.phase = "haunted";
      state.residents = residents.map((resident) => ({ ...resident }));
      state.ghosts = ghosts.map((ghost) => ({ ...ghost }));
      return { seats, state };
    };
  },
  lineUp: ({ residents }) => ({ party: ["The ghosts"], foes: namesOf(residents) }),
  facing: "haunting",
  outcome: (state) => (isOver(state) ? state.phase : undefined),
  measure: (state) => ({ length: hauntingCount(state), harm: houseTotals(state.residents).fear }),
  matchups({ phase, residents }) {
    const sheets = residents.map((one) => ({ kind: "resident", data: sheetOf(one) }));
    return phase === "haunted" && sheets.length > 0 && !endingOf(residents) ? [sheets] : [];
  },
  carried: "The Residents have the Joy and Fear that they have now. Any pending ±2 is left out.",
};
