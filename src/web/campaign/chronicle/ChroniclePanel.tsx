import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { fileName } from "../../../engine/files/file-name.ts";
import { sum } from "../../../engine/lists.ts";
import { keysOf } from "../../../engine/records.ts";
import { percent, plural } from "../../../engine/words.ts";
import { type Evening, filterChronicle, STRANDS, type Strand } from "../../../table/chronicle/chronicle.ts";
import { eveningTitle, htmlOf, markdownOf } from "../../../table/chronicle/documents.ts";
import { download } from "../../ui/files.tsx";
import { Waiting } from "../../ui/loading.tsx";
import { useTable } from "../../ui/table.ts";
import { useStored } from "../../ui/use-stored.ts";
import { Pages } from "./Pages.tsx";
import { Past } from "./Past.tsx";
import { dateOf, USUAL_STRANDS, useChronicle } from "./use-chronicle.ts";
import "./chronicle.css";

const FORMATS = [
  { label: "Save as a web page", extension: "html", type: "text/html", write: htmlOf },
  { label: "Save as Markdown", extension: "md", type: "text/markdown", write: markdownOf },
];

const NONE: Evening[] = [];

export function ChroniclePanel(): JSX.Element {
  const { evenings, latest = NONE, progress, error } = useChronicle();
  const waiting = <Waiting error={error}>{`Turning the pages… ${progress ? percent(progress) : ""}`}</Waiting>;
  if (!evenings) return waiting;
  if (progress === undefined) return <Chronicle evenings={evenings} readable={evenings} />;
  return <Chronicle evenings={evenings} readable={latest} waiting={waiting} />;
}

interface Props {
  evenings: Evening[];
  readable: Evening[];
  /** Shown while earlier evenings are still to come. Saving waits for them. */
  waiting?: JSX.Element;
}

function matchesIn(found: readonly Evening[]): number {
  return sum(found.flatMap(({ scenes }) => scenes.map(({ passages }) => passages.length || 1)));
}

/** What is found in earlier evenings then comes below what has been found already. */
function newestFirst(evenings: readonly Evening[]): Evening[] {
  return evenings.map((evening) => ({ ...evening, scenes: evening.scenes.toReversed() })).reverse();
}

function Chronicle({ evenings, readable, waiting }: Props): JSX.Element {
  const { ui, sight, actor, nameOf } = useTable();
  const [strands = USUAL_STRANDS, setStrands] = useStored<Strand[]>("chronicle:strands");
  const [search, setSearch] = useState("");
  const [number, setNumber] = useState<number>();
  const [moment, setMoment] = useState<number>();
  const told = useMemo(() => filterChronicle(readable, strands), [readable, strands]);
  const searching = search.trim() !== "";
  const found = useMemo(
    () => (searching ? newestFirst(filterChronicle(evenings, strands, search)) : []),
    [evenings, strands, search],
  );
  const evening = told.find((one) => one.number === number) ?? told.at(-1);
  const shown = searching ? found : evening ? [evening] : [];
  const matches = matchesIn(found);
  const everywhere = useMemo(
    () => matchesIn(searching ? filterChronicle(evenings, keysOf(STRANDS), search) : []),
    [evenings, search],
  );

  const save = ({ extension, type, write }: (typeof FORMATS)[number]): void => {
    const { title } = sight.room;
    const subtitle = `A game of ${ui.rules.title}, as ${nameOf(actor.seat)} saw it`;
    download(
      fileName(title, extension),
      new Blob([write({ title, subtitle, evenings: told, date: dateOf })], { type }),
    );
  };
  const toggle = (strand: Strand): void =>
    setStrands(strands.includes(strand) ? strands.filter((one) => one !== strand) : [...strands, strand]);

  return (
    <>
      {moment !== undefined && <Past evenings={evenings} start={moment} onClose={() => setMoment(undefined)} />}
      <div class="chronicle">
        <div class="stack chronicle-tools">
          <input
            type="search"
            aria-label="Search the chronicle"
            placeholder="Search the whole story"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          {told.length > 1 && !searching && (
            <select
              aria-label="Evening"
              value={evening?.number}
              onChange={(event) => setNumber(+event.currentTarget.value)}
            >
              {told.map((one) => (
                <option key={one.number} value={one.number}>
                  {eveningTitle(one, dateOf)}
                </option>
              ))}
            </select>
          )}
          <fieldset class="choices" aria-label="Besides the story, show">
            {(Object.keys(STRANDS) as Strand[]).map((strand) => (
              <button
                type="button"
                class="choice"
                key={strand}
                aria-pressed={strands.includes(strand)}
                onClick={() => toggle(strand)}
              >
                <span>{STRANDS[strand]}</span>
              </button>
            ))}
          </fieldset>
          {waiting ?? (
            <div class="row tight">
              {FORMATS.map((format) => (
                <button type="button" class="button small grow" key={format.extension} onClick={() => save(format)}>
                  {format.label}
                </button>
              ))}
            </div>
          )}
        </div>
        <div class="chronicle-pages">
          <p class="muted" role="status">
            {searching &&
              (waiting
                ? `${plural(matches, "match", "matches")} so far…`
                : matches > 0
                  ? plural(matches, "match", "matches")
                  : "Nothing that is shown has all of those words.")}
            {!waiting && everywhere > matches && ` (${everywhere - matches} more in what is filtered out)`}
          </p>
          {!searching && !evening && !waiting && (
            <p class="empty">Nothing has happened yet. The story gathers here as you play.</p>
          )}
          <Pages key={searching ? search : number} evenings={shown} onMoment={setMoment} />
        </div>
      </div>
    </>
  );
}
