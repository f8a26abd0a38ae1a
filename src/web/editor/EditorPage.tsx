import type { JSX } from "preact";
import { Link } from "wouter-preact";
import { Page } from "../shell/Page.tsx";
import { Waiting } from "../ui/loading.tsx";
import { type Draft, useDraftOf } from "./draft/drafts.ts";
import { Editor } from "./Editor.tsx";
import { StartPage } from "./start/StartPage.tsx";
import { useAdventureGame } from "./use-game.ts";
import "./editor.css";

function DraftPage({ draft, ...rest }: { draft: Draft; isKept: boolean; page: string | undefined }): JSX.Element {
  const { value: game, error } = useAdventureGame(draft.game);
  return (
    <Page title={draft.script.name} game={draft.game}>
      {game ? <Editor game={game} draft={draft} {...rest} /> : <Waiting error={error} />}
    </Page>
  );
}

function OpenDraft({ id, page }: { id: string; page: string | undefined }): JSX.Element {
  const { draft, isKept } = useDraftOf(id);
  if (draft) return <DraftPage draft={draft} isKept={isKept} page={page} />;
  return (
    <Page title="No such draft">
      <h1>That draft is not on this device</h1>
      <p>
        A draft stays in the browser where it was written. To pass one on, save it as a file.{" "}
        <Link href="/write">See the drafts here.</Link>
      </p>
    </Page>
  );
}

export function EditorPage({ draft, page }: { draft?: string; page?: string }): JSX.Element {
  return draft ? <OpenDraft key={draft} id={draft} page={page} /> : <StartPage />;
}
