import { namesOf } from "../../../../engine/lists.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { listed, plural } from "../../../../engine/words.ts";
import { capped } from "../../state/bounds.ts";
import type { House } from "../../state/house.ts";
import type { Buster, State } from "../../state/schema.ts";
import { openJob } from "../../view/lookups.ts";

/** What a wand does to matter or people, before extra successes. */
export const BEAM_DAMAGE = 3;

export function dropLasso(play: Play<State>, buster: Buster): void {
  buster.lasso = null;
  play.say(ALL, () => `${buster.name}'s lasso is gone.`, { rule: "lasso" });
}

export function loosenLasso(play: Play<State>, buster: Buster, cause: keyof House["lassoEnds"]): void {
  if (buster.lasso && play.state.house.lassoEnds[cause]) dropLasso(play, buster);
}

export function addStress(buster: Buster, amount: number): void {
  buster.stress = capped("stress", buster.stress + amount);
}

export function scare(play: Play<State>, busters: readonly Buster[], amount = play.state.house.stress.perScare): void {
  if (amount === 0) return;
  for (const buster of busters) addStress(buster, amount);
  const [is, take] = busters.length === 1 ? ["is", "takes"] : ["are", "each take"];
  play.say(ALL, () => `${listed(namesOf(busters))} ${is} rattled.`, {
    rule: "scare",
    sums: () => `${listed(namesOf(busters))} ${take} ${amount} Stress.`,
  });
}

export function putOut(buster: Buster): void {
  buster.out = true;
  buster.lasso = null;
}

export function bump(play: Play<State>, buster: Buster, amount: number, rule: RuleId): void {
  buster.bumps = Math.max(0, buster.bumps - amount);
  play.say(ALL, () => `${buster.name} ${amount > 1 ? "is sent flying" : "takes a knock"}.`, {
    rule,
    sums: () => `${buster.name} loses ${plural(amount, "Bump")}, leaving ${buster.bumps}.`,
  });
  loosenLasso(play, buster, "onHit");
  knockOut(play, buster);
}

export function knockOut(play: Play<State>, buster: Buster): void {
  if (buster.bumps > 0 || buster.out || !play.state.house.harm.outAtNoBumps) return;
  putOut(buster);
  play.say(ALL, () => `${buster.name} is out of the scene, seeing stars.`, { rule: "bumps" });
}

export function wreck(play: Play<State>, what: string, damage: number, rule: RuleId): void {
  const job = openJob(play.state);
  if (job) job.damage = capped("damage", job.damage + damage);
  play.say(ALL, () => `The beam scorches ${what}.${job ? " That goes on the bill." : ""}`, {
    rule,
    sums: () => `The beam does ${damage} damage to ${what}.`,
  });
}

/** Brings everybody back for a new scene. */
export function regroup({ busters }: State): void {
  for (const buster of busters) {
    if (buster.out) buster.bumps = Math.max(1, buster.bumps);
    buster.out = false;
  }
}
