import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DELIVERIES, type Delivery, waitingForGm } from "../../../adventure/actions/gm.ts";
import type { AnyPart } from "../../../adventure/book.ts";
import { isAvailable } from "../../../adventure/running/conditions.ts";
import { type Cues, textOf } from "../../../adventure/running/cues.ts";
import { thePlace } from "../../../adventure/running/text.ts";
import { nextInSeason } from "../../../adventure/season.ts";
import type { Running } from "../../../adventure/state.ts";
import { findById } from "../../../engine/lists.ts";
import { keysOf } from "../../../engine/records.ts";
import { ActionButton } from "../../ui/Action.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useStored } from "../../ui/stored.ts";
import { Cue } from "../Cue.tsx";
import { hasScreen } from "../presence.ts";
import { useStory } from "../use-story.ts";
import { PartNotes, ReadAloud } from "./PartCard.tsx";
import { type ScriptTable, useCues, useScript } from "./use-script.ts";
import "./gm.css";

/** Something that waits, with the parts whose texts go with it. */
interface Request {
  title: string;
  parts: AnyPart[];
  answers: Partial<Record<Delivery, string>>;
}

function requestOf({ table, story, book, progress }: ScriptTable, item: string): Request {
  const named = book.any(item);
  const finder = findById(progress.finds, item)?.seat;
  if (named) {
    const title = finder ? `${table.nameOf(finder)} finds: ${named.part.name}` : `A scene is due: ${named.part.name}`;
    return { title, parts: [named], answers: DELIVERIES };
  }
  const place = findById(story.asked, item)?.place ?? "";
  const title = `${table.nameOf(item)} asks to go to ${thePlace(book.any(place)?.part.name ?? "")}`;
  const state = { ...table.view, ...table.view.backstage } as Running;
  const strangers = book.peopleAt(place).filter((one) => !findById(story.people, one.id) && isAvailable(state, one));
  const news = [...(findById(story.places, place)?.visited ? [] : [place]), ...strangers.map(({ id }) => id)];
  const parts = news.flatMap((id) => book.any(id) ?? []);
  const letGo = parts.some(textOf) ? DELIVERIES : { show: "Let them go" };
  return { title, parts, answers: { ...letGo, skip: "Hold them back" } };
}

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

/** What waits for the GM, one thing at a time. */
function Requests(): JSX.Element {
  const at = useScript();
  const { table, story, actions } = at;
  const [picked, pick] = useState<string>();
  // What they will read aloud stays until they have.
  const [reading, setReading] = useState<Request & { cues: Cues }>();
  const waiting = story.automatic ? [] : waitingForGm(table.view);
  const item = (waiting.find(({ value }) => value === picked) ?? waiting[0])?.value;
  const request = item === undefined ? undefined : requestOf(at, item);
  const cues = useCues(request?.parts.map(({ part }) => part.id) ?? []);
  // One that arrives later must not take the place of the one that they are reading.
  useEffect(() => pick(item), [item]);
  const others = waiting.filter(({ value }) => reading || value !== item);
  const answer = async (how: Delivery): Promise<void> => {
    if (table.busy || !request) return;
    if (how === "aloud") setReading({ ...request, cues });
    if (!(await table.act(actions.deliver, { item, how }))) setReading(undefined);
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
      {others.map(({ value, label }) => (
        <SmallButton key={value} quiet onClick={() => turnTo(value)}>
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
          key={reading ? "reading" : item}
          label="Waiting for you"
          title={reading ? "Read this aloud" : shown.title}
          answers={
            <>
              <div class="row tight deliveries">{buttons}</div>
              {queue}
            </>
          }
        >
          <Texts parts={shown.parts} cues={reading?.cues ?? cues} />
        </Cue>
      )}
    </>
  );
}

/** Between stories: the season's next adventure or, at a table that has yet to play one, the newest on the shelf. */
function UpNext(): JSX.Element | null {
  const { table, dialect, actions, story } = useStory();
  const { backstage } = table.view;
  const [putOff, setPutOff] = useStored<string>(`up-next:${table.id}`);
  const next = backstage && nextInSeason(dialect, backstage.season, backstage.memory);
  const shelved = story ? undefined : table.sight.desk.shelf.findLast(({ shelved }) => !shelved.removed);
  const name = next?.name ?? shelved?.title;
  if (name === undefined || name === putOff) return null;
  return (
    <Notice>
      <span>{next ? `“${name}” comes next.` : `“${name}” is on your shelf.`}</span>
      {next ? (
        <ActionButton action={actions.beginNext} label="Begin it" class="small primary" />
      ) : (
        shelved && (
          <div class="row tight">
            <SmallButton
              primary
              onClick={() => table.attempt({ type: "runShelved", item: shelved.id, revision: shelved.revision })}
            >
              Run it
            </SmallButton>
            <SmallButton onClick={() => table.show("shelf")}>The shelf</SmallButton>
          </div>
        )
      )}
      <IconButton icon="close" label="Not now" onClick={() => setPutOff(name)} />
    </Notice>
  );
}

export function GmStage(): JSX.Element {
  return hasScreen(useStory().table) ? <Requests /> : <UpNext />;
}
