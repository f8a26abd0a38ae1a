import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { distinctName, sameName } from "../../../engine/names.ts";
import { error } from "../../../engine/sheets.ts";
import { Field } from "./Field.tsx";

interface Props {
  path: string;
  label: string;
  bare?: boolean;
  name: string;
  /** The names that it may not have. */
  taken: readonly string[];
  /** `isFirst` since the box got the focus. */
  onName(name: string, isFirst: boolean): void;
}

/** A name that others go by, so it is never set to nothing, or to another's. Such a one stays in the box as a problem. */
export function NameBox({ name, taken, onName, ...field }: Props): JSX.Element {
  const [refused, setRefused] = useState<string>();
  const before = useRef<string>();
  const isTaken = (text: string): boolean => taken.some((other) => sameName(other, text));
  const give = (text: string): void => {
    const isFirst = before.current === undefined;
    before.current ??= name;
    onName(text, isFirst);
  };
  const type = (text: string): void => {
    const fits = text.trim() !== "" && !isTaken(text);
    setRefused(fits ? undefined : text);
    if (fits) give(text);
  };
  const leave = (): void => {
    const others = taken.map((other) => ({ id: "", name: other }));
    const meant = refused?.trim()
      ? distinctName(refused.trim(), others)
      : refused === undefined
        ? name.trim()
        : (before.current ?? name);
    if (meant !== name) give(meant);
    setRefused(undefined);
    before.current = undefined;
  };
  const why = refused?.trim() ? "That name is taken. Give each its own." : "It needs a name.";
  return (
    <Field {...field} problems={refused === undefined ? undefined : [error(field.path, why)]}>
      {(attributes) => (
        <input
          {...attributes}
          dir="auto"
          autocomplete="off"
          value={refused ?? name}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={leave}
        />
      )}
    </Field>
  );
}
