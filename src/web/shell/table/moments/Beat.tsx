import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isolated } from "../../../../engine/isolate.ts";
import { outcomeOf } from "../../../../table/roll-words.ts";
import { Dice } from "../../../ui/Die.tsx";
import type { Due } from "./due.ts";
import "./beat.css";

/** As long as its animation. */
const BEAT_MS = 2_000;

function wordsFor({ kind, line: { text, roll } }: Due): { over?: string; words?: string } {
  if (kind === "ending") return { words: "The end" };
  if (kind === "caught") return { words: "Caught!" };
  const outcome = roll && outcomeOf(roll);
  return outcome ? { over: text, words: outcome } : { words: text };
}

/**
 * A picture that passes over the table. It takes no taps and no focus, and its words are drawn by CSS, since the log
 * has told them to screen readers and to a search of the page.
 */
export function Beat({ onDone, ...due }: Due & { onDone(): void }): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(onDone, BEAT_MS);
    return () => clearTimeout(timer);
  }, []);
  const { kind, line } = due;
  const { over, words = "" } = wordsFor(due);
  return (
    <div class="beat" data-beat={kind} aria-hidden="true">
      <div class="beat-card fresh">
        {over && <span class="beat-over" data-words={isolated(over)} />}
        {kind === "deciding" && line.roll && <Dice pools={line.roll.pools} />}
        {kind === "caught" && (
          <svg class="beat-trap" viewBox="0 0 96 60" aria-hidden="true">
            <path class="beat-light" d="M24 34 6 0h84L72 34Z" />
            <path class="beat-wisp" d="M38 30V14a10 10 0 0 1 20 0v16l-5-4-5 4-5-4Z" />
            <path class="beat-box" d="M20 35h56v21H20Z" />
            <path class="beat-lid" d="M20 29h28v6H20Z" />
            <path class="beat-lid" d="M48 29h28v6H48Z" />
            <path class="beat-lamp" d="m24 53 5-8h5l-5 8Zm10 0 5-8h5l-5 8Zm10 0 5-8h5l-5 8Z" />
            <circle class="beat-lamp" cx="67" cy="45" r="4" />
          </svg>
        )}
        <span class="beat-words" data-words={isolated(words)} />
      </div>
    </div>
  );
}
