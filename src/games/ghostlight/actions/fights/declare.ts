import type { Question } from "../../../../engine/action.ts";
import { type Choice, choicesOf, type PickField } from "../../../../engine/fields.ts";
import { pickAmong, pickField, proseField } from "../../../../engine/kit/fields.ts";
import { findById } from "../../../../engine/lists.ts";
import { GM } from "../../../../engine/seat.ts";
import { altersEgo, DEFENCE, type Declaration, exchangeOdds, type Fighter, hasTarget } from "../../checks/fight.ts";
import { STANCES, type Stance } from "../../checks/round.ts";
import type { Ghost } from "../../state/ghost.ts";
import { ghostOrBeing, isAtHome, isGhost, roomOf } from "../../state/whereabouts.ts";
import type { Figure, View } from "../../view/view.ts";
import { onlyWhen, rollerForm } from "../rolls/fields.ts";
import { ghostStakes, ghostWarning } from "../rolls/striving.ts";
import { flightOdds } from "./fleeing.ts";

const WAYS = { id: "Away through the Id", world: "Into the World", ego: "Into your Ego" };

const MEANS = { direct: "Directly", id: "With the Id", ego: "With a rival's Ego" };

export interface Lineup {
  fighter: string;
  others: string[];
}

/** Its opponents first. */
export function rivalsOf(view: View, { fighter, others }: Lineup): Figure[] {
  const isOurs = (figure?: Figure): boolean => (figure?.ghost ? figure.ghost.seat !== GM : figure?.bond !== undefined);
  const ours = isOurs(findById(view.figures, fighter));
  const rivals: Figure[] = [];
  for (const one of view.figures) if (isOurs(one) !== ours && others.includes(one.id)) rivals.push(one);
  for (const one of view.figures) if (isOurs(one) === ours && others.includes(one.id)) rivals.push(one);
  return rivals;
}

const STAKES: Record<Stance, string> = {
  attack: "The higher roll lands, and takes 1 Integrity.",
  defend: `You add ${DEFENCE} and harm nobody. Attacks that you match are turned aside.`,
  effect: "You turn the place itself on it. If that lands, the GM sets the damage.",
  ego: "You turn their own Ego on them. If that lands, the GM sets the damage.",
  flee: "You get away unless you are hit. An attack that you outroll cannot hit you.",
  watch: "You do not roll, so anybody outrolls you.",
};

/** A cairn is a place, and a bound chimera is fastened to its ghost. */
function mayFlee(fighter: Fighter): boolean {
  if (isGhost(fighter)) return !(isAtHome(fighter) && fighter.heldBack);
  return fighter.kind !== "cairn" && !fighter.bond;
}

/** One more hit would trap it, so attacking is not what the form suggests. */
function isAtRisk(fighter: Fighter): boolean {
  return isGhost(fighter) && fighter.integrity === 1 && mayFlee(fighter) && !isAtHome(fighter);
}

function stances(fighter: Fighter, rivals: Figure[]): Choice<Stance>[] {
  const open: Record<Stance, boolean> = {
    attack: rivals.length > 0,
    defend: true,
    flee: mayFlee(fighter),
    effect: rivals.length > 0 && !roomOf(fighter),
    ego: rivals.some(({ ghost }) => ghost),
    watch: true,
  };
  return choicesOf(STANCES).filter(({ value }) => open[value]);
}

function meansField(fighter: Fighter, rivals: Figure[]): PickField<keyof typeof MEANS> {
  const open = { direct: true, id: !roomOf(fighter), ego: rivals.some(({ ghost }) => ghost) };
  const hints = { direct: "Or with your own Ego", id: "Ethos is taken off", ego: "Their Will is taken off" };
  const choices = choicesOf(MEANS, (means) => ({ hint: hints[means] })).filter(({ value }) => open[value]);
  return pickField("How do you defend?", choices, { rule: "defence" });
}

function targetField(rivals: Figure[], declared: Declaration): PickField {
  const targets = altersEgo(declared) ? rivals.filter(({ ghost }) => ghost) : rivals;
  const isPlain = targets[0]?.hostile && !targets.slice(1).some(({ hostile }) => hostile);
  return { ...pickAmong("At", targets), advanced: isPlain };
}

function wayField(ghost: Ghost): PickField<keyof typeof WAYS> {
  const details = {
    id: {},
    world: {
      hint: "It takes a second roll",
      blocked: roomOf(ghost) ? "The World cannot be reached from an Ego." : undefined,
    },
    ego: { blocked: isAtHome(ghost) ? "You are there already." : undefined },
  };
  const choices = choicesOf(WAYS, (way) => details[way]);
  return pickField("Which way?", choices, { rule: "fleeing" });
}

function rolls({ stance }: Declaration): boolean {
  return stance !== "watch";
}

export const declare: Question<View, Lineup, Declaration> = {
  id: "declare",
  rule: "fight",
  title: ({ view, about }) =>
    about.fighter === view.me?.id && !view.backstage
      ? "What do you do this round?"
      : `What does ${ghostOrBeing(view, about.fighter)?.name ?? "it"} do this round?`,
  form({ view, about }) {
    const fighter = ghostOrBeing(view, about.fighter);
    const how = proseField("How, and why?", { advanced: true });
    if (!fighter) return { stance: pickField<Stance>("Declare", []), how };
    const rivals = rivalsOf(view, about);
    return {
      stance: pickField("Declare, in secret", stances(fighter, rivals), {
        initial: isAtRisk(fighter) ? "flee" : undefined,
      }),
      means: ({ stance }) => (stance === "defend" ? meansField(fighter, rivals) : undefined),
      target: (above) => (hasTarget(above) && about.others.length > 1 ? targetField(rivals, above) : undefined),
      way: ({ stance }) => (stance === "flee" && isGhost(fighter) ? wayField(fighter) : undefined),
      ...onlyWhen(rolls, rollerForm(view, fighter)),
      how,
    };
  },
  odds({ view, about }, declared) {
    const fighter = ghostOrBeing(view, about.fighter);
    const rivals = rivalsOf(view, about);
    const foe = findById(rivals, declared.target) ?? rivals[0];
    if (!fighter || !foe || !rolls(declared)) return [];
    const odds = exchangeOdds(view, fighter, declared, foe);
    return declared.stance === "flee" && isGhost(fighter) ? [...odds, ...flightOdds(view, fighter, declared)] : odds;
  },
  stakes: ({ view, about }, declared) => [
    STAKES[declared.stance],
    ...(findById(view.ghosts, about.fighter)?.integrity === 1 ? ["One more hit traps you in your Ego."] : []),
    ...(rolls(declared) ? ghostStakes(view, about.fighter, declared) : []),
  ],
  confirm: ({ view, about }, declared) => ghostWarning(view, about.fighter, declared),
};
