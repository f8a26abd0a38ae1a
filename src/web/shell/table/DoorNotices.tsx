import type { JSX } from "preact";
import type { ShownLine } from "../../../table/log.ts";
import type { RecoveryWords } from "../../../table/protocol.ts";
import { type Knock, mayAdmit } from "../../../table/room.ts";
import { useLoaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useStored } from "../../ui/stored.ts";
import { type TableHandle, useTable } from "../../ui/table.ts";
import { api } from "../api.ts";
import { wordsSeenKey } from "../door/way-in.ts";
import { known } from "../keys.ts";

function wish({ nameOf, online }: TableHandle, { name, role, seat }: Knock): string {
  if (!seat) return `${name} knocks, and asks to ${role === "player" ? "play" : "watch"}.`;
  const whose = seat === "gm" ? "the GM's" : `${nameOf(seat)}'s`;
  const warning = online.includes(seat) ? ` ${nameOf(seat)} is at the table now, and would lose it.` : "";
  return `Somebody knocks as ${name}, and asks for ${whose} seat.${warning}`;
}

export function Knocks(): JSX.Element {
  const table = useTable();
  const { sight, actor, attempt } = table;
  return (
    <>
      {sight.room.knocks
        .filter((knock) => mayAdmit(actor, knock))
        .map((knock) => (
          <Notice key={knock.id}>
            <span>{wish(table, knock)}</span>
            <div class="row tight">
              <SmallButton primary onClick={() => attempt({ type: "admit", person: knock.id })}>
                Let them in
              </SmallButton>
              <SmallButton onClick={() => attempt({ type: "turnAway", person: knock.id })}>Turn away</SmallButton>
            </div>
          </Notice>
        ))}
    </>
  );
}

export async function recoveryWords({ id, actor }: TableHandle, renew?: boolean): Promise<string> {
  return (await api<RecoveryWords>(`tables/${id}/words?seat=${actor.seat}`, known(id).keys, { renew })).words;
}

/** Shows a person their recovery words once they have something private to lose. */
export function WordsNotice({ lines }: { lines: readonly ShownLine[] }): JSX.Element | null {
  const table = useTable();
  const { id, person, sight } = table;
  const [seen, setSeen] = useStored<boolean>(wordsSeenKey(id, person));
  const due =
    !seen &&
    ([...sight.desk.notes, ...sight.desk.shelf].some(({ by }) => sight.me.includes(by)) ||
      lines.some(({ kind }) => kind === "whisper"));
  const { value: words } = useLoaded(async () => (due ? recoveryWords(table) : undefined), due);
  if (!due || !words) return null;
  return (
    <Notice>
      <span>
        Should this device forget you, four words bring back your seat, notes and whispers. They stay in Seats.{" "}
        <b class="recovery-words">{words}</b>
      </span>
      <SmallButton onClick={() => setSeen(true)}>I have written them down</SmallButton>
    </Notice>
  );
}
