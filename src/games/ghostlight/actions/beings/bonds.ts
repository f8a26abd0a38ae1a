import { findById, removeById } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { type Being, type Bond, ruleFor } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Emotion } from "../../state/parts.ts";
import type { State } from "../../state/state.ts";
import { fullIntegrity, fullWill, isAway, unspent } from "../../state/stats.ts";
import { announce, confide } from "../telling.ts";

export function attach(chimera: Being, ghost: Ghost, bond: Pick<Bond, "kind"> & Partial<Bond>): void {
  const plain = { emotion: "", metres: 0, eager: false, withheld: false, stowed: false, sought: false };
  chimera.bond = { ghost: ghost.id, integrity: chimera.integrity, ...plain, ...bond };
  chimera.hostile = false;
  chimera.follows = "";
}

function loosen(play: Play<State>, chimera: Being): void {
  const { bond } = chimera;
  chimera.bond = null;
  const ghost = bond?.kind === "forced" && bond.withheld ? findById(play.state.ghosts, bond.ghost) : undefined;
  if (ghost && ghost.will < fullWill(play.state, ghost)) ghost.will++;
}

export function unbind(play: Play<State>, chimera: Being, why: string): void {
  announce(play, chimera, () => `${chimera.name} is unbound, ${why}.`, "unbinding");
  loosen(play, chimera);
}

export function unbindIfBroken(play: Play<State>, chimera: Being): void {
  const { bond } = chimera;
  if (!bond || bond.kind === "artifact") return;
  if (chimera.integrity * 2 <= bond.integrity) unbind(play, chimera, "worn to half of what it was");
  else if (isAway(chimera)) unbind(play, chimera, "having strayed past its leash");
}

export function banish(play: Play<State>, being: Being, how: string): void {
  announce(play, being, () => `${being.name} ${how}.`, ruleFor(being.kind));
  loosen(play, being);
  removeById(play.state.beings, being.id);
  for (const ghost of play.state.ghosts) if (ghost.cairn === being.id) ghost.cairn = "";
}

export function drain(play: Play<State>, chimera: Being, emotion: Emotion, ranks: number): void {
  const given = Math.min(ranks, unspent(emotion));
  emotion.spent += given;
  chimera.integrity = Math.max(0, chimera.integrity - given);
  const sums = (): string => `It channels ${given}, and has ${chimera.integrity} Integrity left.`;
  confide(play, chimera, () => `${chimera.name} gives up some of its ${emotion.name}.`, "chimera-use", { sums });
  if (chimera.integrity === 0) banish(play, chimera, "has given all that it was, and is gone");
  else unbindIfBroken(play, chimera);
}

/** Clears a spent rank, of `first` if it has one, and brings back 1 Integrity. */
export function mendChimera(chimera: Being, first?: Emotion): void {
  const emotion = first?.spent ? first : chimera.emotions.find(({ spent }) => spent > 0);
  if (emotion) emotion.spent--;
  if (chimera.integrity < fullIntegrity(chimera)) chimera.integrity++;
}
