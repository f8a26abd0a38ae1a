import type { Action } from "../../../../engine/action.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { clone } from "../../../../engine/json.ts";
import { pickOf, picksField } from "../../../../engine/kit/fields.ts";
import { findById, namesOf, sum } from "../../../../engine/lists.ts";
import { namesake } from "../../../../engine/names.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, NOBODY } from "../../../../engine/seat.ts";
import { capitalised, listed } from "../../../../engine/words.ts";
import { beingSide } from "../../checks/being-sides.ts";
import { intensitySide } from "../../checks/boosts.ts";
import { contest, won } from "../../checks/contest.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { House } from "../../state/options.ts";
import type { State } from "../../state/state.ts";
import { beingIntensity, drivesOf, fullIntegrity, isAtHome, isScattered, lingers } from "../../state/stats.ts";
import type { View } from "../../view/view.ts";
import { announce, outwardName } from "../acting.ts";
import { learnFromVisitors } from "../beings/cairn.ts";
import { mend, unbind } from "../beings/chimera.ts";
import { travel } from "../beings/fetching.ts";
import { checkBeing, loseVitality, wither } from "../harm.ts";
import { ageThings } from "../realms/things.ts";
import { RANKS } from "../realms/trapped.ts";
import { holding } from "../rolls/will.ts";
import { closeScene } from "../scenes/cutting.ts";
import { planRestoration, restoreGhost, tellMending } from "./restoration.ts";

const HOURS_A_TURN = 12;

export function isNight(sun: number): boolean {
  return sun % 2 === 0;
}

/** "Night 3". A day takes the number of the night that follows it. */
export function timeOf(sun: number): string {
  return `${isNight(sun) ? "Night" : "Day"} ${Math.ceil(sun / 2) + 1}`;
}

/** The days that a ghost has left to take a step towards its Drive. */
export function daysOfGrace(house: House, ghost: Ghost): number {
  return Math.max(0, Math.ceil((house.moonDays * 2 - ghost.idle) / 2));
}

/** Ghosts that nobody plays wait outside time. */
function inTime(table: Pick<State, "ghosts">): Ghost[] {
  return table.ghosts.filter((ghost) => lingers(ghost) && ghost.seat !== NOBODY);
}

/** Only a ghost with a Drive to strive for can neglect it. */
function driven(table: Pick<State, "ghosts">): Ghost[] {
  return inTime(table).filter((ghost) => drivesOf(ghost).length > 0);
}

function* strain(play: Play<State>, chimera: Being, skipping: boolean): Rule {
  const { state } = play;
  const holder = chimera.bond?.kind === "forced" ? findById(inTime(state), chimera.bond.ghost) : undefined;
  if (!holder) return;
  const pulling = beingSide(state, chimera, "Intensity", state.house.chimeraEdge.escaping);
  const held = skipping
    ? intensitySide(state, holder, "holds on")
    : yield* holding(play, holder, `The sun is rising, and ${chimera.name} strains to get loose.`);
  pulling.label = `${capitalised(outwardName(chimera))} strains at sunrise`;
  // Nobody should have to type in real dice for each sunrise of a month.
  if (skipping) [pulling.by, held.by] = [NOBODY, NOBODY];
  if (won(yield* contest(pulling, held, state.options, "escaping"))) {
    unbind(play, chimera, "breaking away at sunrise");
    chimera.fled = chimera.inside === "";
  } else if (!skipping) announce(play, chimera, () => `${holder.name} keeps hold of ${chimera.name}.`, "escaping");
}

function ageChimera(play: Play<State>, chimera: Being): void {
  const { state } = play;
  const artifact = chimera.bond?.kind === "artifact";
  const owner = artifact && chimera.inside === chimera.bond?.ghost ? findById(state.ghosts, chimera.inside) : undefined;
  const shared = owner && chimera.emotions.find(({ name, spent }) => spent > 0 && namesake(name, owner.emotions));
  mend(chimera, 1, fullIntegrity(chimera), shared);
  if (shared?.spent) mend(chimera, 1, fullIntegrity(chimera), shared);
  const feeding = chimera.inside !== "" && !chimera.bond;
  if (artifact || feeding || ++chimera.age < state.house.fadingDays * 2) return;
  chimera.age = 0;
  wither(chimera);
  chimera.integrity = Math.min(chimera.integrity, fullIntegrity(chimera));
  announce(play, chimera, () => `${chimera.name} has faded a little, and is hungrier.`, "chimera-fading");
  checkBeing(play, chimera);
}

/** A spectre pays to come back as a ghost might, in ranks, though never with its last. */
function gather(play: Play<State>, spectre: Being): void {
  const spare = sum(spectre.emotions.map(({ rank }) => rank)) - 1;
  for (let paid = 0; paid < Math.min(RANKS, spare); paid++) wither(spectre);
  spectre.will = Math.min(spectre.will, beingIntensity(spectre));
  spectre.integrity = 1;
  announce(play, spectre, () => `${spectre.name} has gathered itself, a little the less.`, "scattering");
}

