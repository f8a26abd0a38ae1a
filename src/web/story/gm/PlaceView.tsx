import type { JSX } from "preact";
import type { AnyPart, Book, Way } from "../../../adventure/book.ts";
import type { Scripted } from "../../../adventure/format.ts";
import type { Cues } from "../../../adventure/running/cues.ts";
import { findById, namesOf } from "../../../engine/lists.ts";
import { capitalised, listed } from "../../../engine/words.ts";
import { ActionButton } from "../../ui/Action.tsx";
import { Chip } from "../../ui/Card.tsx";
import { EditPart } from "./EditPart.tsx";
import { PartCard, PartNotes, ReadAloud } from "./PartCard.tsx";
import { useScript } from "./use-script.ts";

const KINDS = ["people", "clues", "foes", "scenes"] as const;

/** The people, clues, foes and scenes of a place or, with none, those that are nowhere in particular. */
export function partsAt(book: Book, place: string | undefined): AnyPart[] {
  const parts = KINDS.flatMap((kind) => book.script[kind].map((part) => ({ kind, part }) as AnyPart));
  return parts.filter(
    ({ kind, part }) => place === (kind === "people" ? book.homeOf(part) : book.placeOf(part as { at?: string })),
  );
}

/** Under a heading for each kind. */
export function PartLists({ parts, cues }: { parts: readonly AnyPart[]; cues?: Cues }): JSX.Element {
  const { story, progress } = useScript();
  const kinds = [...new Set(parts.map(({ kind }) => kind))];
  const isWanted = ({ kind, part }: AnyPart): boolean => {
    if (kind === "people") return !!(part.says ?? part.notes);
    return kind === "foes" ? !progress.faced.includes(part.id) : kind === "clues" && !findById(story.clues, part.id);
  };
  return (
    <>
      {kinds.map((kind) => (
        <div class="stack tight" key={kind}>
          <h4 class="eyebrow">{capitalised(kind)}</h4>
          {parts.map(
            (named) =>
              named.kind === kind && (
                <PartCard key={named.part.id} named={named} cues={cues} open={cues && isWanted(named)} />
              ),
          )}
        </div>
      ))}
    </>
  );
}

function DoorRow({ from, way, onLook }: { from: string; way: Way; onLook(place: string): void }): JSX.Element {
  const { book, story, progress, actions } = useScript();
  const far = book.get("places", way.to);
  const known = findById(story.places, way.to);
  const eitherEnd = (ids: readonly string[]): boolean => ids.includes(from) || ids.includes(way.to);
  const isSecret = (way.secret && !eitherEnd(progress.revealed)) || (far?.secret && !known);
  const isFarLocked = known ? known.locked : far?.locked && !progress.unlocked.includes(way.to);
  const isLocked = (way.locked && !eitherEnd(progress.unlocked)) || isFarLocked;
  return (
    <li class="row tight">
      <button type="button" class="button small" onClick={() => onLook(way.to)}>
        {far?.name}
      </button>
      {isSecret && <Chip tone="even">secret</Chip>}
      {isLocked && <Chip tone="poor">locked</Chip>}
      {isSecret && (
        <ActionButton
          action={actions.showPart}
          given={{ part: way.to, doors: true }}
          label="Reveal"
          class="small quiet"
        />
      )}
      {isLocked && (
        <ActionButton action={actions.unlockPlace} given={{ place: way.to }} label="Unlock" class="small quiet" />
      )}
    </li>
  );
}

interface Props {
  place: Scripted<"places">;
  cues: Cues;
  onLook(place: string): void;
}

/** One place: what to read aloud, what is in it, and where it leads. */
export function PlaceView({ place, cues, onLook }: Props): JSX.Element {
  const { book, story, progress, party, dialect, actions } = useScript();
  const { id, name } = place;
  const named: AnyPart = { kind: "places", part: place };
  const known = findById(story.places, id);
  const present = party.filter((member) => member.place === id);
  const isAllHere = party.length > 0 ? present.length === party.length : story.here === id;
  const isUntold = known?.visited && (place.text || place.picture) && !known.text && !known.picture;
  const isLocked = known ? known.locked : place.locked && !progress.unlocked.includes(id);
  const ways = book.ways.get(id) ?? [];
  const lead = (shown: boolean, label: string): JSX.Element => (
    <ActionButton action={actions.leadParty} given={{ place: id, shown }} label={label} class="small" />
  );
  return (
    <section class="stack" aria-label={name}>
      <div class="stack tight">
        <div class="row tight">
          <h3 dir="auto">{name}</h3>
          {!known?.visited && <Chip tone="even">{known ? "not visited" : place.secret ? "secret" : "unseen"}</Chip>}
          {isLocked && <Chip tone="poor">locked</Chip>}
          {present.length > 0 && <small class="muted">{listed(namesOf(present))} here</small>}
        </div>
        <ReadAloud named={named} cues={cues} />
        <PartNotes named={named} />
        <div class="row tight">
          {isUntold && (
            <ActionButton
              action={actions.showPart}
              given={{ part: id, doors: false }}
              label="Show its text"
              class="small"
            />
          )}
          {!isAllHere && lead(true, "Take the party here")}
          {!isAllHere && !known?.visited && place.text && lead(false, "Take them, and I will read it")}
          {!known && (
            <ActionButton
              action={actions.showPart}
              given={{ part: id, doors: true }}
              label="Tell them of it"
              class="small"
            />
          )}
          {isLocked && dialect.travel !== "led" && (
            <ActionButton action={actions.unlockPlace} given={{ place: id }} label="Unlock it" class="small" />
          )}
          <EditPart named={named} />
        </div>
      </div>
      <PartLists parts={partsAt(book, id)} cues={cues} />
      {ways.length > 0 && (
        <div class="stack tight">
          <h4 class="eyebrow">Doors</h4>
          <ul class="plain stack tight">
            {ways.map((way) => (
              <DoorRow key={way.to} from={id} way={way} onLook={onLook} />
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
