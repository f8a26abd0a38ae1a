import { clone } from "../../../engine/json.ts";
import { clamp, namesOf } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { entryOf, keysOf } from "../../../engine/records.ts";
import { errorsIn, type Review } from "../../../engine/sheets.ts";
import { QUIRKS } from "../catalogue/gear.ts";
import { MOST_POWER, MOST_RATING } from "../catalogue/limits.ts";
import { KNOWLEDGE, mapAttributes } from "../catalogue/skills.ts";
import { TRAITS } from "../catalogue/traits.ts";
import { fit } from "../state/bounds.ts";
import { type Buster, type Gear, UNHARMED } from "../state/characters.ts";
import { gearOf } from "../state/gear.ts";
import { type Terms, USUAL_TERMS } from "../state/house.ts";
import { additionsNamed, newTo, termsWith } from "./additions.ts";
import { type BusterFile, detailsShape, type Purchase } from "./buster-file.ts";
import { cashOf, reviewBuster, traitsIn } from "./buster-review.ts";
import { catalogues, linkOf, lookUp } from "./catalogues.ts";

/** The thing, and after it whatever its Extra Feature works as. */
export function gearBought(id: string, { item, grade, quirks, spares, feature }: Purchase, terms: Terms): Gear[] {
  const goods = catalogues.goods(terms);
  const named = quirks.flatMap((one) => matchName(one, keysOf(QUIRKS)) ?? []);
  const gear = { ...gearOf(id, lookUp(goods, item)?.[0] ?? item, "cash"), grade, spares, feature, quirks: named };
  const [other] = lookUp(goods, feature) ?? [];
  return other ? [gear, { ...gearOf(`${id}+`, other, "cash"), partOf: id }] : [gear];
}

export function ratingList(ratings: Record<string, number>, known: readonly string[]): Buster["knowledge"] {
  return Object.entries(ratings)
    .filter(([, rating]) => rating > 0)
    .map(([typed, rating], at) => ({
      id: `r${at}`,
      name: matchName(typed, known) ?? typed,
      rating: Math.min(MOST_RATING, rating),
    }));
}

export function skillsOf({ skills, links }: Pick<BusterFile, "skills" | "links">, terms: Terms): Buster["skills"] {
  return ratingList(skills, [...catalogues.skills(terms).keys()]).map((skill) => ({
    ...skill,
    link: linkOf(skill.name, links, terms)?.[1] ?? "brains",
  }));
}

export function ratingRecord(list: readonly { name: string; rating: number }[]): Record<string, number> {
  return Object.fromEntries(list.map(({ name, rating }) => [name, rating]));
}

export function linksOf(skills: Buster["skills"], terms: Terms): BusterFile["links"] {
  const listed = catalogues.skills({ ...terms, customs: [] });
  return Object.fromEntries(skills.filter(({ name }) => !listed.has(name)).map(({ name, link }) => [name, link]));
}

export function busterFrom(file: BusterFile, id: string, seat: string | null, table: Terms): Buster {
  const terms = termsWith(table, file.additions);
  const brought = newTo(table, file.additions);
  const bends = file.leave && errorsIn(reviewBuster({ ...file, leave: false }, table).problems).length > 0;
  const equipment = catalogues.equipment(terms);
  const nameIn = (typed: string): string => lookUp(equipment, typed)?.[0] ?? typed;
  const gear = [
    ...file.equipment.map((typed, at) => gearOf(`${id}-e${at}`, nameIn(typed), "points")),
    ...file.goods.flatMap((purchase, at) => gearBought(`${id}-c${at}`, purchase, terms)),
    ...file.granted.map((typed, at) => gearOf(`${id}-g${at}`, nameIn(typed), "gift")),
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
    attributes: mapAttributes(file.attributes, (value) => clamp(value, 1, MOST_RATING)),
    power: clamp(file.power ?? 0, 0, MOST_POWER),
    pastPowers: [0, 0, 0, 0, 0],
    gift: file.gift,
    skills: skillsOf(file, terms),
    knowledge: ratingList(file.knowledge, KNOWLEDGE),
    powers: ratingList(file.powers, [...catalogues.powers(terms).keys()]),
    traits: traitsIn(file).map((trait) => ({ ...trait, points: clamp(trait.points, 0, 20) })),
    hotShot: lookUp(catalogues.skills(terms), file.hotShot)?.[0] ?? file.hotShot,
    sense: file.sense,
    armor: clamp(file.armor, 0, MOST_RATING),
    gear,
    exchange: clamp(file.exchange, 0, 99),
    cash: fit("cash", cashOf(file, terms)),
    goals: file.goals.map((goal, at) => ({ ...goal, id: `r${at}`, rating: clamp(goal.rating, 1, MOST_RATING) })),
    experience: file.experience,
    advances: clone(file.advances),
    details: Object.fromEntries(keysOf(detailsShape).map((key) => [key, file[key]])) as Buster["details"],
    leave: bends || brought.length > 0 ? "asked" : "none",
    played: file.experience > 0 || file.advances.length > 0 || file.earned > 0,
    revision: null,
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
        .filter(({ id }) => (entryOf(TRAITS, id)?.flaw ?? false) === flaw)
        .map(({ id, points }) => [id, points]),
    );
  const file: BusterFile = {
    name: buster.name,
    priorities: { ...buster.priorities },
    attributes: { ...buster.attributes },
    ...(buster.power > 0 && { power: buster.power }),
    gift: buster.gift,
    skills: ratingRecord(buster.skills),
    links: linksOf(buster.skills, terms),
    knowledge: ratingRecord(buster.knowledge),
    powers: ratingRecord(buster.powers),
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
  file.earned = fit("cash", buster.cash - cashOf(file, terms));
  return withLeave(file, reviewBuster, terms);
}

/** What a GM has allowed, by an override or a house rule, must not make a saved sheet unreadable. */
export function withLeave<F extends { leave: boolean }>(
  file: F,
  review: (file: F, terms: Terms) => Review,
  terms: Terms,
): F {
  return { ...file, leave: [terms, USUAL_TERMS].some((these) => errorsIn(review(file, these).problems).length > 0) };
}
