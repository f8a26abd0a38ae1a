import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesFrom, choicesOf } from "../../../../engine/fields.ts";
import { nameField, pickField } from "../../../../engine/kit/fields.ts";
import { whyFull } from "../../../../engine/kit/reasons.ts";
import { namesOf } from "../../../../engine/lists.ts";
import { matchName } from "../../../../engine/names.ts";
import { keysOf } from "../../../../engine/records.ts";
import { ALL } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import { rankOf } from "../../catalogue/priorities.ts";
import { ATTRIBUTES, type Attribute, KNOWLEDGE } from "../../catalogue/skills.ts";
import { ratingIn } from "../../checks/tests.ts";
import { capsOf } from "../../sheets/building.ts";
import type { Advance } from "../../sheets/buster-file.ts";
import { catalogues } from "../../sheets/costs.ts";
import { traitOf } from "../../state/derived.ts";
import { myBuster, onSite } from "../../state/lookup.ts";
import type { Buster } from "../../state/people.ts";
import type { PublicState, State, View } from "../../state/schema.ts";
import { MOST, MOST_RATING } from "../../state/shapes.ts";
import { whyIndisposed, whyNoBuster } from "../fight/order.ts";

const LISTS = { skill: "skills", knowledge: "knowledge", power: "powers" } as const;

function ratingOf(buster: Buster, { of, name }: Advance): number {
  return of === "attribute" ? buster.attributes[name as Attribute] : ratingIn(buster[LISTS[of]], name);
}

function linkOf(table: PublicState, buster: Buster, name: string): Attribute {
  return buster.skills.find((skill) => skill.name === name)?.link ?? catalogues.skills(table).get(name) ?? "brains";
}

export function raiseCost(table: PublicState, buster: Buster, advance: Advance): number {
  const { of, name } = advance;
  const next = ratingOf(buster, advance) + 1;
  const slow = traitOf(table, buster, "Slow Learner");
  if (of === "attribute") return slow + next * (next > 6 ? 4 : 3);
  if (of === "power") return slow + (next === 1 ? 2 * (catalogues.powers(table).get(name)?.cost ?? 0) : 4 * next);
  const attribute = buster.attributes[of === "skill" ? linkOf(table, buster, name) : "brains"];
  const step = next <= attribute ? 0 : next <= 2 * attribute ? 0.5 : 1;
  return slow + Math.floor(next * ((of === "skill" ? 1.5 : 1) + step));
}

export function whyNotRaise(table: PublicState, buster: Buster, advance: Advance): string | undefined {
  const rating = ratingOf(buster, advance);
  if (rating >= MOST_RATING) return "It can go no higher.";
  if (advance.of === "power") {
    const { gift } = rankOf(buster.priorities.mysticism);
    if (!gift) return "Only mystics and psychics learn powers.";
    if (catalogues.powers(table).get(advance.name)?.starred && gift !== "Fully-Active")
      return "It is only for the Fully-Active.";
    const room = buster.gift === "mystic" ? "Library" : "Mystic Workshop";
    if (rating >= capsOf(table.franchise.building)[buster.gift]) return `It needs a ${room} of rating ${rating + 1}.`;
  }
  const full =
    advance.of !== "attribute" && rating === 0 && whyFull(buster[LISTS[advance.of]], 40, "of these a buster");
  const cost = raiseCost(table, buster, advance);
  return full || (cost > buster.experience ? `It costs ${cost} experience; you have ${buster.experience}.` : undefined);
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
  return raisesFor(table, buster, of).sort((a, b) => cost(a) - cost(b))[0]?.blocked;
}

interface Raising {
  of: Advance["of"];
  name: string;
  subject?: string;
}

const ANOTHER = "another subject";

function advanceOf(buster: Buster, { of, name, subject }: Raising): Advance {
  const known = [...namesOf(buster.knowledge), ...KNOWLEDGE];
  return { of, name: subject ? (matchName(subject, known) ?? subject) : name };
}

export const advance: Action<State, View, Raising> = {
  id: "advance",
  label: "Spend experience",
  by: "player",
  rule: "advancing",
  blocked(seen) {
    const reason = whyIndisposed(seen) ?? (onSite(seen.view) ? "Training waits until the job is over." : undefined);
    if (reason) return reason;
    const { experience, advances } = myBuster(seen.view, seen.seat);
    return experience === 0
      ? "You have no experience to spend."
      : whyFull(advances, MOST.advances, "advances a buster");
  },
  form({ view, seat }) {
    const buster = myBuster(view, seat);
    const kinds = { skill: "A skill", knowledge: "Knowledge", attribute: "An attribute", power: "A power" };
    const open = (of: Advance["of"]): boolean => raisesFor(view, buster, of).some(({ blocked }) => !blocked);
    return {
      of: pickField(
        `With ${buster.experience} experience, raise`,
        choicesOf(kinds, (of) => ({ blocked: open(of) ? undefined : whyNoRaise(view, buster, of) })),
      ),
      name: ({ of }) =>
        pickField("To", [
          ...raisesFor(view, buster, of),
          ...(of === "knowledge" ? [{ value: ANOTHER, label: "Another subject" }] : []),
        ]),
      subject: ({ name }) => (name === ANOTHER ? nameField("Subject") : undefined),
    };
  },
  objection: ({ view, seat }, input) => whyNotRaise(view, myBuster(view, seat), advanceOf(myBuster(view, seat), input)),
  apply(play, input) {
    const { state } = play;
    const buster = myBuster(state, play.seat);
    const raised = advanceOf(buster, input);
    const { of, name } = raised;
    const cost = raiseCost(state, buster, raised);
    buster.experience -= cost;
    buster.advances.push(raised);
    const had = of === "attribute" ? undefined : buster[LISTS[of]].find((one) => one.name === name);
    if (of === "attribute") buster.attributes[name as Attribute]++;
    else if (had) had.rating++;
    else if (of === "skill")
      buster.skills.push({ id: play.newId(), name, rating: 1, link: linkOf(state, buster, name) });
    else buster[LISTS[of]].push({ id: play.newId(), name, rating: 1 });
    play.say(
      ALL,
      `${buster.name} raises ${capitalised(name)} to ${ratingOf(buster, raised)}, for ${cost} experience.`,
      {
        rule: "advancing",
      },
    );
  },
};

export const steady: Action<State, View, object> = {
  id: "steady",
  label: "Steady your nerve",
  hint: "1 experience restores 5 Cool points.",
  by: "player",
  rule: "steadying",
  blocked(seen) {
    const reason = whyNoBuster(seen);
    if (reason) return reason;
    const { coolLost, experience } = myBuster(seen.view, seen.seat);
    return coolLost === 0
      ? "You have lost no Cool."
      : experience === 0
        ? "You have no experience to spend."
        : undefined;
  },
  apply(play) {
    const buster = myBuster(play.state, play.seat);
    buster.experience--;
    buster.coolLost = Math.max(0, buster.coolLost - 5);
    play.say(ALL, `${buster.name} spends 1 experience to steady their nerve.`, { rule: "steadying" });
  },
};
