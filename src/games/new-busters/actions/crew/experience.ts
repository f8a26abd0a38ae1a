import { type Choice, choicesFrom, choicesOf } from "../../../../engine/fields.ts";
import { nameField, pickField } from "../../../../engine/kit/fields.ts";
import { whyAllBlocked, whyFull } from "../../../../engine/kit/reasons.ts";
import { namesOf } from "../../../../engine/lists.ts";
import { matchName } from "../../../../engine/names.ts";
import { entryOf, isKeyOf, keysOf } from "../../../../engine/records.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import { MOST, MOST_RATING } from "../../catalogue/limits.ts";
import { rankOf } from "../../catalogue/priorities.ts";
import { ATTRIBUTES, type Attribute, KNOWLEDGE } from "../../catalogue/skills.ts";
import { capsOf } from "../../sheets/building.ts";
import type { Advance } from "../../sheets/buster-file.ts";
import { catalogues } from "../../sheets/catalogues.ts";
import type { Buster } from "../../state/characters.ts";
import { ratingIn, traitOf } from "../../state/derived.ts";
import { onSite } from "../../state/job.ts";
import type { PublicState, State } from "../../state/schema.ts";
import { busterAction } from "../buster-action.ts";
import { whyIndisposed } from "../gates.ts";

const LISTS = { skill: "skills", knowledge: "knowledge", power: "powers" } as const;
const KINDS = { skill: "A skill", knowledge: "Knowledge", attribute: "An attribute", power: "A power" };
const ANOTHER = { value: "another subject", label: "Another subject" };

function ratingOf(buster: Buster, { of, name }: Advance): number {
  return of === "attribute" ? (entryOf(buster.attributes, name) ?? 0) : ratingIn(buster[LISTS[of]], name);
}

function linkFor(table: PublicState, buster: Buster, name: string): Attribute {
  return buster.skills.find((skill) => skill.name === name)?.link ?? catalogues.skills(table).get(name) ?? "brains";
}

/** A skill is dearer once it passes its attribute, and again at twice that. */
function surcharge(next: number, attribute: number): number {
  if (next <= attribute) return 0;
  return next <= 2 * attribute ? 0.5 : 1;
}

function listCost(table: PublicState, buster: Buster, advance: Advance): number {
  const next = ratingOf(buster, advance) + 1;
  switch (advance.of) {
    case "attribute":
      return next * (next > 6 ? 4 : 3);
    case "power":
      return next === 1 ? 2 * (catalogues.powers(table).get(advance.name)?.cost ?? 0) : 4 * next;
    case "skill":
      return Math.floor(next * (1.5 + surcharge(next, buster.attributes[linkFor(table, buster, advance.name)])));
    case "knowledge":
      return Math.floor(next * (1 + surcharge(next, buster.attributes.brains)));
  }
}

export function raiseCost(table: PublicState, buster: Buster, advance: Advance): number {
  return listCost(table, buster, advance) + traitOf(table, buster, "Slow Learner");
}

function whyNotLearn(table: PublicState, buster: Buster, power: string, level: number): string | undefined {
  const { gift } = rankOf(buster.priorities.mysticism);
  if (!gift) return "Only mystics and psychics learn powers.";
  if (catalogues.powers(table).get(power)?.starred && gift !== "Fully-Active")
    return "It is only for the Fully-Active.";
  const room = buster.gift === "mystic" ? "Library" : "Mystic Workshop";
  return level > capsOf(table.franchise.building)[buster.gift] ? `It needs a ${room} of rating ${level}.` : undefined;
}

export function whyNotRaise(table: PublicState, buster: Buster, advance: Advance): string | undefined {
  const { of, name } = advance;
  const rating = ratingOf(buster, advance);
  if (rating >= MOST_RATING) return "It can go no higher.";
  const cost = raiseCost(table, buster, advance);
  const isNew = of !== "attribute" && rating === 0;
  return (
    (of === "power" ? whyNotLearn(table, buster, name, rating + 1) : undefined) ??
    (isNew ? whyFull(buster[LISTS[of]], MOST.ratings, "of these a buster") : undefined) ??
    (cost > buster.experience ? `It costs ${cost} experience; you have ${buster.experience}.` : undefined)
  );
}

