import type { JSX } from "preact";
import { useErrorBoundary, useMemo, useState } from "preact/hooks";
import { GM, NOBODY } from "../../../engine/seat.ts";
import type { Evening, Passage } from "../../../table/chronicle/chronicle.ts";
import type { Moment } from "../../../table/protocol.ts";
import { api } from "../../shell/api.ts";
import { known } from "../../shell/keys.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { TableContext, type TableHandle, useTable } from "../../ui/table.ts";
import { NoteText } from "../desk/NoteText.tsx";
import { Words } from "./Pages.tsx";

interface Stop {
  seq: number;
  at: number;
  passages: Passage[];
}

/** Every entry that this reader has a line of. */
function stopsIn(evenings: readonly Evening[]): Stop[] {
  const stops: Stop[] = [];
  const add = (passage: Passage): void => {
    if (stops.at(-1)?.seq !== passage.seq) stops.push({ seq: passage.seq, at: passage.at, passages: [] });
    if (passage.strand !== "sums") stops.at(-1)?.passages.push(passage);
  };
  for (const { scenes } of evenings) {
    for (const { seq, at, title, continued, passages } of scenes) {
      if (title && !continued) add({ key: title, seq, at, strand: "story", text: title, secret: false });
      passages.forEach(add);
    }
  }
  return stops;
}

interface Props {
  evenings: readonly Evening[];
  start: number;
  onClose(): void;
}

/** The game's own board at a past moment, as this seat could see it then. */
export function Past({ evenings, start, onClose }: Props): JSX.Element {
  const { id, actor } = useTable();
  const stops = useMemo(() => stopsIn(evenings), [evenings]);
  // Not its place, which moves when earlier evenings arrive.
  const [seq, setSeq] = useState(start);
  const place = stops.findIndex((stop) => stop.seq === seq);
  const setPlace = (to: number): void => setSeq(stops[to]?.seq ?? seq);
  const { at, passages } = stops[place] as Stop;
  const { value: moment, error } = useLoaded(
    () => api<Moment>(`tables/${id}/past/${seq}?seat=${actor.seat}`, known(id).keys),
    seq,
  );
  const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const step = (by: number, label: string): JSX.Element => (
    <button type="button" class="button small" aria-disabled={!stops[place + by]} onClick={() => setPlace(place + by)}>
      {label}
    </button>
  );
  return (
    <Dialog title="The table as it was" wide onClose={onClose}>
      <div class="past-controls stack tight">
        <div class="row">
          {step(-1, "Earlier")}
          <input
            type="range"
            class="grow"
            aria-label="Moment"
            aria-valuetext={`${place + 1} of ${stops.length}, ${when}`}
            max={stops.length - 1}
            value={place}
            onChange={(event) => setPlace(event.currentTarget.valueAsNumber)}
          />
          {step(1, "Later")}
        </div>
        <small class="muted">{when}. Looking back changes nothing.</small>
      </div>
      <div class="past-words" role="status" tabIndex={0}>
        {passages.map((passage) => (
          <Words key={passage.key} passage={passage} />
        ))}
      </div>
      {moment ? <Then moment={moment} stale={moment.seq !== seq} /> : <Waiting error={error} />}
    </Dialog>
  );
}

function Then({ moment: { seq, sight }, stale }: { moment: Moment; stale: boolean }): JSX.Element {
  const table = useTable();
  const [error, retry] = useErrorBoundary();
  const { actor, ui } = table;
  const playing = sight.room.seats.some(({ id, role }) => id === actor.seat && role !== "spectator");
  const seat = playing ? actor.seat : NOBODY;
  const { view } = sight;
  const idle = async (): Promise<boolean> => false;
  const then: TableHandle = {
    ...table,
    ...{ sight, view, seat, seen: { view, seat, about: undefined }, isGm: seat === GM },
    ...{ readOnly: true, editing: false, attempt: idle, act: idle, open() {}, async send() {} },
  };
  if (error) {
    return (
      <div class="empty" role="alert">
        <p>The board could not be drawn at that moment.</p>
        <button type="button" class="button" onClick={retry}>
          Try again
        </button>
      </div>
    );
  }
  return (
    <TableContext.Provider value={then}>
      <div class="past-board" aria-busy={stale}>
        <ui.Board />
      </div>
      {sight.desk.notes.length > 0 && <h3 class="eyebrow past-desk">On the desk then</h3>}
      {sight.desk.notes.map((note) => (
        <PastNote key={note.id} note={note} at={seq} />
      ))}
    </TableContext.Provider>
  );
}

function PastNote({ note, at }: Required<Parameters<typeof NoteText>[0]>): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{note.title}</summary>
      {open && <NoteText note={note} at={at} />}
    </details>
  );
}
