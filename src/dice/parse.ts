import { Refusal } from "../refusal.ts";
import { leftOver, notARoll } from "./advice.ts";
import { isPlainLabel } from "./label.ts";
import {
  LARGEST_PRODUCT,
  MOST_CHARACTERS,
  MOST_DICE,
  MOST_REPEATS,
  MOST_THROWS,
  rangeAfter,
  rangeOf,
  throwsOf,
} from "./limits.ts";
import { refuseEmptyCount, refuseSignedDie } from "./misreadings.ts";
import { comparison, parseDice, sidesOf } from "./parse-dice.ts";
import { groupDigits, Scanner } from "./scanner.ts";
import { type Dice, FATE_OFFSET, plainDice, type Range, type Tree, within } from "./tree.ts";

export interface Parsed {
  tree: Tree;
  /** The dice of the tree, from left to right. */
  terms: Dice[];
  /** With one, the roll comes to 1 if its total is within it, and to 0 if not. */
  goal: Range | undefined;
  /** How many separate rolls it is. */
  repeats: number;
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
  return new Parser(text).roll();
}

const constant = (value: number): Tree => ({ kind: "number", value });

class Parser extends Scanner {
  private readonly terms: Dice[] = [];
  private repeats = 1;
  private dice = 0;
  private throws = 0;
  /** Where the last outermost bracket opened and closed. */
  private opened = -1;
  private closed = -1;
  private tags: string | undefined;

  roll(): Parsed {
    const { text, terms } = this;
    let start = this.at;
    refuseSignedDie(this);
    let tree = this.sum();
    if (this.next === "#" && tree.kind === "number" && /^\s*\d+\s*$/.test(text.slice(0, this.at).normalize("NFKC"))) {
      this.repeat(tree.value);
      start = this.at;
      refuseSignedDie(this);
      tree = this.sum();
    }
    const goal = this.opened === start && this.closed === this.end ? comparison(this) : undefined;
    const { end } = this;
    const label = this.label();
    refuseEmptyCount(this, terms, start, end);
    return { tree, terms, goal, repeats: this.repeats, notation: text.slice(0, end).trimStart(), label };
  }

  private repeat(times: number): void {
    if (times < 1 || times > MOST_REPEATS)
      this.refuse(`a roll can be made 1 to ${MOST_REPEATS} times.`, 0, "too-many-dice");
    this.repeats = times;
    this.advance();
  }

  private label(): string | undefined {
    this.tag();
    const { next, text, at, end, tags } = this;
    if (next === "") return tags;
    const words = text.slice(next === "#" ? at + 1 : at).trim();
    if (next !== "#") {
      if (at === end || this.terms.length === 0 || !isPlainLabel(words)) this.refuse(leftOver(this));
      if (/\s!$/.test(text.slice(0, end)))
        this.refuse(
          "a lone ! may explode dice or start a label. Join it to the dice, or write # for it.",
          end - 1,
          "ambiguous",
        );
    }
    return tags && words ? `${tags}, ${words}` : words || tags;
  }

  /** Takes a label in square brackets, if one comes next. */
  private tag(): void {
    if (this.next !== "[") return;
    const { text, at, end } = this;
    const close = text.indexOf("]", at);
    if (close < 0) this.refuse("close the label with ].");
    const words = text.slice(at + 1, close).trim();
    if (words) this.tags = this.tags ? `${this.tags}, ${words}` : words;
    this.at = close;
    this.advance();
    // One at the end is no part of the notation.
    if (!"+-*/)".includes(this.next || " ")) this.end = end;
  }

  private sum(): Tree {
    let left = this.product();
    for (let kind = this.next; kind === "+" || kind === "-"; kind = this.next) {
      const { at } = this;
      this.advance();
      if (this.next === kind) {
        this.refuse(
          `some tools apply ${kind}${kind} to each die, and there is no spelling for that. Write one sign.`,
          at,
          "ambiguous",
        );
      }
      left = { kind, left, right: this.product() };
    }
    return left;
  }

  private product(): Tree {
    let left = this.tagged();
    for (let kind = this.next; kind === "*" || kind === "/"; kind = this.next) {
      this.advance();
      const { at } = this;
      const right = this.tagged();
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

  private tagged(): Tree {
    const part = this.part();
    this.tag();
    return part;
  }

  private part(): Tree {
    const { at } = this;
    const count = this.number();
    if (this.take("d")) return this.term(count ?? 1, at);
    if (count !== undefined) return constant(count);
    if (this.take("+")) return this.part();
    if (this.take("-")) {
      const right = this.part();
      if (right.kind === "number") return constant(0 - right.value);
      return { kind: "-", left: constant(0), right };
    }
    if (!this.take("(")) this.refuse(notARoll(this));
    const inner = this.sum();
    if (!this.take(")"))
      this.refuse(this.next === "" || this.next === "#" ? "close the bracket with )." : leftOver(this));
    [this.opened, this.closed] = [at, this.end];
    return inner;
  }

  private term(count: number, at: number): Tree {
    if (this.take("f")) return this.fate(count, at);
    const sides = sidesOf(this);
    if (sides === 66) return this.tensAndUnits(count, at);
    this.count(count, at);
    return this.add(parseDice(this, count, sides, at), at);
  }

  private fate(count: number, at: number): Tree {
    this.refuseRules("Fate dice");
    this.count(count, at);
    const means: Tree = {
      kind: "-",
      left: this.add(plainDice(count, 3, true), at),
      right: constant(FATE_OFFSET * count),
    };
    return { kind: "idiom", words: `${count} Fate ${count === 1 ? "die" : "dice"}`, means };
  }

  private tensAndUnits(count: number, at: number): Tree {
    if (count !== 1)
      this.refuse(`d66 is one die for tens and one for units. Write ${count}#d66 to roll it again and again.`, at);
    this.refuseRules("d66");
    this.count(2, at);
    const tens: Tree = { kind: "*", left: this.add(plainDice(1, 6), at), right: constant(10) };
    const means: Tree = { kind: "+", left: tens, right: this.add(plainDice(1, 6), at) };
    return { kind: "idiom", words: "2 six-sided dice, for tens and for units", means };
  }

  private refuseRules(what: string): void {
    const { next, at, end } = this;
    if (/[!<>=≤≥]/.test(next)) this.refuse(`${what} can take no rule. To compare the total, write as in (4dF)>=2.`);
    if (at === end && /[a-z\d.]/.test(next))
      this.refuse(`there is no spelling for ${what} with rules, or of another kind.`);
  }

  private count(dice: number, at: number): void {
    this.dice += dice * this.repeats;
    if (this.dice > MOST_DICE)
      this.refuse(`a roll can have ${groupDigits(MOST_DICE)} dice at most.`, at, "too-many-dice");
  }

  private add(dice: Dice, at: number): Dice {
    this.throws += throwsOf(dice) * this.repeats;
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
