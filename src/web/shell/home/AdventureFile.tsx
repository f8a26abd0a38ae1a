import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FileProblem, OpenedAdventure } from "../../../adventure/file/open.ts";
import { ProblemList } from "../../story/shelf/ProblemList.tsx";
import { FileButton } from "../../ui/files.tsx";
import { type GameUi, withModelsOf } from "../../ui/game-ui.ts";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useTask } from "../../ui/task.tsx";

interface Props {
  ui: GameUi;
  opened: OpenedAdventure | undefined;
  onChange(opened: OpenedAdventure | undefined): void;
}

/** Asks for the adventure or the season that a new table starts from. */
export function AdventureFile({ ui, opened, onChange }: Props): JSX.Element {
  const task = useTask();
  const [problems, setProblems] = useState<FileProblem[]>([]);
  const forget = (): void => {
    setProblems([]);
    onChange(undefined);
  };
  const load = async (file: File): Promise<void> => {
    forget();
    const { openFile, doubtsAbout } = await import("../../story/shelf/files.ts");
    const read = await openFile(await withModelsOf(ui), file);
    setProblems(doubtsAbout(read));
    if (read.draft) onChange(read);
  };
  return (
    <div class="stack tight">
      {opened && <h3 dir="auto">{opened.draft?.name}</h3>}
      <div class="row tight">
        <FileButton
          class={opened ? "button small" : "button"}
          busy={task.busy}
          onFile={(file) => task.run(() => load(file))}
        >
          {opened ? "Another file" : "Start from an adventure file"}
        </FileButton>
        {opened && (
          <SmallButton quiet onClick={forget}>
            No adventure
          </SmallButton>
        )}
      </div>
      {task.problem}
      {problems.length > 0 && <ProblemList problems={problems} />}
    </div>
  );
}
