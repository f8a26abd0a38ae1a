import { useState } from "preact/hooks";
import type { Answers } from "../../engine/fields.ts";
import type { FilledField } from "../../engine/forms.ts";
import { type Draft, useDraft } from "./draft.ts";
import { CHOICES, wordsIn } from "./form-words.ts";

/** Where the answers that are no draft wait while their form is not shown. */
export type Kept = { current: Answers | undefined };

interface FormDraft {
  draft: Draft<Answers>;
  /** Only those that its person has given. */
  answers: Answers;
  change(changes: Answers, fields: readonly FilledField[]): void;
  reset(): void;
}

const NOTHING: Answers = {};

/**
 * The answers to an offer's form. All of them are a draft once it has words in it, or needs some. Until then they are
 * only a move being weighed, which should not come back after its form is closed.
 */
export function useFormDraft(name: string, kept?: Kept): FormDraft {
  const draft = useDraft(name, NOTHING);
  const [weighed, setWeighed] = useState(kept?.current ?? NOTHING);
  if (kept) kept.current = weighed;
  const { [CHOICES]: drafted, ...texts } = draft.value;
  const choices = { ...weighed, ...(drafted as Answers | undefined) };
  return {
    draft,
    answers: { ...choices, ...texts },
    change(changes, fields) {
      const next = { texts: { ...texts }, choices: { ...choices } };
      for (const { key, field } of fields)
        if (key in changes) next[field.type === "text" ? "texts" : "choices"][key] = changes[key];
      const written = wordsIn(next.texts) !== "" || fields.some(({ field }) => field.type === "text" && field.required);
      draft.set(written ? { ...next.texts, [CHOICES]: next.choices } : NOTHING);
      setWeighed(written ? NOTHING : { ...next.choices, ...next.texts });
    },
    reset: () => setWeighed(NOTHING),
  };
}
