import type { ComponentChildren, JSX } from "preact";
import { bookOf } from "../../../adventure/book.ts";
import type { Choice, Effect, Kind, Result, Scripted, Text } from "../../../adventure/format.ts";
import { SINGULAR } from "../../../adventure/format.ts";
import { sameName } from "../../../engine/names.ts";
import { capitalised, listed } from "../../../engine/words.ts";
import { Ticks } from "../../campaign/print/parts.tsx";
import { wholeChart } from "../../story/map/charts.ts";
import { MapDrawing } from "../../story/map/MapDrawing.tsx";
import { fieldsInWords, outcomeInWords, termsInWords, variantsInWords } from "../../story/words.ts";
import { useKeptPicture } from "../draft/pictures.ts";
import { useEditing } from "../editing.ts";
import { doorsAt } from "../edits/doors.ts";
import { partsOf, sheetKeys } from "../edits/parts.ts";
import { GameFields } from "./GameFields.tsx";

function Aloud({ text }: { text: Text | undefined }): JSX.Element {
  const wordings = variantsInWords(useEditing().game.dialect, text).filter(Boolean);
  return (
    <>
      {wordings.map((words) => (
        <blockquote dir="auto">{words}</blockquote>
      ))}
    </>
  );
}

function Line({ label, children }: { label: string; children: ComponentChildren }): JSX.Element | null {
  if (!children) return null;
  return (
    <p>
      <b>{label}:</b> {children}
    </p>
  );
}

function Terms({ list, items }: { list: "when" | "then"; items?: readonly Effect[] }): JSX.Element {
  return (
    <Line label={list === "when" ? "Only when" : "Then"}>{termsInWords(useEditing().game.dialect, list, items)}</Line>
  );
}

function Picture({ name }: { name: string | undefined }): JSX.Element | null {
  const address = useKeptPicture(useEditing().draft.id, name);
  return address ? <img src={address} alt="" /> : null;
}

/** What the game adds to a part, or to the adventure itself. */
function Added({ kind, fields }: { kind: Kind | "adventure"; fields: object }): JSX.Element {
  const { dialect } = useEditing().game;
  const keys = [
    ...Object.keys(dialect.fields[kind] ?? {}),
    ...(kind === "adventure" ? [] : ["like", ...sheetKeys(dialect, kind)]),
  ];
  return <GameFields owner={kind} keys={keys} fields={fields} />;
}

function Outcome({ label, result }: { label?: string; result: Result | undefined }): JSX.Element | null {
  if (!result) return null;
  return (
    <>
      {label && <h5>{label}</h5>}
      <Aloud text={result.text} />
      <Terms list="then" items={result.then} />
    </>
  );
}

function Option({ choice }: { choice: Choice }): JSX.Element {
  const { dialect } = useEditing().game;
  const { label, when, stakes, once, success, failure } = choice;
  const test = choice.test !== undefined && fieldsInWords(dialect, ["test"], choice).Test;
  return (
    <li>
      <p>
        <b dir="auto">{label}</b> {test && `(${test})`} {once && "Only once."}
      </p>
      <Terms list="when" items={when} />
      <Line label="Stakes">{stakes}</Line>
      <Outcome label={test ? "Success" : undefined} result={success} />
      <Outcome label="Failure" result={failure} />
    </li>
  );
}

/** The fields of every kind of part. */
type Any = Scripted<Kind> &
  Partial<
    Scripted<"people"> &
      Scripted<"clues"> &
      Scripted<"scenes"> &
      Scripted<"clocks"> &
      Scripted<"endings"> &
      Scripted<"places">
  >;

