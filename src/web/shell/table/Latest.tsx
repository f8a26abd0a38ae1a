import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seated } from "../../../client/seated.ts";
import { byId } from "../../../engine/lists.ts";
import { type ReadLine, readLog } from "../../../table/log.ts";
import { storyViewOf } from "../../story/presence.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useTable } from "../../ui/table.ts";
import { LineView, lineInWords } from "./LineView.tsx";

/** The lines of the newest entry or, while an action goes on, of that action. */
function newest(lines: Seated["lines"]): ReadLine[] {
  const read = readLog(lines.slice(-12));
  const last = read.at(-1);
  return read.filter(
    ({ seq, deed, struck }) => seq === last?.seq || (deed !== undefined && deed === last?.deed && !struck),
  );
}

interface Props {
  seated: Seated;
  pane: "board" | "log";
  onPane(pane: "board" | "log"): void;
  /** Further tools. */
  children: ComponentChildren;
}

/** On a phone, where the log is out of sight: what has just happened, and the way to the log and back. */
export function Latest({ seated: { lines, liveAfter }, pane, onPane, children }: Props): JSX.Element {
  const table = useTable();
  const { nameOf, actor, isGm } = table;
  // An open scene's text is on a player's screen already.
  const staged = isGm ? undefined : storyViewOf(table)?.story?.scene?.text;
  const last = lines.at(-1)?.seq ?? 0;
  const readUpTo = useRef(last);
  const ref = useRef<HTMLDivElement>(null);
  if (pane === "log") readUpTo.current = last;
  const unread = lines
    .slice(-200)
    .filter(
      ({ seq, kind, by }) => seq > readUpTo.current && (kind === "chat" || kind === "whisper") && by !== actor.seat,
    ).length;
  useLayoutEffect(() => {
    // Narration is read from its start, and anything else for its result.
    const story = ref.current?.querySelector<HTMLElement>('[data-kind="story"]');
    ref.current?.scrollTo(0, story ? story.offsetTop - 10 : ref.current.scrollHeight);
  }, [last, pane]);
  return (
    <div class="latest">
      {pane === "board" && (
        <section class="latest-lines" ref={ref} tabIndex={0} aria-label="Just now">
          {newest(lines)
            .filter(({ text }) => !staged || text !== staged)
            .map((line) => (
              <LineView key={line.key} line={line} nameOf={nameOf} fresh={line.seq > liveAfter} brief />
            ))}
        </section>
      )}
      {pane === "board" && children}
      <button type="button" class="tool" onClick={() => onPane(pane === "board" ? "log" : "board")}>
        <Icon name={pane === "board" ? "chat" : "back"} />
        <span>{pane === "board" ? "Log" : "Back to the table"}</span>{" "}
        {unread > 0 && <b title="Unread messages">{unread}</b>}
      </button>
    </div>
  );
}

/** Speaks each new result and question to a screen reader. */
export function Announcer({ seated: { lines, liveAfter } }: { seated: Seated }): JSX.Element {
  const { nameOf, sight, ui, view, seat } = useTable();
  const [prompt] = sight.prompts;
  const live = lines.slice(-12).filter(({ seq, text }) => seq > liveAfter && text);
  const asked =
    prompt &&
    ("throw" in prompt
      ? prompt.throw.label
      : byId(ui.rules.questions, prompt.question).title({ view, seat, about: prompt.about }));
  return (
    <div class="sr-only" aria-live="polite" aria-relevant="additions">
      {readLog(live).map((line) => (
        <p key={line.key}>{lineInWords(line, nameOf)}</p>
      ))}
      {prompt && <p key={prompt.id}>Your move: {asked}</p>}
    </div>
  );
}
