import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Action, formOf, isFor, type OfferContext, whyBlocked } from "../../engine/action.ts";
import type { Answers } from "../../engine/fields.ts";
import { fill } from "./answers.ts";
import { Confirm, Dialog } from "./Dialog.tsx";
import { wordsName } from "./form-words.ts";
import { Odds } from "./Odds.tsx";
import { OfferForm, useForecasts } from "./OfferForm.tsx";
import { actCommand, type Prefill, useTable } from "./table.ts";
import { whyBlockedFor } from "./why-blocked.ts";

interface Props<S, V, I> extends Prefill<I> {
  action: Action<S, V, I>;
}

interface ButtonProps<S, V, I> extends Props<S, V, I> {
  /** `primary`, `quiet`, `danger`, `small`, or a board's own. */
  class?: string;
  /** Send the form's initial answers at once, rather than open it. */
  quick?: boolean;
  /** Leave it out while it cannot be taken, rather than show why. */
  hideBlocked?: boolean;
  /** Leave out the odds, where the board shows them elsewhere. */
  hideOdds?: boolean;
  /** In place of the label. */
  children?: ComponentChildren;
  onDone?(): void;
}

/**
 * An action as a button, shown only to the seats that it is for. With nothing left to fill in, one tap takes it and
 * its odds are on the button. Otherwise it opens the action's form.
 */
export function ActionButton<S, V, I>(props: ButtonProps<S, V, I>): JSX.Element | null {
  const { action, given, initial, label = action.label, quick, hideBlocked, hideOdds, children, onDone } = props;
  const table = useTable<V>();
  const { seen } = table;
  const barred = whyBlockedFor(action, seen, given);
  const form = barred ? undefined : fill(formOf(action, seen), initial ?? {}, given);
  const direct = form?.complete && (quick || form.filled.length === 0) ? form.input : undefined;
  const refusedGiven = form?.filled.find(({ key, problem }) => problem && given && key in given)?.problem;
  const blocked = barred ?? refusedGiven ?? (direct && action.objection?.(seen, direct));
  const forecasts = useForecasts(action, seen, blocked || hideOdds ? undefined : direct);
  if (table.readOnly || !isFor(action, table.seat) || (blocked && hideBlocked)) return null;

  const press = async (): Promise<void> => {
    if (blocked || table.busy) return;
    if (!direct || action.confirm?.(seen, direct)) table.open(action, { given, initial, label });
    else if (await table.act(action, direct)) onDone?.();
  };
  return (
    <button
      type="button"
      class={`button action ${props.class ?? ""}`}
      data-action={action.id}
      aria-disabled={blocked !== undefined}
      title={action.hint}
      onClick={press}
    >
      {children ?? <span>{label}</span>} {blocked && <small class="why">{blocked}</small>}
      {forecasts.length > 0 && <Odds forecasts={forecasts} />}
    </button>
  );
}

/** An action's form, in place. */
export function ActionForm<S, V, I>({
  action,
  label,
  onDone,
  onLeave,
  ...prefill
}: Props<S, V, I> & { onDone?(): void; onLeave?(): void }): JSX.Element | null {
  const { seen, seat, readOnly } = useTable<V>();
  // Somebody else's move may block the action for a while, and must not wipe what was chosen.
  const kept = useRef<Answers>();
  if (readOnly) return null;
  const stale = whyStale(action, seen, prefill.given);
  if (stale) return <Blocked onLeave={onLeave}>{stale}</Blocked>;
  const done = (): void => {
    kept.current = undefined;
    onDone?.();
  };
  return (
    <OfferForm
      offer={action}
      seen={seen}
      label={label ?? action.label}
      kept={kept}
      draft={wordsName({ seat, action: action.id, given: prefill.given })}
      command={(input) => actCommand(action, input)}
      onDone={done}
      {...prefill}
    />
  );
}

/** Why a form that was opened with these answers can no longer be sent. */
export function whyStale<S, V, I>(
  action: Action<S, V, I>,
  seen: OfferContext<V>,
  given: Answers = {},
): string | undefined {
  const blocked = whyBlockedFor(action, seen, given);
  if (blocked) return blocked;
  const gone = fill(formOf(action, seen), {}, given).filled.some(({ key, problem }) => problem && key in given);
  return gone ? "The table has moved on, and that can no longer be done." : undefined;
}

function Blocked({ onLeave, children }: { onLeave?(): void; children: string }): JSX.Element {
  if (!onLeave) return <p class="muted">{children}</p>;
  const leave = (event: Event): void => {
    event.preventDefault();
    onLeave();
  };
  return (
    <form class="offer stack" onSubmit={leave}>
      <p role="status">{children}</p>
      <button type="submit" class="button">
        Back to the table
      </button>
    </form>
  );
}

/** An action's form in a dialog or, with nothing to fill in, only its warning. */
export function ActionDialog<S, V, I>({ onClose, ...props }: Props<S, V, I> & { onClose(): void }): JSX.Element {
  const { seen, act } = useTable<V>();
  const { action, given, label = action.label } = props;
  const form = whyBlocked(action, seen) ? undefined : fill(formOf(action, seen), {}, given);
  const warning = form?.complete && form.filled.length === 0 ? action.confirm?.(seen, form.input) : undefined;
  if (form && warning) {
    return (
      <Confirm title={label} yes="Yes, do it" onYes={() => act(action, form.input)} onClose={onClose}>
        {warning}
      </Confirm>
    );
  }
  return (
    <Dialog title={label} onClose={onClose}>
      <div class="stack">
        {action.hint && <p class="muted">{action.hint}</p>}
        <ActionForm {...props} onDone={onClose} onLeave={onClose} />
      </div>
    </Dialog>
  );
}
