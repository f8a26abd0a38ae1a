import { findById, namesOf, sum } from "../../../engine/lists.ts";
import { foldName, matchName, namesake, nearestName } from "../../../engine/names.ts";
import { error, firstError, type Problem, type Review, warning, warningsIn } from "../../../engine/sheets.ts";
import { capitalised, plural } from "../../../engine/words.ts";
import { SKILL_NAMES, skillName, usualSpeedSkill } from "../catalogue/skills.ts";
import { ATTRIBUTES } from "../catalogue/terms.ts";
import { MOST } from "../state/bounds.ts";
import { HOUSE, type House } from "../state/house.ts";
import type { Buster } from "../state/schema.ts";
import type { BusterSheet } from "./schemas.ts";

export function diceLeft({ attributes }: BusterSheet, { making }: House): number {
  return making.attributeDice - sum(Object.values(attributes));
}

function makingProblems(sheet: BusterSheet, house: House): Problem[] {
  const { attributeDice, lowest, highest } = house.making;
  const problems = ATTRIBUTES.filter((key) => sheet.attributes[key] < lowest || sheet.attributes[key] > highest).map(
    (key) => error(`attributes.${key}`, `${capitalised(key)} takes from ${lowest} to ${highest} dice.`),
  );
  const left = diceLeft(sheet, house);
  if (left < 0) problems.push(error("attributes", `The attributes share ${attributeDice} dice. Take ${-left} off.`));
  if (left > 0)
    problems.push(warning("attributes", `${plural(left, "attribute die is", "attribute dice are")} unspent.`));
  return [...problems, ...skillProblems(sheet, house)];
}

export function reviewBuster(sheet: BusterSheet, house = HOUSE): Review {
  const problems = makingProblems(sheet, house);
  const { skills, maxBumps, maxCool } = newBuster(sheet, house, "", "");
  const strays = (sheet.now?.skills ?? [])
    .filter(({ name }) => !namesake(name, skills))
    .map(({ name }) => warning("now.skills", `${name} is not among the skills, so its dice are left out.`));
  if (sheet.speedSkill && !namesake(sheet.speedSkill, skills))
    strays.push(warning("speedSkill", `${sheet.speedSkill} is not among the skills, so it adds nothing to speed.`));
  return {
    problems: [...(sheet.now?.pastLimits ? warningsIn(problems) : problems), ...strays],
    derived: { bumps: maxBumps, cool: maxCool, left: { attributes: diceLeft(sheet, house) } },
  };
}

function skillProblems({ signature, skills }: BusterSheet, { making }: House): Problem[] {
  const problems: Problem[] = [];
  const additional = skills.filter((skill) => skill.trim());
  const allowed = plural(making.additionalSkills, "Additional Skill");
  if (!signature.trim()) problems.push(warning("signature", "Choose a Signature Skill."));
  if (additional.length > making.additionalSkills) problems.push(error("skills", `A buster has only ${allowed}.`));
  if (additional.length < making.additionalSkills) problems.push(warning("skills", `Choose ${allowed}.`));
  const seen = new Set<string>();
  for (const [i, skill] of [signature, ...additional].entries()) {
    const path = i === 0 ? "signature" : "skills";
    if (seen.has(foldName(skill)))
      problems.push(error(path, `${skillName(skill)} is there twice. Choose another skill.`));
    seen.add(foldName(skill));
    const near = skill.trim() && !matchName(skill, SKILL_NAMES) && nearestName(skill, SKILL_NAMES);
    if (near) problems.push(warning(path, `"${skill.trim()}" counts as a skill of your own. Did you mean "${near}"?`));
  }
  return problems;
}

const STANDARD_PACK = 1;

function usualDice(skill: string, { making }: House): number {
  return skill === "signature" ? making.signatureDice : making.additionalDice;
}

/** A skill for each box of the sheet, the empty ones included. */
export function skillsOf({ signature, skills, now }: BusterSheet, house: House): Buster["skills"] {
  return [signature, ...skills].map((skill, i) => {
    const id = i === 0 ? "signature" : `skill-${i}`;
    const changed = namesake(skill, now?.skills ?? []);
    return { id, name: skillName(skill), dice: changed?.dice ?? usualDice(id, house) };
  });
}

export function newBuster(sheet: BusterSheet, house: House, id: string, seat: string): Buster {
  const { now = {} } = sheet;
  const { maxBumps = house.making.bumps, maxCool = house.making.cool } = now;
  const skills = skillsOf(sheet, house).filter((skill) => skill.name);
  return {
    id,
    seat,
    name: sheet.name,
    about: sheet.about,
    attributes: { ...sheet.attributes },
    skills,
    speedSkill:
      sheet.speedSkill === undefined ? usualSpeedSkill(skills) : (namesake(sheet.speedSkill, skills)?.id ?? ""),
    pack: now.pack ?? STANDARD_PACK,
    // Another table is another scene, and whoever was out comes back to it.
    bumps: Math.max(1, now.bumps ?? maxBumps),
    maxBumps,
    cool: now.cool ?? maxCool,
    maxCool,
    stress: now.stress ?? 0,
    slime: 0,
    slimedThisRound: false,
    wandDropped: false,
    losesTurn: false,
    out: false,
    acted: false,
    lasso: null,
  };
}

function asMade({ name, about, attributes, skills, speedSkill }: Buster): BusterSheet {
  const signature =
    skills.find(({ id }) => id === "signature") ?? (skills.length === MOST.skills ? skills[0] : undefined);
  const others = namesOf(skills.filter((skill) => skill !== signature));
  const sheet = { name, about, attributes: { ...attributes }, signature: signature?.name ?? "", skills: others };
  if (speedSkill === usualSpeedSkill(skills)) return sheet;
  return { ...sheet, speedSkill: findById(skills, speedSkill)?.name ?? "" };
}

/** Nobody could have made this buster under these rules. */
export function isBeyondLimits(buster: Buster, house: House): boolean {
  return (
    firstError(makingProblems(asMade(buster), house)) !== undefined ||
    buster.skills.some(({ id, dice }) => dice > usualDice(id, house)) ||
    buster.pack > STANDARD_PACK ||
    Math.max(buster.bumps, buster.maxBumps) > house.making.bumps ||
    Math.max(buster.cool, buster.maxCool) > house.making.cool
  );
}

/** A file that gives the same buster at this table, or at one with the usual rules. */
export function sheetOfBuster(buster: Buster, house: House): BusterSheet {
  const sheet = asMade(buster);
  const { pack, maxBumps, maxCool, bumps, cool, stress } = buster;
  const anywhere = (holds: (rules: House) => unknown): boolean => [house, HOUSE].some(holds);
  const skills = buster.skills.filter(({ id, dice }) => anywhere((rules) => dice !== usualDice(id, rules)));
  const now = {
    ...(anywhere((rules) => firstError(makingProblems(sheet, rules))) && { pastLimits: true }),
    ...(skills.length > 0 && { skills: skills.map(({ name, dice }) => ({ name, dice })) }),
    ...(pack !== STANDARD_PACK && { pack }),
    ...(anywhere(({ making }) => maxBumps !== making.bumps) && { maxBumps }),
    ...(anywhere(({ making }) => maxCool !== making.cool) && { maxCool }),
    ...(bumps !== maxBumps && { bumps }),
    ...(cool !== maxCool && { cool }),
    ...(stress > 0 && { stress }),
  };
  return Object.keys(now).length > 0 ? { ...sheet, now } : sheet;
}
