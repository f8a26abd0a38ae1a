import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seated } from "../../../client/seated.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import { listed } from "../../../engine/words.ts";
import { awaitedIn } from "../../../table/awaited.ts";
import { isManager } from "../../../table/room.ts";
import { stageAwaitsGm } from "../../story/presence.ts";
import { Notice } from "../../ui/Notice.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { type TableHandle, useTable } from "../../ui/table.ts";
import { useTitleAndTheme } from "../Page.tsx";
import { useTurn } from "./use-turn.ts";

function isAtThisScreen({ held, actor }: TableHandle, seat: SeatId): boolean {
  return seat === actor.playing || held.includes(seat);
}

/** The people at other screens whom the table waits for. */
function awaitedElsewhere(table: TableHandle): SeatId[] {
  const { ui, sight } = table;
  const hasPerson = (seat: SeatId): boolean =>
    sight.room.seats.some(({ id, person, bot }) => id === seat && person && !bot);
  return awaitedIn(ui.rules, sight).filter((seat) => hasPerson(seat) && !isAtThisScreen(table, seat));
}

/** Says in the tab's title, and by whatever else is wanted, that it is this screen's move. A nudge gets a notice too. */
export function YourTurn({ seated: { lines, liveAfter } }: { seated: Seated }): JSX.Element | null {
  const table = useTable();
  const { ui, sight, held } = table;
  const { title, game } = sight.room;
  const [heard, setHeard] = useState(0);
  const latest = lines.slice(-30).findLast(({ nudges, by }) => held.includes(nudges ?? by ?? ""));
  const nudge = latest?.nudges && latest.seq > Math.max(liveAfter, heard) ? latest : undefined;
  const mine = nudge !== undefined || awaitedIn(ui.rules, sight).some((seat) => isAtThisScreen(table, seat));
  useTitleAndTheme(mine ? `Your move · ${title}` : title, game);
  useTurn(mine, nudge?.seq, title);
  if (!nudge) return null;
  return (
    <Notice>
      <span>{nudge.text}</span>
      <SmallButton onClick={() => setHeard(nudge.seq)}>I am here</SmallButton>
    </Notice>
  );
}

export function Nudges(): JSX.Element | null {
  const table = useTable();
  const { actor, attempt, nameOf } = table;
  const seats = awaitedElsewhere(table);
  if (!isManager(actor) || seats.length === 0) return null;
  const nudge = (): unknown => seats.map((seat) => attempt({ type: "nudge", seat }));
  return <SmallButton onClick={nudge}>Nudge {seats.length > 1 ? "them" : nameOf(seats[0] ?? "")}</SmallButton>;
}

/** A newcomer may not know who the GM is. */
export function awaitedName({ nameOf }: TableHandle, seat: SeatId): string {
  return seat === GM && nameOf(GM) !== "GM" ? `${nameOf(GM)} (the GM)` : nameOf(seat);
}

/** Whom the table waits for between actions. During one, the dock says. */
export function WaitingBar(): JSX.Element | null {
  const table = useTable();
  const { ui, sight, actor } = table;
  const seats = awaitedElsewhere(table).filter((seat) => seat !== GM || !stageAwaitsGm(table));
  if (sight.paused || seats.length === 0) return null;
  const you = awaitedIn(ui.rules, sight).includes(actor.playing) ? ["you"] : [];
  return (
    <section class="waiting-bar row" aria-label="Waiting">
      <span class="grow waiting-for">
        Waiting for {listed([...you, ...seats.map((seat) => awaitedName(table, seat))])}…
      </span>
      <Nudges />
    </section>
  );
}
