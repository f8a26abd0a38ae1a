import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Printable } from "../../ui/game-ui.ts";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { Toggle } from "../../ui/Toggle.tsx";
import { TableContext, type TableHandle, useTable } from "../../ui/table.ts";
import { Paper, useOnPaper } from "./Paper.tsx";
import { RulesSummary } from "./RulesSummary.tsx";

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
        <Paper key={id} cover={table.ui.rules}>
          {page}
        </Paper>
      ))}
    </TableContext.Provider>
  );
}
