import type { JSX } from "preact";
import { Told } from "./Told.tsx";
import { useStory } from "./use-story.ts";

/** The clues that the players have, the newest first. Only the newest starts open, unless `open` says that all do. */
export function Clues({ open }: { open?: boolean }): JSX.Element | null {
  const clues = useStory().story?.clues.toReversed() ?? [];
  if (clues.length === 0) return null;
  return (
    <ul class="plain story-clues" aria-label="Clues">
      {clues.map(({ id, name, text, picture }, at) => (
        <li key={id}>
          {text || picture ? (
            <details open={open || at === 0}>
              <summary dir="auto">{name}</summary>
              <Told text={text} picture={picture} of={name} />
            </details>
          ) : (
            <b dir="auto">{name}</b>
          )}
        </li>
      ))}
    </ul>
  );
}
