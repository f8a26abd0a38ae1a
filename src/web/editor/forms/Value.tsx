import { Fragment, type JSX } from "preact";
import * as z from "zod";
import { optionsOf } from "../../../adventure/file/yaml/wanted.ts";
import { keyAt } from "../../../adventure/references.ts";
import { isObject, type Json, type JsonObject } from "../../../engine/json.ts";
import { namesOf } from "../../../engine/lists.ts";
import { entryOf } from "../../../engine/records.ts";
import { pathTo, useEditing } from "../editing.ts";
import { blankOf, choicesOf, isOptional, type Schema } from "../edits/blanks.ts";
import { fieldLabel, withArticle } from "../labels.ts";
import { AddButton, type Draw, Group, RemoveButton, type Slot } from "./Field.tsx";
import {
  NameControl,
  NumberControl,
  PickControl,
  PicksControl,
  TextControl,
  ThreeWayControl,
  ToggleControl,
} from "./leaves.tsx";
import { isListOfChoices, itemsOf, ListControl, RecordControl, TupleControl } from "./lists.tsx";
import { Prose, variantWhen } from "./Prose.tsx";
import { Terms } from "./Terms.tsx";

const draw: Draw = (slot) => <Value {...slot} />;

const WAYS: Readonly<Record<string, string>> = {
  string: "Text",
  number: "A number",
  boolean: "Yes or no",
  enum: "One of a list",
  literal: "One of a list",
  array: "Several",
  tuple: "Several",
};

function isGiven(value: Json | undefined): boolean {
  return itemsOf(value).some((one) => one !== false && one !== "");
}

function fits(shape: Schema, value: Json | undefined): boolean {
  const { type } = shape._zod.def;
  if (Array.isArray(value)) return type === "array" || type === "tuple";
  if (!isObject(value)) return type === typeof value || choicesOf(shape).includes(value ?? null);
  return shape instanceof z.ZodObject ? Object.keys(value).every((key) => key in shape.shape) : type === "record";
}

function wayOf(shape: Schema): string {
  return shape instanceof z.ZodObject
    ? `By ${Object.keys(shape.shape).join(", ")}`
    : (WAYS[shape._zod.def.type] ?? "By name");
}

interface FieldsProps {
  shape: z.ZodRawShape;
  /** The key of what holds them. */
  owner: string;
  path: string;
  value: JsonObject;
  set(key: string, value: Json | undefined): void;
  /** Draws a field in its own way, or leaves it to its schema. */
  own?(key: string, slot: Slot): JSX.Element | undefined;
}

/** A control for each field. One that the game has no use for is shown only while it holds something. */
export function Fields({ shape, owner, path, value, set, own }: FieldsProps): JSX.Element {
  const { game } = useEditing();
  const isIdle = (key: string): boolean =>
    !!entryOf(game.dialect.unused, key) || (owner === "choices" && key === "failure" && value.test === undefined);
  return (
    <>
      {Object.entries(shape).map(([key, schema]) => {
        if (isIdle(key) && !isGiven(value[key])) return null;
        const slot = {
          schema,
          path: pathTo(path, key),
          ...fieldLabel(game, owner, key),
          value: value[key] ?? undefined,
          set: (next: Json | undefined) => set(key, next),
        };
        const list = key === "when" || key === "then" ? key : undefined;
        return (
          <Fragment key={key}>
            {own?.(key, slot) ?? (list ? <Terms {...slot} list={list} draw={draw} /> : draw(slot))}
          </Fragment>
        );
      })}
    </>
  );
}

function ObjectControl({ shape, ...slot }: Slot & { shape: z.ZodObject }): JSX.Element {
  const { schema, path, label, value, set, bare } = slot;
  const what = withArticle(label.toLowerCase());
  if (!isObject(value))
    return (
      <Group {...slot} bare={false} tools={<AddButton what={what} path={path} onClick={() => set(blankOf(shape))} />} />
    );
  const owner = keyAt(path.split("."));
  const remover = isOptional(schema) && (
    <RemoveButton what={`the ${label.toLowerCase()}`} onClick={() => set(undefined)} />
  );
  return (
    <Group {...slot} inside={Object.keys(shape.shape)} tools={remover}>
      <div class={bare ? "editor-fields" : "editor-fields nested"}>
        <Fields
          shape={shape.shape}
          owner={owner}
          path={path}
          value={value}
          set={(key, next) => set({ ...value, [key]: next })}
        />
      </div>
    </Group>
  );
}

function ShapeControl({ shape, ...slot }: Slot & { shape: Schema }): JSX.Element {
  const { script } = useEditing();
  if (shape instanceof z.ZodObject) return <ObjectControl {...slot} shape={shape} />;
  if (shape instanceof z.ZodRecord) return <RecordControl {...slot} shape={shape} draw={draw} />;
  if (shape instanceof z.ZodTuple) return <TupleControl {...slot} shape={shape} draw={draw} />;
  if (shape instanceof z.ZodNumber) return <NumberControl {...slot} shape={shape} />;
  if (shape instanceof z.ZodBoolean) return slot.threeWay ? <ThreeWayControl {...slot} /> : <ToggleControl {...slot} />;
  if (shape instanceof z.ZodArray) {
    if (isListOfChoices(shape)) return <PicksControl {...slot} choices={choicesOf(shape.element)} />;
    return <ListControl {...slot} shape={shape} draw={draw} />;
  }
  if (choicesOf(shape).length > 0) return <PickControl {...slot} />;
  const { names, open } = slot;
  if (names && !open) return <NameControl {...slot} names={names} />;
  const known = names?.flatMap((kind) => namesOf(script[kind])) ?? choicesOf(slot.schema).map(String);
  return <TextControl {...slot} offers={slot.offers ?? known} />;
}

/** The control for any value, by its schema. Where that allows several kinds of value, a pick says which. */
function Value(slot: Slot): JSX.Element {
  const { schema, label, value, set } = slot;
  const { tell } = useEditing();
  const when = variantWhen(schema);
  if (when) return <Prose {...slot} when={when} draw={draw} />;
  const all = optionsOf(schema);
  const takesText = all.some((one) => one instanceof z.ZodString);
  const open = all.filter(
    (one) => !(takesText && choicesOf(one).every((choice) => typeof choice === "string") && choicesOf(one).length > 0),
  );
  const shapes = [...new Map(open.map((one) => [wayOf(one), one])).values()];
  const shape = shapes.find((one) => fits(one, value)) ?? shapes[0] ?? schema;
  const control = <ShapeControl {...slot} shape={shape} />;
  if (shapes.length < 2) return control;
  const change = (to: Schema = shape): void =>
    tell(`Changed how ${label.toLowerCase()} is given.`, () => set(blankOf(to)));
  return (
    <div class="field">
      {control}
      <select
        class="way"
        aria-label={`How it is given: ${label}`}
        value={shapes.indexOf(shape)}
        onChange={(event) => change(shapes[Number(event.currentTarget.value)])}
      >
        {shapes.map((one, at) => (
          <option value={at}>{wayOf(one)}</option>
        ))}
      </select>
    </div>
  );
}
