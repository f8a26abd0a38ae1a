import { isObject, type JsonObject } from "../../engine/json.ts";
import { Refusal } from "../../refusal.ts";
import { concat } from "../bytes.ts";
import { CAMPAIGN_LIMITS, FORMAT } from "./format.ts";

export interface FileLine {
  number: number;
  size: number;
  /** Without the spaces around it. */
  text: string;
  value: JsonObject;
}

export function damaged(line: number, how: string): Refusal {
  return new Refusal(`The campaign file is damaged at line ${line}: ${how}.`, "damaged");
}

export function cutShort(): Refusal {
  return new Refusal("The campaign file is cut short: its end is missing. Copy or export it again.", "truncated");
}

export function tooLarge(limit: number): Refusal {
  return new Refusal(`The campaign file is too large: the limit here is ${limit / 1e6} MB.`, "too-large");
}

/** What people mistake for a campaign file, by how it starts when read byte by byte. */
const OTHER_FILES: readonly [RegExp, string][] = [
  [/^(\xff\xfe|\xfe\xff)/, "It was saved as UTF-16. Save it again as UTF-8."],
  [/^(PK\p{Cc}|\p{Cc}\x8b)/u, "It is compressed. Unpack it first."],
  [/^SQLite format/, "It is a backup of a whole server. Use seance restore for that."],
  [/seance-campaign/, "It has been reformatted. A campaign file has one JSON value on each line."],
  [/\b(game|kind)"?\s*:/i, "It looks like a character file. Load that at a table, where characters are made."],
];

function foreign(start: Uint8Array): Refusal {
  const text = String.fromCharCode(...start);
  const hint = OTHER_FILES.find(([looks]) => looks.test(text))?.[1] ?? "Export one from its table.";
  return new Refusal(`That is not a Seance campaign file. ${hint}`, "foreign");
}

function startsAHeading(line: string): boolean {
  return line.includes(`{"format":"${FORMAT}"`) && !line.includes("}\r{");
}

/** The JSON object on each line that is not blank. The first is known to name the format. */
export async function* fileLines(bytes: AsyncIterable<Uint8Array>, limit: number): AsyncGenerator<FileLine> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let start: Uint8Array = new Uint8Array();
  let parts: Uint8Array[] = [];
  let [total, size, number, begun] = [0, 0, 1, false];

  const lineOf = (ended: boolean): FileLine | undefined => {
    const line = concat(parts);
    let text = "";
    let value: unknown;
    try {
      text = decoder.decode(line).trim();
      if (text === "") return undefined;
      value = JSON.parse(text);
    } catch {
      if (!ended && (begun || startsAHeading(new TextDecoder().decode(line)))) throw cutShort();
    }
    if (!begun && !(isObject(value) && value.format === FORMAT)) throw foreign(start);
    if (!isObject(value)) throw damaged(number, "it is not a JSON object in UTF-8");
    begun = true;
    return { number, size, text, value };
  };

  for await (const chunk of bytes) {
    total += chunk.length;
    if (total > limit) throw tooLarge(limit);
    if (start.length < 500) start = concat([start, chunk.subarray(0, 500)]);
    for (let from = 0; from < chunk.length; ) {
      const end = chunk.indexOf(10, from);
      const part = chunk.subarray(from, end < 0 ? chunk.length : end);
      parts.push(part);
      size += part.length;
      if (size > CAMPAIGN_LIMITS.lineBytes) {
        throw begun ? damaged(number, `it is over ${CAMPAIGN_LIMITS.lineBytes / 1e6} MB long`) : foreign(start);
      }
      if (end < 0) break;
      const line = size > 0 && lineOf(true);
      if (line) yield line;
      [parts, size, from] = [[], 0, end + 1];
      number++;
    }
  }
  const line = lineOf(false);
  if (line) yield line;
}
