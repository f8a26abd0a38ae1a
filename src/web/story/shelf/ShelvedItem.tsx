import type { JSX } from "preact";
import { storyUnderWay } from "../../../adventure/state.ts";
import { GM } from "../../../engine/seat.ts";
import { plural } from "../../../engine/words.ts";
import type { ShelfItem } from "../../../table/desk/note.ts";
import type { Verdict } from "../../../table/protocol.ts";
import { Chip } from "../../ui/Card.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { hasShelf } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { type StoryTable, useStory } from "../use-story.ts";
import { ProblemList } from "./ProblemList.tsx";
import { verdictOf } from "./shelf.ts";

export function gmIsBot({ table }: StoryTable): boolean {
  return table.sight.room.seats.some(({ id, bot }) => id === GM && bot);
}

function whyNotRun(at: StoryTable, { shelved }: ShelfItem, verdict?: Verdict): string | undefined {
  const { table, dialect } = at;
  if (verdict?.errors) return "Mend its errors first.";
  if (gmIsBot(at) && hasShelf(table)) return undefined;
  if (table.actor.seat !== GM) return "Only the GM can run it, or the automated GM.";
  if (shelved.kind === "season") return undefined;
  return storyUnderWay(table.view)
    ? "Finish this story first."
    : table.isGm
      ? dialect.whyNotBegin(table.view)
      : undefined;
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

/** One adventure or season on the shelf. */
export function ShelvedItem({ item, onRun }: { item: ShelfItem; onRun(item: ShelfItem): void }): JSX.Element {
  const at = useStory();
  const { table } = at;
  const { id, title, revision, shelved } = item;
  const { value: verdict, error } = useLoaded(() => verdictOf(table, id), revision);
  const task = useTask();
  const blocked = whyNotRun(at, item, verdict);
  const run = async (): Promise<void> => {
    await table.send({ type: "runShelved", item: id, revision });
    onRun(item);
  };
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
          {gmIsBot(at) ? "Run it next" : "Run"}
        </button>
        <SmallButton onClick={() => task.run(save)}>Save a file</SmallButton>
        <SmallButton quiet onClick={() => task.run(() => table.send({ type: "unshelve", item: id, how: "remove" }))}>
          Remove
        </SmallButton>
      </div>
      {blocked && <small class="muted">{blocked}</small>}
      {task.problem}
    </li>
  );
}
