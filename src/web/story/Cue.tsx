import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { takeStrayFocus } from "../ui/keyboard.ts";
import { SmallButton } from "../ui/SmallButton.tsx";
import { guardArrival } from "../ui/tap-guard.ts";
import { useStrayFocus } from "../ui/use-stray-focus.ts";
import "./story.css";

interface Props {
  label: string;
  title: string;
  /** What is to be read. It scrolls if it must. */
  children: ComponentChildren;
  /** What is to be tapped. */
  answers: ComponentChildren;
}

/** Something that the story puts in front of a seat. It can be folded away, to look at the table first. */
export function Cue({ label, title, children, answers }: Props): JSX.Element {
  const ref = useStrayFocus();
  const [folded, setFolded] = useState(false);
  useLayoutEffect(() => {
    const cue = ref.current;
    const board = document.querySelector<HTMLElement>(".board");
    guardArrival(cue);
    // The keyboard is handed on when its button goes.
    return () => {
      if (cue?.contains(document.activeElement)) requestAnimationFrame(() => takeStrayFocus(board));
    };
  }, []);
  return (
    <section class="cue" ref={ref} tabIndex={-1} aria-label={label}>
      <header class="row between">
        <h2 class="grow">{title}</h2>
        <SmallButton quiet={!folded} primary={folded} onClick={() => setFolded(!folded)}>
          {folded ? "Open it" : "Fold away"}
        </SmallButton>
      </header>
      {!folded && (
        <>
          <div class="stack cue-words" tabIndex={0}>
            {children}
          </div>
          <div class="cue-answers">{answers}</div>
        </>
      )}
    </section>
  );
}
