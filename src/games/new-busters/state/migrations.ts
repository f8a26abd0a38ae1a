import type { Json } from "../../../engine/json.ts";
import { MOST } from "../catalogue/limits.ts";
import { adoptJob } from "../story/old-job.ts";
import type { Ghost } from "./characters.ts";
import { looseGhosts, powerOf } from "./ghosts.ts";
import type { ActiveEffect, LedgerEntry, State } from "./schema.ts";

const CLOSING_ENTRIES = [/^Fee for "/, /^Collateral damage$/, /^Wages of \$/];
const OTHER_ENTRIES = [/ pays in$/, /^Building work at /, /^A month's upkeep$/];

/** Version 1 has the same fields as today's state, but for its job and those that are filled in or dropped here. */
function fromVersion1(stored: Json): Json {
  const state = stored as object as State;
  const { franchise, job, hidden } = state;
  for (const buster of state.busters) {
    buster.played = franchise.jobs > 0 || buster.experience > 0 || buster.advances.length > 0;
    buster.revision = null;
    buster.pastPowers = [0, 0, 0, 0, 0];
    buster.studied = 0;
    for (const gear of buster.gear) gear.lentTo = null;
  }
  for (const ghost of hidden.ghosts) {
    ghost.foe = null;
    ghost.drawn = false;
    ghost.ended = false;
    ghost.surplusFor = ghost.surplus > 0 ? ghost.fullFor || 60 : 0;
  }
  hidden.effects = [...hidden.effects, ...makersOf(state)].slice(0, MOST.effects);
  for (const sighting of state.sightings) Reflect.deleteProperty(sighting, "fresh");
  state.options.holding = "brawn";
  state.house.soakTn = 4;
  if (job) job.account = job.ending === null ? [] : lastAccount(franchise.ledger);
  for (const entry of franchise.ledger)
    entry.typed = ![...CLOSING_ENTRIES, ...OTHER_ENTRIES].some((words) => words.test(entry.text));
  adoptJob(stored);
  return stored;
}

/** Version 1 did not record whose animals or puppets these were, so each goes to the ghost that could have made it. */
function makersOf(state: State): ActiveEffect[] {
  const able = (power: string): Ghost[] => looseGhosts(state).filter(({ powers }) => powers.includes(power));
  return state.effects.flatMap((effect): ActiveEffect[] => {
    const id = `${effect.id}+`;
    const [puppeteer] = effect.kind === "controlled" ? able("Control Actions") : [];
    if (puppeteer) return [{ ...effect, id, from: puppeteer.id }];
    const master = effect.kind === "animals" && able("Control Animals").find(({ room }) => room === effect.on);
    return master ? [{ ...effect, id, on: master.id, from: master.id, amount: powerOf(master) }] : [];
  });
}

function lastAccount(ledger: readonly LedgerEntry[]): LedgerEntry[] {
  const from = ledger.findLastIndex(({ text }) => CLOSING_ENTRIES[0]?.test(text));
  return (from < 0 ? [] : ledger.slice(from, from + CLOSING_ENTRIES.length))
    .filter(({ text }) => CLOSING_ENTRIES.some((words) => words.test(text)))
    .map(({ id, text, amount }) => ({ id, text, amount }));
}

export const migrations = { 1: fromVersion1 };
