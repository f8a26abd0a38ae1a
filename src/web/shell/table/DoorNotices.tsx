import type { JSX } from "preact";
import type { Seated } from "../../../client/seated.ts";
import { idsOf, namesOf } from "../../../engine/lists.ts";
import { GM } from "../../../engine/seat.ts";
import { listed } from "../../../engine/words.ts";
import type { RecoveryWords, Whispered } from "../../../table/protocol.ts";
import { type Knock, mayAdmit } from "../../../table/room.ts";
import { useLoaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { isStorageBlocked } from "../../ui/storage.ts";
import { readStored, writeStored } from "../../ui/stored.ts";
import { type TableHandle, useTable } from "../../ui/table.ts";
import { useStored } from "../../ui/use-stored.ts";
import { api } from "../api.ts";
import { wordsSeenKey } from "../door/way-in.ts";
import { known } from "../keys.ts";

function wish({ nameOf, online }: TableHandle, { name, role, seat }: Knock): string {
  if (!seat) return `${name} knocks, and asks to ${role === "player" ? "play" : "watch"}.`;
  const whose = seat === "gm" ? "the GM's" : `${nameOf(seat)}'s`;
  const warning = online.includes(seat) ? ` ${nameOf(seat)} is at the table now, and would lose it.` : "";
  return `Somebody knocks as ${name}, and asks for ${whose} seat.${warning}`;
}

/** It takes nothing from the GM or from somebody who is here, and nobody else asks for the same. */
function isUncontested({ online }: TableHandle, knock: Knock, knocks: readonly Knock[]): boolean {
  const { seat } = knock;
  return (
    !seat || (seat !== GM && !online.includes(seat) && knocks.every((other) => other === knock || other.seat !== seat))
  );
}

export function Knocks(): JSX.Element {
  const table = useTable();
  const { sight, actor, attempt } = table;
  const knocks = sight.room.knocks.filter((knock) => mayAdmit(actor, knock));
  const admit = ({ id }: Knock): unknown => attempt({ type: "admit", person: id });
  return (
    <>
      {knocks.length > 1 && knocks.every((knock) => isUncontested(table, knock, knocks)) && (
        // Its key changes with each newcomer, so that a tap meant for the others lets in nobody unseen.
        <Notice key={idsOf(knocks).join()}>
          <span>{listed(namesOf(knocks))} are knocking.</span>
          <SmallButton primary onClick={() => knocks.forEach(admit)}>
            Let them all in
          </SmallButton>
        </Notice>
      )}
      {knocks.map((knock) => (
        <Notice key={knock.id}>
          <span>{wish(table, knock)}</span>
          <div class="row tight">
            <SmallButton primary onClick={() => admit(knock)}>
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

/** Whether the part of the log before entry `before` has a whisper of this person's. No part is searched twice in vain. */
async function whisperedEarlier({ id, actor, sight }: TableHandle, before: number): Promise<boolean> {
  const name = `no-whispers:${id}:${sight.me.join()}`;
  const after = readStored<number>(name) ?? 1;
  if (after >= before - 1) return false;
  const path = `tables/${id}/whispered?seat=${actor.seat}&after=${after}`;
  const { whispered } = await api<Whispered>(path, known(id).keys);
  if (!whispered) writeStored(name, before - 1);
  return whispered;
}

/** Shows a person their recovery words once they have something private to lose. */
export function WordsNotice({ seated: { lines, before = 0 } }: { seated: Seated }): JSX.Element | null {
  const table = useTable();
  const { id, person, sight } = table;
  const [seen, setSeen] = useStored<boolean>(wordsSeenKey(id, person));
  const inSight =
    isStorageBlocked ||
    [...sight.desk.notes, ...sight.desk.shelf, ...sight.desk.props].some(({ by }) => sight.me.includes(by)) ||
    lines.some(({ kind }) => kind === "whisper");
  const { value: words } = useLoaded(async () => {
    const due = person && !seen && (inSight || (await whisperedEarlier(table, before)));
    return due ? recoveryWords(table) : undefined;
  }, `${seen} ${inSight} ${sight.me}`);
  if (seen || !words) return null;
  return (
    <Notice>
      <span>
        {isStorageBlocked
          ? "This browser keeps nothing, so a reload forgets you. With the invite,"
          : "Should this device forget you,"}{" "}
        four words bring back your seat, notes and whispers. They stay in Seats. <b class="recovery-words">{words}</b>
      </span>
      <SmallButton onClick={() => setSeen(true)}>I have written them down</SmallButton>
    </Notice>
  );
}
