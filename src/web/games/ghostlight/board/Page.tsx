import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { findById } from "../../../../engine/lists.ts";
import { placeFor } from "../../../../games/ghostlight/state/whereabouts.ts";
import { foeOf, type View } from "../../../../games/ghostlight/view/view.ts";
import { Here } from "../../../story/Here.tsx";
import { Marked } from "../../../ui/Term.tsx";
import { useTable } from "../../../ui/table.ts";
import { useStored } from "../../../ui/use-stored.ts";
import { Asks } from "./Asks.tsx";

function placeText({ story, staged }: View): string {
  return (staged && findById(story?.places ?? [], story?.here)?.text) || "";
}

/** How the place looks, where nothing else is said of it. */
function lookOf(view: View): string {
  const isTold = placeText(view) || view.scene.told || view.story?.scene || view.resting;
  return isTold ? "" : (placeFor(view)?.look ?? "");
}

interface Leaf {
  isUnread: boolean;
  turn(): void;
}

/** What led to this scene is a leaf of its own on a phone, until it is turned or somebody acts. */
export function useLeaf(): Leaf {
  const { id, view, sight, readOnly } = useTable<View>();
  const { before, told, moves, rounds } = view.scene;
  const [read = [], setRead] = useStored<string[]>(`leaves-read:${id}`);
  // In a lull the story waits for a tap already, so what it told need not be turned again.
  useEffect(() => {
    if (view.lull && !readOnly && !read.includes(told)) setRead([...read.filter((one) => one === before), told]);
  }, [view.lull, told]);
  const isFresh = before !== "" && moves + rounds === 0 && !view.ending && sight.prompts.length === 0;
  return {
    isUnread: isFresh && !!view.me && !readOnly && !read.includes(before),
    turn: () => setRead(view.lull ? [before, told] : [before]),
  };
}

/** What has just been told and what it asks of the ghosts, as a page of ink. */
export function Page({ isUnread, turn }: Leaf): JSX.Element {
  const { view, isGm, sight } = useTable<View>();
  const isDeclaring = sight.prompts.length > 0 && foeOf(view) !== undefined;
  const { title, before, told, rounds } = view.scene;
  const words = told || lookOf(view);
  const blank = isGm ? "Set a scene when the ghosts are ready." : "The GM has not set a scene yet.";
  return (
    <section class="stack tight gl-page" data-unread={isUnread} data-declaring={isDeclaring}>
      {before && rounds === 0 && (
        <div class="stack tight gl-before">
          {before === view.story?.pitch && <h2>{view.story.title}</h2>}
          <p class="gl-told">
            <Marked text={before} />
          </p>
          {isUnread && (
            <button type="button" class="button primary" onClick={turn}>
              Read on
            </button>
          )}
        </div>
      )}
      {view.staged ? <Here /> : <h2>{title || "Before the first scene"}</h2>}
      {words ? (
        <p class="gl-told gl-now">
          <Marked text={words} />
        </p>
      ) : (
        !title && <p class="gl-told muted">{blank}</p>
      )}
      <Asks />
    </section>
  );
}
