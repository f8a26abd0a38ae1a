import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Kind, Script } from "../../adventure/format.ts";
import type { AdventureGame } from "../../adventure/library.ts";
import type { JsonObject } from "../../engine/json.ts";
import type { Problem } from "../../engine/sheets.ts";
import { holdTap } from "../ui/tap-guard.ts";
import type { Draft } from "./draft/drafts.ts";

/** The page of the adventure's own fields. Every other is a part's id. */
export const ABOUT = "about";

export interface Editing {
  game: AdventureGame;
  draft: Draft;
  script: Script;
  /** Their paths have a part's id in place of its position. */
  problems: readonly Problem[];
  edit(change: (script: Script) => Script): void;
  /** Makes the edit in `destroy` a step of its own, and says what it did beside a button that undoes it. */
  tell(what: string, destroy: () => void): void;
  /** Adds a part, with these fields, and opens it to be named. `then` is given its name, to refer to it by. */
  add(kind: Kind, fields?: JsonObject, then?: (name: string) => void): void;
  /** Takes a step back or forward again, and shows where. */
  step(way: "undo" | "redo"): void;
  /** Shows a page or, with none, the contents. The field at `path` gets the focus. */
  open(page?: string, path?: string): void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("This component needs an editor.");
  return editing;
}

/** The second half of a double tap must not add another, or remove the row that has moved under the finger. */
export function takeOneTap(): void {
  holdTap(Promise.resolve());
}

export function isWithin(path: string, start: string): boolean {
  return path === start || path.startsWith(`${start}.`);
}

export function problemsWithin(problems: readonly Problem[], start: string): Problem[] {
  return problems.filter(({ path }) => isWithin(path, start));
}

export function pathTo(start: string, key: string | number): string {
  return start ? `${start}.${key}` : String(key);
}
