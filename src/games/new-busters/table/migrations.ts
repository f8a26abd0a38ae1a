import type { Json } from "../../../engine/json.ts";
import type { LedgerEntry, State } from "./state.ts";

const CLOSING_ENTRIES = [/^Fee for "/, /^Collateral damage$/, /^Wages of \$/];
const OTHER_ENTRIES = [/ pays in$/, /^Building work at /, /^A month's upkeep$/];

/** Version 1 has the same fields as today's state, less those that are filled in here. */
function fromVersion1(stored: Json): Json {
  const state = stored as unknown as State;
  const { franchise, job, hidden } = state;
  for (const buster of state.busters) {
    buster.played = franchise.jobs > 0 || buster.experience > 0 || buster.advances.length > 0;
    buster.asks = [];
  }
  for (const ghost of hidden.ghosts) {
    ghost.drawn = false;
    ghost.ended = false;
  }
  if (job) job.account = job.ending === null ? [] : lastAccount(franchise.ledger);
  for (const entry of franchise.ledger)
    entry.typed = ![...CLOSING_ENTRIES, ...OTHER_ENTRIES].some((words) => words.test(entry.text));
  return stored;
}

function lastAccount(ledger: readonly LedgerEntry[]): LedgerEntry[] {
  const from = ledger.findLastIndex(({ text }) => CLOSING_ENTRIES[0]?.test(text));
  return (from < 0 ? [] : ledger.slice(from, from + CLOSING_ENTRIES.length))
    .filter(({ text }) => CLOSING_ENTRIES.some((words) => words.test(text)))
    .map(({ id, text, amount }) => ({ id, text, amount }));
}

export const migrations = { 1: fromVersion1 };