function ageSpectre(play: Play<State>, spectre: Being): void {
  const spent = spectre.emotions.find((emotion) => emotion.spent > 0);
  if (isScattered(spectre)) gather(play, spectre);
  else if (spectre.integrity < spectre.vitality) spectre.integrity++;
  else if (spent) spent.spent--;
  if (++spectre.age % 2 === 0) spectre.will = Math.max(spectre.will, beingIntensity(spectre));
  if (spectre.age < play.state.house.moonDays * 2) return;
  spectre.age = 0;
  spectre.vitality = Math.max(0, spectre.vitality - 1);
  spectre.integrity = Math.min(spectre.integrity, spectre.vitality);
  announce(play, spectre, () => `${spectre.name} loses 1 Vitality as the month turns.`, "spectre");
  checkBeing(play, spectre);
}

function* turnBeings(play: Play<State>, skipping: boolean): Rule {
  const sunrise = !isNight(play.state.sun);
  for (const being of play.state.beings.filter(({ met }) => met)) {
    if (sunrise) {
      being.follows = "";
      yield* strain(play, being, skipping);
    }
    travel(play, being);
    if (being.kind === "cairn") learnFromVisitors(play, being);
    if (being.kind === "chimera") ageChimera(play, being);
    if (being.kind === "spectre") ageSpectre(play, being);
  }
}

const SPANS = { turn: "", day: "A whole day", week: "A week", moon: "A moon" };
type Span = keyof typeof SPANS;

function turnsOf(house: House, span: Span): number {
  return { turn: 1, day: 2, week: 14, moon: house.moonDays * 2 }[span];
}

export const passTime: Action<State, View, { span: Span; striving?: string[] }> = {
  id: "pass-time",
  label: "Let time pass",
  hint: "Ends the scene, and does all the upkeep.",
  by: "gm",
  rule: "restoration",
  starts: "The passing of time",
  form: ({ view }) => ({
    span: pickOf("How long?", { ...SPANS, turn: isNight(view.sun) ? "Until sunrise" : "Until sunset" }),
    striving: ({ span }) =>
      turnsOf(view.house, span) > 2 && driven(view).length > 0
        ? picksField("Who works towards a Drive meanwhile?", choicesAmong(driven(view)), { rule: "moon" })
        : undefined,
  }),
  stakes: ({ view }) =>
    view.waiting.length > 0 ? ["The scenes that are waiting end too, and the party is together again."] : [],
  confirm({ view }, { span, striving = [] }) {
    const turns = turnsOf(view.house, span);
    const warn = (ghosts: Ghost[], fate: string): string[] =>
      ghosts.length > 0 ? [`${listed(namesOf(ghosts))} ${fate}.`] : [];
    const idle = driven(view).filter(
      ({ id, idle }) => !striving.includes(id) && idle + turns >= view.house.moonDays * 2,
    );
    const frail = inTime(view).filter((ghost) => isAtHome(ghost) && ghost.integrity === 1);
    const going = inTime(view).filter(({ fate }) => fate === "last-minutes");
    const warnings = [
      ...warn(idle, "will lose 1 Vitality for good, after a moon with no step towards a Drive"),
      ...warn(frail, "will be trapped in the Ego"),
      ...warn(going, "will end"),
    ];
    return warnings.join(" ") || undefined;
  },
  *run(play, { span, striving = [] }) {
    const { state } = play;
    const turns = turnsOf(state.house, span);
    closeScene(play);
    const passing = span === "turn" ? `The sun ${isNight(state.sun) ? "rises" : "sets"}` : `${SPANS[span]} passes`;
    play.say(ALL, `${passing}. It is ${timeOf(state.sun + turns)}.`, { rule: "restoration" });
    const ghosts = inTime(state);
    const plans = yield* planRestoration(ghosts, turns);
    const neglectful = driven(state).filter(({ id }) => !striving.includes(id));
    const before = clone(ghosts);
    for (let turn = 0; turn < turns; turn++) {
      state.sun++;
      yield* turnBeings(play, turns > 2);
      ghosts.forEach((ghost, at) => {
        restoreGhost(play, ghost, plans[at] ?? {});
        ghost.idle = neglectful.includes(ghost) ? ghost.idle + 1 : 0;
        if (ghost.idle < state.house.moonDays * 2) return;
        ghost.idle = 0;
        loseVitality(play, ghost, "after a whole moon with no step towards a Drive", "moon");
      });
    }
    ghosts.forEach((ghost, at) => {
      tellMending(play, ghost, before[at] ?? ghost);
    });
    ageThings(play, turns * HOURS_A_TURN);
  },
};
