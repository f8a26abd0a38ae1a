import type { JSX } from "preact";
import * as z from "zod";
import { isObject, type Json } from "../../../engine/json.ts";
import { capitalised } from "../../../engine/words.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { pathTo } from "../editing.ts";
import { blankOf, choicesOf, isOptional } from "../edits/blanks.ts";
import { moved } from "../edits/parts.ts";
import { labelOf, oneOf, withArticle } from "../labels.ts";
import { AddButton, type Draw, Group, RemoveButton, type Slot } from "./Field.tsx";
import { NameBox } from "./NameBox.tsx";

export function itemsOf(value: Json | undefined): Json[] {
  return value === undefined || value === null ? [] : Array.isArray(value) ? value : [value];
}

function hasRoom(list: z.ZodArray, items: readonly Json[]): boolean {
  const checks = (list.def.checks ?? []).map(({ _zod }) => _zod.def as Partial<z.core.$ZodCheckMaxLengthDef>);
  return checks.every(({ maximum }) => maximum === undefined || items.length < maximum);
}

/** Plain values are rows. Anything with fields of its own is a card, and can be moved up the list. */
export function ListControl({ shape, draw, ...slot }: Slot & { shape: z.ZodArray; draw: Draw }): JSX.Element {
  const { schema, path, value, set, names, offers } = slot;
  const items = itemsOf(value);
  const noun = oneOf(slot);
  const setAll = (next: Json[]): void => set(next.length === 0 && isOptional(schema) ? undefined : next);
  const adder = hasRoom(shape, items) && (
    <AddButton
      what={withArticle(noun)}
      path={pathTo(path, items.length)}
      onClick={() => set([...items, blankOf(shape.element)])}
    />
  );
  return (
    <Group {...slot} inside={[...items.keys()]} tools={items.length === 0 && adder}>
      {items.map((item, at) => {
        const name = `${noun} ${at + 1}`;
        const control = draw({
          schema: shape.element,
          path: pathTo(path, at),
          label: capitalised(name),
          value: item,
          set: (next) => set(items.with(at, next ?? "")),
          names,
          offers,
          bare: true,
        });
        const remover = <RemoveButton what={name} onClick={() => setAll(items.toSpliced(at, 1))} />;
        if (!isObject(item)) {
          return (
            <div class="item-row">
              {control}
              {remover}
            </div>
          );
        }
        return (
          <div class="item-card">
            <div class="group-head">
              <span class="eyebrow grow">{name}</span>
              {at > 0 && (
                <IconButton icon="up" label={`Move ${name} up`} onClick={() => set(moved(items, at, at - 1))} />
              )}
              {remover}
            </div>
            {control}
          </div>
        );
      })}
      {(items.length > 0 || slot.bare) && adder}
    </Group>
  );
}

export function TupleControl({ shape, draw, ...slot }: Slot & { shape: z.ZodTuple; draw: Draw }): JSX.Element {
  const { path, label, value, set } = slot;
  const items = Array.isArray(value) ? value : (blankOf(shape) as Json[]);
  return (
    <Group {...slot} inside={[...items.keys()]}>
      {shape.def.items.map((schema, at) =>
        draw({
          schema,
          path: pathTo(path, at),
          label: `${label} ${at + 1}`,
          value: items[at],
          set: (next) => set(items.with(at, next ?? null)),
          bare: true,
        }),
      )}
    </Group>
  );
}

/** Values under names: some of a few that the game lists, or any that the author likes. */
export function RecordControl({ shape, draw, ...slot }: Slot & { shape: z.ZodRecord; draw: Draw }): JSX.Element {
  const { schema, path, value, set } = slot;
  const entries = Object.entries(isObject(value) ? value : {});
  const keys = entries.map(([key]) => key);
  const listed = choicesOf(shape.keyType).map(String);
  const noun = oneOf(slot);
  const fresh = (
    listed.length > 0 ? listed : [capitalised(noun), ...keys.map((_, at) => `${capitalised(noun)} ${at + 2}`)]
  ).find((key) => !keys.includes(key));
  const setAll = (next: typeof entries): void =>
    set(next.length === 0 && isOptional(schema) ? undefined : Object.fromEntries(next));
  const adder = fresh !== undefined && (
    <AddButton
      what={withArticle(noun)}
      path={pathTo(path, fresh)}
      onClick={() => setAll([...entries, [fresh, blankOf(shape.valueType)]])}
    />
  );
  return (
    <Group {...slot} inside={keys} tools={entries.length === 0 && adder}>
      {entries.map(([key, item], at) => {
        const rename = (name: string): void => setAll(entries.with(at, [name, item]));
        const keyLabel = `${capitalised(noun)} ${at + 1}`;
        return (
          <div class="item-row pair" data-path={pathTo(path, key)}>
            {listed.length > 0 ? (
              <select aria-label={keyLabel} value={key} onChange={(event) => rename(event.currentTarget.value)}>
                {listed
                  .filter((one) => one === key || !keys.includes(one))
                  .map((one) => (
                    <option value={one}>{labelOf(one)}</option>
                  ))}
              </select>
            ) : (
              <NameBox
                path={`${path}:${at}`}
                label={keyLabel}
                bare
                name={key}
                taken={keys.toSpliced(at, 1)}
                onName={rename}
              />
            )}
            {draw({
              schema: shape.valueType,
              path: pathTo(path, key),
              label: labelOf(key),
              one: "line",
              value: item,
              set: (next) => setAll(entries.with(at, [key, next ?? ""])),
              bare: true,
            })}
            <RemoveButton what={labelOf(key)} onClick={() => setAll(entries.toSpliced(at, 1))} />
          </div>
        );
      })}
      {(entries.length > 0 || slot.bare) && adder}
    </Group>
  );
}

export function isListOfChoices({ element }: z.ZodArray): boolean {
  return element instanceof z.ZodEnum && element.options.length <= 16;
}
