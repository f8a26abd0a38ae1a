const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const WORD = `${RIGHT_TO_LEFT.source}[${RIGHT_TO_LEFT.source.slice(1, -1)}\\u200c\\u200d]*`;
/** A quotation that starts in such a script, or words of it with only a space or a name's own marks between them. */
const RUN = new RegExp(`(?<=“)${WORD}[^”]*(?=”)|${WORD}(?:(?:\\.? |['’"-])${WORD})*`, "g");

// Unicode's first-strong isolate, its end, and the left-to-right mark.
const [OPEN, CLOSE, LEFT_TO_RIGHT] = ["\u2068", "\u2069", "\u200e"];

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

function isolateLine(line: string): string {
  const words = line.match(/[\p{L}\p{M}]+/gu) ?? [];
  const theirs = words.filter(hasRightToLeft).length;
  if (theirs === 0) return line;
  // It is written in that script, with perhaps a foreign name in it.
  if (theirs > 3 * (words.length - theirs)) return line.replace(/\S.*\S|\S/, `${OPEN}$&${CLOSE}`);
  return LEFT_TO_RIGHT + line.replace(RUN, `${OPEN}$&${CLOSE}`);
}

/** Text in which a Hebrew or Arabic name reads in its own order, and draws no neighbouring number or name into it. */
export function isolated(text: string): string {
  return hasRightToLeft(text) && !text.includes(OPEN) ? text.replace(/.+/g, isolateLine) : text;
}
