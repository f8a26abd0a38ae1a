import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  Scalar,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type * as z from "zod";
import type { YamlFile } from "../../../engine/files/parse.ts";
import { LONGEST_NAME } from "../../../engine/kit/lengths.ts";
import { foldName, nearestName } from "../../../engine/names.ts";
import { LIMITS } from "../../format.ts";
import { COMMA_IN_FIELDS, COMMA_IN_LIST, causeIn, endsSentence, HASH, unwrapped } from "./causes.ts";
import { type Wanted, wantedBy } from "./wanted.ts";

export interface Slip {
  path: string;
  line: number;
  why: string;
}

const FIRST_WORDS = 40;

function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

function endOf(node: unknown): number {
  return (isNode(node) && node.range?.[1]) || 0;
}

function isPlain(node: unknown): node is Scalar {
  return isScalar(node) && node.type === "PLAIN";
}

function isEmpty(node: unknown): boolean {
  return node === null || (isScalar(node) && node.value === null && node.source !== "Null");
}

function keyOf({ key }: Pair): string {
  return isScalar(key) ? (key.source ?? "") : "";
}

function fieldIn({ fields }: Wanted, key: string) {
  const known = fields?.get(foldName(key));
  return known ?? fields?.get(nearestName(key, [...fields.keys()]) ?? "");
}

/**
 * Finds the prose that YAML has read without complaint as something else, or has cut short. Only a schema can tell,
 * by wanting text there. Each is put back whole in the document, and told as a slip.
 */
export class Proofreader {
  readonly slips: Slip[] = [];
  /** The line of each value, by its dotted path. */
  readonly lines = new Map<string, number>();
  private readonly aliased: ReadonlySet<unknown>;

  constructor(
    private readonly file: YamlFile,
    schema: z.ZodType,
  ) {
    this.aliased = new Set(file.targets.values());
    const { contents } = file.document;
    if (isMap(contents)) this.readFields(contents, wantedBy(schema), "");
  }

  private read(node: unknown, wanted: Wanted, path: string): unknown {
    if (!isNode(node)) return node;
    if (!this.lines.has(path)) this.lines.set(path, this.file.lineAt(startOf(node)));
    if (wanted.item && !wanted.text && !isSeq(node) && !isEmpty(node)) {
      return this.read(node, wantedBy(wanted.item), `${path}.0`);
    }
    const text = wanted.text > 0 ? this.misread(node, wanted, path) : undefined;
    if (text) return text;
    if (isMap(node)) this.readFields(node, wanted, `${path}.`);
    else if (isSeq(node)) this.readItems(node, wanted, path);
    return node;
  }

  /** Where text is wanted: the whole of what was typed, if it has been read as anything else. */
  private misread(node: Node, wanted: Wanted, path: string): Scalar | undefined {
    const { text, targets } = this.file;
    const [start, end] = [startOf(node), endOf(node)];
    if (isAlias(node)) return targets.get(node) ? undefined : this.restore(path, start, end);
    if (isMap(node) && (wanted.fields ? this.isSentence(node, wanted) : node.items.length === 1)) {
      return this.restore(path, start, end);
    }
    if (isSeq(node) && !wanted.item && node.items.length === 1) return this.restore(path, start, end);
    if (!isPlain(node)) return undefined;
    if ((node.tag && !node.tag.startsWith("tag:yaml.org")) || (node.anchor && !this.aliased.has(node))) {
      const before = text.slice(Math.max(0, start - 200), start);
      return this.restore(path, start - (/(?:(?<!\S)[&!]\S*\s*)+$/.exec(before)?.[0].length ?? 0), end);
    }
    const cut = this.cutAt(node, wanted.text > LONGEST_NAME);
    return cut === undefined ? undefined : this.restore(path, start, cut, HASH);
  }

  /** Such as `She said: go`, where a variant or a door may also be given as fields. */
  private isSentence({ items }: YAMLMap, wanted: Wanted): boolean {
    const [only] = items;
    return only !== undefined && items.length === 1 && !fieldIn(wanted, keyOf(only));
  }

