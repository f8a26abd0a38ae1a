import type { JSX } from "preact";
import type { ShownRoll } from "../../../engine/lines.ts";
import type { Modifier } from "../../../engine/roll.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import { listed, plural, signed } from "../../../engine/words.ts";
import { freeRollInWords } from "../../../table/free-roll.ts";
import type { ReadLine } from "../../../table/log.ts";
import { FreeRollView } from "../../dice/FreeRollView.tsx";
import { Dice, poolInWords } from "../../ui/Die.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { RuleTag } from "../../ui/Origin.tsx";
import "./log.css";

type Names = (seat: SeatId, at?: number) => string;

function modifierInWords({ label, value, on = "total" }: Modifier): string {
  return `${label} ${signed(value)}${on === "total" ? "" : on === "target" ? " to the target" : Math.abs(value) === 1 ? " die" : " dice"}`;
}

function totalInWords({ total, pools }: ShownRoll): string | undefined {
  if (total === undefined) return undefined;
  const target = pools.find((pool) => pool.target !== undefined)?.target;
  if (target === undefined) return String(total).replace("-", "−");
  return `${plural(total, "success", "successes")}${pools.some(({ explode }) => explode) ? ` at ${target}+` : ""}`;
}

/** A line as a screen reader announces it. */
export function lineInWords({ text, by, as, roll, freeRoll, kind, seq }: Omit<ReadLine, "key">, nameOf: Names): string {
  const who = by ? `${nameOf(by, seq)}${as ? `, as ${as}` : ""}${kind === "whisper" ? " whispers" : ""}: ` : "";
  if (freeRoll) return `${who}${text}. ${freeRollInWords(freeRoll)}`;
  if (!roll) return `${who}${text}`;
  return [`${who}${text}`, ...roll.pools.map(poolInWords), totalInWords(roll), roll.verdict].filter(Boolean).join(". ");
}

function RollView({ roll }: { roll: ShownRoll }): JSX.Element {
  const total = totalInWords(roll);
  const bare = roll.pools.length === 1 && roll.pools[0]?.faces.length === 1 && String(roll.pools[0].faces[0]) === total;
  return (
    <span class="roll">
      <Dice pools={roll.pools} />
      {roll.modifiers && roll.modifiers.length > 0 && (
        <span class="modifiers">{roll.modifiers.map(modifierInWords).join(", ")}</span>
      )}
      {total !== undefined && !bare && <b class="total">{/^−?\d+$/.test(total) ? `= ${total}` : total}</b>}
      {roll.verdict && <strong class="verdict">{roll.verdict}</strong>}
      {roll.total === undefined && <span class="chip">blind</span>}
      {roll.typed && <span class="chip">real dice</span>}
    </span>
  );
}

interface Props {
  line: ReadLine;
  nameOf: Names;
  /** It has just happened, so its dice tumble. */
  fresh?: boolean;
  /** Leaves out the control that opens the rule. */
  brief?: boolean;
}

export function LineView({ line, nameOf, fresh, brief }: Props): JSX.Element {
  const { text, by, as, to, kind, voice, roll, freeRoll, struck, erased, seq, personal, retold } = line;
  const Words = struck ? "s" : "span";
  const readers =
    to?.filter((seat) => kind !== "whisper" || seat !== by).map((seat) => nameOf(seat, personal ? seq : undefined)) ??
    [];
  return (
    <div
      class={fresh ? "line fresh" : "line"}
      data-kind={roll || freeRoll ? "roll" : (kind ?? voice)}
      data-struck={struck}
      data-voiced={as && !erased ? "" : undefined}
    >
      {struck && <span class="sr-only">Undone: </span>}
      {by && (
        <b class={voice && by === GM ? "sr-only" : "speaker"}>
          <bdi>{as ?? nameOf(by, seq)}</bdi>{" "}
        </b>
      )}
      {by && as && (
        <small class="muted">
          (<bdi>{nameOf(by, seq)}</bdi>){" "}
        </small>
      )}
      <Words class="words">{erased ? <em class="muted">deleted</em> : text}</Words>{" "}
      {to && (
        <span class="private">
          <Icon name="lock" />
          {kind === "whisper" ? "to" : retold ? "in full only for" : "only"} {listed(readers)}{" "}
        </span>
      )}
      {!brief && <RuleTag rule={line.rule} />}
      {roll && <RollView roll={roll} />}
      {freeRoll && <FreeRollView roll={freeRoll} brief={brief} />}
    </div>
  );
}
