import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { storyUnderWay } from "../../../adventure/state.ts";
import type { ShelfItem } from "../../../table/desk/note.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import type { PanelProps } from "../../ui/panel.ts";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { hasShelf, useTable } from "../../ui/table.ts";
import { gmIsBot } from "../presence.ts";
import { useStory } from "../use-story.ts";
import { AddToShelf } from "./AddToShelf.tsx";
import { ShelvedItem } from "./ShelvedItem.tsx";
import "./shelf.css";

function Removed({ id: item, title }: ShelfItem): JSX.Element {
  const { attempt } = useTable();
  const [asking, setAsking] = useState(false);
  return (
    <li class="row tight">
      <bdi class="grow">{title}</bdi>
      <SmallButton onClick={() => attempt({ type: "unshelve", item, how: "back" })}>Put it back</SmallButton>
      <IconButton icon="trash" label={`Throw away ${title} for good`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={`Throw away ${title}?`}
          yes="Throw it away"
          onYes={() => attempt({ type: "unshelve", item, how: "for-good" })}
          onClose={() => setAsking(false)}
        >
          This cannot be taken back. A story that is under way keeps its own copy.
        </Confirm>
      )}
    </li>
  );
}

export function ShelfPanel({ onClose }: PanelProps): JSX.Element {
  const { table } = useStory();
  const [planned, setPlanned] = useState<string>();
  const shelf = table.sight.desk.shelf.toReversed();
  const kept = shelf.filter(({ shelved }) => !shelved.removed);
  const removed = shelf.filter(({ shelved }) => shelved.removed);
  const when = gmIsBot(table) ? "when somebody asks for another story" : "when you begin it";
  return (
    <div class="stack">
      {planned && (
        <Notice key={planned}>
          <span>
            “{planned}” comes next, {storyUnderWay(table.view) ? "once this story has ended" : when}.
          </span>
        </Notice>
      )}
      <p class="muted">Only you see your shelf. Nothing on it reaches the players before the story does.</p>
      {hasShelf(table) && <AddToShelf />}
      {kept.length === 0 && (
        <p class="empty">Your shelf is bare. Adventures and seasons wait here until you run them.</p>
      )}
      <ul class="plain grid shelf">
        {kept.map((item) => (
          <ShelvedItem key={item.id} item={item} onRun={(waits) => (waits ? setPlanned(item.title) : onClose())} />
        ))}
      </ul>
      {removed.length > 0 && (
        <section class="stack tight" aria-label="Removed">
          <h3 class="eyebrow">Removed</h3>
          <ul class="plain stack tight">
            {removed.map((item) => (
              <Removed key={item.id} {...item} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
