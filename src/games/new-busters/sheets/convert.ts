import { clone } from "../../../engine/json.ts";
import { clamp, namesOf } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { keysOf } from "../../../engine/records.ts";
import { error, errorsIn, type Problem, type Review } from "../../../engine/sheets.ts";
import { QUIRKS } from "../catalogue/gear.ts";
import { ATTRIBUTES, type Attributes, KNOWLEDGE } from "../catalogue/skills.ts";
import { TRAITS, type Trait, type TraitName } from "../catalogue/talents.ts";
import { type Terms, USUAL_TERMS } from "../state/house.ts";
import type { Buster, Gear, Ghost } from "../state/people.ts";
import { MOST_MONEY, MOST_POWER, MOST_RATING } from "../state/shapes.ts";
import { additionsNamed, newTo, termsWith } from "./additions.ts";
import { type BusterFile, detailsShape, type Purchase } from "./buster-file.ts";
import { cashOf, reviewBuster, traitsIn } from "./buster-review.ts";
import { catalogues, linkOf, lookUp } from "./costs.ts";
import { enhancedOf, type GhostFile, ghostPowerNames, reviewGhost } from "./ghost-file.ts";

export const UNHARMED = { wounds: 0, stun: 0, coolLost: 0, scared: 0, actionUsed: 0 };

export const inDollars = (amount: number): number => clamp(amount, -MOST_MONEY, MOST_MONEY);

export function gearOf(id: string, name: string, from: Gear["from"]): Gear {
  return {
    id,
    name,
    from,
    grade: "average",
    quirks: [],
    spares: 0,
    feature: "",
    partOf: null,
    drain: 0,
    improvised: false,
    lentTo: null,
    caught: [],
  };
}

/** The thing, and after it whatever its Extra Feature works as. */
export function gearBought(id: string, { item, grade, quirks, spares, feature }: Purchase, terms: Terms): Gear[] {
  const goods = catalogues.goods(terms);
  const named = quirks.flatMap((one) => matchName(one, keysOf(QUIRKS)) ?? []);
  const gear = { ...gearOf(id, lookUp(goods, item)?.[0] ?? item, "cash"), grade, spares, feature, quirks: named };
  const [other] = lookUp(goods, feature) ?? [];
  return other ? [gear, { ...gearOf(`${id}+`, other, "cash"), partOf: id }] : [gear];
}

function each(attributes: Attributes, change: (value: number, key: keyof Attributes) => number): Attributes {
  const changed = { ...attributes };
  for (const key of keysOf(ATTRIBUTES)) changed[key] = change(attributes[key], key);
  return changed;
}

function listOf(ratings: Record<string, number>, known: readonly string[]): Buster["knowledge"] {
  return Object.entries(ratings)
    .filter(([, rating]) => rating > 0)
    .map(([typed, rating], at) => ({
      id: `r${at}`,
      name: matchName(typed, known) ?? typed,
      rating: Math.min(MOST_RATING, rating),
    }));
}

function skillsOf({ skills, links }: Pick<BusterFile, "skills" | "links">, terms: Terms): Buster["skills"] {
  return listOf(skills, [...catalogues.skills(terms).keys()]).map((skill) => ({
    ...skill,
    link: linkOf(skill.name, links, terms)?.[1] ?? "brains",
  }));
}

function recordOf(list: readonly { name: string; rating: number }[]): Record<string, number> {
  return Object.fromEntries(list.map(({ name, rating }) => [name, rating]));
}

function linksOf(skills: Buster["skills"], terms: Terms): BusterFile["links"] {
  const listed = catalogues.skills({ ...terms, customs: [] });
  return Object.fromEntries(skills.filter(({ name }) => !listed.has(name)).map(({ name, link }) => [name, link]));
}

export function busterFrom(file: BusterFile, id: string, seat: string | null, table: Terms): Buster {
  const terms = termsWith(table, file.additions);
  const brought = newTo(table, file.additions);
  const bends = file.leave && errorsIn(reviewBuster({ ...file, leave: false }, table).problems).length > 0;
  const equipment = catalogues.equipment(terms);
  const gear = [
    ...file.equipment.map((typed, at) => gearOf(`${id}-e${at}`, lookUp(equipment, typed)?.[0] ?? typed, "points")),
    ...file.goods.flatMap((purchase, at) => gearBought(`${id}-c${at}`, purchase, terms)),
    ...file.granted.map((typed, at) => gearOf(`${id}-g${at}`, lookUp(equipment, typed)?.[0] ?? typed, "gift")),
  ];
  return {
    id,
    seat,
    name: file.name,
    room: null,
    ...UNHARMED,
    wounds: file.lost.hitPoints,
    stun: file.lost.stunPoints,
    coolLost: file.lost.coolPoints,
    priorities: { ...file.priorities },
    attributes: each(file.attributes, (value) => clamp(value, 1, MOST_RATING)),
    power: clamp(file.power ?? 0, 0, MOST_POWER),
    gift: file.gift,
    skills: skillsOf(file, terms),
    knowledge: listOf(file.knowledge, KNOWLEDGE),
    powers: listOf(file.powers, [...catalogues.powers(terms).keys()]),
    traits: traitsIn(file).map((trait) => ({ ...trait, points: clamp(trait.points, 0, 20) })),
    hotShot: lookUp(catalogues.skills(terms), file.hotShot)?.[0] ?? file.hotShot,
    sense: file.sense,
    armor: clamp(file.armor, 0, MOST_RATING),
    gear,
    exchange: clamp(file.exchange, 0, 99),
    cash: inDollars(cashOf(file, terms)),
    goals: file.goals.map((goal, at) => ({ ...goal, id: `r${at}`, rating: clamp(goal.rating, 1, MOST_RATING) })),
    experience: file.experience,
    advances: clone(file.advances),
    details: Object.fromEntries(keysOf(detailsShape).map((key) => [key, file[key]])) as Buster["details"],
    leave: bends || brought.length > 0 ? "asked" : "none",
    played: file.experience > 0 || file.advances.length > 0 || file.earned > 0,
    asks: [],
    sentBack: null,
    brought: clone(brought),
    pointsUsed: file.lost.powerPoints,
    powerUsed: 0,
    studied: 0,
    packOn: false,
    indulged: 0,
    spared: false,
  };
}

