import { sum } from "../../engine/lists.ts";
import { listed } from "../../engine/words.ts";
import { Refusal } from "../../refusal.ts";
import { FILE_LIMITS, megabytes } from "./limits.ts";
import { entriesOf, type ZipEntry } from "./zip.ts";

/** The files that lie with an adventure's own: in its zip, or beside it on a disk. */
export interface Folder {
  /** By a path such as `maps/cellar.png`. It need give no more than `most` bytes and one. */
  read(path: string, most: number): Promise<Uint8Array | undefined> | Uint8Array | undefined;
  /** Every path, where they all belong to the adventure. */
  paths?: readonly string[];
}

/** A name as a path from the top of the folder, or nothing if it leads out of it. */
export function pathOf(name: string, from = ""): string | undefined {
  if (/^([/\\]|\w+:)|\0/.test(name)) return undefined;
  const steps = from.split("/").slice(0, -1);
  for (const step of name.split(/[/\\]/)) {
    if (step === ".." && steps.pop() === undefined) return undefined;
    if (step !== ".." && step !== "." && step !== "") steps.push(step);
  }
  return steps.join("/") || undefined;
}

/** Systems differ in letter case, and in how they spell an accent. */
export function foldPath(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

const LITTER = /(^|\/)(__MACOSX\/|\.|thumbs\.db$|desktop\.ini$)|\/$/i;
const TEXT = /\.(ya?ml|json)$/i;

function mainOf(entries: readonly ZipEntry[]): ZipEntry {
  const texts = entries.filter(({ name }) => TEXT.test(name));
  const depth = ({ name }: ZipEntry): number => name.split("/").length;
  const least = Math.min(...texts.map(depth));
  const top = texts.filter((entry) => depth(entry) === least);
  const named = (stem: string) => top.filter(({ name }) => foldPath(name).replace(TEXT, "").split("/").at(-1) === stem);
  const [main, ...others] = [named("season"), named("adventure"), top].find((found) => found.length > 0) ?? [];
  if (main && others.length === 0) return main;
  const found = main ? listed([main, ...others].slice(0, 5).map(({ name }) => `"${name}"`)) : "no YAML or JSON file";
  throw new Refusal(`The zip holds ${found}. It should have one "adventure.yaml" or "season.yaml".`, "malformed");
}

/** A zip's main file, and the folder that it is in. */
export function openZip(zip: Uint8Array): { main: string; folder: Folder } {
  const entries = entriesOf(zip)
    .map((entry) => ({ ...entry, name: entry.name.replaceAll("\\", "/").replace(/^\.\//, "") }))
    .filter(({ name }) => !LITTER.test(name));
  if (sum(entries.map(({ size }) => size)) > FILE_LIMITS.zip) {
    throw new Refusal(`The zip is too large: the limit is ${megabytes(FILE_LIMITS.zip)}, unpacked.`, "limit");
  }
  const { name } = mainOf(entries);
  const top = name.slice(0, name.lastIndexOf("/") + 1);
  const files = new Map(
    entries.map((one) => [one.name.startsWith(top) ? one.name.slice(top.length) : `../${one.name}`, one]),
  );
  const folded = new Map([...files].map(([path, entry]) => [foldPath(path), entry]));
  const read = (path: string) => (files.get(path) ?? folded.get(foldPath(path)))?.unpack();
  return { main: name.slice(top.length), folder: { read, paths: [...files.keys()] } };
}
