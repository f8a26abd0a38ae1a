import type { AdventureGame, FieldLabel, FieldLabels } from "../../adventure/library.ts";
import { kindsNamedBy } from "../../adventure/references.ts";
import { entryOf } from "../../engine/records.ts";
import { capitalised, spaced } from "../../engine/words.ts";

type Labelled = Pick<AdventureGame, "dialect"> & { adventures: { labels?: FieldLabels } };

const FORMAT: FieldLabels = {
  pitch: { label: "Pitch", hint: "All that the players know at the start." },
  notes: { label: "Notes", hint: "For the GM alone." },
  picture: { label: "Picture" },
  at: { label: "Where" },
  when: { label: "Only when" },
  then: { label: "Then" },
  secret: { label: "Secret", hint: "Only a Reveal makes it known." },
  "adventure.when": { label: "In a season, only when" },
  "places.text": { label: "Description", hint: "Told when the party first comes here." },
  "places.doors": { label: "Doors" },
  "doors.to": { label: "To" },
  "places.locked": { label: "Locked", hint: "Nobody gets in until an Unlock." },
  "people.about": { label: "Who they are", hint: "A few words, such as “the night porter”." },
  "people.says": { label: "What they say" },
  "clues.from": { label: "Who knows it" },
  "clues.text": { label: "What the players learn" },
  "foes.text": { label: "Its entrance" },
  "clocks.size": { label: "Ticks to fill it" },
  "clocks.secret": { label: "Secret", hint: "Players do not see it tick." },
  "clocks.text": { label: "Told when it fills" },
  "clocks.then": { label: "When it fills" },
  "scenes.text": { label: "What happens" },
  "scenes.repeat": { label: "Repeats", hint: "It comes again at the next arrival." },
  "choices.label": { label: "What the players can do" },
  "choices.stakes": { label: "Stakes", hint: "What they are told that it risks or costs." },
  "choices.once": { label: "Only once" },
  "choices.test": { label: "Test", hint: "With none, it just happens." },
  "choices.success": { label: "Result", hint: "With a test, this is its success." },
  "choices.failure": { label: "Failure" },
  "success.text": { label: "What happens" },
  "failure.text": { label: "What goes wrong" },
  "endings.text": { label: "How it ends" },
  "endings.rank": { label: "Rank", hint: "A higher rank is a better ending." },
  "endings.outcome": { label: "Outcome", hint: "It is told when the game's usual course ends this way." },
};

/** A key or a listed value as a label. One that is a name already is left as it is. */
export function labelOf(key: unknown): string {
  const text = String(key);
  return /^[a-z]/.test(text) ? capitalised(spaced(text)) : text;
}

/** `owner` is the key of what holds the field. */
export function fieldLabel({ dialect, adventures: { labels = {} } }: Labelled, owner: string, key: string): FieldLabel {
  const found = [`${owner}.${key}`, key].map((name) => entryOf(labels, name) ?? entryOf(FORMAT, name));
  return { label: labelOf(key), ...found.find(Boolean), names: kindsNamedBy(dialect, owner, key) };
}

/** "Abilities" gives "ability". */
export function oneOf({ label, one }: FieldLabel): string {
  return (
    one ??
    label
      .toLowerCase()
      .replace(/ies$/, "y")
      .replace(/(?<!s)s$/, "")
  );
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}
