import { isZip } from "../adventure/file/limits.ts";
import { FILE_KINDS, type FileProblem, type OpenedAdventure, problemInWords } from "../adventure/file/open.ts";
import { TypedFile } from "../adventure/file/yaml/typed-file.ts";
import { type Adventure, MOST } from "../adventure/format.ts";
import { parseFile } from "../engine/files/parse.ts";
import { heading, readSheet } from "../engine/files/sheet-file.ts";
import { isObject, type Json, type JsonObject } from "../engine/json.ts";
import { namesOf } from "../engine/lists.ts";
import { matchName } from "../engine/names.ts";
import { keysOf } from "../engine/records.ts";
import { errorsIn, warningsIn } from "../engine/sheets.ts";
import { requireLab, requireParts } from "../engine/whole-game.ts";
import { capitalised, listed, plural, spaced } from "../engine/words.ts";
import { loadGame } from "../games/load.ts";
import { checkScenario, isScenario } from "../lab/scenario-file.ts";
import { Refusal } from "../refusal.ts";
import { openAdventureAt, readAnyFile } from "./adventure-file.ts";
import { printable } from "./output.ts";

interface Checked {
  /** What it is, and the verdict. */
  summary: string;
  ok: boolean;
  problems: FileProblem[];
  derived: JsonObject;
}

async function checkSheet(file: JsonObject): Promise<Checked> {
  const named = heading(file, "game");
  if (named === undefined) {
    throw new Refusal('The file does not name its game. Add a line such as "game: ghostlight".', "malformed");
  }
  const game = await loadGame(named);
  const { ok, kind, sheet, problems, derived } = isScenario(file)
    ? checkScenario(requireLab(game), file)
    : readSheet(requireParts(game, "sheets"), file, game.adventures && FILE_KINDS);
  const name = isObject(sheet?.data) && sheet.data.name ? `${sheet.data.name}, ` : "";
  const errors = errorsIn(problems).length;
  const verdict = !ok ? plural(errors, "error") : problems.length > 0 ? "legal, but unfinished" : "legal";
  return { summary: `${name}${game.title} ${kind.label.toLowerCase()}: ${verdict}.`, ok, problems, derived };
}

function partsIn(adventure: Adventure): JsonObject {
  const kinds = keysOf(MOST).filter((kind) => adventure[kind].length > 0);
  return Object.fromEntries(kinds.map((kind) => [kind, adventure[kind].length]));
}

function checkedStory(opened: OpenedAdventure): Checked {
  const { ok, problems, game, kind } = opened;
  const [name, derived] =
    opened.kind === "season"
      ? [opened.season?.name, opened.season && { adventures: namesOf(opened.season.adventures) }]
      : [opened.adventure?.name, opened.adventure && partsIn(opened.adventure)];
  const [errors, warnings] = [errorsIn(problems).length, warningsIn(problems).length];
  const counts = [
    ok ? "ready to play" : plural(errors, "error"),
    ...(warnings > 0 ? [plural(warnings, "warning")] : []),
  ];
  const verdict = ok ? counts.join(", with ") : listed(counts);
  const summary = `${name && name !== "?" ? `${name}, ` : ""}${game.title} ${kind}: ${verdict}.`;
  return { summary, ok, problems, derived: derived ?? {} };
}

export async function checkFile(path: string): Promise<Checked> {
  const bytes = await readAnyFile(path);
  const file = isZip(bytes) ? bytes : new TypedFile(bytes);
  const isStory = !(file instanceof TypedFile) || matchName(file.heading("kind") ?? "", FILE_KINDS);
  return isStory ? checkedStory(await openAdventureAt(path, file)) : checkSheet(parseFile(bytes));
}

function shown(value: Json | undefined): string {
  if (Array.isArray(value)) return value.map(shown).join(", ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!isObject(value)) return String(value ?? "none");
  const fields = Object.entries(value).map(([key, item]) => `${spaced(key)} ${shown(item)}`);
  return fields.join(", ") || "none";
}

export function checkedText({ summary, problems, derived }: Checked): string {
  const parts = [
    [summary],
    problems.map((problem) => `  ${problem.severity.padEnd(8)}${problemInWords(problem)}`),
    Object.entries(derived).map(([key, value]) => `  ${capitalised(spaced(key))}: ${shown(value)}`),
  ];
  return printable(parts.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n"));
}
