import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { storyUnderWay } from "../../../adventure/state.ts";
import { GM } from "../../../engine/seat.ts";
import { plural } from "../../../engine/words.ts";
import type { ShelfItem } from "../../../table/desk/note.ts";
import type { Verdict } from "../../../table/protocol.ts";
import { isOfItem, isSaved, useDrafts } from "../../editor/draft/drafts.ts";
import { Chip } from "../../ui/Card.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { hasShelf } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { gmIsBot } from "../presence.ts";
import { type StoryTable, useStory } from "../use-story.ts";
import { ProblemList } from "./ProblemList.tsx";
import { editorLink, verdictOf } from "./shelf.ts";

function whyNotRun(at: StoryTable, { title }: ShelfItem, verdict?: Verdict): string | undefined {
  const { table } = at;
  if (verdict?.errors) return "Mend its errors first.";
  if (storyUnderWay(table.view)?.title === title) return "It is under way.";
  if (gmIsBot(table) && hasShelf(table)) return undefined;
  return table.actor.seat === GM ? undefined : "Only the GM can run it, or the automated GM.";
}

function Judgement({ verdict: { errors, warnings, problems } }: { verdict: Verdict }): JSX.Element {
  if (errors + warnings === 0) return <small class="muted">No problems.</small>;
  const counts = [errors > 0 && plural(errors, "error"), warnings > 0 && plural(warnings, "warning")];
  return (
    <details class="more">
      <summary class={errors > 0 ? "problem" : undefined}>{counts.filter(Boolean).join(", ")}</summary>
      <ProblemList problems={problems} />
      {errors + warnings > problems.length && (
        <small class="muted">And {errors + warnings - problems.length} more.</small>
      )}
    </details>
  );
}

interface Props {
  item: ShelfItem;
  /** It `waits` if something else must happen before it begins. */
  onRun(waits: boolean): void;
}

/** One adventure or season on the shelf. */
export function ShelvedItem({ item, onRun }: Props): JSX.Element {
  const at = useStory();
  const { table, dialect, story } = at;
  const [handing, setHanding] = useState(false);
  const { id, title, revision, shelved } = item;
  const { value: verdict, error } = useLoaded(() => verdictOf(table, id), revision);
  const task = useTask();
  const draft = useDrafts().find((one) => isOfItem(one, table, id));
  const blocked = whyNotRun(at, item, verdict);
  const waits = gmIsBot(table) ? !!story : !!(storyUnderWay(table.view) ?? dialect.whyNotBegin(table.view));
  const run = async (): Promise<void> => {
    await table.send({ type: "runShelved", item: id, revision, later: waits });
    onRun(waits);
  };
  // It is planned first, or the bot would begin a story of its own.
  const handOver = async (): Promise<void> => {
    await table.send({ type: "runShelved", item: id, revision, later: true });
    await table.send({ type: "seatBot", seat: GM });
    onRun(!!story);
  };
  const mayHandOver = table.actor.owner && !gmIsBot(table) && !blocked && !storyUnderWay(table.view);
  const save = async (): Promise<void> => (await import("./files.ts")).downloadShelved(table, item);
  return (
    <li class="card stack tight" aria-label={title}>
      <div class="row tight">
        <h3 dir="auto">{title}</h3>
        {shelved.kind === "season" && <Chip>season</Chip>}
        {shelved.pictures.length > 0 && <small class="muted">{plural(shelved.pictures.length, "picture")}</small>}
      </div>
      {verdict ? <Judgement verdict={verdict} /> : <small class="muted">{error?.message ?? "Checking…"}</small>}
      <div class="row tight">
        <button
          type="button"
          class="button small primary"
          aria-disabled={!!blocked}
          onClick={() => blocked ?? task.run(run)}
        >
          {waits ? "Run it next" : "Run"}
        </button>
        {mayHandOver && <SmallButton onClick={() => setHanding(true)}>Let a bot run it</SmallButton>}
        {shelved.kind === "adventure" && hasShelf(table) && (
          <Link href={editorLink(table, table.ui.rules.id, id)} class="button small">
            Edit
          </Link>
        )}
        <SmallButton onClick={() => task.run(save)}>Save a file</SmallButton>
        <SmallButton quiet onClick={() => task.run(() => table.send({ type: "unshelve", item: id, how: "remove" }))}>
          Remove
        </SmallButton>
      </div>
      {draft && !isSaved(draft) && (
        <small class="problem">Your draft of it has changes that are not saved here. Edit it to save them.</small>
      )}
      {blocked && <small class="muted">{blocked}</small>}
      {task.problem}
      {handing && (
        <Confirm
          title="Give the GM's seat to a bot?"
          yes="Give it to a bot"
          onYes={() => task.run(handOver)}
          onClose={() => setHanding(false)}
        >
          The automated GM runs “{title}” for the players. You can watch from the GM's seat, and take it back under
          Seats.
        </Confirm>
      )}
    </li>
  );
}
