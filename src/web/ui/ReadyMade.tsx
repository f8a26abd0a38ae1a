import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../engine/action.ts";
import { ActionButton } from "./Action.tsx";

interface Props<S, V, I> {
  /** The action that takes it, and the answers that say which one this is. */
  action: Action<S, V, I>;
  given: Partial<I>;
  name: string;
  picture?: ComponentChildren;
  /** A few words about it. Each `small` has a line of its own. */
  children: ComponentChildren;
}

/** A ready-made character, taken with one tap. Several stand in a `.grid`. */
export function ReadyMade<S, V, I>({ name, picture, children, ...taking }: Props<S, V, I>): JSX.Element {
  return (
    <ActionButton {...taking} class="ready-made">
      {picture}
      <span>
        <b>{name}</b> {children}
      </span>
    </ActionButton>
  );
}
