import type { Action } from "../../../../engine/action.ts";
import { namesOf, removeWhere } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { capitalised, dollars, listed } from "../../../../engine/words.ts";
import { addTo, append, fitLine } from "../../state/bounds.ts";
import { isDead, makesHelpless } from "../../state/condition.ts";
import { isRigged } from "../../state/gear.ts";
import { ghostOf } from "../../state/ghosts.ts";
import { busterOf, sightingOf } from "../../state/lookups.ts";
import { isActive } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import { clientOf } from "../../story/teller.ts";
import type { View } from "../../view/view.ts";
import { enterInLedger } from "../crew/ledger.ts";
import { sleep } from "../crew/recovery.ts";
import { endEffects } from "../effects.ts";
import { endFight } from "../fight/flow.ts";

export function clearSite(state: State): void {
  const { hidden } = state;
  Object.assign(state, { job: null, fight: null, rooms: [], people: [], things: [], sightings: [] });
  Object.assign(hidden, { raised: [], clocked: 0, spots: [] });
  removeWhere(
    hidden.effects,
    ({ kind, on, from }) => kind !== "marked" || !busterOf(state, on) || !ghostOf(state, from),
  );
  removeWhere(state.effects, ({ kind, unit }) => kind !== "failed" || unit !== "lasting");
  for (const one of [...state.busters, ...hidden.ghosts]) one.room = null;
  for (const ghost of hidden.ghosts) ghost.foe = null;
}

function bankGhosts(play: Play<State>): void {
  const { state } = play;
  removeWhere(state.hidden.ghosts, (ghost) => {
    const sighting = sightingOf(state, ghost.id);
    // The adventure has the sheet of one that nobody came across.
    if (!sighting) return ghost.drawn && ghost.foe !== null;
    if (!sighting.fate || sighting.fate === "fled") return false;
    const { name, figure } = sighting;
    if (sighting.fate === "trapped")
      append(state.franchise, "vault", { id: play.newId(), name, ...(figure && { figure }) });
    const returns = ghost.traits.includes("Repeater") && sighting.fate !== "rested" && !sighting.sourceStopped;
    if (returns)
      play.say(ALL, () => `Its source was never stopped. ${sighting.name} will be back.`, { rule: "repeater" });
    ghost.ended = !returns;
    return ghost.ended && ghost.drawn;
  });
  for (const buster of state.busters) {
    buster.packOn = false;
    removeWhere(buster.gear, isRigged);
    for (const gear of buster.gear) gear.caught = [];
  }
}

/** Sends the bill, empties the traps and pays the wages. */
export function settleUp(play: Play<State>, paid: number, words: string): void {
  const { state } = play;
  const { job, franchise } = state;
  if (!job) return;
  if (state.fight) endFight(play);
  job.ending = fitLine(words) || "The job is over.";
  play.say(ALL, job.ending, { voice: "ending", by: GM });
  bankGhosts(play);
  endEffects(play, ({ on, kind }) => busterOf(state, on) !== undefined && makesHelpless(kind));
  addTo(franchise, "jobs", 1);
  job.account = [enterInLedger(play, `Fee for "${state.story?.title}"`, paid)];
  if (job.bill > 0) job.account.push(enterInLedger(play, "Collateral damage", -job.bill));
  const crew = state.busters.filter((one) => isActive(one) && !isDead(state, one));
  const wage = Math.floor(
    (Math.max(0, paid - job.bill) * Math.min(state.house.wagePercent, 100 / Math.max(1, crew.length))) / 100,
  );
  for (const buster of crew) {
    addTo(buster, "cash", wage);
    buster.played = true;
  }
  const wages = `Wages of ${dollars(wage)} for ${listed(namesOf(crew))}`;
  if (wage * crew.length > 0) job.account.push(enterInLedger(play, wages, -wage * crew.length));
}

/** What the client does about the bill. */
export function payInWords(table: PublicState, paid: number): string {
  const bill = table.job?.bill ?? 0;
  const client = capitalised(clientOf(table));
  if (paid === 0) return `${client} will not be paying.`;
  const less = bill > 0 ? `less ${dollars(bill)} for the damage` : "and not a thing was broken";
  return `${client} pays ${dollars(paid)}, ${less}.`;
}

export const goHome: Action<State, View, object> = {
  id: "go-home",
  label: "Sleep, and wait for the next call",
  by: "anyone",
  rule: "recovery",
  starts: "A night",
  blocked({ view: { job, busters }, seat }) {
    if (!job?.ending) return "The job is not over.";
    const owed = seat !== GM && busters.some((one) => isActive(one) && !job.awarded.includes(one.id));
    return owed ? "The GM has experience to award first." : undefined;
  },
  apply(play) {
    clearSite(play.state);
    sleep(play);
  },
};
