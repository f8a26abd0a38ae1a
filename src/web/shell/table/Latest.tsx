import type { JSX } from "preact";
import type { Seated } from "../../../client/seated.ts";
import { byId } from "../../../engine/lists.ts";
import type { SeatId } from "../../../engine/seat.ts";
import { gather } from "../../../table/gather.ts";
import { isKnownToAll, type ReadLine, readLog } from "../../../table/log.ts";
import { rollWords } from "../../../table/roll-words.ts";
import { type TableHandle, useTable } from "../../ui/table.ts";
import { LineView } from "./LineView.tsx";

const MOST_LINES = 24;

/** Narration that follows a roll this soon does not push it out of sight. */
const SOON_MS = 6_000;

/** The lines of the newest entry or, while an action goes on, of that action. This seat's roll just before stays too. */
function newest(lines: Seated["lines"], seat: SeatId): ReadLine[] {
  const read = readLog(lines.slice(-MOST_LINES));
  const last = read.at(-1);
  const roll = read.findLast(({ roll }) => roll);
  const narration = read.every(({ seq, voice }) => voice || seq !== last?.seq);
  const since = last && narration && roll?.by === seat && last.at - roll.at < SOON_MS ? roll.seq : (last?.seq ?? 0);
  return read.filter(
    ({ seq, deed, struck }) => !struck && (seq >= since || (deed !== undefined && deed === last?.deed)),
  );
}

/** On a phone, where the log is out of sight: what has just happened. A tap on it opens the log. */
export function Latest({ seated: { lines, liveAfter }, onLog }: { seated: Seated; onLog(): void }): JSX.Element {
  const { nameOf, sight, seat } = useTable();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the top bar's Log does the same.
    <section class="latest" tabIndex={0} aria-label="Just now" onClick={onLog}>
      {gather(newest(lines, seat)).map(([line, another]) =>
        another ? (
          <div key={line.key} class="line" data-routine>
            {line.routine}…
          </div>
        ) : (
          <LineView
            key={line.key}
            line={line}
            nameOf={nameOf}
            fresh={line.seq > liveAfter}
            known={isKnownToAll(line, sight.room.seats)}
            brief
          />
        ),
      )}
    </section>
  );
}

function lineInWords(line: ReadLine, nameOf: TableHandle["nameOf"]): string {
  const { text, by, as, kind, seq } = line;
  const who = by ? `${nameOf(by, seq)}${as ? `, as ${as}` : ""}${kind === "whisper" ? " whispers" : ""}: ` : "";
  return `${who}${rollWords(line) ?? text}`;
}

/** Speaks each new result and question to a screen reader. */
export function Announcer({ seated: { lines, liveAfter } }: { seated: Seated }): JSX.Element {
  const { nameOf, sight, ui, view, seat } = useTable();
  const [prompt] = sight.prompts;
  const live = lines.slice(-MOST_LINES).filter(({ seq, text }) => seq > liveAfter && text);
  const asked =
    prompt &&
    ("throw" in prompt
      ? prompt.throw.label
      : byId(ui.rules.questions, prompt.question).title({ view, seat, about: prompt.about }));
  return (
    <div class="sr-only" aria-live="polite" aria-relevant="additions">
      {gather(readLog(live)).map(([line, another]) => (
        <p key={line.key}>{another ? line.routine : lineInWords(line, nameOf)}</p>
      ))}
      {prompt && <p key={prompt.id}>Your move: {asked}</p>}
    </div>
  );
}
