import type { JSX } from "preact";
import type { Field } from "../../../engine/fields.ts";
import { Fields } from "../Fields.tsx";

/** A field for each part of a `T` that is to be shown, in order. */
export type FieldsOf<T> = { [K in keyof T]?: Field | false };

interface Props<T> {
  fields: NoInfer<FieldsOf<T>>;
  value: T;
  onChange(parts: NoInfer<Partial<T>>): void;
}

/** The controls for some parts of a sheet. */
export function SheetFields<T>({ fields, value, onChange }: Props<T>): JSX.Element {
  const filled = (Object.keys(fields) as (keyof T & string)[]).flatMap((key) => {
    const field: Field | false | undefined = fields[key];
    return field ? [{ key, field, value: value[key] }] : [];
  });
  return <Fields form={{ filled, set: (key, next) => onChange({ [key]: next } as Partial<T>) }} />;
}
