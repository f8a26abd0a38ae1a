/** A catalogue whose names are a type, and whose entries are all of one. */
export function catalogueOf<Entry>() {
  return <Name extends string>(entries: Record<Name, Entry>): Readonly<Record<Name, Entry>> => entries;
}

/** What `noteId` makes of a name, as a type, so that the compiler knows every id. */
export type NoteId<Name extends string, Id extends string = ""> = Name extends `${infer Next}${infer Rest}`
  ? NoteId<Rest, Uppercase<Next> extends Lowercase<Next> ? `${Trimmed<Id>}-` : `${Id}${Lowercase<Next>}`>
  : Trimmed<Id>;
type Trimmed<Id extends string> = Id extends `${infer Kept}-` ? Kept : Id;

/** The id of an entry's rule note. */
export function noteId<Name extends string>(name: Name): NoteId<Name> {
  return name
    .toLowerCase()
    .replace(/[^a-z]+/g, "-")
    .replace(/-$/, "") as NoteId<Name>;
}

/** A roll such as 2d6+8. */
export interface Dice {
  count: number;
  sides: number;
  plus: number;
}

export function diceText({ count, sides, plus }: Dice): string {
  return `${count}d${sides}${plus ? `+${plus}` : ""}`;
}

export function rangeOf({ count, sides, plus }: Dice): [low: number, high: number] {
  return [count + plus, count * sides + plus];
}
