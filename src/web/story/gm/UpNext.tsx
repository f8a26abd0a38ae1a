import type { JSX } from "preact";
import { nextInSeason } from "../../../adventure/season.ts";
import { ActionButton } from "../../ui/Action.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useStored } from "../../ui/use-stored.ts";
import { useWholeStory } from "./use-script.ts";

/** Between stories: the season's next adventure or, at a table that has yet to play one, the newest on the shelf. */
export function UpNext(): JSX.Element | null {
  const { table, dialect, actions, story } = useWholeStory();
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
