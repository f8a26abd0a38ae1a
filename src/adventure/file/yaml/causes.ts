const QUOTE_IT = "Put the whole text in quotes.";

export const COMMA_IN_FIELDS = `Inside { }, a comma ends the text. ${QUOTE_IT}`;
export const COMMA_IN_LIST =
  'Inside [ ], a comma starts another variant. Put each variant in quotes, or on a line of its own after "- ".';
export const HASH = `A # after a space starts a comment, which would cut the text short. ${QUOTE_IT} Before a real comment, leave two spaces.`;

/** Why YAML does not take this for text when it stands without quotes. */
export function causeIn(text: string): string {
  if (/^"[^"]*\\[^"]*"$/.test(text)) return "Inside double quotes, a \\ starts an escape. Use single quotes.";
  if (/^["']/.test(text)) {
    return "Text that starts with a quotation mark ends at the next one. Write >- in its place, and the text on the next line, indented.";
  }
  const start = /^(?:\{\w+\}|[-?:](?=\s)|[[\]{}*&!|>@`%,])/.exec(text)?.[0];
  if (start) return `YAML takes ${start} at the start of a text for its own. ${QUOTE_IT}`;
  if (/:(\s|$)/.test(text)) return `A colon and a space start a new field. ${QUOTE_IT}`;
  return /(^|\s)#/.test(text) ? HASH : `Inside { } or [ ], text cannot hold a bracket or a brace. ${QUOTE_IT}`;
}

/** Lines as YAML joins them: with a space, or with a line break for each blank line. */
export function unwrapped(lines: string): string {
  return lines
    .split("\n")
    .map((line) => line.trim())
    .join("\n")
    .trim()
    .replace(/\n(\n*)/g, (_, blank: string) => blank || " ");
}

export function endsSentence(text: string): boolean {
  return /[.!?…。！？]["'”’)*_]{0,3}$/.test(text.slice(-4));
}
