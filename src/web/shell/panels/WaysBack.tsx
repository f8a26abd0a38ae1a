import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Door, KeyWanted } from "../../../table/protocol.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { writeStored } from "../../ui/stored.ts";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { api } from "../api.ts";
import { askForKey, forgetDevice } from "../device.ts";
import { ProofForm } from "../door/ProofForm.tsx";
import { wordsSeenKey } from "../door/way-in.ts";
import { known } from "../keys.ts";
import { ROOT } from "../root.ts";
import { recoveryWords } from "../table/DoorNotices.tsx";

/** What proves who the person at the screen is, and how they void it. */
export function WaysBack(props: { door: Door }): JSX.Element {
  const table = useTable();
  const { id, actor, person, held } = table;
  const [words, setWords] = useState<string>();
  const [proved, setProved] = useState<Door>();
  const [asking, setAsking] = useState<keyof typeof steps>();
  const task = useTask();
  const door = proved ?? props.door;
  const showWords = async (renew?: boolean): Promise<void> => setWords(await recoveryWords(table, renew));
  const steps = {
    "New words": { warning: "The words that you have now stop working.", work: () => showWords(true) },
    "Sign out everywhere else": {
      warning: "Your other devices, your links and your recovery words stop working. Only this device is you.",
      async work(): Promise<void> {
        const wanted: KeyWanted = { for: "seat", seat: actor.seat, reissue: true };
        writeStored(wordsSeenKey(id, person), undefined);
        await askForKey(id, "keys", wanted);
        location.reload();
      },
    },
    "Forget me on this device": {
      warning: `This device forgets the table, its drafts${held.length > 1 ? " and everybody who plays on it" : ""}. Your seat stays, and your recovery words or another device bring you back.`,
      work: () => forgetDevice(id).then(() => location.assign(ROOT)),
    },
  };
  const reclaim = async (former: string): Promise<void> => {
    await api(`tables/${id}/reclaim?seat=${actor.seat}`, known(id).keys, { person: former });
    setProved({ ...door, returning: door.returning.filter((one) => one.person !== former) });
  };
  return (
    <section class="stack tight">
      <h3>Coming back</h3>
      <p class="muted">
        With the invite, your recovery words bring you back on any device, with your notes and whispers. Keep them to
        yourself.
      </p>
      {words && <p class="recovery-words">{words}</p>}
      <div class="row tight">
        {!words && <SmallButton onClick={() => task.run(showWords)}>Show my recovery words</SmallButton>}
        {(Object.keys(steps) as (keyof typeof steps)[]).map((step) => (
          <SmallButton key={step} onClick={() => setAsking(step)}>
            {step}
          </SmallButton>
        ))}
      </div>
      {task.problem}
      <details class="more">
        <summary>Bring back my earlier notes and whispers</summary>
        <div class="stack">
          {door.returning.map(({ person: former, name }) => (
            <button type="button" key={former} class="button primary" onClick={() => task.run(() => reclaim(former))}>
              I was {name}: bring them back
            </button>
          ))}
          <ProofForm table={id} door={door} onProved={setProved} />
        </div>
      </details>
      {asking && (
        <Confirm
          title={`${asking}?`}
          yes={asking}
          onYes={() => task.run(steps[asking].work)}
          onClose={() => setAsking(undefined)}
        >
          {steps[asking].warning}
        </Confirm>
      )}
    </section>
  );
}
