import type { JSX } from "preact";
import * as z from "zod";
import { bookOf } from "../../../adventure/book.ts";
import { wantedBy } from "../../../adventure/file/yaml/wanted.ts";
import { type Kind, LIMITS, MOST, SINGULAR } from "../../../adventure/format.ts";
import type { Json } from "../../../engine/json.ts";
import { entryOf } from "../../../engine/records.ts";
import { capitalised } from "../../../engine/words.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Toggle } from "../../ui/Toggle.tsx";
import { useEditing } from "../editing.ts";
import { blankOf, boundsOf, choicesOf, isOptional } from "../edits/blanks.ts";
import { partsOf } from "../edits/parts.ts";
import { labelOf } from "../labels.ts";
import { AddButton, Field, Group, Remarks, type Slot, useProblems } from "./Field.tsx";

/** A text that may be longer gets a box of several lines. */
const LONGEST_LINE = LIMITS.label;

const YES_OR_NO = z.literal([true, false]).optional();

export function TextControl(slot: Slot): JSX.Element {
  const { schema, value, set, offers = [] } = slot;
  const text = String(value ?? "");
  const isLong = wantedBy(schema).text > LONGEST_LINE || text.includes("\n");
  const onInput = ({ currentTarget: { value: typed } }: { currentTarget: { value: string } }): void =>
    set(typed === "" && isOptional(schema) ? undefined : typed);
  return (
    <Field {...slot}>
      {(attributes) =>
        isLong ? (
          <textarea {...attributes} dir="auto" value={text} onInput={onInput} />
        ) : (
          <>
            <input
              {...attributes}
              dir="auto"
              autocomplete="off"
              list={offers.length > 0 ? `${attributes.id}:offers` : undefined}
              value={text}
              onInput={onInput}
            />
            {offers.length > 0 && (
              <datalist id={`${attributes.id}:offers`}>
                {offers.map((offer) => (
                  <option value={offer} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

export function NumberControl(slot: Slot & { shape: z.ZodNumber }): JSX.Element {
  const { schema, shape, label, value, set, bare } = slot;
  const isSet = typeof value === "number";
  const stepper = isSet && <Stepper label={label} value={value} {...boundsOf(shape)} onChange={set} />;
  const tools = (
    <>
      {isSet && isOptional(schema) && (
        <IconButton icon="close" label={`Leave out: ${label}`} onClick={() => set(undefined)} />
      )}
      {stepper || (
        <button type="button" class="button small" aria-label={`Set: ${label}`} onClick={() => set(blankOf(shape))}>
          Set
        </button>
      )}
    </>
  );
  const problems = useProblems(slot.path);
  return (
    <div class="field number" data-path={slot.path}>
      <div class="group-head">
        {!bare && (
          <div class="caption grow">
            {label} {slot.hint && <small>{slot.hint}</small>}
          </div>
        )}
        {tools}
      </div>
      <Remarks problems={problems} />
    </div>
  );
}

export function ToggleControl({ schema, path, label, hint, value, set, bare }: Slot): JSX.Element {
  return (
    <div class="field" data-path={path}>
      {" "}
      <div class="caption">
        {" "}
        <Toggle checked={value === true} onChange={(on) => set(on || (isOptional(schema) ? undefined : false))}>
          <span>
            {bare ? "Yes" : label} {hint && !bare && <small>{hint}</small>}
          </span>
        </Toggle>
      </div>
      <Remarks problems={useProblems(path)} />
    </div>
  );
}

export function PickControl(slot: Slot & { labelFor?(choice: Json): string }): JSX.Element {
  const { schema, value, set, values = {} } = slot;
  const { labelFor = (choice: Json) => entryOf(values, String(choice)) ?? labelOf(choice) } = slot;
  const choices = choicesOf(schema);
  const chosen = choices.indexOf(value ?? null);
  return (
    <Field {...slot}>
      {(attributes) => (
        <select {...attributes} value={chosen} onChange={(event) => set(choices[Number(event.currentTarget.value)])}>
          {(isOptional(schema) || chosen < 0) && <option value={-1}>Not set</option>}
          {choices.map((choice, at) => (
            <option value={at}>{labelFor(choice)}</option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function ThreeWayControl(slot: Slot): JSX.Element {
  return <PickControl {...slot} schema={YES_OR_NO} labelFor={(yes) => (yes ? "Yes" : "No")} />;
}

/** A list of any of a few values. */
export function PicksControl(slot: Slot & { choices: readonly Json[] }): JSX.Element {
  const { choices, value, set } = slot;
  const chosen = Array.isArray(value) ? value : [];
  const toggle = (one: Json): void =>
    set(chosen.includes(one) ? chosen.filter((other) => other !== one) : [...chosen, one]);
  return (
    <Group {...slot}>
      <div class="choices">
        {choices.map((choice) => (
          <button type="button" class="choice" aria-pressed={chosen.includes(choice)} onClick={() => toggle(choice)}>
            <span>{labelOf(choice)}</span>
          </button>
        ))}
      </div>
    </Group>
  );
}

/** A pick of the adventure's own parts, with a way to the one that is picked, or to a new one. */
export function NameControl(slot: Slot & { names: readonly Kind[] }): JSX.Element {
  const { schema, value, set } = slot;
  const { game, script, add, open } = useEditing();
  const kinds = slot.names.filter((kind) => !game.dialect.unused[kind]);
  const typed = String(value ?? "");
  const part = kinds.map((kind) => bookOf(script).find(kind, typed)).find(Boolean);
  const [only] = kinds.length === 1 ? kinds : [];
  const others = choicesOf(schema).map(String);
  const optionsOf = (kind: Kind) =>
    partsOf(script, kind).map(({ name }) => <option value={name.trim()}>{name}</option>);

  return (
    <Field {...slot}>
      {(attributes) => (
        <div class="group-head">
          <select
            {...attributes}
            value={part?.name.trim() ?? typed}
            onChange={({ currentTarget }) => set(currentTarget.value || (isOptional(schema) ? undefined : ""))}
          >
            {(isOptional(schema) || !typed) && <option value="">{isOptional(schema) ? "Not set" : "Choose…"}</option>}
            {typed && !part && !others.includes(typed) && <option value={typed}>{typed} (not found)</option>}
            {others.map((other) => (
              <option value={other}>{labelOf(other)}</option>
            ))}
            {only
              ? optionsOf(only)
              : kinds
                  .filter((kind) => script[kind].length > 0)
                  .map((kind) => <optgroup label={capitalised(kind)}>{optionsOf(kind)}</optgroup>)}
          </select>
          {part && <IconButton icon="edit" label={`Open ${part.name}`} onClick={() => open(part.id)} />}
          {!typed && only && script[only].length < MOST[only] && (
            <AddButton what={`a new ${SINGULAR[only]}`} onClick={() => add(only, {}, set)} />
          )}
        </div>
      )}
    </Field>
  );
}
