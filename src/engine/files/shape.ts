import type * as z from "zod";
import { wantInWords } from "../describe.ts";
import { isObject } from "../json.ts";
import { didYouMean, foldName, nearestName } from "../names.ts";
import { once } from "../once.ts";
import type { Problem } from "../sheets.ts";
import { capitalised } from "../words.ts";
import { choicesIn, coerce, describeLegal, type Leaf, nearest, placeholder, quote } from "./values.ts";

export interface ShapeResult<T> {
  /** Where there are problems, wrong values are mended or left out, so that the rest can still be judged. */
  data: T | undefined;
  problems: Problem[];
  /** All that was mended or left out, as it was typed. */
  strays: Stray[];
}

export interface Stray {
  path: readonly string[];
  typed: unknown;
  /** It is the kind of value that belongs there, but too long, too large or one too many. */
  fits: boolean;
}

/**
 * Reads what a person typed by a schema, forgiving letter case, outer spaces and quotes, and finding every mistake.
 * With `keepsOrder`, an item of a list that cannot be read leaves a blank one, so that the others keep their paths.
 */
export function readShape<T>(schema: z.ZodType<T>, raw: unknown, { keepsOrder = false } = {}): ShapeResult<T> {
  const root: Place = { path: [], problems: [], strays: [], keepsOrder };
  const { problems, strays } = root;
  const parsed = schema.safeParse(read(schema, raw, root, true));
  const known = new Set(problems.map(({ path }) => path));
  for (const issue of parsed.error?.issues ?? []) {
    const path = issue.path.map(String);
    if (!known.has(path.join("."))) report({ ...root, path }, capitalised(wantInWords(issue)));
  }
  return { data: parsed.data, problems, strays };
}

interface Place {
  path: readonly string[];
  problems: Problem[];
  strays: Stray[];
  keepsOrder: boolean;
}

type Wrapper = z.ZodOptional | z.ZodNullable | z.ZodDefault | z.ZodPrefault | z.ZodCatch | z.ZodReadonly;
type Schema = Leaf | Wrapper | z.ZodObject | z.ZodRecord | z.ZodArray | z.ZodTuple | z.ZodUnion | z.ZodPipe | z.ZodLazy;
type Fields = Readonly<Record<string, z.core.$ZodType>>;

const MOST_PROBLEMS = 200;

function report({ path, problems }: Place, message: string): undefined {
  if (problems.length >= MOST_PROBLEMS) return undefined;
  problems.push({ severity: "error", path: path.map((key) => key.slice(0, 60)).join("."), message });
  return undefined;
}

function setAside({ path, strays }: Place, typed: unknown, fits = false): void {
  strays.push({ path, typed, fits });
}

function within({ path, problems, strays, keepsOrder }: Place, key: string | number): Place {
  return { path: [...path, String(key)], problems, strays, keepsOrder };
}

/** A place whose problems are not told, or not yet. */
function silently(place: Place): Place {
  return { ...place, problems: [], strays: [] };
}

/** A value that is not `needed` gives nothing when it cannot be mended, and its default or its absence stands. */
function read(any: z.core.$ZodType, raw: unknown, place: Place, needed: boolean): unknown {
  const schema = any as Schema;
  const absent = raw === undefined || raw === null;
  switch (schema.type) {
    case "optional":
    case "default":
    case "prefault":
    case "catch":
      if (absent) return raw === null && schema.safeParse(null).success ? null : undefined;
      return read(schema.def.innerType, raw, place, false);
    case "nullable":
      return absent ? null : (read(schema.def.innerType, raw, place, false) ?? null);
    case "readonly":
      return read(schema.def.innerType, raw, place, needed);
    case "pipe":
      return read(schema.def.in, raw, place, needed);
    case "lazy":
      return read(schema.def.getter(), raw, place, needed);
    case "union":
      return readUnion(schema.options, raw, place, needed);
    case "object":
    case "record":
      if (absent || isObject(raw)) return readFields(schema, raw ?? {}, place);
      report(place, `Use fields written as "name: value", not ${quote(raw)}.`);
      setAside(place, raw);
      return needed ? readFields(schema, {}, silently(place)) : undefined;
    case "array":
    case "tuple":
      return readList(schema, absent ? [] : Array.isArray(raw) ? raw : [raw], place);
    case "string":
    case "number":
    case "boolean":
    case "enum":
    case "literal":
      return readLeaf(schema, raw, place) ?? (needed ? placeholder(schema) : undefined);
    default:
      return raw;
  }
}

function readLeaf(leaf: Leaf, raw: unknown, place: Place): unknown {
  const value = coerce(leaf, raw ?? "");
  const issue = leaf.safeParse(value).error?.issues[0];
  if (!issue && raw !== undefined) return value;
  setAside(place, value, typeof value === typeof placeholder(leaf) && choicesIn(leaf).length === 0);
  if (value === "") return report(place, `This is missing. Give ${describeLegal(leaf)}.`);
  const near = nearest(leaf, value);
  if (issue?.code === "custom" || issue?.code === "invalid_format") report(place, issue.message.replace(/\.?$/, "."));
  else if (near === undefined || choicesIn(leaf).length === 0)
    report(place, `Use ${describeLegal(leaf)}, not ${quote(value)}.`);
  else report(place, `There is no ${quote(value)}. Did you mean "${near}"?`);
  return leaf.safeParse(near).data;
}

