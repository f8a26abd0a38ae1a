import {
  averageOf,
  castAs,
  houseIn,
  houseKind,
  houseSheets,
  repeatToLength,
  shiftToAverage,
} from "../../engine/casting.ts";
import type { Encounter } from "../../engine/encounter.ts";
import { clone } from "../../engine/json.ts";
import { numberField, pickOf } from "../../engine/kit/fields.ts";
import { asStored, botField, playerSeat, seatBots } from "../../engine/kit/staging.ts";
import { best, mapped, namesOf, sum } from "../../engine/lists.ts";
import type { Sheet } from "../../engine/sheets.ts";
import { endingOf } from "./actions/job/pay.ts";
import { DISPATCHERS } from "./bots/dispatcher.ts";
import { PARTNERS } from "./bots/partner.ts";
import { BESTIARY } from "./catalogue/bestiary.ts";
import { ROSTER } from "./catalogue/roster.ts";
import { ENDINGS, FUNDS, type Temper } from "./catalogue/terms.ts";
import { rules } from "./rules.ts";
import { newBuster, sheetOfBuster } from "./sheets/buster.ts";
import { newFranchise, sheetOfFranchise } from "./sheets/franchise.ts";
import { newGhost, sheetOfGhost } from "./sheets/ghost.ts";
import type { BusterSheet, FranchiseSheet, GhostSheet } from "./sheets/schemas.ts";
import { MOST } from "./state/bounds.ts";
import { HOUSE, houseSchema } from "./state/house.ts";
import type { Options } from "./state/options.ts";
import type { Buster, Ghost, State } from "./state/schema.ts";
import { presentGhosts, standingBusters } from "./view/lookups.ts";
import type { View } from "./view/view.ts";

interface Keys {
  busters: number;
  stress: number;
  ghosts: number;
  pke: number;
  ectoplasm: number;
  temper: Temper;
  first: "ghost" | "crew";
  gm: string;
  crew: string;
}

const SPARRING_PARTNER = BESTIARY.find((ghost) => ghost.class === 7) as GhostSheet;

const USUAL_STRESS = 1;
const TOGETHER = "In a given crew this is the average, and moves everybody together.";

function castOf(cast: readonly Sheet[]) {
  const busters = castAs<BusterSheet>(cast, "buster", MOST.busters);
  const ghosts = castAs<GhostSheet>(cast, "ghost", MOST.ghosts);
  return {
    crew: busters.length > 0 ? busters : ROSTER,
    size: busters.length || 3,
    foes: ghosts.length > 0 ? ghosts : [SPARRING_PARTNER],
  };
}

function stressesOf(crew: readonly BusterSheet[], count: number): number[] {
  return repeatToLength(crew, count).map(({ now }) => now?.stress ?? USUAL_STRESS);
}

function crewSheets(view: View): Sheet[] {
  const busters = standingBusters(view).map((buster) => {
    const sheet = sheetOfBuster(buster, view.house);
    return { kind: "buster", data: { ...sheet, now: { ...sheet.now, stress: buster.stress } } };
  });
  const unspent = FUNDS.map((fund) => [fund, { ...view.franchise[fund], dice: view.franchise[fund].left }]);
  const franchise = sheetOfFranchise({ ...view.franchise, ...Object.fromEntries(unspent) });
  return [...busters, { kind: "franchise", data: franchise }];
}

/** Copies only what a fight changes. */
function fresh(state: State): State {
  const { busters, ghosts, fight, franchise } = state;
  return {
    ...state,
    busters: mapped(busters, (one) => ({ ...one })),
    ghosts: mapped(ghosts, (one) => ({ ...one, abilities: mapped(one.abilities, (ability) => ({ ...ability })) })),
    fight: { ...fight },
    franchise: clone(franchise),
  };
}

