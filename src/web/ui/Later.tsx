import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { TableContext, useTable } from "./table.ts";
import { BESIDE_THE_BOARD } from "./wide.ts";

interface Props {
  class: string;
  /** Makes it a landmark. */
  label?: string;
  children: ComponentChildren;
}

/** A part of a table that a phone often has out of sight. While it is, it is drawn after the rest has been painted. */
export function Later({ class: name, label, children }: Props): JSX.Element {
  const table = useTable();
  const box = useRef<HTMLElement>(null);
  const inSight = useRef<boolean>();
  inSight.current ??= matchMedia(BESIDE_THE_BOARD).matches;
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      inSight.current = entries.at(-1)?.isIntersecting;
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const drawnFor = useRef<typeof table>();
  const drawn = useRef<JSX.Element>();
  const [painted, setPainted] = useState<typeof table>();
  useEffect(() => {
    if (drawnFor.current !== table) setTimeout(() => setPainted(table));
  }, [table]);
  if (inSight.current || table === painted || table === drawnFor.current) {
    drawnFor.current = table;
    drawn.current = <TableContext.Provider value={table}>{children}</TableContext.Provider>;
  }
  return (
    <section ref={box} class={name} aria-label={label}>
      {drawn.current}
    </section>
  );
}
