import { isMap, isScalar } from "yaml";
import type * as z from "zod";
import { checkFileSize, type Fault, faultInWords, textOf, YamlFile } from "../../../engine/files/parse.ts";
import type { JsonObject } from "../../../engine/json.ts";
import { foldName } from "../../../engine/names.ts";
import { Refusal } from "../../../refusal.ts";
import { FILE_LIMITS } from "../limits.ts";
import { Proofreader, type Slip } from "./prose.ts";
import { requote } from "./requote.ts";

const MOST_FAULTS = 30;

export interface TypedFields {
  fields: JsonObject;
  /** Prose that YAML took for its own. It is whole in `fields`. */
  slips: Slip[];
  /** The line of a dotted path, or of the nearest thing that holds it. */
  lineOf(path: string): number | undefined;
}

/** A YAML or JSON file that is full of prose. */
export class TypedFile {
  private readonly yaml: YamlFile;
  private readonly requoted: Fault[] = [];

  constructor(file: Uint8Array | string) {
    checkFileSize(file.length, FILE_LIMITS.text.bytes);
    this.yaml = new YamlFile(textOf(file), FILE_LIMITS.text);
    if (this.yaml.faults.length === 0) return;
    const { text, slips } = requote(this.yaml.text);
    if (slips.length > 0) this.yaml = new YamlFile(text, FILE_LIMITS.text);
    this.requoted = slips;
  }

  /** The text of `game` or `kind`. Without it, a file that cannot be read is refused for that. */
  heading(name: string): string | undefined {
    const { contents } = this.yaml.document;
    const pairs = isMap(contents) ? contents.items : [];
    const [pair, twin] = pairs.filter(({ key }) => isScalar(key) && foldName(key.source ?? "") === name);
    if (twin) throw new Refusal(`"${name}" is given twice. Keep one.`, "malformed");
    const typed = isScalar(pair?.value) ? pair.value.source?.trim().slice(0, 60) : undefined;
    if (!typed && (!isMap(contents) || this.yaml.faults.length > 0)) this.fieldsOrRefusal([]);
    return typed || undefined;
  }

  /** `schema` says where text is wanted. A file whose outline cannot be made out is refused, with all its faults. */
  read(schema: z.ZodType): TypedFields {
    const { slips, lines } = new Proofreader(this.yaml, schema);
    const fields = this.fieldsOrRefusal(slips);
    const paths = new Map([...lines].toReversed().map(([path, line]) => [line, path]));
    const lineOf = (path: string): number | undefined =>
      path ? (lines.get(path) ?? lineOf(path.slice(0, Math.max(0, path.lastIndexOf("."))))) : undefined;
    const requoted = this.requoted.map((slip) => ({ ...slip, path: paths.get(slip.line) ?? "" }));
    return { fields, slips: [...requoted, ...slips], lineOf };
  }

  private fieldsOrRefusal(slips: readonly Fault[]): JsonObject {
    const { faults } = this.yaml;
    const isBroken = faults.length > 0;
    const fields = this.yaml.fields();
    if (faults.length === 0) return fields;
    // One mistake often upsets the lines after it in the same way, and what the parser makes of those is not trusted.
    const first = new Map(faults.toReversed().map((fault) => [fault.line, fault]));
    const own = [...first.values()].filter(({ line, why }) => first.get(line - 1)?.why !== why);
    const sure = slips.filter(({ line }) => !isBroken || !first.has(line));
    const all = [...own, ...this.requoted, ...sure].sort((a, b) => a.line - b.line);
    const more = all.length > MOST_FAULTS ? [`There are ${all.length - MOST_FAULTS} more.`] : [];
    throw new Refusal([...all.slice(0, MOST_FAULTS).map(faultInWords), ...more].join("\n"), "malformed");
  }
}
