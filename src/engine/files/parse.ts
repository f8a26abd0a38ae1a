import { isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, type Scalar, visit } from "yaml";
import type { RefusalCode } from "../../refusal.ts";
import { Refusal } from "../../refusal.ts";
import type { Json, JsonObject } from "../json.ts";

/** `values` counts what aliases repeat, so a small file cannot stand for a huge one. */
const FILE_LIMITS = { bytes: 500_000, depth: 20, values: 50_000 } as const;

export function checkFileSize(bytes: number): void {
  if (bytes > FILE_LIMITS.bytes) {
    throw new Refusal(`The file is too large: the limit is ${FILE_LIMITS.bytes / 1000} kB.`, "limit");
  }
}

/**
 * The fields of a YAML or JSON file. A value that would not be written back as it was typed, such as `007`, stays
 * text, since only a schema knows whether it is a name or a number.
 */
export function parseFile(file: Uint8Array | string): JsonObject {
  checkFileSize(file.length);
  const lines = new LineCounter();
  const refusal = (offset: number | undefined, why: string, code: RefusalCode = "malformed"): Refusal =>
    new Refusal(`Line ${lines.linePos(offset ?? 0).line}: ${why}`, code);
  const text = stripPasteMarks(textOf(file));
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, uniqueKeys: false });
  const [error] = document.errors;
  const comment = error ? text.search(/^ *\/[/*]/m) : -1;
  if (comment >= 0) throw refusal(comment, "start a comment with #.");
  if (error) throw refusal(error.pos[0], HINTS[error.code] ?? `this is not YAML or JSON. ${error.message}.`);

  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node | undefined>();
  visit(document, {
    Node(_, node, above) {
      if (above.length > 2 * FILE_LIMITS.depth) throw refusal(node.range?.[0], TOO_DEEP, "limit");
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });

  let values = 0;
  const plain = (node: unknown, depth: number): Json => {
    if (++values > FILE_LIMITS.values) {
      throw new Refusal(`The file holds over ${FILE_LIMITS.values} values, counting what aliases repeat.`, "limit");
    }
    if (isAlias(node)) {
      const target = targets.get(node);
      if (!target) throw refusal(node.range?.[0], "put text that starts with * in quotes.");
      if (depth > FILE_LIMITS.depth) throw refusal(node.range?.[0], TOO_DEEP, "limit");
      return plain(target, depth);
    }
    if (isScalar(node)) return scalar(node);
    if (isSeq(node)) return node.items.map((item) => plain(item, depth + 1));
    if (!isMap(node)) return null;
    const fields: JsonObject = Object.create(null);
    for (const { key, value } of node.items) {
      if (!isScalar(key)) throw refusal(node.range?.[0], "a key must be plain text.");
      const name = key.source ?? "";
      if (name in fields) throw refusal(key.range?.[0], `"${name.slice(0, 60)}" is given twice. Keep one.`);
      fields[name] = plain(value, depth + 1);
    }
    return fields;
  };

  if (isMap(document.contents)) return plain(document.contents, 0) as JsonObject;
  const cause = document.contents === null ? "The file is empty." : "The file is not a set of fields.";
  throw new Refusal(`${cause} It should have lines such as "game: ghostlight".`, "malformed");
}

const TOO_DEEP = `this is nested more than ${FILE_LIMITS.depth} levels deep.`;

const HINTS: Readonly<Record<string, string>> = {
  MULTIPLE_DOCS: "a second document starts here. Keep one in a file.",
  TAB_AS_INDENT: "indent with spaces, not tabs.",
  BLOCK_AS_IMPLICIT_KEY: "check the indentation, and put any text that holds a colon in quotes.",
  MULTILINE_IMPLICIT_KEY: 'write each field as "name: value", with a space after the colon.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

function textOf(file: Uint8Array | string): string {
  try {
    const text = typeof file === "string" ? file : new TextDecoder("utf-8", { fatal: true }).decode(file);
    if (!text.includes("\0")) return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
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
