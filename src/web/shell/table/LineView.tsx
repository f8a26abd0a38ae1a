import { Fragment, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { ShownRoll } from "../../../engine/lines.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import { listed } from "../../../engine/words.ts";
import type { ReadLine } from "../../../table/log.ts";
import { outcomeOf, sumsOf } from "../../../table/roll-words.ts";
import { Dice } from "../../ui/Die.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { lazy } from "../../ui/loading.tsx";
import { NotesContext, RuleText } from "../../ui/Origin.tsx";
import { Marked } from "../../ui/Term.tsx";
import "./log.css";

const FreeRollView = lazy(async () => (await import("../../dice/FreeRollView.tsx")).FreeRollView, true);

function RollView({ roll }: { roll: ShownRoll }): JSX.Element {
  const outcome = outcomeOf(roll);
  return (
    <span class="roll">
      <Dice pools={roll.pools} />
      {outcome && <strong class="verdict">{outcome}</strong>}
      {roll.typed && <span class="chip">real dice</span>}
    </span>
  );
}

export interface LineProps {
  line: ReadLine;
  nameOf(seat: SeatId, at?: number): string;
  /** It has just happened, so its dice tumble. */
  fresh?: boolean;
  /** There is nobody at the table who cannot read it. */
  known?: boolean;
  /** Its sums and its rule start open. */
  explained?: boolean;
  /** Nothing in it can be tapped. */
  brief?: boolean;
}

function Readers({ line: { to = [], kind, by, seq, personal, retold }, nameOf }: LineProps): JSX.Element {
  const readers = to.filter((seat) => kind !== "whisper" || seat !== by);
  return (
    <span class="private">
      <Icon name="lock" />
      {kind === "whisper" ? "to" : retold ? "in full only for" : "only"}{" "}
      {listed(readers.map((seat) => nameOf(seat, personal ? seq : undefined)))}{" "}
    </span>
  );
}

export function LineView(props: LineProps): JSX.Element {
  const { line, nameOf, fresh, known, explained = false, brief } = props;
  const { text, by, as, to, kind, voice, roll, freeRoll, sums, routine, moment, struck, erased, seq } = line;
  const note = useContext(NotesContext)[line.rule ?? ""];
  const [turned, setTurned] = useState(false);
  const opens = !brief && !!(note ?? sums ?? roll ?? freeRoll);
  const open = opens && turned !== explained;
  const tap = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest(".term, details:not(.routine)") && getSelection()?.isCollapsed !== false)
      setTurned(!turned);
  };
  const Words = struck ? "s" : "span";
  const plain = brief || kind || voice || freeRoll;
  return (
    // biome-ignore lint/a11y: the button inside it does the same by keyboard.
    <div
      class={fresh ? "line fresh" : "line"}
      data-kind={roll || freeRoll ? "roll" : (kind ?? voice)}
      data-struck={struck}
      data-routine={routine}
      data-moment={moment}
      data-voiced={as && !erased ? "" : undefined}
      onClick={opens ? tap : undefined}
    >
      {struck && <span class="sr-only">Undone: </span>}
      {by && (
        <b class={!kind && !freeRoll && (by === GM || text.startsWith(`${nameOf(by, seq)} `)) ? "sr-only" : "speaker"}>
          <bdi>{as ?? nameOf(by, seq)}</bdi>{" "}
        </b>
      )}
      {by && as && (
        <small class="muted">
          (<bdi>{nameOf(by, seq)}</bdi>){" "}
        </small>
      )}
      <Words class="words">{erased ? <em class="muted">deleted</em> : plain ? text : <Marked text={text} />}</Words>{" "}
      {to && (!known || kind === "whisper") && <Readers {...props} />}
      {opens && (
        <button
          type="button"
          class="line-why"
          aria-expanded={open}
          aria-label={note ? `The rule: ${note.title}` : "The sums"}
        >
          <Icon name="info" />
        </button>
      )}
      {roll && <RollView roll={roll} />}
      {freeRoll && <FreeRollView roll={freeRoll} brief={brief} />}
      {open && (
        <span class="rule-note">
          {(sums ?? roll ?? freeRoll) && (
            <span class="sums">
              <Marked text={sumsOf(line)} />
            </span>
          )}
          {note && <RuleText note={note} folded={explained} />}
        </span>
      )}
    </div>
  );
}

interface RunProps {
  run: readonly [ReadLine, ...ReadLine[]];
  open?: boolean;
  children(line: ReadLine): JSX.Element;
}

/** One line, or several routine ones under their heading. */
export function Run({ run, open, children }: RunProps): JSX.Element {
  const [first] = run;
  if (run.length === 1) return children(first);
  return (
    <details class="routine" open={open}>
      <summary>{first.struck ? <s>{first.routine}</s> : first.routine}</summary>
      {run.map((line) => (
        <Fragment key={line.key}>{children(line)}</Fragment>
      ))}
    </details>
  );
}
