import { castAs, houseIn, houseKind, houseSheets, repeatToLength } from "../../engine/casting.ts";
import type { Encounter } from "../../engine/encounter.ts";
import { numberField } from "../../engine/kit/fields.ts";
import { asStored, botField, playerSeat, seatBots } from "../../engine/kit/staging.ts";
import { mapped, namesOf, sum } from "../../engine/lists.ts";
import type { Sheet } from "../../engine/sheets.ts";
import { Refusal } from "../../refusal.ts";
import { FIGHTERS } from "./bots/player.ts";
import { GHOSTS } from "./catalogue/ghosts.ts";
import type { Fighter } from "./checks/fight.ts";
import { beingOf, sheetOfBeing } from "./sheets/being.ts";
import { ghostOf, sheetOfGhost } from "./sheets/ghost.ts";
import { placeOf, sheetOfPlace } from "./sheets/place.ts";
import { rankedOf, recordOf } from "./sheets/ranks.ts";
import type { BeingSheet, GhostSheet, PlaceSheet } from "./sheets/schemas.ts";
import { HOUSE, houseSchema } from "./state/house.ts";
import type { Options } from "./state/options.ts";
import { MOST } from "./state/parts.ts";
import { type State, setup } from "./state/state.ts";
import { highestRank, isTrapped } from "./state/stats.ts";
import { partyOf, placeFor } from "./state/whereabouts.ts";
import type { View } from "./view/view.ts";

interface Keys {
  ghosts: number;
  intensity: number;
  tactics: string;
}

const FOE: BeingSheet = {
  name: "The chimera",
  nature: "chimera",
  look: "",
  emotions: { Fear: 9, Guilt: 4 },
  stimuli: {},
};

function castOf(cast: readonly Sheet[]) {
  const [foe = FOE] = castAs<BeingSheet>(cast, "being", 1);
  const party = castAs<GhostSheet>(cast, "ghost", MOST.players);
  return { foe, party, places: castAs<PlaceSheet>(cast, "place", 1) };
}

/** The same being with its top Emotion at `intensity`, and none above it. */
function atStrength(sheet: BeingSheet, intensity: number): BeingSheet {
  const emotions = rankedOf(sheet.emotions);
  const top = emotions.find(({ rank }) => rank === highestRank(emotions));
  const scaled = emotions.map((one) => ({ ...one, rank: one === top ? intensity : Math.min(one.rank, intensity) }));
  return { ...sheet, emotions: recordOf(scaled) };
}

function fresh<T extends Fighter>(one: T): T {
  return { ...one, emotions: mapped(one.emotions, (emotion) => ({ ...emotion })) };
}

export const encounter: Encounter<State, View, Options, Keys> = {
  keys(cast) {
    const { foe, party } = castOf(cast);
    const initial = highestRank(rankedOf(foe.emotions));
    return {
      ghosts: numberField("Ghosts", 1, MOST.players, { initial: party.length || 2 }),
      intensity: numberField("The foe's Intensity", 1, Math.max(30, initial), { initial }),
      tactics: botField("The ghosts are", FIGHTERS, "careful"),
    };
  },
  idle: ["openSheets", "objects", "artifacts", "corpus", "worldPathos", "refill"] satisfies (keyof Options)[],
  house: houseKind(houseSchema, HOUSE),
  outcomes: {
    bound: { label: "It is bound", tone: "good" },
    destroyed: { label: "It is destroyed or scattered", tone: "fair" },
    fled: { label: "The ghosts flee", tone: "poor" },
    trapped: { label: "A ghost is trapped, and the rest flee", tone: "bad" },
  },
  wins: ["bound", "destroyed"],
  strength: "intensity",
  units: { length: "rounds", harm: "Integrity lost" },
  stage({ ghosts, intensity, tactics }, options, cast) {
    const { foe, party, places } = castOf(cast);
    if (foe.nature === "power") throw new Refusal(`${foe.name} has no stats, so it cannot be fought.`, "illegal");
    const state = setup(options);
    state.house = houseIn(cast, state.house);
    state.ghosts = repeatToLength(party.length > 0 ? party : GHOSTS, ghosts).map((sheet, at) =>
      ghostOf(sheet, `g${at + 1}`, playerSeat(at)),
    );
    state.players = state.ghosts.map(({ seat }) => ({ id: seat, name: seat }));
    state.beings.push({ ...beingOf(atStrength(foe, intensity), "foe"), present: true, known: true, hostile: true });
    state.places = places.map((sheet) => placeOf(sheet, "place"));
    state.scene.place = state.places[0]?.id ?? "";
    const seats = seatBots("gentle", state.players, tactics);
    const staged = asStored(state);
    return () => {
      // A fight changes nothing else.
      const [ghosts, beings] = [mapped(staged.ghosts, fresh), mapped(staged.beings, fresh)];
      return { state: { ...staged, ghosts, beings, scene: { ...staged.scene } }, seats };
    };
  },
  lineUp: ({ ghosts, beings }) => ({ party: namesOf(ghosts), foes: namesOf(beings) }),
  facing: "against",
  outcome({ beings: [foe], ghosts }) {
    if (!foe?.present) return "destroyed";
    if (foe.bond) return "bound";
    if (ghosts.some((ghost) => !ghost.fled && !isTrapped(ghost))) return undefined;
    return ghosts.some(isTrapped) ? "trapped" : "fled";
  },
  measure: ({ scene, ghosts }) => ({
    length: scene.rounds,
    harm: sum(mapped(ghosts, ({ vitality, integrity }) => Math.max(0, vitality - integrity))),
  }),
  matchups(view) {
    const party = partyOf(view).map((ghost) => ({ kind: "ghost", data: sheetOfGhost(ghost) }));
    const place = placeFor(view);
    const here = place ? [{ kind: "place", data: sheetOfPlace(place) }] : [];
    const foes = view.beings.filter(
      ({ kind, bond, emotions }) => kind !== "power" && !bond && highestRank(emotions) > 0,
    );
    return (party.length > 0 ? foes : []).map((foe) => [
      ...party,
      { kind: "being", data: sheetOfBeing(foe) },
      ...here,
      ...houseSheets(view.house, HOUSE),
    ]);
  },
  carried:
    "The ghosts have the Integrity, Will and ranks that they have now, and meet the foe together in this scene's place. " +
    "The foe starts unhurt, with the stats that its Emotions give. Bound chimeras, Resonance, Stimuli that are " +
    "present and rulings on kindred Emotions are left out.",
};
