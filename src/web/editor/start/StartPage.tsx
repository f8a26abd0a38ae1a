import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link, Redirect, useLocation, useSearch } from "wouter-preact";
import type { OpenedAdventure } from "../../../adventure/file/open.ts";
import type { Adventure } from "../../../adventure/format.ts";
import type { AdventureGame } from "../../../adventure/library.ts";
import { hasPart } from "../../../engine/game.ts";
import { loadGame } from "../../../games/load.ts";
import { LISTINGS } from "../../games/index.ts";
import { Page } from "../../shell/Page.tsx";
import { doubtsAbout, openFile } from "../../story/shelf/files.ts";
import { ProblemList } from "../../story/shelf/ProblemList.tsx";
import type { ShelfAt } from "../../story/shelf/shelf.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Control } from "../../ui/Fields.tsx";
import { FileButton } from "../../ui/files.tsx";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { useTask } from "../../ui/task.tsx";
import { useDrafts } from "../draft/drafts.ts";
import { picturesOf } from "../draft/pictures.ts";
import { adventureOf } from "../edits/parts.ts";
import { draftOfItem } from "../shelf/sync.ts";
import { useAdventureGame } from "../use-game.ts";
import { DraftList } from "./DraftList.tsx";
import { blank, builtInOf, draftFrom, generated } from "./sources.ts";

const GAMES = LISTINGS.map(({ cover }) => cover).filter((cover) => hasPart(cover, "adventures"));

function adventuresIn(opened: OpenedAdventure): readonly Adventure[] {
  return opened.kind === "season" ? (opened.draft?.adventures ?? []) : opened.draft ? [opened.draft] : [];
}

function Sources({ game, shelf }: { game: AdventureGame; shelf?: ShelfAt }): JSX.Element {
  const [, navigate] = useLocation();
  const task = useTask();
  const [doubt, setDoubt] = useState<OpenedAdventure>();
  const { value: builtIn = [] } = useLoaded(() => builtInOf(game));
  const loose = useDrafts().filter((draft) => shelf && !draft.shelf && draft.game === game.id);
  const begin = async (
    adventure: Adventure,
    from?: Pick<OpenedAdventure, "game" | "pictures">,
    page = "",
  ): Promise<void> =>
    navigate(`/write/${await draftFrom((from?.game ?? game).id, adventure, shelf, from?.pictures)}${page}`);
  const load = async (file: File): Promise<void> => {
    const opened = await openFile(shelf ? game : loadGame, file);
    const [adventure] = adventuresIn(opened);
    const isWhole = opened.kind === "adventure" && doubtsAbout(opened).length === 0;
    if (adventure && isWhole) await begin(adventure, opened);
    else setDoubt(opened);
  };
  const source = (label: string, hint: string, start: () => Promise<void>): JSX.Element => (
    <button type="button" class="choice" onClick={() => task.run(start)}>
      <bdi>{label}</bdi> <small>{hint}</small>
    </button>
  );
  return (
    <>
      <div class="choices wordy long editor-sources">
        {source("Start blank", "A few places and clues are enough", () => begin(blank(game), undefined, "/about"))}
        {source("Generate one", "A whole new adventure, to make your own", async () => begin(generated(game)))}
        <FileButton class="choice" busy={task.busy} onFile={(file) => task.run(() => load(file))}>
          Open a file <small>YAML, JSON, or a zip with pictures</small>
        </FileButton>
        {loose.map(({ id, script }) =>
          source(script.name, "A copy of your draft on this device", async () =>
            begin(adventureOf(script), { game, pictures: await picturesOf(id, script) }),
          ),
        )}
        {builtIn.map((adventure) =>
          source(adventure.name, "A copy of a built-in one, secrets and all", () => begin(adventure)),
        )}
      </div>
      {task.problem}
      {doubt && (
        <Dialog
          title={doubt.kind === "season" ? "That file is a season" : "That file has problems"}
          onClose={() => setDoubt(undefined)}
        >
          <div class="stack">
            <ProblemList problems={doubtsAbout(doubt)} />
            <div class="choices wordy long">
              {adventuresIn(doubt).map((adventure) =>
                doubt.kind === "season"
                  ? source(adventure.name, "Edit a copy of this adventure", () => begin(adventure, doubt))
                  : source("Open it and mend it here", "What no field can hold is kept in the notes", () =>
                      begin(adventure, doubt),
                    ),
              )}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

function OpenItem({ game, shelf, item }: { game: AdventureGame; shelf: ShelfAt; item: string }): JSX.Element {
  const { value: id, error } = useLoaded(() => draftOfItem(game, shelf, item));
  return id ? <Redirect to={`/write/${id}`} replace /> : <Waiting error={error} />;
}

/** The ways to begin, and this device's drafts. A shelf's link names its `table` and `seat`, and any `item` to edit. */
export function StartPage(): JSX.Element {
  const [, navigate] = useLocation();
  const { game: id = GAMES[0]?.id ?? "", table, seat, item } = Object.fromEntries(new URLSearchParams(useSearch()));
  const shelf = table && seat ? { id: table, actor: { seat } } : undefined;
  const { value: game, error } = useAdventureGame(id);
  const choices = GAMES.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <Page title="Write an adventure" game={id}>
      <h1>Write an adventure</h1>
      {shelf ? (
        <p class="muted">
          It is for your shelf, where no player sees it. <Link href={`/t/${shelf.id}`}>Back to the table</Link>
        </p>
      ) : (
        <Control
          field={{ type: "pick", label: "For the game", choices }}
          value={id}
          onChange={(next) => navigate(`/write?game=${next}`, { replace: true })}
        />
      )}
      {!game && <Waiting error={error} />}
      {game &&
        (shelf && item ? (
          <OpenItem game={game} shelf={shelf} item={item} />
        ) : (
          <Sources key={id} game={game} shelf={shelf} />
        ))}
      <DraftList table={shelf?.id} />
    </Page>
  );
}
