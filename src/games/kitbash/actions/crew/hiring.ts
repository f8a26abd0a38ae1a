import type { Action, OfferContext } from "../../../../engine/action.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { blankPickField, dataField, nameField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { unplayed } from "../../../../engine/kit/seats.ts";
import { byId, removeById } from "../../../../engine/lists.ts";
import { namesake, withoutNamesakes } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { firstError, type Review } from "../../../../engine/sheets.ts";
import { ROSTER } from "../../catalogue/roster.ts";
import { skillName, usualSpeedSkill } from "../../catalogue/skills.ts";
import { isBeyondLimits, newBuster, reviewBuster } from "../../sheets/buster.ts";
import { type BusterSheet, busterSheet } from "../../sheets/schemas.ts";
import { MOST } from "../../state/bounds.ts";
import type { Buster, State } from "../../state/schema.ts";
import { busterAt, characters, myBuster } from "../../view/lookups.ts";
import type { View } from "../../view/view.ts";
import { advanceFight } from "../fight/rounds.ts";

function whyHasOne({ view, seat }: OfferContext<View>): string | undefined {
  const mine = busterAt(view, seat);
  return mine && `You already play ${mine.name}.`;
}

function whyNoRoom(seen: OfferContext<View>): string | undefined {
  const full = seen.view.busters.length >= MOST.busters;
  return whyHasOne(seen) ?? (full ? `A franchise has room for ${MOST.busters} busters.` : undefined);
}

/** The GM may allow what the rules of making do not. */
export function whyIllegal(seat: string, { problems }: Review): string | undefined {
  return seat === GM ? undefined : firstError(problems);
}

function signOn(play: Play<State>, sheet: BusterSheet): void {
  const { busters, house, franchise } = play.state;
  const buster = newBuster(sheet, house, play.newId(), play.seat === GM ? "" : play.seat);
  busters.push(buster);
  play.say(ALL, () => `${sheet.name} joins ${franchise.name}. ${sheet.about}`.trim());
  if (isBeyondLimits(buster, house))
    play.say(ALL, `${sheet.name}'s sheet is beyond this table's usual limits.`, { rule: "making" });
}

export function whyNameTaken(view: View, name: string): string | undefined {
  const taken = namesake(name, characters(view));
  return taken && `There is already somebody called ${taken.name} at this table. Choose another name.`;
}

export function unhired(view: View): BusterSheet[] {
  return withoutNamesakes(ROSTER, characters(view));
}

export const hire: Action<State, View, { name: string }> = {
  id: "hire",
  instant: true,
  label: "Take a ready-made buster",
  anyScene: true,
  by: "player",
  rule: "making",
  blocked: (seen) => whyNoRoom(seen) ?? whyNone(unhired(seen.view), "Every ready-made buster is taken."),
  form({ view }) {
    const choices = unhired(view).map(({ name, about }) => ({ value: name, label: name, hint: about }));
    return { name: blankPickField("Buster", choices) };
  },
  apply: (play, { name }) => signOn(play, ROSTER.find((sheet) => sheet.name === name) as BusterSheet),
};

export const makeBuster: Action<State, View, { sheet: BusterSheet }> = {
  id: "make-buster",
  label: "Make a buster",
  by: "anyone",
  rule: "making",
  blocked: whyNoRoom,
  form: () => ({ sheet: dataField("Buster", busterSheet, () => ROSTER) }),
  objection: ({ view, seat }, { sheet }) =>
    whyNameTaken(view, sheet.name) ?? whyIllegal(seat, reviewBuster(sheet, view.house)),
  apply: (play, { sheet }) => signOn(play, sheet),
};

export function benched({ busters }: View): Buster[] {
  return unplayed(busters);
}

export const claim: Action<State, View, { buster: string }> = {
  id: "claim",
  instant: true,
  label: "Play a buster who is off duty",
  anyScene: true,
  by: "player",
  blocked: (seen) => whyHasOne(seen) ?? whyNone(benched(seen.view), "Nobody is off duty."),
  form: ({ view }) => ({ buster: blankPickField("Buster", choicesAmong(benched(view))) }),
  apply(play, input) {
    const buster = byId(play.state.busters, input.buster);
    buster.seat = play.seat;
    play.say(ALL, () => `${buster.name} is back on duty.`);
    advanceFight(play);
  },
};

export function bench(play: Play<State>, buster: Buster): void {
  buster.seat = "";
  buster.lasso = null;
  play.say(ALL, `${buster.name} goes off duty.`);
  advanceFight(play);
}

export const clockOff: Action<State, View, object> = {
  id: "clock-off",
  label: "Go off duty",
  hint: "Put this buster aside, to play another.",
  by: "player",
  blocked({ view, seat }) {
    if (!busterAt(view, seat)) return "You have no buster.";
    return view.fight.on ? "Not in the middle of a fight." : undefined;
  },
  apply: (play) => bench(play, myBuster(play.state, play.seat)),
};

export const teach: Action<State, View, { buster: string; skill: string }> = {
  id: "teach",
  label: "Add a skill",
  by: "gm",
  rule: "making",
  blocked: ({ view }) => whyNone(view.busters, "There is no buster."),
  form({ view }) {
    const choices = choicesAmong(view.busters, ({ skills }) => ({
      blocked: skills.length >= MOST.skills ? `A sheet has room for ${MOST.skills} skills.` : undefined,
    }));
    return { buster: blankPickField("Buster", choices), skill: nameField("Skill") };
  },
  objection({ view }, input) {
    const { name, skills } = byId(view.busters, input.buster);
    const known = namesake(input.skill, skills);
    return known && `${name} already has ${known.name}.`;
  },
  apply(play, input) {
    const buster = byId(play.state.busters, input.buster);
    const name = skillName(input.skill);
    const skill = { id: play.newId(), name, dice: play.state.house.making.additionalDice };
    buster.skills.push(skill);
    buster.speedSkill ||= usualSpeedSkill([skill]);
    play.say(ALL, `${buster.name} learns ${name}.`);
  },
};

export const dismiss: Action<State, View, { buster: string }> = {
  id: "dismiss",
  label: "Remove a buster",
  by: "gm",
  blocked: ({ view }) => whyNone(benched(view), "Only a buster who is off duty can be removed."),
  form: ({ view }) => ({ buster: blankPickField("Buster", choicesAmong(benched(view))) }),
  confirm: ({ view }, { buster }) => `${byId(view.busters, buster).name}'s sheet will leave this table.`,
  apply(play, { buster }) {
    play.say(ALL, `${byId(play.state.busters, buster).name} hands in the overalls.`);
    removeById(play.state.busters, buster);
  },
};
