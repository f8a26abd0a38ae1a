import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../engine/action.ts";
import type { Answers } from "../../engine/fields.ts";
import { ActionButton } from "./Action.tsx";

interface Props<S, V> {
  actions: readonly Action<S, V>[];
  /** Answers that are settled for each of them, such as whose card this is. */
  given?: Answers;
  hideBlocked?: boolean;
  hideOdds?: boolean;
}

/** A small button for each action, to stand in a row among others. */
export function SmallActions<S, V>({ actions, ...shared }: Props<S, V>): JSX.Element {
  return (
    <>
      {actions.map((action) => (
        <ActionButton key={action.id} action={action} class="small" {...shared} />
      ))}
    </>
  );
}

/** A row of those actions that this seat can take now, and then any other buttons. */
export function Tools<S, V>({ children, ...list }: Props<S, V> & { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="row tight">
      <SmallActions {...list} hideBlocked />
      {children}
    </div>
  );
}
