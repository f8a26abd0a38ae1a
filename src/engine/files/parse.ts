import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
  visit,
} from "yaml";
import { Refusal } from "../../refusal.ts";
import type { Json, JsonObject } from "../json.ts";

export interface FileLimits {
  bytes: number;
  /** It counts what aliases repeat, so a small file cannot stand for a huge one. */
  values: number;
}

const FILE_LIMITS: FileLimits = { bytes: 500_000, values: 50_000 };
const MOST_DEPTH = 20;

export function checkFileSize(bytes: number, most = FILE_LIMITS.bytes): void {
  if (bytes <= most) return;
  const limit = most < 1_000_000 ? `${most / 1000} kB` : `${most / 1_000_000} MB`;
  throw new Refusal(`The file is too large: the limit is ${limit}.`, "limit");
}

/** Something that keeps a file from being read. */
export interface Fault {
  line: number;
  why: string;
}

export function faultInWords({ line, why }: Fault): string {
  return `Line ${line}: ${why}`;
}

/** A YAML or JSON text, as far as it can be parsed. Past a limit, it is refused. */
export class YamlFile {
  readonly document: Document.Parsed;
  readonly faults: Fault[];
  /** What each alias stands for, if anything. */
  readonly targets = new Map<Alias, Node | undefined>();
  private readonly lines = new LineCounter();

  constructor(
    readonly text: string,
    private readonly limits = FILE_LIMITS,
  ) {
    this.countMarks();
    this.document = parseYaml(text, this.lines);
    const { errors } = this.document;
    const comment = errors.length > 0 ? text.search(/^ *\/[/*]/m) : -1;
    this.faults =
      comment >= 0
        ? [{ line: this.lineAt(comment), why: "start a comment with #." }]
        : errors.map(({ pos, code, message }) => ({
            line: this.lineAt(pos[0]),
            why: HINTS[code] ?? `this is not YAML or JSON. ${message}.`,
          }));
    const anchors = new Map<string, Node>();
    visit(this.document, {
      Node: (_, node, above) => {
        if (above.length > 2 * MOST_DEPTH) throw this.tooDeep(node);
        if (isAlias(node)) this.targets.set(node, anchors.get(node.source));
        else if (node.anchor) anchors.set(node.anchor, node);
      },
    });
  }

  lineAt(offset = 0): number {
    return this.lines.linePos(offset).line;
  }

  /**
   * Its fields, which are whole only if there are no `faults` afterwards. A value that would not be written back as it
   * was typed, such as `007`, stays text, since only a schema knows whether it is a name or a number.
   */
  fields(): JsonObject {
    const fault = (node: Node, why: string): null => {
      this.faults.push({ line: this.lineAt(node.range?.[0]), why });
      return null;
    };
    let values = 0;
    const plain = (node: unknown, depth: number): Json => {
      if (++values > this.limits.values) throw this.tooMany("values, counting what aliases repeat");
      if (isAlias(node)) {
        const target = this.targets.get(node);
        if (!target) return fault(node, "put text that starts with * in quotes.");
        if (depth > MOST_DEPTH) throw this.tooDeep(node);
        return plain(target, depth);
      }
      if (isScalar(node)) return scalar(node);
      if (isSeq(node)) return node.items.map((item) => plain(item, depth + 1));
      if (!isMap(node)) return null;
      const fields: JsonObject = Object.create(null);
      for (const { key, value } of node.items) {
        const name = isScalar(key) ? (key.source ?? "") : "";
        if (!isScalar(key)) fault(node, "a key must be plain text.");
        else if (name in fields) fault(key, `"${name.slice(0, 60)}" is given twice. Keep one.`);
        else fields[name] = plain(value, depth + 1);
      }
      return fields;
    };
    const { contents } = this.document;
    if (isMap(contents)) return plain(contents, 0) as JsonObject;
    if (this.faults.length > 0) return {};
    const cause = contents === null ? "The file is empty." : "The file is not a set of fields.";
    throw new Refusal(`${cause} It should have lines such as "game: ghostlight".`, "malformed");
  }

  /** The parser spends a kilobyte on each mark, so those that no file within the limit could have are counted first. */
  private countMarks(): void {
    const { values } = this.limits;
    if (this.text.length <= values) return;
    const counts = new Map<string, number>();
    let all = 0;
    for (const token of new Lexer().lex(this.text)) {
      const mark = token.charAt(0);
      if (mark <= " " || mark === "#") continue;
      const count = (counts.get(mark) ?? 0) + 1;
      counts.set(mark, count);
      if (count > values && /[,:?[\]{}]/.test(mark)) throw this.tooMany(`of the mark ${mark}`);
      if (++all > MARKS_A_VALUE * values) throw this.tooMany("values");
    }
  }

  private tooMany(what: string): Refusal {
    return new Refusal(`The file holds over ${this.limits.values} ${what}.`, "limit");
  }

  private tooDeep(node: Node): Refusal {
    return new Refusal(faultInWords({ line: this.lineAt(node.range?.[0]), why: TOO_DEEP }), "limit");
  }
}

/** Its key, a colon, two brackets and a comma. */
const MARKS_A_VALUE = 5;

export function parseYaml(text: string, lineCounter?: LineCounter): Document.Parsed {
  // The library makes an Error of each mistake, and nearly all of their cost is in stack traces that nobody reads.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The fields of a YAML or JSON file. Its first fault is refused. */
export function parseFile(file: Uint8Array | string): JsonObject {
  checkFileSize(file.length);
  const yaml = new YamlFile(textOf(file));
  const fields = yaml.faults.length === 0 ? yaml.fields() : {};
  if (yaml.faults[0]) throw new Refusal(faultInWords(yaml.faults[0]), "malformed");
  return fields;
}

const TOO_DEEP = `this is nested more than ${MOST_DEPTH} levels deep.`;

const HINTS: Readonly<Record<string, string>> = {
  MULTIPLE_DOCS: "a second document starts here. Keep one in a file.",
  TAB_AS_INDENT: "indent with spaces, not tabs.",
  BLOCK_AS_IMPLICIT_KEY: "check the indentation, and put any text that holds a colon in quotes.",
  MULTILINE_IMPLICIT_KEY: 'write each field as "name: value", with a space after the colon.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

export function textOf(file: Uint8Array | string): string {
  try {
    const text = typeof file === "string" ? file : new TextDecoder("utf-8", { fatal: true }).decode(file);
    if (!text.includes("\0")) return stripPasteMarks(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"));
  } catch {
    // Refused below.
  }
  throw new Refusal("The file is not UTF-8 text. Save it again with the encoding set to UTF-8.", "malformed");
}

/** Text copied from a chat or a web page brings a code fence, and no-break spaces where YAML needs plain ones. */
function stripPasteMarks(text: string): string {
  const fenced = text.trimStart().startsWith("```");
  return (fenced ? text.replace(/^```.*/gm, "") : text).replace(/^[ \u00A0-]*(\w[\w ]{0,60}:\u00A0)?/gm, (start) =>
    start.replaceAll("\u00A0", " "),
  );
}

function scalar({ value, source = "" }: Scalar): Json {
  if (value === null) return source === "Null" ? source : null;
  return (typeof value === "number" || typeof value === "boolean") && String(value) === source ? value : source;
}
