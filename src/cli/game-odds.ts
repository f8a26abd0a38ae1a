import { checkOdds, checkOf } from "../engine/check-odds.ts";
import { fillForm } from "../engine/forms.ts";
import { readSettings, wordsOf } from "../engine/settings.ts";
import { listed } from "../engine/words.ts";
import { type GameChecks, loadChecks } from "../games/odds.ts";
import { Refusal } from "../refusal.ts";
import { skipOptimising } from "./compiler.ts";
import { namedText, totalsText } from "./odds-text.ts";
import { type OutputOptions, print } from "./output.ts";
import { legalText, table } from "./text.ts";

export async function printGameOdds(
  [name = "", id, ...words]: readonly string[],
  options: OutputOptions,
): Promise<void> {
  const game = await loadChecks(name);
  if (id === undefined) return printChecks(game, options);
  if (id.includes("=")) {
    const ids = game.checks.map((check) => check.id);
    throw new Refusal(`Name a check before its keys: ${listed(ids, "or")}.`, "unknown-check");
  }
  const check = checkOf(game, id);
  skipOptimising();
  const result = checkOdds(check, readSettings(check.form, words));
  print(options, result, () => {
    const chart = check.outcomes ? namedText(result.outcomes) : totalsText(result);
    return `${game.title}: ${check.label}\n${wordsOf(result.keys)}\n\n${chart}`;
  });
}

function printChecks(game: GameChecks, options: OutputOptions): void {
  const checks = game.checks.map(({ id, label, form, outcomes }) => ({
    check: id,
    label,
    keys: fillForm(form, () => undefined).filled.map(({ key, value, field }) => {
      return { key, value, label: field.label, takes: legalText(field) };
    }),
    outcomes: outcomes && Object.keys(outcomes),
  }));
  print(options, { checks }, () => {
    const parts = checks.map(({ check, label, keys }) => {
      const rows = keys.map(({ key, value, label, takes }) => [`${key}=${value ?? ""}`, `${label} (${takes})`]);
      return `seance odds ${game.id} ${check}: ${label}\n${table("ll", rows)}`;
    });
    return parts.join("\n\n");
  });
}
