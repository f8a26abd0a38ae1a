import { createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Origin, RuleNote } from "../../engine/notes.ts";
import { Icon } from "./Icon.tsx";
import { usePreference } from "./preferences.ts";

export const ORIGINS: Readonly<Record<Origin, string>> = {
  printed: "The author's rule.",
  ruling: "Our reading, where the author's text is unclear.",
  "stand-in": "Our invention, where the author's text has nothing.",
};

/** The rules of the game on this page. */
export const NotesContext = createContext<Readonly<Record<string, RuleNote>>>({});

export function OriginTag({ origin }: { origin: Origin }): JSX.Element {
  return (
    <span class="origin" data-origin={origin} title={ORIGINS[origin]}>
      {origin}
    </span>
  );
}

/** A rule, with its origin. `folded` keeps all but its name for a further tap. */
export function RuleText({ note: { title, text, origin }, folded }: { note: RuleNote; folded?: boolean }): JSX.Element {
  const name = (
    <>
      <strong>{title}</strong> <OriginTag origin={origin} />
    </>
  );
  const words = (
    <span class="rule-words">
      {text} <em>{ORIGINS[origin]}</em>
    </span>
  );
  return folded ? (
    <details>
      <summary>{name}</summary>
      {words}
    </details>
  ) : (
    <>
      {name} {words}
    </>
  );
}

/** A small mark that opens to a rule. For those who want the rules shown, it is the rule's origin. */
export function RuleTag({ rule }: { rule: string | undefined }): JSX.Element | null {
  const note = useContext(NotesContext)[rule ?? ""];
  const [open, setOpen] = useState(false);
  const [explained] = usePreference("sums");
  if (!note) return null;
  return (
    <>
      <button
        type="button"
        class="rule-tag"
        aria-expanded={open}
        aria-label={`The rule: ${note.title}, ${note.origin}`}
        onClick={() => setOpen(!open)}
      >
        {explained ? <OriginTag origin={note.origin} /> : <Icon name="info" />}
      </button>
      {open && (
        <span class="rule-note">
          <RuleText note={note} />
        </span>
      )}
    </>
  );
}
