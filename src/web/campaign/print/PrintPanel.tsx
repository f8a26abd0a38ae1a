import { type JSX, render } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Cover } from "../../../engine/game.ts";
import type { Printable } from "../../ui/game-ui.ts";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { Toggle } from "../../ui/Toggle.tsx";
import { TableContext, type TableHandle, useTable } from "../../ui/table.ts";
import { RulesSummary } from "./RulesSummary.tsx";
import "./print.css";

export function PrintPanel(): JSX.Element {
  const table = useTable();
  const { ui, view, seat } = table;
  const { value: printer, error } = useLoaded(async () => (await ui.print?.()) ?? { printables: () => [] });
  const [picked, setPicked] = useState<string[]>();
  const summary: Printable = {
    id: "rules-summary",
    label: "The rules on one page",
    page: <RulesSummary game={ui.rules} />,
  };
  const sheets = printer?.printables(view, seat) ?? [];
  const groups: [string, Printable[]][] = [
    ["At this table", sheets.filter(({ blank }) => !blank)],
    ["Blank", sheets.filter(({ blank }) => blank)],
    ["Rules", [summary]],
  ];
  const ids = picked ?? [(sheets.find(({ blank }) => !blank) ?? summary).id];
  const chosen = groups.flatMap(([, group]) => group).filter(({ id }) => ids.includes(id));
  const papers = <Papers table={table} chosen={chosen} />;
  useOnPaper(papers);
  if (!printer) return <Waiting error={error} />;
  const toggle = (id: string): void => setPicked(ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id]);
  return (
    <div class="print-panel">
      <div class="stack">
        {groups.map(
          ([title, group]) =>
            group.length > 0 && (
              <fieldset key={title} class="print-group">
                <legend class="eyebrow">{title}</legend>
                {group.map(({ id, label }) => (
                  <Toggle key={id} checked={ids.includes(id)} onChange={() => toggle(id)}>
                    {label}
                  </Toggle>
                ))}
              </fieldset>
            ),
        )}
        <button type="button" class="button primary" disabled={chosen.length === 0} onClick={() => print()}>
          Print, or save as PDF
        </button>
        <small class="muted">Every page fits both A4 and Letter.</small>
      </div>
      <div class="print-preview" inert>
        {papers}
      </div>
    </div>
  );
}

function Papers({ table, chosen }: { table: TableHandle; chosen: readonly Printable[] }): JSX.Element {
  return (
    <TableContext.Provider value={{ ...table, readOnly: true, editing: false }}>
      {chosen.map(({ id, page }) => (
        <article class="paper" key={id}>
          {page}
          <Credit cover={table.ui.rules} />
        </article>
      ))}
    </TableContext.Provider>
  );
}

function Credit({ cover: { title, credit } }: { cover: Cover }): JSX.Element {
  return (
    <p class="paper-credit">
      {title} is by {credit.author} ({credit.url.replace(/^https?:\/\//, "")}). Unofficial; printed from Seance.
    </p>
  );
}

/** A dialog cannot run over several pages, so what is printed stands outside it, and alone. */
function useOnPaper(papers: JSX.Element): void {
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
