import { type ComponentChildren, Fragment, type JSX } from "preact";

interface Props<R> {
  rows: readonly R[];
  onChange(rows: R[]): void;
  /** What the button adds, or false when there is no room. */
  fresh: NoInfer<R> | false;
  /** The button's words, and its look in place of `small`. */
  label: string;
  class?: string;
  /** Draws one row. To remove it, use `draft.drop`, so that it can be brought back. */
  children(row: R, change: (parts: Partial<R>) => void, at: number): ComponentChildren;
}

/** A list in a builder, and the button that lengthens it. */
export function Rows<R>({ rows, onChange, fresh, label, children, ...look }: Props<R>): JSX.Element {
  return (
    <>
      {rows.map((row, at) => (
        <Fragment key={at}>{children(row, (parts) => onChange(rows.with(at, { ...row, ...parts })), at)}</Fragment>
      ))}
      {fresh && (
        <button type="button" class={`button ${look.class ?? "small"}`} onClick={() => onChange([...rows, fresh])}>
          {label}
        </button>
      )}
    </>
  );
}
