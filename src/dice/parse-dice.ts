import { MOST_REPEATS, MOST_SIDES } from "./limits.ts";
import { groupDigits, type Scanner } from "./scanner.ts";
import { type Choice, type Dice, facesWithin, plainDice, type Range } from "./tree.ts";

/** A comparison straight after `!!`. Some tools read it as a target and others as a trigger. */
interface Ambiguity {
  range: Range;
  signs: number;
  from: number;
  to: number;
}

const NOT_EQUAL = 'there is no spelling for "not equal". Name the faces with =, <= or >=.';

const RULE = /(?:[kd][hl]?|r[or]?|x(?:on)?|cs|t){1,4}(?!\p{L})/iuy;

/** Reads the rules that follow dice, which began at `start`. */
export function parseDice(scan: Scanner, count: number, sides: number, start: number): Dice {
  const dice = plainDice(count, sides);
  let doubt: Ambiguity | undefined;
  for (;;) {
    const { next, at } = scan;
    if (next === "" || startsWord(scan)) break;
    if (next === "k" || next === "d") {
      if (dice.choose) scan.refuse("these dice already keep or drop some. Write one of kh, kl, dh and dl.");
      dice.choose = choice(scan, count);
    } else if (next === "!" || next === "x") {
      if (dice.explode) scan.refuse("these dice already explode. To name several faces, write a range such as !>=5.");
      doubt = explosion(scan, dice, start);
    } else if (next === "r") {
      if (dice.reroll) scan.refuse("these dice are already rerolled. Name the faces as one range, such as ro<=2.");
      dice.reroll = reroll(scan, start);
    } else {
      const range = target(scan, start);
      if (!range) break;
      if (dice.target) scan.refuse("these dice already have a target, and can only have one.", at);
      dice.target = range;
    }
  }
  if (doubt) settle(scan, dice, doubt, start);
  if (dice.explode && facesWithin(dice.explode.on, dice.sides) === 0) {
    const example = `${count}d${dice.sides}>=${dice.sides + 2}!!`;
    scan.refuse(`no face of a d${dice.sides} would explode. To count dice that add up, write ${example}.`, start);
  }
  return dice;
}

export function sidesOf(scan: Scanner): number {
  const { at } = scan;
  if (scan.take("%")) return 100;
  const sides = scan.number() ?? scan.refuse("write the number of sides, as in 2d6 or d%.");
  if (sides === 0) scan.refuse("a die needs at least 1 side. For percentile dice, write d100.", at);
  if (sides > MOST_SIDES) scan.refuse(`a die can have ${groupDigits(MOST_SIDES)} sides at most.`, at, "too-many-sides");
  return sides;
}

export function comparison(scan: Scanner): Range | undefined {
  const { next: sign, at } = scan;
  if (sign !== ">" && sign !== "<" && sign !== "=" && sign !== "≥" && sign !== "≤") return undefined;
  scan.advance();
  if (sign === "<" && scan.next === ">") scan.refuse(NOT_EQUAL, at);
  if (sign === "=" && "=<>".includes(scan.next || " ")) {
    const plain = `${scan.next.replace("=", "")}=`;
    scan.refuse(
      `write ${plain} after dice to count them, or after brackets to compare their total, as in (2d6)${plain}7.`,
      at,
    );
  }
  const strict = !scan.take("=") && (sign === ">" || sign === "<") ? 1 : 0;
  const value = scan.number() ?? scan.refuse("write a whole number to compare with, as in >=4 or <=2.");
  if (sign === "=") return { low: value, high: value };
  if (sign === ">" || sign === "≥") return { low: value + strict, high: Infinity };
  return { low: -Infinity, high: value - strict };
}

/** A comparison, or one face by its number. */
function faces(scan: Scanner): Range | undefined {
  const face = scan.number();
  return face === undefined ? comparison(scan) : { low: face, high: face };
}

/** Roll20 takes `<` and `>` after a rule to include the number, and other tools do not. */
function refuseStrict(scan: Scanner, start: number): void {
  const { next: sign, at, text } = scan;
  if (sign !== "<" && sign !== ">") return;
  const digits = /^[<>]\s*(\d{1,9})/.exec(text.slice(at).normalize("NFKC"))?.[1];
  if (digits === undefined) return;
  const number = Number(digits);
  const [strict, loose] = [sign === "<" ? number - 1 : number + 1, number].map(
    (face) => `${text.slice(start, at)}${sign}=${face}`,
  );
  scan.refuse(
    `tools differ on ${sign} here. Write ${strict} to leave the ${number} out, or ${loose} to take it in.`,
    at,
    "ambiguous",
  );
}

function target(scan: Scanner, start: number): Range | undefined {
  if (scan.next === "t") {
    scan.advance();
    return { low: scan.number() ?? scan.refuse("write the target, as in 5d6t4."), high: Infinity };
  }
  if (scan.next !== "c") return comparison(scan);
  const { at, text } = scan;
  scan.advance();
  const counts = scan.take("s");
  const face = scan.number();
  if (counts && face !== undefined) {
    const dice = text.slice(start, at);
    scan.refuse(
      `tools differ on cs${face}. Write ${dice}=${face} to count that face, or ${dice} for the sum.`,
      at,
      "ambiguous",
    );
  }
  if (counts) refuseStrict(scan, start);
  return (
    (counts ? comparison(scan) : undefined) ??
    scan.refuse("to count dice, write as in 5d6cs>=4. Failures and criticals are not read.", at)
  );
}

