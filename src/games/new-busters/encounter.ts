import { newStory } from "../../adventure/running/begin.ts";
import type { KnownPlace } from "../../adventure/state.ts";
import { averageOf, castAs, houseIn, houseKind, houseSheets } from "../../engine/casting.ts";
import type { Encounter } from "../../engine/encounter.ts";
import { numberField, pickField } from "../../engine/kit/fields.ts";
import { asStored, botField, playerSeat, seatBots } from "../../engine/kit/staging.ts";
import { clamp, idsOf, mapped, namesOf, sum } from "../../engine/lists.ts";
import { matchName } from "../../engine/names.ts";
import type { Sheet } from "../../engine/sheets.ts";
import { behold, locate } from "./actions/sightings.ts";
import { gmBots } from "./bots/gm.ts";
import { noteId, rangeOf } from "./catalogue/entries.ts";
import { CLASSES } from "./catalogue/ghosts.ts";
import { MOST, MOST_POWER } from "./catalogue/limits.ts";
import { readyBusters } from "./catalogue/ready-busters.ts";
import { readyGhosts } from "./catalogue/ready-ghosts.ts";
import { rules } from "./rules.ts";
import { termsWith } from "./sheets/additions.ts";
import type { Building } from "./sheets/building-file.ts";
import type { BusterFile } from "./sheets/buster-file.ts";
import { busterFileOf, busterFrom } from "./sheets/convert.ts";
import { ghostFileOf, ghostFrom } from "./sheets/convert-ghost.ts";
import type { GhostFile } from "./sheets/ghost-file.ts";
import type { Ghost } from "./state/characters.ts";
import { conditionOf, standingBusters } from "./state/condition.ts";
import { allGhosts, powerOf } from "./state/ghosts.ts";
import { HOUSE, houseSchema, type Options } from "./state/house.ts";
import { sightingOf } from "./state/lookups.ts";
import type { State } from "./state/schema.ts";
import { jobOf } from "./state/setup.ts";
import type { View } from "./view/view.ts";

interface Keys {
  ghost: string;
  power: number;
  busters: number;
  gm: string;
}

const BARE = { y: 0, visited: true, locked: false, barred: [], text: "" };
const ARENA: KnownPlace[] = [
  { ...BARE, id: "hall", name: "Hall", x: 0, doors: ["passage"] },
  { ...BARE, id: "passage", name: "Passage", x: 1, doors: ["hall"] },
];

/** The ghosts that can be met, by their keys' values. The cast's own is first, and hides a namesake. */
function ghostsFor(cast: readonly Sheet[]): Map<string, GhostFile> {
  const ghosts = new Map<string, GhostFile>();
  for (const file of [...castAs<GhostFile>(cast, "ghost", 1), ...readyGhosts()]) {
    const id = noteId(file.name).replace(/^-/, "") || "cast";
    if (!matchName(id, [...ghosts.keys()])) ghosts.set(id, file);
  }
  return ghosts;
}

/** A Power that is still to roll is taken as average for its class. */
function ownPower(file: GhostFile): number {
  return file.power ?? averageOf(rangeOf(CLASSES[file.class].power));
}

/** The cast's busters, and then the ready-made ones who could join them. */
function bustersFor(cast: readonly Sheet[]): { given: number; all: BusterFile[] } {
  const given = castAs<BusterFile>(cast, "buster", MOST.crew);
  const others = readyBusters().filter(({ name }) => !given.some((one) => one.name === name));
  return { given: given.length, all: [...given, ...others].slice(0, MOST.crew) };
}

/** The ghost as the team would meet it now. */
function foeFileOf(view: View, ghost: Ghost): GhostFile {
  const file = ghostFileOf({ ...ghost, power: clamp(powerOf(ghost), 1, MOST_POWER) }, view);
  return sightingOf(view, ghost.id)?.sourceStopped ? { ...file, sourceStopped: true } : file;
}

/** Copies only what a fight changes. */
function fresh(state: State): State {
  const { job, sightings, busters, hidden } = state;
  return {
    ...state,
    job: job && { ...job, went: job.went.slice(), tried: [] },
    sightings: mapped(sightings, (one) => ({ ...one, sensedBy: [], leads: [], holders: [] })),
    effects: [],
    busters: mapped(busters, (one) => ({ ...one, gear: mapped(one.gear, (gear) => ({ ...gear, caught: [] })) })),
    hidden: { ...hidden, ghosts: mapped(hidden.ghosts, (one) => ({ ...one })), spots: [], effects: [] },
  };
}