  /** Where a comment ends that is more likely to be the rest of the text. */
  private cutAt(node: Scalar, isProse: boolean): number | undefined {
    const pattern = /( *(?:\n +)?)#(.*)/y;
    pattern.lastIndex = endOf(node);
    const [found, gap = "", words = ""] = pattern.exec(this.file.text) ?? [];
    if (!found || !words.trim()) return undefined;
    const isOpen = isProse && !!node.source && !endsSentence(node.source);
    const isJoined = !words.startsWith(" ");
    let isCut = /^\d/.test(words);
    if (gap.includes("\n")) isCut &&= isOpen;
    else if (gap.length < 2) isCut ||= isJoined || (!!node.source && (isProse ? isOpen : /^ \d+\s*$/.test(words)));
    return isCut ? pattern.lastIndex : undefined;
  }

  private restore(path: string, start: number, end: number, cause?: string): Scalar {
    const whole = unwrapped(this.file.text.slice(start, end));
    const first = whole.length > FIRST_WORDS ? `${whole.slice(0, FIRST_WORDS)}…` : whole;
    this.slips.push({ path, line: this.file.lineAt(start), why: `“${first}”: ${cause ?? causeIn(whole)}` });
    return Object.assign(new Scalar(whole), { source: whole, range: [start, end, end] });
  }

  private readFields(map: YAMLMap, wanted: Wanted, start: string): void {
    const kept: Pair[] = [];
    for (let at = 0; at < map.items.length; ) {
      const pair = map.items[at++] as Pair;
      const key = keyOf(pair);
      const field = fieldIn(wanted, key);
      const schema = field?.schema ?? wanted.value;
      const inner = wantedBy(schema);
      const path = start + (field?.name ?? key.trim());
      const line = this.file.lineAt(startOf(pair.key));
      this.lines.set(path, line).set(start + key.trim(), line);
      const from = at;
      while (map.flow && isPlain(pair.value) && this.runsOn(map.items[at - 1], map.items[at], wanted, inner)) at++;
      const last = map.items[at - 1] as Pair;
      if (at > from)
        pair.value = this.restore(path, startOf(pair.value), endOf(last.value ?? last.key), COMMA_IN_FIELDS);
      else if (map.flow && field && pair.value === null) {
        this.slips.push({
          path,
          line,
          why: `"${key}" has no value. Write "${key}: " and its value, or put the text that it belongs to in quotes.`,
        });
      }
      pair.value = this.read(pair.value, inner, path);
      kept.push(pair);
    }
    map.items = kept;
  }

  /** Whether what follows a comma inside { } is more of the text before it. */
  private runsOn(before: Pair | undefined, next: Pair | undefined, fields: Wanted, value: Wanted): boolean {
    if (!before || !next) return false;
    const isProse = value.text > LONGEST_NAME;
    if (next.value === null) return isProse || !fields.fields?.has(foldName(keyOf(next)));
    const said = this.file.text.slice(startOf(before.key), endOf(before.value ?? before.key));
    return isProse && !!fields.fields && !endsSentence(said) && !fieldIn(fields, keyOf(next));
  }

  private readItems(list: YAMLSeq, wanted: Wanted, path: string): void {
    const inner = wantedBy(wanted.item);
    // A game's own list of long texts may hold mere phrases, unless it has a sentence in it.
    const hasSentence = list.items.some((item) => isPlain(item) && endsSentence(item.source ?? ""));
    const areVariants = list.flow && inner.text > LIMITS.label && (wanted.text > 0 || hasSentence);
    const kept: unknown[] = [];
    for (let at = 0; at < list.items.length; ) {
      const item = list.items[at++];
      const here = `${path}.${kept.length}`;
      const from = at;
      while (areVariants && this.isOneSentence(list.items[at - 1], list.items[at])) at++;
      const whole = at > from ? this.restore(here, startOf(item), endOf(list.items[at - 1]), COMMA_IN_LIST) : item;
      const read = this.read(whole, inner, here);
      if (!isEmpty(read)) kept.push(read);
    }
    list.items = kept;
  }

  private isOneSentence(item: unknown, next: unknown): boolean {
    if (!isPlain(item) || next === undefined) return false;
    return !endsSentence(item.source ?? "") || (isPlain(next) && /^\p{Ll}/u.test(next.source ?? ""));
  }
}
