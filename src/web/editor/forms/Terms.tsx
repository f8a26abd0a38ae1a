import type { JSX } from "preact";
import * as z from "zod";
import { itemsIn, termOf, usesIn } from "../../../adventure/file/checking/uses.ts";
import { optionsOf, wantedBy } from "../../../adventure/file/yaml/wanted.ts";
import { LIMITS } from "../../../adventure/format.ts";
import { CONDITIONS, EFFECTS, fact } from "../../../adventure/terms.ts";
import { isObject, type Json, type JsonObject } from "../../../engine/json.ts";
import { once } from "../../../engine/once.ts";
import { entryOf } from "../../../engine/records.ts";
import { type Editing, isWithin, pathTo, useEditing } from "../editing.ts";
import { blankOf, choicesOf, type Schema } from "../edits/blanks.ts";
import { fieldLabel, labelOf, withArticle } from "../labels.ts";
import { AddButton, type Draw, Group, Remarks, RemoveButton, type Slot, useProblems } from "./Field.tsx";
import { itemsOf } from "./lists.tsx";

type List = "when" | "then";

const NESTS: Readonly<Record<string, string>> = { not: "None of these", any: "Any of these" };
const NOUNS = { when: "condition", then: "effect" } as const;

const factsIn = once(({ game, script }: Editing): string[] => {
  const uses = usesIn(game.dialect, itemsIn(script)).filter(({ term, value }) => term.schema === fact && value);
  return [...new Set(uses.map(({ value }) => String(value).trim()))];
});

/** The terms that this list may hold, in the order of the pick: the format's, the game's, and then those that nest. */
function termsFor({ game: { dialect } }: Editing, list: List, schema: Schema) {
  const core = list === "when" ? Object.keys(CONDITIONS) : ["reveal", ...Object.keys(EFFECTS)];
  const fields = [...(wantedBy(wantedBy(schema).item).fields?.values() ?? [])];
  const rank = (key: string): number => (core.includes(key) ? core.indexOf(key) : core.length + (key in NESTS ? 1 : 0));
  return fields
    .sort((a, b) => rank(a.name) - rank(b.name))
    .map(({ name: key, schema: field }) => {
      const term = termOf(dialect, list, key);
      const isUnused = !!dialect.unused[key] || !!term?.names?.every((kind) => dialect.unused[kind]);
      return {
        key,
        isUnused,
        label: term?.label ?? entryOf(NESTS, key) ?? labelOf(key),
        schema: term?.schema ?? field,
        names: term?.names,
      };
    });
}

interface Props extends Slot {
  list: List;
  draw: Draw;
}

function Item({ list, draw, terms, ...slot }: Props & { terms: ReturnType<typeof termsFor> }): JSX.Element {
  const { path, label, value, set } = slot;
  const editing = useEditing();
  const entries = Object.entries(isObject(value) ? value : {});
  const keys = entries.map(([key]) => key);
  const setAll = (next: typeof entries): void => set(next.length > 0 ? Object.fromEntries(next) : undefined);
  const problems = useProblems(path, keys);
  // What comes before it in a season is not in this adventure.
  const isOfSeason = isWithin(path, "when");
  const rows: typeof entries = entries.length > 0 ? entries : [["", undefined]];
  return (
    <div class="field" data-path={path}>
      {rows.map(([key, inner], at) => {
        const term = terms.find((one) => one.key === key);
        const pick = (picked: string): void => setAll(rows.with(at, [picked, startOf(terms, picked, term, inner)]));
        const within: Slot | undefined = term && {
          schema: term.schema,
          path: pathTo(path, key),
          label: term.label,
          value: inner,
          set: (next) => setAll(rows.with(at, [key, next ?? blankOf(term.schema)])),
          names: isOfSeason ? undefined : term.names,
          offers: term.schema === fact ? factsIn(editing) : fieldLabel(editing.game, list, key).offers,
          bare: true,
        };
        const isFixed =
          term &&
          optionsOf(term.schema).every((one) => one instanceof z.ZodLiteral) &&
          choicesOf(term.schema).length === 1;
        return (
          <div class="item-row pair" data-wide={typeof inner === "object"}>
            <select aria-label={label} value={key} onChange={(event) => pick(event.currentTarget.value)}>
              {!term && <option value={key}>Choose…</option>}
              {terms
                .filter((one) => one === term || !(one.isUnused || keys.includes(one.key)))
                .map((one) => (
                  <option value={one.key}>{one.label}</option>
                ))}
            </select>
            {within && key in NESTS && <Terms {...within} list="when" draw={draw} />}
            {within && !(key in NESTS) && (isFixed ? <Group {...within} /> : draw(within))}
            <RemoveButton what={label.toLowerCase()} onClick={() => setAll(rows.toSpliced(at, 1))} />
          </div>
        );
      })}
      <Remarks problems={problems} />
    </div>
  );
}

type Known = ReturnType<typeof termsFor>[number];

/** A term's first value. It keeps the last term's, where that is the same kind of thing. */
function startOf(terms: readonly Known[], key: string | undefined, last?: Known, value?: Json): Json {
  const term = terms.find((one) => one.key === key);
  if (!term) return "";
  if (last && value !== undefined) {
    const isAlike =
      term.key in NESTS ? last.key in NESTS : term.schema === last.schema && String(term.names) === String(last.names);
    if (isAlike) return value;
    if (term.key in NESTS) return [{ [last.key]: value }];
  }
  return blankOf(term.schema);
}

/** A `when` or a `then`: a row for each term, with a pick of the term and the control for its value. */
export function Terms(props: Props): JSX.Element {
  const { list, schema, path, value, set, bare } = props;
  const terms = termsFor(useEditing(), list, schema);
  const items = itemsOf(value);
  const noun = NOUNS[list];
  const first = terms.find(({ isUnused }) => !isUnused)?.key ?? "";
  const fresh: JsonObject = { [first]: startOf(terms, first) };
  const adder = items.length < LIMITS.terms && (
    <AddButton what={withArticle(noun)} path={pathTo(path, items.length)} onClick={() => set([...items, fresh])} />
  );
  return (
    <Group {...props} inside={[...items.keys()]} tools={adder} class={bare ? "nested" : undefined}>
      {items.map((item, at) => (
        <Item
          {...props}
          terms={terms}
          path={pathTo(path, at)}
          label={`${labelOf(noun)} ${at + 1}`}
          value={item}
          set={(next) => set(next === undefined ? items.toSpliced(at, 1) : items.with(at, next))}
        />
      ))}
      {bare && adder}
    </Group>
  );
}