export const encounter: Encounter<State, View, Options, Keys> = {
  keys(cast) {
    const ghosts = ghostsFor(cast);
    const { given, all } = bustersFor(cast);
    return {
      ghost: pickField(
        "Ghost",
        [...ghosts].map(([value, { name, class: kind }]) => ({ value, label: `${name} (${kind})` })),
        { initial: cast.some(({ kind }) => kind === "ghost") ? undefined : "old-cinder" },
      ),
      power: ({ ghost }) =>
        numberField("Its Power", 1, MOST_POWER, { initial: ownPower(ghosts.get(ghost) as GhostFile) }),
      busters: numberField("Busters", 1, all.length, { initial: given || 3 }),
      gm: botField("The ghost is played", gmBots),
    };
  },
  house: houseKind(houseSchema, HOUSE),
  outcomes: {
    trapped: { label: "Trapped", tone: "good" },
    escaped: { label: "It gets away", tone: "poor" },
    routed: { label: "The team is routed", tone: "bad" },
  },
  wins: ["trapped"],
  strength: "power",
  units: { length: "turns", harm: "points of harm" },
  stage(keys, options, cast) {
    const start = rules.setup(options);
    start.house = houseIn(cast, start.house);
    const files = bustersFor(cast).all.slice(0, keys.busters);
    const foe = { ...(ghostsFor(cast).get(keys.ghost) as GhostFile), power: keys.power };
    // A buster who brings something that the table lacks would sit the fight out, waiting for leave.
    const brought = [...files, foe].flatMap(({ additions }) => additions);
    start.customs = termsWith(start, brought).customs.map((one, at) => ({ ...one, id: `custom-${at}` }));
    start.franchise.building = castAs<Building>(cast, "building", 1)[0] ?? start.franchise.building;
    const ghost = ghostFrom(foe, "ghost", "hall", start);
    start.story = { ...newStory({ name: "The encounter" }, "hall"), automatic: true, mapped: true, places: ARENA };
    start.players = files.map(({ name }, at) => ({ id: playerSeat(at), name }));
    start.busters = files.map((file, at) => ({
      ...busterFrom({ ...file, power: file.power || 7, leave: false }, `b${at}`, playerSeat(at), start),
      room: "hall",
      packOn: true,
    }));
    start.job = { ...jobOf({ fee: 0 }), went: idsOf(start.busters) };
    start.hidden.ghosts = [ghost];
    const sighting = Object.assign(locate(start, ghost), { manifest: true, sourceStopped: foe.sourceStopped ?? false });
    behold(start, ghost, sighting);
    const seats = seatBots(keys.gm, start.players, "hasty");
    const staged = asStored(start);
    return () => ({ seats, state: fresh(staged) });
  },
  lineUp: ({ busters, hidden }) => ({ party: namesOf(busters), foes: namesOf(hidden.ghosts) }),
  facing: "against",
  outcome(state) {
    if (state.fight || !state.job?.fought) return undefined;
    if (state.sightings[0]?.fate === "trapped") return "trapped";
    return state.busters.every((one) => conditionOf(state, one)) ? "routed" : "escaped";
  },
  measure: ({ job, busters }) => ({
    length: job?.fought ?? 0,
    harm: sum(busters.map(({ wounds, stun, coolLost }) => wounds + stun + coolLost)),
  }),
  matchups(view) {
    const party = standingBusters(view).map((buster) => ({ kind: "buster", data: busterFileOf(buster, view) }));
    return (party.length > 0 ? allGhosts(view) : []).map((ghost) => [
      ...party,
      { kind: "ghost", data: foeFileOf(view, ghost) },
      ...houseSheets(view.house, HOUSE),
    ]);
  },
  carried:
    "The busters on their feet have the Hit, Stun, Cool and Power points that they have now, and the ghost its present " +
    "Power, with its source stopped if it has been. They meet in a bare, lit room with packs on. Lasting effects, " +
    "bystanders, failed gear and full traps are left out.",
};
