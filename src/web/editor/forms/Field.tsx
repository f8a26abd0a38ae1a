import type { ComponentChildren, JSX } from "preact";
import type { FieldLabel } from "../../../adventure/library.ts";
import type { Json } from "../../../engine/json.ts";
import type { Problem } from "../../../engine/sheets.ts";
import { capitalised } from "../../../engine/words.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { isWithin, pathTo, takeOneTap, useEditing } from "../editing.ts";
import type { Schema } from "../edits/blanks.ts";

/** One value of an adventure, and how to change it. */
export interface Slot extends FieldLabel {
  schema: Schema;
  path: string;
  value: Json | undefined;
  set(value: Json | undefined): void;

  /** Its label is for screen readers only, as in a row. */
  bare?: boolean;
}

/** Draws any slot. The controls that hold others are given it, since it draws them in turn. */
export type Draw = (slot: Slot) => JSX.Element | null;

function controlId(path: string): string {
  return `field:${encodeURIComponent(path)}`;
}

/** The problems at this path or under it, but for those that a control `inside` it shows. */
export function useProblems(path: string, inside: readonly (string | number)[] = []): Problem[] {
  const { problems } = useEditing();
  return problems.filter(
    (problem) =>
      (path === "" || isWithin(problem.path, path)) && !inside.some((key) => isWithin(problem.path, pathTo(path, key))),
  );
}

/** Beside its field, a problem need not say which part it is about. */
const ABOUT_A_PART = /^[A-Z]\w+ ".*?"(, choice ".*?")?: /s;

export function Remarks({ problems, id }: { problems: readonly Problem[]; id?: string }): JSX.Element | null {
  if (problems.length === 0) return null;
  return (
    <div class="remarks" id={id}>
      {problems.map(({ severity, message }) => (
        <p data-tone={severity === "error" ? "bad" : "poor"}>
          <span class="sr-only">{capitalised(severity)}: </span>
          {message.replace(ABOUT_A_PART, "")}
        </p>
      ))}
    </div>
  );
}

export interface ControlAttributes {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby"?: string;
}

interface FieldProps extends FieldLabel {
  path: string;
  bare?: boolean;
  /** In place of the checker's. */
  problems?: readonly Problem[];
  class?: string;
  children(attributes: ControlAttributes): ComponentChildren;
}

/** One control, with its label and its problems. */
export function Field({ path, label, hint, bare, children, ...more }: FieldProps): JSX.Element {
  const checked = useProblems(path);
  const problems = more.problems ?? checked;
  const id = controlId(path);
  const described = problems.length > 0 ? `${id}:problems` : undefined;
  const invalid = problems.some(({ severity }) => severity === "error");
  return (
    <div class={`field ${more.class ?? ""}`} data-path={path}>
      <div class={bare ? "sr-only" : "caption"}>
        <label for={id}>{label}</label>
        {hint && !bare && <small>{hint}</small>}
      </div>
      {children({ id, "aria-invalid": invalid, "aria-describedby": described })}
      <Remarks problems={problems} id={described} />
    </div>
  );
}

interface GroupProps extends FieldLabel {
  path: string;
  /** The keys of the controls in it. */
  inside?: readonly (string | number)[];
  bare?: boolean;
  /** Buttons at the end of its heading. */
  tools?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** Several controls under one heading. */
export function Group({ path, label, hint, inside, bare, tools, children, ...look }: GroupProps): JSX.Element {
  const problems = useProblems(path, inside);
  return (
    <fieldset class={`field group ${look.class ?? ""}`} aria-label={label} data-path={path}>
      {!bare && (
        <div class="group-head">
          <div class="caption grow">
            {label} {hint && <small>{hint}</small>}
          </div>
          {tools}
        </div>
      )}
      <Remarks problems={problems} />
      {children}
    </fieldset>
  );
}

interface AddProps {
  /** It follows "Add" for a screen reader. */
  what: string;
  /** The field that it makes, which gets the focus. */
  path?: string;
  onClick(): void;
}

export function AddButton({ what, path, onClick }: AddProps): JSX.Element {
  const add = (): void => {
    takeOneTap();
    onClick();
    if (path) focusSoon(path);
  };
  return (
    <button type="button" class="button small add" aria-label={`Add ${what}`} onClick={add}>
      <Icon name="plus" />
      {capitalised(what.replace(/^an? /, ""))}
    </button>
  );
}

export function RemoveButton({ what, onClick }: Omit<AddProps, "path">): JSX.Element {
  const { tell } = useEditing();
  return <IconButton icon="trash" label={`Remove ${what}`} onClick={() => tell(`Removed ${what}.`, onClick)} />;
}

/** Once the page is drawn, brings the field at this path, or the nearest that holds it, into view. */
export function focusSoon(path: string): void {
  requestAnimationFrame(() => {
    const field = [...document.querySelectorAll<HTMLElement>("[data-path]")]
      .filter(({ dataset }) => dataset.path === "" || isWithin(path, dataset.path ?? ""))
      .at(-1);
    for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    const control =
      field?.querySelector<HTMLElement>("input:not([hidden]), select, textarea") ?? field?.querySelector("button");
    control?.focus({ preventScroll: true });
    if (control instanceof HTMLInputElement && path.endsWith("name")) control.select();
    field?.scrollIntoView({ block: "nearest" });
  });
}
