import { Component, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Seated } from "../../../client/seated.ts";
import { gather } from "../../../table/gather.ts";
import { isKnownToAll, type ReadLine, readLog } from "../../../table/log.ts";
import { isManager } from "../../../table/room.ts";
import type { SeatSight } from "../../../table/sight.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { usePreference } from "../../ui/preferences.ts";
import { useTable, wrote } from "../../ui/table.ts";
import { type LineProps, LineView, Run } from "./LineView.tsx";
import { arbitrates, useUndo } from "./undo.tsx";

/** Only this many lines are on the page until more are asked for, however long the evening. */
const PAGE = 80;

interface RowProps extends LineProps {
  /** The seats, which are a new list whenever a name changes. */
  seats: SeatSight[];
  tool?: "undo" | "erase";
  onTool(line: ReadLine): void;
}

/** Drawn once, and again only if it would differ. */
class Row extends Component<RowProps> {
  override shouldComponentUpdate({ line, seats, tool, explained }: RowProps): boolean {
    const was = this.props;
    const altered = line.struck !== was.line.struck || line.erased !== was.line.erased;
    return altered || seats !== was.seats || tool !== was.tool || explained !== was.explained;
  }

  override render({ seats, tool, onTool: _, ...shown }: RowProps): JSX.Element {
    const { line } = shown;
    const use = (): void => this.props.onTool(line);
    // Not before it is pointed at: the first use of Intl takes a phone several frames.
    const tellTime = ({ currentTarget }: JSX.TargetedPointerEvent<HTMLElement>): void => {
      currentTarget.title = new Date(line.at).toLocaleTimeString();
    };
    return (
      <div class="log-row" onPointerEnter={tellTime}>
        <LineView {...shown} known={isKnownToAll(line, seats)} />
        {tool === "erase" && <IconButton icon="trash" label="Delete this message" onClick={use} />}
        {tool === "undo" && <IconButton icon="undo" label="Undo this action" onClick={use} />}
      </div>
    );
  }
}

interface Props {
  seated: Seated;
  onOlder(): void;
}

export function Log({ seated: { lines, before, liveAfter }, onOlder }: Props): JSX.Element {
  const table = useTable();
  const { actor, sight, nameOf, attempt, editing } = table;
  const [most, setMost] = useState(PAGE);
  const [erasing, setErasing] = useState<number>();
  const { undo, dialog } = useUndo();
  const read = useMemo(() => readLog(lines.slice(-most)), [lines, most]);
  const runs = useMemo(() => gather(read), [read]);
  const [explained] = usePreference("sums");
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    const log = ref.current as HTMLElement;
    const observer = new ResizeObserver(() => following.current && log.scrollTo(0, log.scrollHeight));
    for (const box of [log, log.querySelector("ol") as Element]) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  const scrolled = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void => {
    following.current = scrollHeight - scrollTop - clientHeight < 60;
  };
  const earlier = (): void => {
    following.current = false;
    if (lines.length < most + PAGE) onOlder();
    setMost(most + PAGE);
  };
  const toolFor = (line: ReadLine): RowProps["tool"] => {
    if (line.kind === "chat" || line.kind === "whisper") {
      return !line.erased && (wrote(table, line) || (line.kind === "chat" && isManager(actor))) ? "erase" : undefined;
    }
    if (!editing || !arbitrates(table) || line.deed === undefined || line.struck) return undefined;
    return line.deed === read[read.indexOf(line) - 1]?.deed ? undefined : "undo";
  };
  const use = (line: ReadLine): void => (line.deed === undefined ? setErasing(line.seq) : undo(line.deed));

  return (
    <div
      class="log"
      ref={ref}
      role="log"
      aria-label="Log"
      aria-live="off"
      tabIndex={0}
      onScroll={(event) => scrolled(event.currentTarget)}
    >
      {(before !== undefined || lines.length > most) && (
        <button type="button" class="button quiet small" onClick={earlier}>
          Earlier
        </button>
      )}
      <ol class="plain">
        {runs.map((run) => (
          <li key={run[0].key}>
            <Run run={run} open={explained}>
              {(line) => (
                <Row
                  line={line}
                  fresh={line.seq > liveAfter}
                  explained={explained}
                  seats={sight.room.seats}
                  nameOf={nameOf}
                  tool={toolFor(line)}
                  onTool={use}
                />
              )}
            </Run>
          </li>
        ))}
      </ol>
      {erasing !== undefined && (
        <Confirm
          title="Delete this message?"
          yes="Delete"
          onYes={() => attempt({ type: "erase", seq: erasing })}
          onClose={() => setErasing(undefined)}
        >
          It is erased for everybody, for good.
        </Confirm>
      )}
      {dialog}
    </div>
  );
}