export const encounter: Encounter<State, View, Options, Keys> = {
  keys(cast) {
    const { crew, size, foes } = castOf(cast);
    const { name, pke, ectoplasm, temper } = foes[0] as GhostSheet;
    const its = `${foes.length > 1 ? name : "The ghost"}'s`;
    return {
      busters: numberField("Busters", 1, MOST.busters, { initial: size }),
      stress: ({ busters }) =>
        numberField("Starting Stress", 0, MOST.stress, {
          hint: TOGETHER,
          initial: averageOf(stressesOf(crew, busters)),
        }),
      ghosts: numberField("Ghosts", 1, Math.max(6, foes.length), { initial: foes.length }),
      pke: numberField(`${its} PKE`, 0, MOST.pke, { initial: pke }),
      ectoplasm: numberField(`${its} Ectoplasm`, 1, MOST.ectoplasm, { initial: ectoplasm }),
      temper: pickOf(`${its} temper`, { wild: "Wild", sly: "Sly", gooey: "Gooey", shy: "Shy" }, { initial: temper }),
      first: pickOf("Who starts it", { ghost: "The ghost", crew: "The crew" }),
      gm: botField("The GM", DISPATCHERS),
      crew: botField("The crew", PARTNERS),
    };
  },
  house: houseKind(houseSchema, HOUSE),
  outcomes: ENDINGS,
  wins: ["trapped", "at-peace", "dissipated"],
  strength: "pke",
  units: { length: "rounds", harm: "Bumps lost" },
  stage(keys, options, cast) {
    const { crew, foes } = castOf(cast);
    const start = rules.setup(options);
    start.house = houseIn(cast, start.house);
    const [franchise] = castAs<FranchiseSheet>(cast, "franchise", 1);
    if (franchise) start.franchise = newFranchise(franchise);
    const stresses = shiftToAverage(keys.stress, stressesOf(crew, keys.busters), MOST.stress);
    start.busters = repeatToLength(crew, keys.busters).map((sheet, i): Buster => {
      const buster = newBuster(sheet, start.house, `buster-${i}`, playerSeat(i));
      const spent = sheet.now?.bumps === 0 && !start.house.harm.outAtNoBumps;
      return { ...buster, bumps: spent ? 0 : buster.bumps, stress: stresses[i] as number };
    });
    start.players = start.busters.map(({ seat, name }) => ({ id: seat, name }));
    start.ghosts = repeatToLength(foes, keys.ghosts).map((sheet, i): Ghost => {
      const tuned =
        sheet === foes[0] ? { ...sheet, pke: keys.pke, ectoplasm: keys.ectoplasm, temper: keys.temper } : sheet;
      return { ...newGhost(tuned, `ghost-${i}`), status: "present", motiveKnown: tuned.listens };
    });
    start.fight = { ...start.fight, on: true, round: 1, up: keys.first === "ghost" ? "ghost-0" : "buster-0" };
    const seats = seatBots(keys.gm, start.players, keys.crew);
    const staged = asStored(start);
    return () => ({ state: fresh(staged), seats });
  },
  lineUp: ({ busters, ghosts }) => ({ party: namesOf(busters), foes: namesOf(ghosts) }),
  facing: "against",
  outcome(state) {
    if (state.fight.on) return undefined;
    const order = Object.keys(ENDINGS);
    return best(
      mapped(state.ghosts, (ghost) => endingOf(state, ghost)),
      (ending) => order.indexOf(ending),
    );
  },
  measure: ({ fight, busters }) => ({
    length: fight.round,
    harm: sum(mapped(busters, ({ bumps, maxBumps }) => maxBumps - bumps)),
  }),
  matchups(view) {
    if (standingBusters(view).length === 0) return [];
    const alone = view.ghosts
      .filter(({ status }) => status === "present" || status === "hidden" || status === "escaped")
      .map((ghost) => [ghost]);
    const together = presentGhosts(view);
    return [...alone, ...(together.length > 1 ? [together] : [])].map((foes) => [
      ...crewSheets(view),
      ...foes.map((ghost) => ({ kind: "ghost", data: sheetOfGhost(ghost) })),
      ...houseSheets(view.house, HOUSE),
    ]);
  },
  carried:
    "The busters in the scene have the Bumps, Cool, Stress and Franchise Dice that they have now. A ghost starts " +
    "at full PKE and Ectoplasm, and the crew knows its motive. Slime, lassos, Panic and what leads have won are left out.",
};
