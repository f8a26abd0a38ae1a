import { Component, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Seated } from "../../../client/seated.ts";
import type { SeatId } from "../../../engine/seat.ts";
import { type ReadLine, readLog } from "../../../table/log.ts";
import { isManager } from "../../../table/room.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { useTable, wrote } from "../../ui/table.ts";
import { LineView } from "./LineView.tsx";
import { arbitrates, useUndo } from "./undo.tsx";

/** Only this many lines are on the page until more are asked for, however long the evening. */
const PAGE = 80;

interface RowProps {
  line: ReadLine;
  fresh: boolean;
  /** The seats, which are a new list whenever a name changes. */
  seats: unknown;
  nameOf(seat: SeatId, at?: number): string;
  tool?: "undo" | "erase";
  onTool(line: ReadLine): void;
}

class Row extends Component<RowProps> {
  override shouldComponentUpdate({ line, seats, tool }: RowProps): boolean {
    const was = this.props;
    return (
      line.struck !== was.line.struck || line.erased !== was.line.erased || seats !== was.seats || tool !== was.tool
    );
  }

  override render({ line, fresh, nameOf, tool }: RowProps): JSX.Element {
    const use = (): void => this.props.onTool(line);
    return (
      <li title={new Date(line.at).toLocaleTimeString()}>
        <LineView line={line} nameOf={nameOf} fresh={fresh} />
        {tool === "erase" && <IconButton icon="trash" label="Delete this message" onClick={use} />}
        {tool === "undo" && <IconButton icon="undo" label="Undo this action" onClick={use} />}
      </li>
    );
  }
}

interface Props {
  seated: Seated;
  /** Which pane a phone shows. A hidden list cannot scroll, so it does when this changes. */
  shown: string;
  onOlder(): void;
}

export function Log({ seated: { lines, before, liveAfter }, shown, onOlder }: Props): JSX.Element {
  const table = useTable();
  const { actor, sight, nameOf, attempt, editing } = table;
  const [most, setMost] = useState(PAGE);
  const [erasing, setErasing] = useState<number>();
  const { undo, dialog } = useUndo();
  const read = useMemo(() => readLog(lines.slice(-most)), [lines, most]);
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    if (following.current) ref.current?.scrollTo(0, ref.current.scrollHeight);
  }, [read, shown, sight.paused]);
  const scrolled = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void => {
    following.current = scrollHeight - scrollTop - clientHeight < 60;
  };
  const earlier = (): void => {
    following.current = false;
    if (lines.length < most + PAGE) onOlder();
    setMost(most + PAGE);
  };
  const toolFor = (line: ReadLine, previous: ReadLine | undefined): RowProps["tool"] => {
    if (line.kind === "chat" || line.kind === "whisper") {
      return !line.erased && (wrote(table, line) || (line.kind === "chat" && isManager(actor))) ? "erase" : undefined;
    }
    const first = line.deed !== undefined && !line.struck && line.deed !== previous?.deed;
    return first && editing && arbitrates(table) ? "undo" : undefined;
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
        {read.map((line, i) => (
          <Row
            key={line.key}
            line={line}
            fresh={line.seq > liveAfter}
            seats={sight.room.seats}
            nameOf={nameOf}
            tool={toolFor(line, read[i - 1])}
            onTool={use}
          />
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
