import type { JSX } from "preact";
import { Paper, useOnPaper } from "../../campaign/print/Paper.tsx";
import { EditingContext, useEditing } from "../editing.ts";
import { Booklet } from "./Booklet.tsx";
import "./booklet.css";

export function BookletPanel(): JSX.Element {
  const editing = useEditing();
  const paper = (
    <EditingContext.Provider value={editing}>
      <Paper cover={editing.game}>
        <Booklet />
      </Paper>
    </EditingContext.Provider>
  );
  useOnPaper(paper);
  return (
    <div class="print-panel">
      <div class="stack">
        <button type="button" class="button primary" onClick={() => print()}>
          Print, or save as PDF
        </button>
        <small class="muted">It holds every secret, place by place. What you read aloud has a bar beside it.</small>
      </div>
      <div class="print-preview" inert>
        {paper}
      </div>
    </div>
  );
}
