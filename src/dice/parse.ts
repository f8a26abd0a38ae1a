import { Refusal } from "../refusal.ts";
import { LARGEST_PRODUCT, MOST_CHARACTERS, MOST_DICE, MOST_THROWS, rangeAfter, rangeOf, throwsOf } from "./limits.ts";
import { parseDice } from "./parse-dice.ts";
import { groupDigits, Scanner } from "./scanner.ts";
import { type Dice, type Tree, within } from "./tree.ts";

export interface Parsed {
  tree: Tree;
  /** The dice of the tree, from left to right. */
  terms: Dice[];
  /** What was typed, without its label. */
  notation: string;
  label: string | undefined;
}

/** Reads a typed roll. Whatever it returns can be rolled: all else is refused here, before any die is thrown. */
export function parse(text: string): Parsed {
  if (typeof text !== "string") throw new Refusal('Give a roll as text, such as "2d6+3".', "malformed");
  if (text.length > MOST_CHARACTERS && (text.length > 2 * MOST_CHARACTERS || [...text].length > MOST_CHARACTERS)) {
    throw new Refusal(`A roll can be ${MOST_CHARACTERS} characters long at most.`, "too-long");
  }
  const parser = new Parser(text);
  const tree = parser.sum();
  const { next, at, end, terms } = parser;
  if (next !== "" && next !== "#") parser.refuse(leftOver(parser));
  const label = next === "#" ? text.slice(at + 1).trim() || undefined : undefined;
  return { tree, terms, notation: text.slice(0, end).trimStart(), label };
}

class Parser extends Scanner {
  readonly terms: Dice[] = [];
  private dice = 0;
  private throws = 0;

  sum(): Tree {
    let left = this.product();
    for (let kind = this.next; kind === "+" || kind === "-"; kind = this.next) {
      this.advance();
      left = { kind, left, right: this.product() };
    }
    return left;
  }

  private product(): Tree {
    let left = this.part();
    for (let kind = this.next; kind === "*" || kind === "/"; kind = this.next) {
      this.advance();
      const { at } = this;
      const right = this.part();
      if (kind === "/" && within(rangeOf(right), 0)) {
        this.refuse("this could divide by zero. Divide by something that stays above 0.", at, "divides-by-zero");
      }
      const { low, high } = rangeAfter(kind, rangeOf(left), rangeOf(right));
      if (Math.max(-low, high) > LARGEST_PRODUCT) {
        this.refuse(`this could come to more than ${groupDigits(LARGEST_PRODUCT)}.`, at, "too-large");
      }
      left = { kind, left, right };
    }
    return left;
  }

  private part(): Tree {
    const { at } = this;
    const count = this.number();
    if (this.take("d")) return this.term(count ?? 1, at);
    if (count !== undefined) return { kind: "number", value: count };
    if (this.take("+")) return this.part();
    if (this.take("-")) {
      const right = this.part();
      if (right.kind === "number") return { kind: "number", value: 0 - right.value };
      return { kind: "-", left: { kind: "number", value: 0 }, right };
    }
    if (!this.take("(")) {
      const found = this.next === "" || this.next === "#" ? "" : `${this.quoted()} is not a roll. `;
      this.refuse(`${found}${found ? "Write" : "write"} dice or a number here, as in 2d6+3.`);
    }
    const inner = this.sum();
    if (this.take(")")) return inner;
    return this.refuse(this.next === "" || this.next === "#" ? "close the bracket with )." : leftOver(this));
  }

  private term(count: number, at: number): Dice {
    this.dice += count;
    if (this.dice > MOST_DICE)
      this.refuse(`a roll can have ${groupDigits(MOST_DICE)} dice at most.`, at, "too-many-dice");
    const dice = parseDice(this, count, at);
    this.throws += throwsOf(dice);
    if (this.throws > MOST_THROWS) {
      const typed = this.text.slice(at, this.end);
      if (this.throws === Infinity) {
        this.refuse(`${typed} would never end, since every face is rolled again. Leave a face out.`, at, "never-ends");
      }
      const reason = `with ${typed} this would take over ${groupDigits(MOST_THROWS)} throws. Roll fewer faces again.`;
      this.refuse(reason, at, "too-many-dice");
    }
    this.terms.push(dice);
    return dice;
  }
}

/** Why reading stopped short, and what to write. */
function leftOver(scan: Scanner): string {
  const { next } = scan;
  const rest = scan.text.slice(scan.at).toLowerCase();
  if (next === ")") return "this bracket was never opened. Take it out, or add a ( before it.";
  if (/^[.,]\d/.test(rest)) return "use whole numbers, one roll at a time. For a half, write /2.";
  if (/^[<>=≤≥]/.test(next)) {
    return "a comparison counts dice, so it goes straight after them, as in 5d6>=4. A total is not compared.";
  }
  if (/^x\s*\d/.test(rest)) return "write * to multiply.";
  if (/^(adv|dis)/.test(rest)) return "write 2d20kh for advantage, or 2d20kl for disadvantage.";
  if (/^(\(|\d|d\d)/.test(rest)) return `put + - * or / before ${scan.quoted()}.`;
  if (/^(!|k[hl\d]|d[hl]|r[or\d])/.test(rest)) return "this goes straight after its dice, as in 4d6kh3+2 or 3d6!+2.";
  return `${scan.quoted()} is not read here. Dice can take kh, kl, dh, dl, !, !!, ro, rr or >=, and a label goes after #.`;
}
