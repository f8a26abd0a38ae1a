import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { formOf, type Offer, type OfferContext } from "../../engine/action.ts";
import type { Answers } from "../../engine/fields.ts";
import { type FilledField, firstProblem } from "../../engine/forms.ts";
import type { Forecast } from "../../engine/odds.ts";
import { Refusal } from "../../refusal.ts";
import type { Command } from "../../table/commands/index.ts";
import { fill } from "./answers.ts";
import { Confirm } from "./Dialog.tsx";
import { DraftNotice } from "./DraftNotice.tsx";
import { Control, Fields } from "./Fields.tsx";
import { type Kept, useFormDraft } from "./form-draft.ts";
import { Odds } from "./Odds.tsx";
import type { Prefill } from "./table.ts";

/** The odds of an offer as it is filled in, worked out again only when the view or an answer changes. */
export function useForecasts<V, A, I>(
  offer: Offer<V, A, I>,
  seen: OfferContext<V, A>,
  input: I | undefined,
): Forecast[] {
  return useMemo(() => {
    try {
      return (input && offer.odds?.(seen, input)) ?? [];
    } catch (error) {
      if (error instanceof Refusal) return [{ title: error.message, chances: [] }];
      throw error;
    }
  }, [offer, seen.view, seen.seat, seen.about, offer.odds && JSON.stringify(input)]);
}

interface Props<V, A, I> extends Prefill<I> {
  offer: Offer<V, A, I>;
  seen: OfferContext<V, A>;
  label: string;
  kept?: Kept;
  /** The name of the draft that keeps its answers. */
  draft: string;
  /** What it sends. A refusal is shown with the answers kept. */
  command(input: I): Command;
  onDone?(): void;
}

/** An action's or a question's form, with its odds and what is at stake. */
export function OfferForm<V, A, I>({
  offer,
  seen,
  label,
  given,
  initial,
  kept,
  draft,
  command,
  onDone,
}: Props<V, A, I>): JSX.Element {
  const description = formOf(offer, seen);
  const own = useFormDraft(draft, kept);
  const answers: Answers = { ...initial, ...own.answers };
  const form = fill(description, answers, given);
  const [refusal, setRefusal] = useState<string>();
  const [warned, setWarned] = useState<string>();
  const root = useRef<HTMLFormElement>(null);
  const { input } = form;
  const objection = form.complete ? offer.objection?.(seen, input) : undefined;
  const ready = form.complete && objection === undefined;
  const forecasts = useForecasts(offer, seen, ready ? input : undefined);
  const stakes = (ready && offer.stakes?.(seen, input)) || [];

  const send = (sent: I): void => {
    if (own.draft.sending) return;
    setRefusal(undefined);
    const done = (): void => {
      own.reset();
      onDone?.();
    };
    own.draft.send(command(sent)).then(done, (error: Error) => setRefusal(error.message));
  };
  const submit = (sent: I): void => {
    const text = offer.confirm?.(seen, sent);
    if (text) setWarned(text);
    else send(sent);
  };
  // The answers take in others' changes while the warning is open, so they are read afresh.
  const goAhead = (): void => (ready ? send(input) : setRefusal(objection ?? firstProblem(form.filled)));
  const press = (event: Event): void => {
    event.preventDefault();
    if (ready) submit(input);
    else setRefusal(firstProblem(form.filled));
  };
  const change = (changes: Answers): void => {
    setRefusal(undefined);
    own.change(changes, form.filled);
  };
  const set = (key: string, value: unknown): void => change({ [key]: value });
  const tap = (key: string, value: unknown): void => {
    if (!root.current?.reportValidity()) return;
    set(key, value);
    // The button that was tapped is about to go, and the keyboard's place with it.
    root.current?.focus({ preventScroll: true });
    const next = fill(description, { ...answers, [key]: value }, given);
    if (next.complete && !offer.objection?.(seen, next.input)) submit(next.input);
  };
  const reopen = (key: string): void => {
    const from = form.filled.findIndex((one) => one.key === key);
    const picks = form.filled.slice(from).filter(({ field }) => field.type === "pick");
    change(Object.fromEntries(picks.map((one) => [one.key, undefined])));
    root.current?.focus({ preventScroll: true });
  };

  const open = offer.instant ? form.filled.find(({ field, problem }) => field.type === "pick" && problem) : undefined;
  const step = (one: FilledField): JSX.Element | null => {
    const { key, field, value, problem } = one;
    if (field.type !== "pick" || (!problem && answers[key] === undefined)) {
      return <Control key={key} field={field} value={value} onChange={(next) => set(key, next)} />;
    }
    if (one === open) return <Control key={key} field={field} value={undefined} onChange={(next) => tap(key, next)} />;
    return problem ? null : (
      <button type="button" key={key} class="picked" onClick={() => reopen(key)}>
        {field.choices.find((choice) => choice.value === value)?.label} <span>change</span>
      </button>
    );
  };

  return (
    <>
      <form class="offer stack" ref={root} tabIndex={-1} onSubmit={press}>
        <DraftNotice draft={own.draft} />
        {offer.instant ? form.filled.map(step) : <Fields form={{ filled: form.filled, set }} />}
        {(!open || refusal) && (
          <div class="offer-foot">
            {stakes.length > 0 && (
              <ul class="plain stakes">
                {stakes.map((stake) => (
                  <li key={stake}>{stake}</li>
                ))}
              </ul>
            )}
            {forecasts.length > 0 && <Odds forecasts={forecasts} opens />}
            {(refusal ?? objection) && (
              <p class="problem" role="alert">
                {refusal ?? objection}
              </p>
            )}
            {!open && (
              <button type="submit" class="button primary" aria-disabled={objection !== undefined || own.draft.sending}>
                {label}
              </button>
            )}
          </div>
        )}
      </form>
      {warned && (
        <Confirm title="Are you sure?" yes="Yes, do it" onYes={goAhead} onClose={() => setWarned(undefined)}>
          {(ready && offer.confirm?.(seen, input)) || warned}
        </Confirm>
      )}
    </>
  );
}
