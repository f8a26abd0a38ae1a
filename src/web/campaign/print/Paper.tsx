import { type ComponentChildren, type JSX, render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Cover } from "../../../engine/game.ts";
import "./print.css";

/** One printed thing, with its game's credit. */
export function Paper({
  cover: { title, credit },
  children,
}: {
  cover: Cover;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <article class="paper">
      {children}
      <p class="paper-credit">
        {title} is by {credit.author} ({credit.url.replace(/^https?:\/\//, "")}). Unofficial; printed from Seance.
      </p>
    </article>
  );
}

/** A dialog cannot run over several pages, so what is printed stands outside it, and alone. */
export function useOnPaper(papers: JSX.Element): void {
  const root = useMemo(() => Object.assign(document.createElement("div"), { className: "print-root" }), []);
  useLayoutEffect(() => {
    // A drawing's ids lead to their first use in the page, which must be the copy that is showing.
    const first = (): void => document.body.prepend(root);
    const last = (): void => document.body.append(root);
    last();
    addEventListener("beforeprint", first);
    addEventListener("afterprint", last);
    return () => {
      removeEventListener("beforeprint", first);
      removeEventListener("afterprint", last);
      render(null, root);
      root.remove();
    };
  }, [root]);
  useLayoutEffect(() => render(papers, root));
}
