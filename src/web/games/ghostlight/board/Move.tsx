import type { ComponentProps, JSX } from "preact";
import type { State } from "../../../../games/ghostlight/state/state.ts";
import { advise } from "../../../../games/ghostlight/view/advice.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { useTable } from "../../../ui/table.ts";

/** A button that is highlighted while it is the advised one. */
export function Move(props: ComponentProps<typeof ActionButton<State, View, unknown>>): JSX.Element {
  const advice = advise(useTable<View>().view);
  const isAdvised = advice?.action === props.action && JSON.stringify(advice.given) === JSON.stringify(props.given);
  return isAdvised ? <ActionButton {...props} initial={advice.initial} class="primary" /> : <ActionButton {...props} />;
}
