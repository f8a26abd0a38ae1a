import type { Die } from "../dice/die.ts";
import { between, oneOf, someOf } from "./chance.ts";
import type { Answers, Field } from "./fields.ts";
import { fillForm } from "./forms.ts";
import { clone } from "./json.ts";

/** Random answers that the form accepts, or nothing when these choices led to a dead end. */
export function randomInput(form: object, die: Die): Answers | undefined {
  const { filled, input } = fillForm(form, (field) => randomValue(field, die));
  return filled.some(({ problem }) => problem) ? undefined : input;
}

function randomValue(field: Field, die: Die): unknown {
  switch (field.type) {
    case "pick":
      return someOf(die, open(field.choices), 1)[0]?.value;
    case "picks": {
      const { min = 0, max = field.choices.length } = field;
      return someOf(die, open(field.choices), between(die, min, Math.max(min, max))).map(({ value }) => value);
    }
    case "number":
      return between(die, field.min, Math.max(field.min, field.max));
    case "toggle":
      return die(2) === 1;
    case "allocate": {
      const points: Record<string, number> = {};
      for (let left = between(die, field.min, Math.max(field.min, field.max)); left > 0; left--) {
        const roomy = open(field.choices).filter(({ value, max = field.max }) => (points[value] ?? 0) < max);
        if (roomy.length === 0) break;
        const { value } = oneOf(die, roomy);
        points[value] = (points[value] ?? 0) + 1;
      }
      return points;
    }
    case "text":
      return field.required || die(2) === 1 ? `Boo ${die(99)}`.slice(0, field.max) : "";
    case "data":
      return clone(someOf(die, field.examples(), 1)[0]);
  }
}

function open<T extends { blocked?: string }>(choices: readonly T[]): T[] {
  return choices.filter(({ blocked }) => !blocked);
}
