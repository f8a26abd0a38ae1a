import { type Die, seededDie } from "../dice/die.ts";
import type { LineUp, StagedGame } from "../engine/encounter.ts";
import type { Answers, Form } from "../engine/fields.ts";
import { type FilledField, fillForm } from "../engine/forms.ts";
import { fillSettings, namedSettings } from "../engine/settings.ts";
import type { Sheet } from "../engine/sheets.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { Refusal } from "../refusal.ts";

/** One thing to play many times. It is plain JSON, so that it can be sent to a worker. */
export interface Scenario {
  game: string;
  /** A value for each of the encounter's keys and each of the game's options. */
  keys: Answers;
  cast: readonly Sheet[];
}

/** A scenario's keys, each starting as its cast implies. Their names are the same for every cast. */
export function keysFormOf(game: LabGame, cast: readonly Sheet[] = []): Form<Answers> {
  return { ...(game.encounter.keys(cast) as Form<Answers>), ...(game.options as Form<Answers>) };
}

export function isIdle({ encounter }: LabGame, key: string): boolean {
  return encounter.idle?.includes(key) ?? false;
}

/** Each layer of keys wins over those before it, and all win over what the cast implies. */
export function scenarioOf(game: LabGame, cast: readonly Sheet[], ...layers: readonly Answers[]): Scenario {
  const form = keysFormOf(game, cast);
  const named = layers.map((layer) =>
    namedSettings(
      form,
      Object.entries(layer).filter(([, value]) => value !== undefined),
    ),
  );
  const keys = fillSettings(form, Object.assign({}, ...named));
  const usual = fillSettings(form, {});
  const idle = Object.keys(keys).find((key) => isIdle(game, key) && keys[key] !== usual[key]);
  if (idle) throw new Refusal(`${idle}: this option plays no part in the lab's encounter. Leave it out.`, "illegal");
  return { game: game.id, keys, cast };
}

/** The keys that can be changed, each as it is given or else as the cast implies. One out of range has a problem. */
export function settingsOf(game: LabGame, cast: readonly Sheet[], keys: Answers): FilledField[] {
  return fillForm(keysFormOf(game, cast), (_, key) => keys[key]).filled.filter(({ key }) => !isIdle(game, key));
}

/** One key's field and value among these keys, if it plays a part. */
export function settingOf(form: object, keys: Answers, key: string): FilledField | undefined {
  return fillForm(form, (_, name) => keys[name]).filled.find((one) => one.key === key);
}

/** A sheet as it is written in a cast. */
export function fieldsOf({ kind, data }: Sheet): Answers & { kind: string } {
  return { kind, ...(data as object) };
}

/** What makes a fresh game of this scenario. */
export function stagerOf(game: LabGame, { keys, cast }: Scenario): (die: Die) => StagedGame<unknown> {
  const within = (options: boolean): Answers =>
    Object.fromEntries(Object.entries(keys).filter(([key]) => key in (game.options as object) === options));
  return game.encounter.stage(within(false), within(true), cast);
}

/** The names are read from a staged game, so they are those that play. */
export function lineUpOf(game: LabGame, scenario: Scenario): LineUp {
  return game.encounter.lineUp(stagerOf(game, scenario)(seededDie(0)).state);
}
