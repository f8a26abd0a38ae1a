import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DELIVERIES, type Delivery } from "../../../adventure/actions/gm.ts";
import type { Cues } from "../../../adventure/running/cues.ts";
import { keysOf } from "../../../engine/records.ts";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useStored } from "../../ui/use-stored.ts";
import { Cue } from "../Cue.tsx";
import { gmIsBot, hasScreen } from "../presence.ts";
import { useStory } from "../use-story.ts";
import { Aside, PartNotes, ReadAloud } from "./PartCard.tsx";
import { arrivals, type Request, waitingRequests } from "./requests.ts";
import { UpNext } from "./UpNext.tsx";
import { useCues, useScript } from "./use-script.ts";
import "./gm.css";

function Texts({ parts, cues }: Pick<Request, "parts"> & { cues: Cues }): JSX.Element {
  return (
    <>
      {parts.map((named) => (
        <div class="stack tight" key={named.part.id}>
          {named.kind === "people" && <b>{[named.part.name, named.part.about].filter(Boolean).join(", ")}</b>}
          <ReadAloud named={named} cues={cues} />
          <PartNotes named={named} />
        </div>
      ))}
    </>
  );
}

/** The parts of this story that the GM has told, perhaps in their own voice. Only their device knows. */
function useReadAloud(): [string[], (ids: string[]) => void] {
  const { table, story } = useScript();
  const [kept, keep] = useStored<{ story: string; ids: string[] }>(`read-aloud:${table.id}`);
  const which = `${table.view.casebook.length} ${story.title}`;
  const read = kept?.story === which ? kept.ids : [];
  return [read, (ids) => keep({ story: which, ids: [...new Set([...read, ...ids])] })];
}

/** What waits for the GM, one thing at a time. */
function Requests(): JSX.Element {
  const at = useScript();
  const { table, actions } = at;
  const [picked, pick] = useState<string>();
  // What they will read aloud stays until they have.
  const [reading, setReading] = useState<Request & { cues: Cues }>();
  const [read, markRead] = useReadAloud();
  const waiting = [...arrivals(at, read), ...waitingRequests(at)];
  const request = waiting.find(({ key }) => key === picked) ?? waiting[0];
  const ids = request?.parts.map(({ part }) => part.id) ?? [];
  const cues = useCues(ids);
  // One that arrives later must not take the place of the one that they are reading.
  useEffect(() => pick(request?.key), [request?.key]);
  const others = waiting.filter((one) => reading || one !== request);
  const tell = async (how: Delivery): Promise<void> => {
    for (const part of how === "show" ? ids : []) if (!(await table.act(actions.showPart, { part }))) return;
    markRead(ids);
  };
  const answer = async (how: Delivery): Promise<void> => {
    if (table.busy || !request) return;
    if (!request.input) return tell(how);
    if (how === "aloud") setReading({ ...request, cues });
    if (!(await table.act(actions.deliver, { ...request.input, how }))) setReading(undefined);
    else if (how === "aloud") markRead(ids);
  };
  const turnTo = (other: string): void => {
    setReading(undefined);
    pick(other);
  };
  const shown = reading ?? request;
  const buttons = reading ? (
    <button type="button" class="button primary" onClick={() => setReading(undefined)}>
      Done reading
    </button>
  ) : (
    keysOf(DELIVERIES)
      .filter((how) => request?.answers[how])
      .map((how) => (
        <button
          type="button"
          key={how}
          class={how === "show" ? "button primary" : "button"}
          onClick={() => answer(how)}
        >
          {request?.answers[how]}
        </button>
      ))
  );
  const queue = others.length > 0 && (
    <div class="row tight also-waiting">
      <small class="muted">Also waiting:</small>
      {others.map(({ key, label }) => (
        <SmallButton key={key} quiet onClick={() => turnTo(key)}>
          {label}
        </SmallButton>
      ))}
    </div>
  );
  return (
    <>
      <div class="sr-only" aria-live="polite">
        {request?.title}
      </div>
      {shown && (
        <Cue
          key={reading ? "reading" : shown.key}
          label="Waiting for you"
          title={reading ? "Read this aloud" : shown.title}
          answers={
            <>
              <div class="row tight deliveries">{buttons}</div>
              {queue}
            </>
          }
        >
          <Aside label="A foe belongs there">{shown.foes?.join("; ")}</Aside>
          <Texts parts={shown.parts} cues={reading?.cues ?? cues} />
        </Cue>
      )}
    </>
  );
}

export function GmStage(): JSX.Element | null {
  const { table } = useStory();
  if (gmIsBot(table)) return null;
  return hasScreen(table) ? <Requests /> : <UpNext />;
}
