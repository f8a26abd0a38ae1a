import type { LineOptions } from "../../../../engine/lines.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import type { Thrown } from "../../checks/rolls.ts";
import { suggestedReturn } from "../../sheets/ghost.ts";
import { capped } from "../../state/bounds.ts";
import type { Ghost, State } from "../../state/schema.ts";
import { holdersOf } from "../../view/lookups.ts";

export function boost(play: Play<State>, ghost: Ghost, amount: number): void {
  if (amount === 0) return;
  ghost.pke -= amount;
  ghost.spent = capped("pke", ghost.spent + amount);
  play.say(ALL, () => `${ghost.name} throws ${ghost.pke === 0 ? "everything it has" : "some of itself"} into it.`, {
    rule: "boost",
    sums: () => `${ghost.name} spends ${amount} PKE, leaving ${ghost.pke}.`,
  });
}

export function regain(
  play: Play<State>,
  ghost: Ghost,
  amount: number,
  why: string,
  { rule, routine }: LineOptions,
): void {
  const { pkeOverflows, onlySpentReturns } = play.state.options;
  const due = onlySpentReturns ? Math.min(amount, ghost.spent) : amount;
  const reached = pkeOverflows ? capped("pke", ghost.pke + due) : Math.min(ghost.maxPke, ghost.pke + due);
  const gained = reached - ghost.pke;
  if (gained <= 0) return;
  ghost.pke += gained;
  ghost.spent = Math.max(0, ghost.spent - gained);
  play.say(ALL, () => `${ghost.name} gathers strength.`, {
    rule,
    routine,
    sums: () => `${ghost.name} regains ${gained} PKE ${why}, and has ${ghost.pke}.`,
  });
}

export function feedOnOnes(play: Play<State>, ghost: Ghost, { ones }: Thrown): void {
  if (ones > 0) regain(play, ghost, ones, ones === 1 ? "from a 1" : "from its 1s", { rule: "ghost-dice" });
}

export function drain(ghost: Ghost, amount: number): void {
  ghost.pke = Math.max(0, ghost.pke - amount);
}

export function makeWhole(ghost: Ghost): void {
  Object.assign(ghost, { pke: ghost.maxPke, ectoplasm: ghost.maxEctoplasm, spent: 0 });
}

export function depart(state: State, ghost: Ghost, status: Ghost["status"]): void {
  ghost.status = status;
  ghost.calm = null;
  for (const holder of holdersOf(state, ghost.id)) holder.lasso = null;
}

export function dissipate(play: Play<State>, ghost: Ghost): void {
  depart(play.state, ghost, "dissipated");
  ghost.returns ||= suggestedReturn(ghost);
  const how = ghost.solid ? "sags, topples and lies still" : "comes apart like smoke in a fan";
  play.say(ALL, () => `${ghost.name} ${how}. It is gone, but not for good.`, { rule: "dissipation" });
  play.say(ghost.returnsKnown ? ALL : GM_ONLY, () => `When it returns: ${ghost.returns}`, { rule: "return" });
}

export function wound(play: Play<State>, ghost: Ghost, ectoplasm: number, pke: number, rule: RuleId): void {
  ghost.ectoplasm = Math.max(0, ghost.ectoplasm - ectoplasm);
  drain(ghost, pke);
  const lost = (): string => (pke > 0 ? `${ectoplasm} Ectoplasm and ${pke} PKE` : `${ectoplasm} Ectoplasm`);
  play.say(
    ALL,
    () => `A hit! It ${ectoplasm + pke > 1 ? "tears a great hole in" : "takes a piece out of"} ${ghost.name}.`,
    { rule, sums: () => `${ghost.name} loses ${lost()}, leaving ${ghost.ectoplasm} Ectoplasm and ${ghost.pke} PKE.` },
  );
  if (ghost.ectoplasm === 0) dissipate(play, ghost);
}
