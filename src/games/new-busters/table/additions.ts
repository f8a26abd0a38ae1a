import { choicesOf } from "../../../engine/fields.ts";
import { ALL, GM_ONLY } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import { namesOf } from "../catalogue/entries.ts";
import { ATTRIBUTES } from "../catalogue/skills.ts";
import { newTo, takenName } from "../sheets/additions.ts";
import { RESULTS } from "./effect-kinds.ts";
import type { Terms } from "./house.ts";
import { type Addition, additionSchema, CUSTOM_KINDS } from "./house.ts";
import { number, pick, text, whyFull } from "./lookup.ts";
import { MOST } from "./shapes.ts";
import type { Act, Go } from "./state.ts";

export function whyNoRoomFor(terms: Terms, brought: readonly Addition[]): string | undefined {
  const over = terms.customs.length + newTo(terms, brought).length - MOST.customs;
  return over > 0 ? `A table holds at most ${MOST.customs} additions. The GM must first remove ${over}.` : undefined;
}

/** Takes into the catalogues what a file has brought. */
export function adopt(play: Go, brought: readonly Addition[]): void {
  const { customs } = play.state;
  for (const one of newTo(play.state, brought)) {
    customs.push({ ...one, id: play.newId() });
    const to = one.kind === "ghost-power" ? GM_ONLY : ALL;
    play.say(to, `New at this table: ${one.name}. ${one.text}`.trim());
  }
}

export const invent: Act<Pick<Addition, "kind" | "name"> & Partial<Addition>> = {
  id: "invent",
  label: "Add to a catalogue",
  hint: "A skill, item, power or room of your own. The players can read all but a ghost power.",
  by: "gm",
  rule: "additions",
  blocked: ({ view }) => whyFull(view.customs, MOST.customs, "additions"),
  form: () => ({
    kind: pick("A new", choicesOf(CUSTOM_KINDS)),
    name: text("Name", 80, true),
    text: text("What it does", 400),
    cost: ({ kind }) =>
      kind === "goods"
        ? number("Dollars", 0, 1_000_000, 100)
        : kind === "item" || kind === "power"
          ? number("Points", 0, 40, 2)
          : undefined,
    link: ({ kind }) =>
      kind === "skill"
        ? pick(
            "Linked to",
            namesOf(ATTRIBUTES).map((value) => ({ value, label: capitalised(value) })),
          )
        : undefined,
    dice: ({ kind }) =>
      kind === "item" || kind === "goods" ? number("Dice that it adds to a test", 0, 12) : undefined,
    tn: ({ kind }) => (kind === "power" || kind === "ghost-power" ? number("Target number", 2, 20, 4) : undefined),
    result: ({ tn }) => (tn === undefined ? undefined : pick("Each success is", choicesOf(RESULTS))),
  }),
  objection({ view }, { name }) {
    const taken = takenName(view, name);
    return taken && `"${taken}" is already in a catalogue.`;
  },
  apply: (play, input) => adopt(play, [additionSchema.parse(input)]),
};
