import type { Command } from "commander";
import type { CheckedSheet } from "../engine/files/sheet-file.ts";
import { isObject, type Json } from "../engine/json.ts";
import { errorsIn } from "../engine/sheets.ts";
import { requireLab, requireParts } from "../engine/whole-game.ts";
import { capitalised, plural, spaced } from "../engine/words.ts";
import { loadGame } from "../games/load.ts";
import { Refusal } from "../refusal.ts";
import { addCommand, type OutputOptions, print, printable } from "./output.ts";

type Checked = Omit<CheckedSheet, "kind"> & { kind: { label: string } };

export function define(program: Command): void {
  addCommand(program, "check", "Check a character file and show what follows from it")
    .argument("<file>", "a YAML or JSON character or scenario file, or - for standard input")
    .action(async (path: string, options: OutputOptions) => {
      const { readFields } = await import("./files.ts");
      const { heading, readSheet } = await import("../engine/files/sheet-file.ts");
      const file = await readFields(path);
      const named = heading(file, "game");
      if (named === undefined) {
        throw new Refusal('The file does not name its game. Add a line such as "game: ghostlight".', "malformed");
      }
      const game = await loadGame(named);
      const { checkScenario, isScenario } = await import("../lab/scenario-file.ts");
      const checked = isScenario(file)
        ? checkScenario(requireLab(game), file)
        : readSheet(requireParts(game, "sheets"), file);
      const { ok, problems, derived } = checked;
      print(options, { ok, problems, derived }, () => report(game.title, checked));
      if (!ok) process.exitCode = 1;
    });
}

function report(title: string, { ok, kind, sheet, problems, derived }: Checked): string {
  const name = isObject(sheet?.data) && sheet.data.name ? `${sheet.data.name}, ` : "";
  const errors = errorsIn(problems).length;
  const unfinished = problems.length > errors ? "legal, but unfinished" : "legal";
  const parts = [
    [`${name}${title} ${kind.label.toLowerCase()}: ${ok ? unfinished : plural(errors, "error")}.`],
    problems.map(({ severity, path, message }) => `  ${severity.padEnd(8)}${path && `${path}: `}${message}`),
    Object.entries(derived).map(([key, value]) => `  ${capitalised(spaced(key))}: ${shown(value)}`),
  ];
  return printable(parts.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n"));
}

function shown(value: Json | undefined): string {
  if (Array.isArray(value)) return value.map(shown).join(", ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!isObject(value)) return String(value ?? "none");
  const fields = Object.entries(value).map(([key, item]) => `${spaced(key)} ${shown(item)}`);
  return fields.join(", ") || "none";
}
