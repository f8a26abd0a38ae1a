import { checkAdventure } from "../../src/adventure/file/check.ts";
import { MOST } from "../../src/adventure/format.ts";
import { CONDITIONS, EFFECTS } from "../../src/adventure/terms.ts";
import { between, oneOf } from "../../src/engine/chance.ts";
import { errorsIn } from "../../src/engine/sheets.ts";

// Adventures that no author would write, for any game. Every name and text in one is a marker word of its own.

const SIZES = { places: 6, people: 4, clues: 6, foes: 2, clocks: 2, scenes: 7, endings: 4 };

class Scribbler {
  private marked = 0;
  private readonly names: Record<string, string[]>;
  private readonly facts = [this.word(), this.word()];

  constructor(
    private readonly dialect,
    private readonly die,
    /** What follows the marker in a text. */
    private readonly prose: () => string,
  ) {
    const named = (kind) => (dialect.unused[kind] ? [] : this.some(SIZES[kind], () => this.word()));
    this.names = Object.fromEntries(Object.keys(MOST).map((kind) => [kind, named(kind)]));
  }

  adventure() {
    const at = () => this.maybe(2, () => this.nameOf("places"));
    const shown = () => ({ when: this.maybe(4, () => this.when()), secret: this.flag(5), at: at() });
    const told = () => ({ text: this.text(), then: this.then() });
    const isMapped = this.die(3) > 1;
    const door = () => ({ to: this.nameOf("places"), secret: this.flag(6), locked: this.flag(6) });
    const choice = () => ({
      label: this.word(),
      stakes: this.maybe(3, () => this.word()),
      when: this.maybe(4, () => this.when()),
      once: this.flag(4),
      success: told(),
      ...this.maybe(2, () => ({ test: this.value(this.dialect.test.schema), failure: told() })),
    });
    const makers = {
      places: () => ({
        text: this.text(),
        secret: this.flag(6),
        locked: this.flag(6),
        doors: isMapped ? this.some(3, door) : [],
      }),
      people: () => ({ ...shown(), about: this.word(), says: this.text() }),
      clues: () => ({ ...shown(), ...told(), from: this.maybe(3, () => this.nameOf("people")) }),
      foes: () => ({ ...shown(), text: this.text() }),
      clocks: () => ({ ...told(), size: this.die(3), secret: this.flag(2) }),
      scenes: () => ({
        ...told(),
        at: at(),
        when: this.maybe(2, () => this.when()),
        repeat: this.flag(2),
        choices: this.some(3, choice),
      }),
      endings: () => ({
        ...told(),
        when: this.maybe(3, () => this.when()),
        outcome: this.maybe(2, () => oneOf(this.die, [...Object.keys(this.dialect.outcomes), "withdrew"])),
      }),
    };
    const part = (kind, name) => ({ ...this.own(kind), ...makers[kind](), name, notes: this.word() });
    const parts = Object.entries(this.names).map(([kind, names]) => [kind, names.map((name) => part(kind, name))]);
    return {
      ...this.own("adventure"),
      name: this.word(),
      pitch: this.text(),
      notes: this.word(),
      ...Object.fromEntries(parts),
    };
  }

  /** The fields that the game adds, and those of a character file. */
  private own(kind) {
    const sheet = this.dialect.sheets[kind];
    const like = sheet && this.maybe(2, () => oneOf(this.die, sheet.examples()).name);
    return { ...this.fields({ ...(like ? {} : sheet?.schema.shape), ...this.dialect.fields[kind] }), like };
  }

  private fields(shape, names?) {
    const isWanted = (schema) => !schema.safeParse(undefined).success || this.die(2) === 1;
    const wanted = Object.entries(shape).filter(([, schema]) => isWanted(schema));
    return Object.fromEntries(wanted.map(([key, schema]) => [key, this.value(schema, names)]));
  }

  /** Something that fits a Zod schema, or nearly. In a term, its texts are `names`. */
  private value(schema, names?) {
    const { def, type } = schema;
    if (def.innerType) return this.value(def.innerType, names);
    if (type === "pipe") return this.value(def.in, names);
    if (type === "union") return this.value(oneOf(this.die, def.options), names);
    if (type === "object") return this.fields(schema.shape, names);
    if (type === "array") return this.some(2, () => this.value(def.element, names));
    if (type === "enum") return oneOf(this.die, schema.options);
    if (type === "literal") return oneOf(this.die, def.values);
    if (type === "boolean") return this.die(2) === 1;
    if (type === "string") return names ? this.nameOf(...names) : this.word();
    if (type !== "number") return undefined;
    const [least, most] = [Math.max(schema.minValue, -1e6), Math.min(schema.maxValue, 1e6)];
    const small = Math.max(least, Math.min(most, between(this.die, -1, 4)));
    return oneOf(this.die, [small, small, small, small, least, most]);
  }

  private term(terms) {
    // A game's condition may ask after a person without saying so. An effect's free text is told, so it is no part's name.
    const [key, { schema, holds, names = holds ? ["people"] : [] }] = oneOf(this.die, Object.entries(terms));
    return { [key]: /^(remember|forget)/.test(key) ? oneOf(this.die, this.facts) : this.value(schema, names) };
  }

  private ownOr(common, own) {
    return this.term(this.die(3) === 1 && Object.keys(own).length > 0 ? own : common);
  }

  private when() {
    const nested = this.maybe(4, () => ({ [oneOf(this.die, ["not", "any"])]: this.when() }));
    return [nested ?? this.ownOr(CONDITIONS, this.dialect.conditions)];
  }

  private then() {
    return this.some(3, () => this.ownOr(EFFECTS, this.dialect.effects));
  }

  private text() {
    const roles = ["actor", "place", ...Object.keys(this.dialect.roles)];
    const sentence = () => `${this.word()} {${oneOf(this.die, roles)}}${this.prose()}`;
    return this.die(4) > 1 ? sentence() : [sentence(), { text: sentence(), when: this.when() }];
  }

  private nameOf(...kinds) {
    const names = kinds.flatMap((kind) => this.names[kind]);
    return names.length > 0 ? oneOf(this.die, names) : "Nobody";
  }

  private word() {
    return `Zq${++this.marked}z`;
  }

  private flag(odds) {
    return this.maybe(odds, () => true);
  }

  private maybe(odds, make) {
    return this.die(odds) === 1 ? make() : undefined;
  }

  private some(most, make) {
    return Array.from({ length: between(this.die, 0, most) }, make);
  }
}

/** Takes out the deepest thing that is there along a problem's path. An item of a list leaves a gap, to keep the other paths. */
function strike(value, [key, ...rest]: string[]) {
  const inner = value[key];
  if (rest.length > 0 && typeof inner === "object" && inner?.[rest[0]] !== undefined) strike(inner, rest);
  else delete value[key];
}

const withoutGaps = (fields) =>
  JSON.parse(JSON.stringify(fields, (_, value) => (Array.isArray(value) ? value.filter(() => true) : value)));

/** It is scribbled, and then whatever the checker objects to is struck out. */
export function arbitraryAdventure(game, die, prose = () => ".") {
  for (let tries = 0; tries < 20; tries++) {
    let fields = withoutGaps(new Scribbler(game.dialect, die, prose).adventure());
    for (let round = 0; round < 8; round++) {
      const { ok, problems, adventure } = checkAdventure(game, fields);
      if (ok) return adventure;
      for (const path of new Set(errorsIn(problems).map(({ path }) => path))) strike(fields, path.split("."));
      fields = withoutGaps(fields);
    }
  }
  throw new Error("No scribbled adventure could be made to check.");
}