function choice(scan: Scanner, dice: number): Choice {
  const { at } = scan;
  const verb = scan.next === "k" ? "keep" : "drop";
  scan.advance();
  const named = scan.take("h") ? "highest" : scan.take("l") ? "lowest" : undefined;
  const count = scan.number();
  if (!named && count === undefined && "<>".includes(scan.next || " ")) {
    scan.refuse("there is no spelling for keeping or dropping by face. Write kh, kl, dh or dl, and how many.", at);
  }
  if (verb === "drop" && !named) {
    if (count === undefined) scan.refuse("write dl to drop the lowest die, or dh for the highest.");
    // `2d6 d8` is a forgotten plus, not eight dice dropped.
    if (count >= dice || scan.text[at - 1] === " ") {
      scan.refuse(`write +d${count} to add a die, or dl${count} to drop the lowest ${count}.`, at);
    }
  }
  return { verb, end: named ?? (verb === "keep" ? "highest" : "lowest"), count: count ?? 1 };
}

function reroll(scan: Scanner, start: number): Dice["reroll"] {
  const { at, text } = scan;
  scan.advance();
  const once = scan.take("o");
  const named = once || scan.take("r");
  if (scan.next === "!" && /^!\s*=/.test(text.slice(scan.at))) scan.refuse(NOT_EQUAL);
  if (once) refuseStrict(scan, start);
  if (named) return { on: faces(scan) ?? { low: 1, high: 1 }, once };
  const strict = /^[<>]\s*\d/.test(text.slice(scan.at));
  const range = faces(scan);
  const typed = range ? text.slice(at + 1, scan.end) : "1";
  const rest = range && strict ? (range.high === Infinity ? `>=${range.low}` : `<=${range.high}`) : typed;
  const [first, second] = ["ro", "rr"].map((word) => text.slice(start, at) + word + rest);
  const reason = `a bare r differs between tools. Write ${first} to roll again once, or ${second} until clear.${strict ? " In Roll20 the number itself counts too." : ""}`;
  return scan.refuse(reason, at, "ambiguous");
}

function explosion(scan: Scanner, dice: Dice, start: number): Ambiguity | undefined {
  const { at, next, text } = scan;
  scan.advance();
  const compound = next === "!" && scan.take("!");
  dice.explode = { on: { low: dice.sides, high: dice.sides }, compound };
  if (scan.next === "p" && scan.at === scan.end) scan.refuse("there is no spelling for penetrating dice.", at);
  if (scan.next === "o" && /^o(?![a-mo-z]|n\s*[a-z])/i.test(text.slice(scan.at))) {
    scan.advance();
    if (!scan.take("n")) scan.refuse("there is no spelling for dice that explode only once.", at);
    dice.explode.on = faces(scan) ?? scan.refuse("name the faces that explode, as in 5d6!!on>=5.");
    return undefined;
  }
  if (next === "!") refuseStrict(scan, start);
  const from = scan.at;
  const range = comparison(scan);
  if (range && compound) return { range, signs: at, from, to: scan.end };
  const named = range ?? faces(scan);
  if (named && !range && next === "x") {
    const [times, on] = ["*", "x="].map((sign) => text.slice(start, at) + sign + named.low);
    const otherwise = facesWithin(named, dice.sides) > 0 ? `, or ${on} to explode on that face` : "";
    const repeated =
      named.low <= MOST_REPEATS ? `${named.low}#${text.slice(start, at).trim()} to roll it again and again, ` : "";
    scan.refuse(`write ${repeated}${times} to multiply${otherwise}.`, at, "ambiguous");
  }
  if (named) dice.explode.on = named;
  return undefined;
}

function settle(scan: Scanner, dice: Dice, { range, signs, from, to }: Ambiguity, start: number): void {
  if (dice.target) dice.explode = { on: range, compound: true };
  else if (facesWithin(range, dice.sides) === 0) dice.target = range;
  else {
    const { text, end } = scan;
    const [before, compared, after] = [text.slice(start, signs), text.slice(from, to), text.slice(to, end)];
    const counting = `${before}${compared}!!${after} to count dice`;
    const triggering = `${before}!!on${compared}${after} to roll those faces again`;
    scan.refuse(`${compared} could be a target or a trigger. Write ${counting}, or ${triggering}.`, from, "ambiguous");
  }
}

/** Whether a label without its `#` comes next, such as "damage", and not a rule with the same first letter. */
function startsWord({ text, at }: Scanner): boolean {
  if (!isLetter(text, at) || !isLetter(text, at + 1)) return false;
  RULE.lastIndex = at;
  return !RULE.test(text);
}

/** Anything past ASCII counts, for a word such as "Tür". */
function isLetter(text: string, at: number): boolean {
  const code = at < text.length ? text.charCodeAt(at) : 0;
  return ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 0xc0 && code < 0x2000);
}
