import fc from "fast-check";
import { type Parsed, parse } from "../../src/dice/parse.ts";
import { Refusal } from "../../src/refusal.ts";

export function refusalOf(work: () => unknown): Refusal | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const maybe = (part: fc.Arbitrary<string>) => fc.oneof(fc.constant(""), part);
const joined = (...parts: fc.Arbitrary<string | number>[]) => fc.tuple(...parts).map((all) => all.join(""));
const upTo = (max: number, min = 1) => fc.integer({ min, max });
const compare = (max: number) => joined(fc.constantFrom("=", ">=", "<="), upTo(max));

/** Dice with any mix of rules. Those that are not `endless` neither explode nor reroll until clear. */
export function someDice(mostDice: number, mostSides: number, endless: boolean): fc.Arbitrary<string> {
  return upTo(mostSides).chain((sides) =>
    joined(
      upTo(mostDice, 0),
      fc.constant(`d${sides}`),
      maybe(joined(endless ? fc.constantFrom("ro", "rr") : fc.constant("ro"), compare(sides))),
      endless
        ? maybe(joined(fc.constantFrom("!", "!!"), maybe(joined(fc.constant("on"), compare(sides)))))
        : fc.constant(""),
      maybe(joined(fc.constantFrom("kh", "kl", "dh", "dl"), upTo(mostDice, 0))),
      maybe(joined(fc.constant("cs"), compare(endless ? 2 * sides : sides))),
    ),
  );
}

/** Arithmetic over these dice that can be rolled. */
export function someRoll(dice: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const sign = fc.constantFrom("+", "-", "*", "/");
  const part = fc.oneof(dice, dice, upTo(4, -3).map(String));
  const pair = joined(part, sign, part);
  const bracketed = pair.map((text) => `(${text})`);
  return fc
    .oneof(dice, dice, pair, joined(bracketed, sign, part), joined(pair, sign, upTo(40)))
    .filter((text) => !refusalOf(() => parse(text)));
}

export function diceIn({ terms }: Parsed): number {
  return terms.reduce((all, { count }) => all + count, 0);
}