/** The reading with the fewest mistakes. Anything can be read as text or a list of one, so those come last. */
function readUnion(options: readonly z.core.$ZodType[], raw: unknown, place: Place, needed: boolean): unknown {
  const readings = options.map((option) => {
    const trial = silently(place);
    const value = read(option, raw, trial, needed);
    const { type } = option as Schema;
    const fits = (option as Schema).safeParse(value).success;
    // However many mistakes a list has, it is still a list.
    const missesList = Array.isArray(raw) && type !== "array" && type !== "tuple" && trial.problems.length > 0;
    const wrongKind = missesList || (type === "object" || type === "record") !== isObject(raw);
    const loose = type === "string" ? 0.1 : type === "array" && !Array.isArray(raw) ? 0.2 : 0;
    return { value, trial, cost: trial.problems.length + (fits ? 0 : 0.5) + (wrongKind ? MOST_PROBLEMS : 0) + loose };
  });
  const best = readings.reduce((a, b) => (b.cost < a.cost ? b : a));
  place.problems.push(...best.trial.problems.slice(0, MOST_PROBLEMS - place.problems.length));
  for (const stray of best.trial.strays) place.strays.push(stray);
  return best.value;
}

function readList(schema: z.ZodArray | z.ZodTuple, items: unknown[], place: Place): unknown[] {
  if (schema.type === "tuple") {
    const slots = schema.def.items;
    if (items.length > slots.length) report(place, `List ${slots.length}, not ${items.length}.`);
    for (let i = slots.length; i < items.length; i++) setAside(within(place, i), items[i]);
    return slots.map((slot, i) => read(slot, items[i], within(place, i), true));
  }
  const [minimum, maximum] = lengthsOf(schema);
  if (items.length > maximum) report(place, `List at most ${maximum}, not ${items.length}.`);
  const list: unknown[] = items
    .slice(0, maximum)
    .map((item, i) => (item === null ? undefined : read(schema.element, item, within(place, i), place.keepsOrder)))
    .filter((item) => item !== undefined);
  for (let i = maximum; i < items.length; i++) {
    const trial = silently(place);
    const surplus = (schema.element as Schema).safeParse(read(schema.element, items[i], trial, true)).data;
    const fits = surplus !== undefined && trial.strays.length === 0;
    setAside(within(place, i), fits ? surplus : items[i], fits);
  }
  if (items.length < minimum) report(place, `List at least ${minimum}, not ${items.length}.`);
  while (list.length < minimum) list.push(read(schema.element, undefined, silently(place), true));
  return list;
}

type Length = z.core.$ZodCheckMinLengthDef | z.core.$ZodCheckMaxLengthDef | z.core.$ZodCheckLengthEqualsDef;

function lengthsOf(schema: z.ZodArray): [number, number] {
  let [least, most] = [0, Number.POSITIVE_INFINITY];
  for (const one of schema.def.checks ?? []) {
    const def = one._zod.def as Length;
    if (def.check === "min_length") least = def.minimum;
    if (def.check === "max_length") most = def.maximum;
    if (def.check === "length_equals") least = most = def.length;
  }
  return [least, most];
}

/** The keys that a schema names, whether each must be there, and the schema of any other key's value. */
function layoutOf(schema: z.ZodObject | z.ZodRecord): { fields: Fields; whole: boolean; other?: z.core.$ZodType } {
  if (schema.type === "object") {
    const { catchall } = schema.def;
    return { fields: schema.shape, whole: true, other: catchall?._zod.def.type === "never" ? undefined : catchall };
  }
  const names = choicesIn(schema.keyType as Leaf);
  if (names.length === 0) return { fields: {}, whole: false, other: schema.valueType };
  const fields = Object.fromEntries(names.map((name) => [name, schema.valueType]));
  const lacking = schema.safeParse({}).error?.issues.some(({ path }) => path.length > 0);
  return { fields, whole: lacking === true };
}

const keysIn = once((schema: z.ZodObject | z.ZodRecord) => {
  const layout = layoutOf(schema);
  const names = Object.keys(layout.fields);
  return { ...layout, names, spelled: new Map(names.map((name) => [foldName(name), name])) };
});

function readFields(schema: z.ZodObject | z.ZodRecord, raw: object, place: Place): Record<string, unknown> {
  const { fields, whole, other, names, spelled } = keysIn(schema);
  const typed = new Set(Object.keys(raw).map(foldName));
  const seen = new Map<string, string>();
  const given = new Map<string, unknown>();
  for (const [key, value] of Object.entries(raw)) {
    const fold = foldName(key);
    const earlier = seen.get(fold);
    const name = spelled.get(fold) ?? (other && key.trim());
    const here = within(place, name ?? key.trim());
    const before = given.size;
    seen.set(fold, key);
    if (earlier !== undefined) report(here, `${quote(earlier)} and ${quote(key)} are the same thing. Keep one.`);
    else if (name === "__proto__") report(here, "Use another name.");
    else if (name !== undefined) given.set(name, value);
    else if (place.problems.length < MOST_PROBLEMS) {
      report(here, `There is no ${quote(key.trim())} here. ${didYouMean(key, names)}`);
      // Read as what was likely meant, or the one slip would also be told as a gap.
      const likely = nearestName(key, names);
      if (likely !== undefined && !typed.has(foldName(likely)) && !given.has(likely)) given.set(likely, value);
    }
    if (given.size === before) setAside(here, value);
  }
  if (whole) for (const name of names) if (!given.has(name)) given.set(name, undefined);
  const result: Record<string, unknown> = {};
  for (const [name, value] of given) {
    const field = Object.hasOwn(fields, name) ? fields[name] : other;
    const here = within(place, name);
    const badKey = schema.type === "record" && other && !(schema.keyType as Leaf).safeParse(name).success;
    if (badKey) report(here, `For a name here, use ${describeLegal(schema.keyType as Leaf)}.`);
    if (badKey) setAside(here, value);
    const item = field && !badKey ? read(field, value, here, whole) : undefined;
    if (item !== undefined) result[name] = item;
  }
  return result;
}
