/** `printed` is the author's; a `ruling` is our reading of an unclear text; a `stand-in` is our invention. */
export type Origin = "printed" | "ruling" | "stand-in";

/** A rule in our own words. The log, forms and the rules page point at one by its id. */
export interface RuleNote {
  title: string;
  origin: Origin;
  text: string;
  /** The heading that it stands under on the rules page. */
  topic: string;
  /** It belongs on the one-page summary. */
  core?: boolean;
}

export type Notes = Readonly<Record<string, RuleNote>>;

type Row = readonly [title: string, origin: Origin, text: string, core?: "core"];

/** Each game's `notes` adds a field here: its id, with the ids of its notes as the type. */
// biome-ignore lint/suspicious/noEmptyInterface: the games fill it in.
export interface RuleIds {}

/** The id of one of a game's rule notes. */
export type RuleId = RuleIds[keyof RuleIds];

/** The notes on one topic, by id. */
export function notesOn<Id extends string>(
  topic: string,
  rows: Readonly<Record<Id, Row>>,
): Readonly<Record<Id, RuleNote>> {
  const notes = Object.entries<Row>(rows).map(([id, [title, origin, text, core]]) => [
    id,
    { title, origin, text, topic, core: !!core },
  ]);
  return Object.fromEntries(notes);
}