function Entry({ kind, part }: { kind: Kind; part: Any }): JSX.Element {
  const { dialect } = useEditing().game;
  const { name, about, from, size, rank, outcome, choices = [] } = part;
  const marks = [
    SINGULAR[kind],
    from && `from ${from}`,
    part.secret && "secret",
    part.repeat && "repeats",
    outcome && outcomeInWords(dialect, outcome),
    kind === "endings" && `rank\u00A0${rank}`,
  ];
  return (
    <section class="booklet-entry">
      <h4>
        <bdi>{name}</bdi>
        {about && <i>, {about}</i>} <small>{marks.filter(Boolean).join(" · ")}</small>
      </h4>
      <Picture name={part.picture} />
      {kind === "clocks" && <Ticks count={size ?? 0} />}
      <Terms list="when" items={part.when} />
      <Aloud text={part.text ?? part.says} />
      <Added kind={kind} fields={part} />
      <Terms list="then" items={part.then} />
      {choices.length > 0 && (
        <ol type="a">
          {choices.map((choice) => (
            <Option choice={choice} />
          ))}
        </ol>
      )}
      <Line label="Notes">{part.notes}</Line>
    </section>
  );
}

function Chapter({ title, entries }: { title: string; entries: readonly JSX.Element[] }): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      {entries}
    </section>
  );
}

const PLACED = ["people", "clues", "foes", "scenes"] as const;
/** So many squares fit across the paper, and down half of it. A larger map is drawn smaller. */
const FITS = { x: 6, y: 9 };

/** The whole adventure for a GM's eyes: its map, each place with all that is there, and then what belongs to none. */
export function Booklet(): JSX.Element {
  const { game, script } = useEditing();
  const book = bookOf(script);
  const numberOf = (name: string): number => script.places.findIndex((place) => sameName(place.name, name)) + 1;
  const homeOf = (kind: Kind, part: Scripted<Kind>): string | undefined =>
    kind === "people" ? book.homeOf(part as Scripted<"people">) : book.placeOf(part as Any);
  const entries = (kinds: readonly Kind[], place?: string): JSX.Element[] =>
    kinds.flatMap((kind) =>
      partsOf(script, kind).flatMap((part) =>
        homeOf(kind, part) === place ? <Entry kind={kind} part={part as Any} /> : [],
      ),
    );
  const { rooms, doors } = wholeChart(script);
  const span = (axis: "x" | "y"): number => new Set(rooms.map((room) => room[axis])).size;
  return (
    <div class="booklet">
      <header>
        <p class="eyebrow">An adventure for {game.title} · for the GM's eyes</p>
        <h2 dir="auto">{script.name}</h2>
        <Picture name={script.picture} />
        <Aloud text={script.pitch} />
        <Added kind="adventure" fields={script} />
        <Terms list="when" items={script.when} />
        <Line label="Notes">{script.notes}</Line>
      </header>
      {doors && (
        <div class="booklet-map" style={{ zoom: Math.min(1, FITS.x / span("x"), FITS.y / span("y")) }}>
          <MapDrawing rooms={rooms.map((room, at) => ({ ...room, name: `${at + 1}. ${room.name}` }))} doors={doors} />
        </div>
      )}
      <div class="booklet-columns">
        {script.places.map((place, at) => {
          const ways = doorsAt(script, place).map(({ to, locked, secret }) => {
            return `${to} (${[numberOf(to) || "?", locked && "locked", secret && "secret"].filter(Boolean).join(", ")})`;
          });
          const marks = [at === 0 && "play starts here", place.secret && "secret", place.locked && "locked"];
          return (
            <section key={place.id}>
              <h3>
                {at + 1}. <bdi>{place.name}</bdi> <small>{marks.filter(Boolean).join(" · ")}</small>
              </h3>
              <Picture name={place.picture} />
              <Aloud text={place.text} />
              <Line label="Doors">{listed(ways)}</Line>
              <Added kind="places" fields={place} />
              <Line label="Notes">{place.notes}</Line>
              {entries(PLACED, place.id)}
            </section>
          );
        })}
        <Chapter title="Anywhere" entries={entries(PLACED)} />
        {(["clocks", "endings"] as const).map((kind) => (
          <Chapter title={capitalised(kind)} entries={entries([kind])} />
        ))}
      </div>
    </div>
  );
}
