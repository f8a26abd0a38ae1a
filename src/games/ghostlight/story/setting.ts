import { fillTemplate } from "../../../engine/kit/narration.ts";
import { best, clamp, findById, inTurn, namesOf } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { errorsIn } from "../../../engine/sheets.ts";
import { PLACES } from "../catalogue/places.ts";
import { reviewBeing } from "../sheets/being.ts";
import type { BeingSheet, PlaceSheet } from "../sheets/schemas.ts";
import type { Ghost } from "../state/ghost.ts";
import { HOUSE } from "../state/house.ts";
import type { Tie } from "../state/options.ts";
import { LONGEST, MOST } from "../state/parts.ts";
import type { Obstacle } from "../state/scenery.ts";
import { drivesOf } from "../state/stats.ts";
import type { FoePart, PlacePart, Trial } from "./fields.ts";

// An adventure's place or foe as it is for one ghost, whom its author never saw.

export interface Spotlight {
  place: PlacePart;
  star: Ghost | undefined;
  /** It is the star's last reach. */
  last: boolean;
  /** Picks among the star's Emotions and Stimuli. */
  turn: number;
  ghosts: number;
  stern: boolean;
}

export type Roles = Readonly<Record<string, string | undefined>>;
export type Task = Pick<Obstacle, "name" | "realm"> & Trial;

const ANSWERING = 3;
/** Enough to make the faintest Emotion worth rolling. */
const ANSWERING_THE_FAINTEST = 5;
const STERNNESS = 2;
const HARDEST = 9;

function answersOf({ place, last }: Spotlight): NonNullable<PlacePart["answers"]> {
  return place.answers ?? (last ? "drive" : place.pathos || place.like ? "nothing" : "any");
}

function feelingOf(spot: Spotlight): string {
  const { star, turn } = spot;
  if (!star) return "Sorrow";
  const answers = answersOf(spot);
  const driving = answers === "drive" ? findById(star.emotions, drivesOf(star)[0]?.emotion) : undefined;
  const felt = star.emotions.filter(({ rank }) => rank > 1);
  const emotion =
    answers === "faintest" || felt.length === 0
      ? best(star.emotions, ({ rank }) => -rank)
      : (driving ?? inTurn(felt, turn));
  return emotion?.name ?? "Sorrow";
}

/** Two names for one Emotion become one, at the higher rank. */
function joinRanks(ranks: readonly (readonly [string, number])[]): Record<string, number> {
  const joined = new Map<string, number>();
  for (const [typed, rank] of ranks) {
    const name = matchName(typed, [...joined.keys()]) ?? typed;
    joined.set(name, Math.max(rank, joined.get(name) ?? rank));
  }
  return Object.fromEntries(joined);
}

/** The place file that its fields make, with what they leave out from the ready-made place that it is `like`. */
export function sheetOfPart(place: PlacePart): PlaceSheet {
  const model = PLACES.find(({ name }) => name === place.like);
  return {
    name: place.name,
    look: place.look ?? model?.look ?? "",
    pathos: place.pathos ?? model?.pathos ?? {},
    ethos: place.ethos ?? model?.ethos ?? 0,
    corpus: place.corpus ?? model?.corpus,
    logos: place.logos ?? model?.logos ?? "",
    folds: place.folds ?? model?.folds ?? [],
  };
}

export function rolesOf(spot: Spotlight): Roles {
  const { place, star, turn } = spot;
  const feeling = feelingOf(spot);
  return {
    star: star?.name ?? "the ghost",
    goal: (star && drivesOf(star)[0]?.goal.replace(/[.!]+$/, "")) ?? "Find out why I stayed",
    feeling,
    pathos: inTurn([...Object.keys(sheetOfPart(place).pathos), feeling], turn).toLowerCase(),
  };
}

export function filled(template: string, roles: Roles, longest: number): string {
  return fillTemplate(template, roles).slice(0, longest);
}

export function placeSheetFor(spot: Spotlight, roles: Roles): PlaceSheet {
  const sheet = sheetOfPart(spot.place);
  const answers = answersOf(spot);
  const own = Object.entries(sheet.pathos).filter(([, rank]) => rank !== 0);
  if (answers !== "nothing")
    own.unshift([feelingOf(spot), answers === "faintest" ? ANSWERING_THE_FAINTEST : ANSWERING]);
  return { ...sheet, look: filled(sheet.look, roles, LONGEST.story), pathos: joinRanks(own.slice(0, MOST.pathos)) };
}

/** The id of the star's Stimulus that is present. */
export function stimulusFor(spot: Spotlight): string | undefined {
  const stimuli = spot.star?.stimuli ?? [];
  return stimuli.length > 0 && answersOf(spot) !== "nothing" ? inTurn(stimuli, spot.turn).id : undefined;
}

export function tieFor({ place, last, stern }: Spotlight): Tie | undefined {
  const tie = place.tie ?? (last ? "important" : undefined);
  return stern && tie === "important" ? "familiar" : tie;
}

/** Ethos hinders the roll as well, so a difficulty that is not given makes up for half of it. */
export function taskFor({ place, stern }: Spotlight, roles: Roles, obstacle: Trial & { name: string }): Task {
  const { effect, harmless } = obstacle;
  const name = filled(obstacle.name, roles, LONGEST.phrase);
  if (effect) return { name, realm: "world", effect };
  const usual = clamp(HOUSE.difficulties.standard - Math.ceil(sheetOfPart(place).ethos / 2), 0, HARDEST);
  const difficulty = Math.min(MOST.rank, (obstacle.difficulty ?? usual) + (stern ? STERNNESS : 0));
  return { name, realm: "id", difficulty, harmless };
}

export function isHostile({ hostile, nature }: FoePart): boolean {
  return hostile ?? nature === "chimera";
}

/** `stronger` is added to its strongest Emotion. */
export function beingSheetFor(spot: Spotlight, roles: Roles, foe: FoePart, stronger = 0): BeingSheet {
  const { star, ghosts, stern } = spot;
  const { nature, shape, outranks, stimuli } = foe;
  const short = { ...roles, feeling: roles.feeling?.slice(0, LONGEST.name / 2) };
  const ranks = Object.entries(foe.emotions).map(([name, rank]) => ({ name: filled(name, roles, LONGEST.name), rank }));
  const top = best(ranks, ({ rank }) => rank);
  if (top) {
    if (outranks !== undefined) top.rank = Math.max(2, (star?.intensity ?? 0) + outranks) + Math.floor(ghosts / 2);
    top.rank = clamp(top.rank + stronger + (stern && isHostile(foe) ? STERNNESS : 0), 1, MOST.rank);
    for (const one of ranks)
      one.rank = Math.min(top.rank, outranks === undefined ? one.rank : Math.max(one.rank, ghosts));
  }
  const names = namesOf(ranks);
  const sheet = {
    name: filled(foe.name, short, LONGEST.name),
    nature,
    shape,
    look: filled(foe.look, roles, LONGEST.story),
    emotions: joinRanks(ranks.map(({ name, rank }) => [name, rank])),
    stimuli: Object.fromEntries(Object.entries(stimuli).filter(([name]) => matchName(name, names))),
  };
  if (errorsIn(reviewBeing(sheet).problems).length === 0) return sheet;
  // A foe that a GM adds in play need have no more than a name.
  return { ...sheet, emotions: nature === "power" ? {} : { [feelingOf(spot)]: ANSWERING }, stimuli: {} };
}