export function busterFileOf(buster: Buster, terms: Terms): BusterFile {
  const from = (source: Gear["from"]): Gear[] => buster.gear.filter((gear) => gear.from === source && !gear.partOf);
  const traits = (flaw: boolean): Record<string, number> =>
    Object.fromEntries(
      buster.traits
        .filter(({ id }) => ((TRAITS[id as TraitName] as Trait | undefined)?.flaw ?? false) === flaw)
        .map(({ id, points }) => [id, points]),
    );
  const file: BusterFile = {
    name: buster.name,
    priorities: { ...buster.priorities },
    attributes: { ...buster.attributes },
    ...(buster.power > 0 && { power: buster.power }),
    gift: buster.gift,
    skills: recordOf(buster.skills),
    links: linksOf(buster.skills, terms),
    knowledge: recordOf(buster.knowledge),
    powers: recordOf(buster.powers),
    merits: traits(false),
    flaws: traits(true),
    hotShot: buster.hotShot,
    sense: buster.sense,
    equipment: namesOf(from("points")),
    armor: buster.armor,
    exchange: buster.exchange,
    goods: from("cash").map(({ name, grade, quirks, spares, feature }) => ({
      item: name,
      grade,
      quirks: [...quirks],
      spares,
      feature,
    })),
    goals: buster.goals.map(({ goal, rating, assigned }) => ({ goal, rating, assigned })),
    ...buster.details,
    leave: false,
    experience: buster.experience,
    advances: clone(buster.advances),
    granted: namesOf(from("gift")),
    earned: 0,
    debt: Math.max(0, -buster.cash),
    lost: {
      hitPoints: buster.wounds,
      stunPoints: buster.stun,
      coolPoints: buster.coolLost,
      powerPoints: buster.pointsUsed,
    },
    additions: additionsNamed(
      termsWith(terms, buster.brought),
      namesOf([...buster.skills, ...buster.powers, ...buster.gear]),
    ),
  };
  file.earned = inDollars(buster.cash - cashOf(file, terms));
  return withLeave(file, reviewBuster, terms);
}

/** What a GM has allowed, by an override or a house rule, must not make a saved sheet unreadable. */
function withLeave<F extends { leave: boolean }>(file: F, review: (file: F, terms: Terms) => Review, terms: Terms): F {
  return { ...file, leave: [terms, USUAL_TERMS].some((these) => errorsIn(review(file, these).problems).length > 0) };
}

/** The rules that a buster breaks, by leave or by an override, and what it brings that is new. */
export function bendsOf(buster: Buster, terms: Terms): Problem[] {
  const { problems } = reviewBuster({ ...busterFileOf(buster, terms), leave: false }, terms);
  const bent = problems.filter(({ severity, path }) => severity === "error" || path === "additions");
  return [...buster.asks.map((ask) => error("", ask)), ...bent];
}

export function ghostFrom(file: GhostFile, id: string, room: string | null, table: Terms): Ghost {
  const terms = termsWith(table, file.additions);
  const { name, alias, being, byHand, looks, mood, motive, source, notes } = file;
  const known = ghostPowerNames(terms);
  return {
    ...{ id, name, alias, room, being, byHand, looks, mood, motive, source, notes },
    drawn: false,
    ended: false,
    class: file.class,
    power: clamp(file.power ?? 0, 0, MOST_POWER),
    traits: [...file.traits],
    attributes: each(enhancedOf(file), (value) => clamp(value, 1, MOST_RATING)),
    enhanced: each(file.enhanced, (value) => clamp(value, 0, MOST_RATING)),
    skills: skillsOf(file, terms),
    knowledge: listOf(file.knowledge, KNOWLEDGE),
    powers: file.powers.map((power) => matchName(power, known) ?? power),
    ...{ actionUsed: 0, drained: 0, surplus: 0, drainedFor: 0, surplusFor: 0, fullFor: 0 },
  };
}

export function ghostFileOf(ghost: Ghost, terms: Terms): GhostFile {
  const { name, alias, being, power, byHand, looks, mood, motive, source, notes } = ghost;
  const file: GhostFile = {
    ...{ name, alias, being, class: ghost.class, power, byHand, traits: [...ghost.traits] },
    attributes: each(ghost.attributes, (value, key) => value - ghost.enhanced[key]),
    enhanced: { ...ghost.enhanced },
    skills: recordOf(ghost.skills),
    links: linksOf(ghost.skills, terms),
    knowledge: recordOf(ghost.knowledge),
    ...{ powers: [...ghost.powers], looks, mood, motive, source, notes, leave: false },
    additions: additionsNamed(terms, [...ghost.powers, ...namesOf(ghost.skills)]),
  };
  return withLeave(file, reviewGhost, terms);
}
