import type { ComponentChildren, JSX } from "preact";
import { type Action, formOf, whyBlocked } from "../../../../engine/action.ts";
import { sum } from "../../../../engine/lists.ts";
import { percent } from "../../../../engine/words.ts";
import type { State } from "../../../../games/kitbash/state/schema.ts";
import { presentGhosts } from "../../../../games/kitbash/view/lookups.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { fill } from "../../../ui/answers.ts";
import { Sign } from "../../../ui/Icon.tsx";
import { useForecasts } from "../../../ui/OfferForm.tsx";
import { type Prefill, useTable } from "../../../ui/table.ts";

const SIGNS = {
  blast: "M13 2 5 14h6l-1 8 9-13h-6Z",
  capture: "M2 22c5-2 2-7 8-9M14 3c-10 0-10 10 0 10s10-10 0-10Z",
  trap: "M4 14h16v7H4ZM4 14 1 8m19 6 3-6M12 3v7M8 5l1 5m7-5-1 5",
  talk: "M3 4h18v12H12l-6 5v-5H3ZM8 10h8",
  hold: "M12 3v18M5 14c0 9 14 9 14 0M8 8h8",
  wand: "M3 21l11-11 3 3M14 10l4-4M20 2v2m2 2h-2",
  haunt: "M5 21V10a7 7 0 0 1 14 0v11l-3.500-3-3.500 3-3.500-3ZM9.500 10v1m5-1v1",
  slime: "M12 2C9 8 5 11 5 15a7 7 0 0 0 14 0c0-4-4-7-7-13Z",
};

interface Props<I> extends Prefill<I> {
  action: Action<State, View, I>;
  sign?: keyof typeof SIGNS;
  /** Another key is the advised one. */
  plain?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A big button, with its chance of going well as the form first stands. */
export function Key<I>({ sign, plain, children, ...props }: Props<I>): JSX.Element {
  const { action, given, initial, label = action.label } = props;
  const { seen } = useTable<View>();
  const form = whyBlocked(action, seen) ? undefined : fill(formOf(action, seen), initial ?? {}, given);
  const [odds] = useForecasts(action, seen, form?.complete ? form.input : undefined);
  // With several ghosts to choose from, one figure would mislead.
  const ambiguous = given === undefined && presentGhosts(seen.view).length > 1;
  const good = ambiguous ? undefined : odds?.chances.filter(({ tone }) => tone !== "bad" && tone !== "poor");
  return (
    <ActionButton {...props} class={props.class ?? (plain ? "kb-key" : "primary kb-key")} hideOdds>
      {sign && <Sign path={SIGNS[sign]} />}
      {children ?? <span>{label}</span>}{" "}
      {good && <b class="kb-chance">{percent(sum(good.map(({ probability }) => probability)))}</b>}
    </ActionButton>
  );
}
