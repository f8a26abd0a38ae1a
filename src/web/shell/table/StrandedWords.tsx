import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answers } from "../../../engine/fields.ts";
import type { Game } from "../../../engine/game.ts";
import { randomId } from "../../../table/command-id.ts";
import { whyStale } from "../../ui/Action.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { WORDS, wordsFor, wordsIn, wordsName } from "../../ui/form-words.ts";
import { clearDraft, draftsOf, type KeptDraft, updateDraft } from "../../ui/kept-draft.ts";
import { Notice } from "../../ui/Notice.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { readStored, storedNames } from "../../ui/stored.ts";
import { type TableHandle, useTable } from "../../ui/table.ts";
import { useFromStorage } from "../../ui/use-stored.ts";
import { useWholeIf } from "../../ui/whole.tsx";

/** Keeps words that were refused and have nowhere to go back to. */
export function strand(table: string, person: string, text: string): void {
  updateDraft(draftsOf(table, person) + wordsName({ id: randomId() }), { value: { text }, typed: true });
}

function canBeSent({ seen, seat, sight }: TableHandle, rules: Game | undefined, name: string): boolean {
  const form = wordsFor(name);
  if (form.seat !== seat) return false;
  if (form.action && !rules) return true;
  const action = rules?.actions.find(({ id }) => id === form.action);
  if (action) return whyStale(action, seen, form.given) === undefined;
  return sight.prompts.some((prompt) => "question" in prompt && prompt.question === form.question);
}

/** What somebody was writing when the table moved on and took their form away. */
export function StrandedWords(): JSX.Element | null {
  const table = useTable();
  const start = draftsOf(table.id, table.person) + WORDS;
  const [open, setOpen] = useState(false);
  const written = useFromStorage(start, () =>
    storedNames(start).flatMap((name) => {
      const { value = {}, sent } = readStored<KeptDraft<Answers>>(name) ?? {};
      const text = wordsIn(value);
      return text && !sent ? [{ name, text }] : [];
    }),
  );
  const { value: rules } = useWholeIf(written.some(({ name }) => wordsFor(name).action));
  const stranded = written.filter(({ name }) => !canBeSent(table, rules, name));
  if (stranded.length === 0) return null;
  const forget = (): void => {
    setOpen(false);
    for (const { name } of stranded) clearDraft(name);
  };
  return (
    <Notice>
      <span>Something that you wrote was not sent. It is kept.</span>
      <SmallButton onClick={() => setOpen(true)}>Read it</SmallButton>
      {open && (
        <Dialog title="Not sent" onClose={() => setOpen(false)}>
          <div class="stack">
            <p class="muted">
              The table moved on first. Copy your words from here, or leave them for when their form is back.
            </p>
            {stranded.map(({ name, text }) => (
              <textarea key={name} readOnly rows={4} aria-label="Your words" value={text} />
            ))}
            <button type="button" class="button danger" onClick={forget}>
              Forget them for good
            </button>
          </div>
        </Dialog>
      )}
    </Notice>
  );
}
