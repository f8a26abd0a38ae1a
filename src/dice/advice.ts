import type { Scanner } from "./scanner.ts";

/** What is left of a roll, and what to say of it. `before` is the roll up to there. */
type Advice = readonly [rest: RegExp, advise: (before: string, ...found: string[]) => string];

const none = (what: string) => (): string => `there is no spelling for ${what}.`;
const face = (typed = ""): string => typed.replace(/^(?=\d)/, "=");

/** Other tools' spellings, and people's own. The first that fits is given. */
const AFTER_A_ROLL: readonly Advice[] = [
  [/^\)/, () => "this bracket was never opened. Take it out, or add a ( before it."],
  [/^[.,]\d/, () => "use whole numbers, one roll at a time. For a half, write /2."],
  [/^[,;]/, () => "make one roll at a time. To repeat a roll, write as in 6#4d6kh3."],
  [
    /^([<>=≤≥]=?)\s*(\d+)/,
    (before, sign, goal) => `write ${before.replace(/^(\d+\s*#\s*)?/, "$&(")})${sign}${goal} to compare the total.`,
  ],
  [
    /^x\s*(\d+)$/,
    (before, times) => `write ${before}*${times} to multiply, or ${times}#${before} to roll it again and again.`,
  ],
  [/^(adv|dis)/, () => "write 2d20kh for advantage, or 2d20kl for disadvantage."],
  [
    /^(?:keep|take)\s*(?:the\s*)?(h|b|l|w)?[a-z]*\s*(\d*)/,
    (before, end = "h", count) => `write ${before}k${"hb".includes(end) ? "h" : "l"}${count}.`,
  ],
  [
    /^drop\s*(?:the\s*)?(h|b|l|w)?[a-z]*\s*(\d*)/,
    (before, end = "l", count) => `write ${before}d${"hb".includes(end) ? "h" : "l"}${count}.`,
  ],
  [/^p([hl])(\d+)/, (before, end, count) => `write ${before}d${end}${count} to drop dice.`],
  [/^ie\s*(\d*)/, (before, from) => `write ${before}!${from && `>=${from}`} to explode.`],
  [
    /^e(?:xplod[a-z]*)?\s*(\d*)(?![a-z])/,
    (before, on) =>
      `write ${before}!${face(on)} to explode for as long as they do. There is no spelling for only once.`,
  ],
  [/^ir\s*(\d+)/, (before, upTo) => `write ${before}rr<=${upTo} to roll again until clear.`],
  [/^xo(?![a-z])/, none("dice that explode only once")],
  [/^ra\s*\d/, none("rolling again once and adding")],
  [/^(mi|ma|min|max)\s*\d/, none("a least or greatest face")],
  [/^(f|b|sf)\s*[<>=\d]/, none("failures that take successes away")],
  [/^(s[ad]?|ns|ul|nr)(?![a-z\d])/, (before) => `the faces are always shown as they fell. Write ${before}.`],
  [/^(mt?|even|odd|ms|p)(?![a-z])/, none("that way of reading dice")],
  [/^(%|\^)/, none("a remainder or a power")],
  [
    /^(!|k[hl\d]|d[hl](?![a-z])|r[or](?![a-z])|r\d)/,
    () => "this goes straight after its dice, as in 4d6kh3+2 or 3d6!+2.",
  ],
  [/^d\d/, () => "write the number of dice as one number, and put + between kinds of dice."],
];

const AFTER_A_NUMBER: readonly Advice[] = [
  [
    /^(?:x|times)?\s*([(\d]*d[\d%f].*)/,
    (times, roll) => `write ${times}#${roll} to roll it again and again, or put + - * or / between.`,
  ],
  [/^[wtknzдк]\s*(\d+.*)/, (count, rest) => `if that letter stands for "die", write ${count}d${rest}.`],
];

const IN_PLACE_OF_A_ROLL: readonly Advice[] = [
  [/^[wtknzдк]\s*(\d+.*)/, (before, rest) => `if that letter stands for "die", write ${before}d${rest}.`],
  [/^floor\s*(\(.*)/, (before, rest) => `/ rounds down by itself. Write ${before}${rest}.`],
  [/^(ceil|round|abs|min|max|sqrt)\s*\(/, none("functions")],
  [/^repeat\s*\((.*),\s*(\d+)\s*\)$/, (_, roll, times) => `write ${times}#${roll}.`],
  [/^\{([^,{}]*)\}\s*>=?\s*(\d+)$/, (_, roll, goal) => `write (${roll})>=${goal} to compare the total.`],
  [/^\{/, none("groups in braces")],
  [/^\[\[(.*)\]\]$/, (_, roll) => `write ${roll}, with no square brackets.`],
  [/^[@&?]/, () => "a roll cannot name a value on a sheet. Write its number."],
  [
    /^\//,
    (before) =>
      before.endsWith("/") ? "one / divides and rounds down." : "write the roll without its command, as in 2d6+3.",
  ],
  [/^\*/, none("a power")],
];

function adviceFrom(all: readonly Advice[], { text, at }: Scanner): string | undefined {
  const [before, rest] = [text.slice(0, at).trim(), text.slice(at).normalize("NFKC").trim().toLowerCase()];
  for (const [pattern, advise] of all) {
    const found = pattern.exec(rest);
    if (found) return advise(before, ...found.slice(1));
  }
  return undefined;
}

/** Why reading stopped short, and what to write. */
export function leftOver(scan: Scanner): string {
  const before = scan.text.slice(0, scan.at).trim();
  const advice = (/^\d+$/.test(before) && adviceFrom(AFTER_A_NUMBER, scan)) || adviceFrom(AFTER_A_ROLL, scan);
  if (advice) return advice;
  if (/^[(\d]/.test(scan.next)) return `put + - * or / before ${scan.quoted()}.`;
  return `${scan.quoted()} is not read here. Dice can take kh, kl, dh, dl, !, !!, ro, rr or >=. A label with numbers, signs or rules in it goes after #.`;
}

/** Why what stands where dice or a number should is neither. */
export function notARoll(scan: Scanner): string {
  if (scan.next === "" || scan.next === "#") return "write dice or a number here, as in 2d6+3.";
  return (
    adviceFrom(IN_PLACE_OF_A_ROLL, scan) ?? `${scan.quoted()} is not a roll. Write dice or a number here, as in 2d6+3.`
  );
}
