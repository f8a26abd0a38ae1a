import type { Action } from "../../../engine/action.ts";
import { choicesFrom } from "../../../engine/fields.ts";
import { nameField, numberField, pickField, pickOf, textField } from "../../../engine/kit/fields.ts";
import { whyFull } from "../../../engine/kit/reasons.ts";
import { keysOf } from "../../../engine/records.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import { RESULTS } from "../catalogue/effects.ts";
import { LONGEST_LINE, MOST } from "../catalogue/limits.ts";
import { ATTRIBUTES } from "../catalogue/skills.ts";
import { newTo, takenName } from "../sheets/additions.ts";
import { type Addition, additionSchema, CUSTOM_KINDS } from "../sheets/parts.ts";
import type { Terms } from "../state/house.ts";
import type { State } from "../state/schema.ts";
import type { View } from "../view/view.ts";

export function whyNoRoomFor(terms: Terms, brought: readonly Addition[]): string | undefined {
  const over = terms.customs.length + newTo(terms, brought).length - MOST.customs;
  return over > 0 ? `A table holds at most ${MOST.customs} additions. The GM must first remove ${over}.` : undefined;
}

/** Takes into the catalogues what a file has brought. */
export function adopt(play: Play<State>, brought: readonly Addition[]): void {
  const { customs } = play.state;
  for (const one of newTo(play.state, brought)) {
    customs.push({ ...one, id: play.newId() });
    const to = one.kind === "ghost-power" ? GM_ONLY : ALL;
    play.say(to, `New at this table: ${one.name}. ${one.text}`.trim());
  }
}

/** For what an adventure brings, which nobody is there to make room for. */
export function adoptWhatFits(play: Play<State>, brought: readonly Addition[]): void {
  adopt(play, newTo(play.state, brought).slice(0, MOST.customs - play.state.customs.length));
}

const LINKS = choicesFrom(keysOf(ATTRIBUTES), (attribute) => ({ label: capitalised(attribute) }));

export const invent: Action<State, View, Pick<Addition, "kind" | "name"> & Partial<Addition>> = {
  id: "invent",
  label: "Add to a catalogue",
  hint: "A skill, item, power or room of your own. The players can read all but a ghost power.",
  by: "gm",
  rule: "additions",
  blocked: ({ view }) => whyFull(view.customs, MOST.customs, "additions"),
  form: () => ({
    kind: pickOf("A new", CUSTOM_KINDS),
    name: nameField("Name"),
    text: textField("What it does", LONGEST_LINE),
    cost({ kind }) {
      if (kind === "goods") return numberField("Dollars", 0, 1_000_000, { initial: 100 });
      return kind === "item" || kind === "power" ? numberField("Points", 0, 40, { initial: 2 }) : undefined;
    },
    link: ({ kind }) => (kind === "skill" ? pickField("Linked to", LINKS) : undefined),
    dice: ({ kind }) =>
      kind === "item" || kind === "goods" ? numberField("Dice that it adds to a test", 0, 12) : undefined,
    charges: ({ dice }) =>
      dice === undefined
        ? undefined
        : numberField("Charges", 0, MOST.charges, {
            hint: "Each test spends one, and a night restores them. 0 for no limit.",
          }),
    tn: ({ kind }) =>
      kind === "power" || kind === "ghost-power" ? numberField("Target number", 2, 20, { initial: 4 }) : undefined,
    result: ({ tn }) => (tn === undefined ? undefined : pickOf("Each success is", RESULTS)),
  }),
  objection({ view }, { name }) {
    const taken = takenName(view, name);
    return taken && `"${taken}" is already in a catalogue.`;
  },
  apply: (play, input) => adopt(play, [additionSchema.parse(input)]),
};
