import { type Fault, parseYaml } from "../../../engine/files/parse.ts";
import { causeIn, unwrapped } from "./causes.ts";

// Prose that breaks YAML's syntax would hide all that follows it. Here each such text is put in quotes, on the lines
// that it had, so that the rest of the file can be read and the text is kept whole.

/** Its indentation and dashes, its key if it has one, and its value. */
const ENTRY = /^( *(?:- +){0,9})(?:([\w-]{1,40}): +)?(\S.*)$/;
const FIELD = /^ *(- +)?[a-z][\w-]*:( |$)/;
const COMMENT = /(?:^ {0,80}| {2})# .*$/gm;
const FLOW_FIELDS = /^\{\s*["\w -]+:/;
/** A value inside { }, up to the next field or the closing brace. It may hold a {role}. */
const FLOW_VALUE =
  /(?<=[{,]\s{0,40}[\w-]{1,40}: )(?!\s|\[(?![\w ]{1,40}\] \w)|\{\s?[\w -]{1,40}:|\{\s?\})(?:\{\w+\}|[^{}])+?(?=,\s{0,40}[\w-]{1,40}:\s|\s{0,40}\})/g;
const LONGEST_FLOW = 12_000;
const MOST_MENDED = 200;

function parses(yaml: string): boolean {
  return parseYaml(yaml).errors.length === 0;
}

function isValue(value: string): boolean {
  return !/^[^\p{L}\p{N}]|:(\s|$)|\s#/u.test(value) || parses(`- key: ${value.replaceAll("\n", "\n   ")}`);
}

function quoted(text: string, causes: string[]): string {
  const words = unwrapped(text);
  causes.push(causeIn(words));
  return JSON.stringify(words) + "\n".repeat(text.split("\n").length - 1);
}

function mendFlow(flow: string, causes: string[]): string {
  const mend = (text: string): string => (parses(`{ key: ${text} }`) ? text : quoted(text, causes));
  const variants = flow.includes("[", 1) || /\{\s*\w+:/.test(flow) ? undefined : /^\[(.*)\]$/s.exec(flow)?.[1];
  if (variants === undefined) return flow.replace(FLOW_VALUE, mend);
  return `[${variants
    .split(/(?<=[.!?…"”]),/)
    .map(mend)
    .join(",")}]`;
}

/** The value with its prose in quotes, or nothing if that is not what is wrong with it. */
function mend(value: string, causes: string[]): string | undefined {
  if (/^[|>][-+\d]{0,2} *(#.*)?(\n|$)/.test(value)) return undefined;
  const bare = value.replace(COMMENT, "");
  const isList = bare.startsWith("[") && (bare.trimEnd().endsWith("]") || !bare.includes("]"));
  if (isList || FLOW_FIELDS.test(bare)) {
    const flow = bare.trimEnd();
    const mended = flow.length > LONGEST_FLOW ? flow : mendFlow(flow, causes);
    return isValue(mended) ? mended + bare.slice(flow.length) : undefined;
  }
  // A field below it is more likely to be indented wrongly than to be part of the text.
  const lines = bare.split("\n");
  const end = lines.findIndex((line, at) => at > 0 && FIELD.test(line));
  const [text, rest] = end < 0 ? [bare, []] : [lines.slice(0, end).join("\n"), lines.slice(end)];
  return isValue(text) ? undefined : [quoted(text, causes), ...rest].join("\n");
}

/** The line after the last of a value that starts on line `at`, and goes on while lines are indented past `column`. */
function endOfValue(lines: readonly string[], at: number, column: number): number {
  const goesOn = (line: string): boolean => {
    const indent = line.search(/\S/);
    return indent < 0 || indent > column || /[\]}]/.test(line.charAt(indent));
  };
  let end = at + 1;
  while (end < lines.length && goesOn(lines[end] ?? "")) end++;
  return end;
}

/** The text with quotes round the prose that needs them, and why each did. */
export function requote(text: string): { text: string; slips: Fault[] } {
  const lines = text.split("\n");
  const slips: Fault[] = [];
  let isAwaited = false;
  for (let at = 0; at < lines.length && slips.length < MOST_MENDED; at++) {
    const line = lines[at] ?? "";
    const [, start = "", key, first = "#"] = ENTRY.exec(line) ?? [];
    const dash = start.lastIndexOf("-");
    const opens = key ? /^(&\S+ *)?(#.*)?$/.test(first) : /^[\w -]{1,40}:( +#.*| *)$/.test(first);
    if (!key && first.startsWith("#")) continue;
    const isText = key !== undefined || dash >= 0 || (isAwaited && !/^[\w -]{1,40}: /.test(first));
    isAwaited = opens;
    if (opens || !isText) continue;
    const end = endOfValue(lines, at, key ? start.length : dash >= 0 ? dash : start.length - 1);
    const value = [first, ...lines.slice(at + 1, end)].join("\n");
    const causes: string[] = [];
    const isSound = isValue(value) || (!key && dash >= 0 && parses(lines.slice(at, end).join("\n")));
    const mended = isSound ? undefined : mend(value, causes);
    if (mended !== undefined) {
      for (const [next, one] of (line.slice(0, -first.length) + mended).split("\n").entries()) lines[at + next] = one;
      for (const why of causes) slips.push({ line: at + 1, why });
    }
    at = end - 1;
  }
  return { text: lines.join("\n"), slips };
}