function raisesFor(table: PublicState, buster: Buster, of: Advance["of"]): Choice[] {
  const own = of === "attribute" ? [] : namesOf(buster[LISTS[of]]);
  const listed = {
    attribute: keysOf(ATTRIBUTES),
    skill: catalogues.skills(table).keys(),
    knowledge: KNOWLEDGE,
    power: catalogues.powers(table).keys(),
  }[of];
  return choicesFrom([...new Set([...own, ...listed])], (name) => ({
    label: `${capitalised(name)} ${ratingOf(buster, { of, name }) + 1}, for ${raiseCost(table, buster, { of, name })}`,
    blocked: whyNotRaise(table, buster, { of, name }),
  }));
}

/** Why even the cheapest is out of reach. */
function whyNoRaise(table: PublicState, buster: Buster, of: Advance["of"]): string | undefined {
  const cost = ({ value }: Choice): number => raiseCost(table, buster, { of, name: value });
  const raises = raisesFor(table, buster, of).sort((a, b) => cost(a) - cost(b));
  return whyAllBlocked(raises.map(({ blocked }) => blocked));
}

interface Raising {
  of: Advance["of"];
  name: string;
  subject?: string;
}

function advanceOf(buster: Buster, { of, name, subject }: Raising): Advance {
  const known = [...namesOf(buster.knowledge), ...KNOWLEDGE];
  return { of, name: subject ? (matchName(subject, known) ?? subject) : name };
}

function raise(play: Play<State>, buster: Buster, { of, name }: Advance): void {
  if (of === "attribute") {
    if (isKeyOf(ATTRIBUTES, name)) buster.attributes[name]++;
    return;
  }
  const had = buster[LISTS[of]].find((one) => one.name === name);
  if (had) had.rating++;
  else if (of === "skill")
    buster.skills.push({ id: play.newId(), name, rating: 1, link: linkFor(play.state, buster, name) });
  else buster[LISTS[of]].push({ id: play.newId(), name, rating: 1 });
}

export function whyNoExperience({ experience }: Buster): string | undefined {
  return experience === 0 ? "You have no experience to spend." : undefined;
}

export const advance = busterAction<Raising>({
  id: "advance",
  label: "Spend experience",
  rule: "advancing",
  blocked: (view, buster) =>
    whyIndisposed(view, buster) ??
    (onSite(view) ? "Training waits until the job is over." : undefined) ??
    whyNoExperience(buster) ??
    whyFull(buster.advances, MOST.advances, "advances a buster"),
  form: (view, buster) => ({
    of: pickField(
      `With ${buster.experience} experience, raise`,
      choicesOf(KINDS, (of) => ({ blocked: whyNoRaise(view, buster, of) })),
    ),
    name: ({ of }) => pickField("To", [...raisesFor(view, buster, of), ...(of === "knowledge" ? [ANOTHER] : [])]),
    subject: ({ name }) => (name === ANOTHER.value ? nameField("Subject") : undefined),
  }),
  objection: (view, buster, input) => whyNotRaise(view, buster, advanceOf(buster, input)),
  apply(play, buster, input) {
    const raised = advanceOf(buster, input);
    const cost = raiseCost(play.state, buster, raised);
    buster.experience -= cost;
    buster.advances.push(raised);
    raise(play, buster, raised);
    const gain = `${capitalised(raised.name)} to ${ratingOf(buster, raised)}`;
    play.say(ALL, `${buster.name} raises ${gain}, for ${cost} experience.`, {
      rule: "advancing",
      routine: "Experience",
    });
  },
});
