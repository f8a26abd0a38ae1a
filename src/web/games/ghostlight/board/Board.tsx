import type { JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";
import { storyUnderWay } from "../../../../adventure/state.ts";
import { findById } from "../../../../engine/lists.ts";
import { setAside } from "../../../../games/ghostlight/actions/ghosts/cast.ts";
import { nextStory } from "../../../../games/ghostlight/story/ending.ts";
import { isFirstStory } from "../../../../games/ghostlight/view/lessons.ts";
import { foeOf, isPlayed, type View } from "../../../../games/ghostlight/view/view.ts";
import { Clocks } from "../../../story/Clocks.tsx";
import { Clues } from "../../../story/Clues.tsx";
import { ActionButton } from "../../../ui/Action.tsx";
import { useFrameEffect } from "../../../ui/frame.ts";
import { takeStrayFocus } from "../../../ui/keyboard.ts";
import { Later } from "../../../ui/Later.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { useTable } from "../../../ui/table.ts";
import { Realms } from "../art/Realms.tsx";
import { Hue } from "../art/Shape.tsx";
import { Company, Surroundings } from "./Company.tsx";
import { GhostCard, Vitals } from "./GhostCard.tsx";
import { Moves } from "./Moves.tsx";
import { Page, useLeaf } from "./Page.tsx";
import { Plight } from "./Plight.tsx";
import { Waking } from "./Waking.tsx";

const GmMoves = lazy(async () => (await import("./GmDesk.tsx")).GmMoves);
const GmDesk = lazy(async () => (await import("./GmDesk.tsx")).GmDesk);

function Ending(): JSX.Element {
  const { view } = useTable<View>();
  return (
    <section class="stack gl-page gl-ending">
      <h2>{view.story?.ending?.name || view.ending}</h2>
      {view.scene.told && <p class="gl-told">{view.scene.told}</p>}
      {view.story?.ending?.text && <p class="gl-told">{view.story.ending.text}</p>}
      {view.story?.ending?.name && <b>{view.ending}</b>}
      <ActionButton action={nextStory} class="primary" />
      {view.me && view.story?.automatic && (
        <>
          <small class="muted">{view.me.name} has a week's rest first.</small>
          <ActionButton action={setAside} label="Play a new ghost next" class="small quiet" />
        </>
      )}
    </section>
  );
}

/** What the story has given the ghosts so far, and how long it gives them. */
function Findings(): JSX.Element | null {
  const { view } = useTable<View>();
  const story = storyUnderWay(view);
  if (!story) return null;
  return (
    <>
      <Clocks />
      {story.clues.length > 0 && (
        <section class="card stack tight" aria-label="What you have found">
          <h2 class="eyebrow">Clues {!isFirstStory(view) && <RuleTag rule="last-reach" />}</h2>
          <Clues />
        </section>
      )}
    </>
  );
}

/** The other ghosts, as far as this seat may know them. */
function Others(): JSX.Element {
  const { view } = useTable<View>();
  const others = view.figures.filter((one) => isPlayed(one) && one.id !== view.me?.id);
  return (
    <>
      {others.map(({ id, name, look, hues }) => {
        const known = findById(view.ghosts, id);
        return known ? (
          <GhostCard key={id} ghost={known} />
        ) : (
          <article key={id} class="card stack tight">
            <h2>{name}</h2>
            {look && <small class="muted">{look}</small>}
            <p class="row">
              {hues.map((hue) => (
                <Hue key={hue} name={hue} />
              ))}
            </p>
          </article>
        );
      })}
    </>
  );
}

/** It changes whenever the page has something new to read or to answer. */
function turnOf(view: View): string {
  const { scene, story, obstacles, ending, lull, me } = view;
  const told = [scene.title, findById(story?.places ?? [], story?.here)?.text, scene.told, ending];
  const asked = [obstacles.at(-1)?.id, foeOf(view)?.id, lull, story?.scene?.id];
  return [...told, ...asked, me?.id, me?.fate, me?.realm === "ego", me?.elsewhere].join();
}

/** Brings what has just been told into sight when the story moves on, unless they are typing. */
function useTopOn(turn: string): RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null);
  useFrameEffect(() => {
    if (document.activeElement?.matches("input, textarea")) return;
    root.current?.closest(".board")?.scrollTo(0, 0);
    const news = root.current?.querySelector(".gl-waking, .gl-plight, .gl-page");
    if (turn && !news?.matches(".gl-waking")) news?.scrollIntoView({ block: "nearest" });
    // Of a page that is too long, it is the newest words that matter.
    const newest = turn && news?.querySelector(".gl-now");
    if (newest) {
      news?.scrollIntoView({ block: "end" });
      newest.scrollIntoView({ block: "nearest" });
    }
    // The button that was pressed has gone, and the keyboard's place with it.
    if (turn) takeStrayFocus(root.current);
  }, [turn]);
  return root;
}

export function Board(): JSX.Element {
  const { view, seat, sight, isGm, readOnly } = useTable<View>();
  const leaf = useLeaf();
  const { me, ending } = view;
  const waking = !me && !isGm && !ending && !readOnly && findById(view.players, seat) !== undefined;
  const ended = view.storied && view.figures.some(({ ghost }) => ghost?.seat === seat);
  const root = useTopOn(isGm ? "" : `${turnOf(view)} ${leaf.isUnread} ${sight.prompts.length}`);
  return (
    <div class="columns ghostlight" ref={root} tabIndex={-1}>
      {waking && !ended && <Waking />}
      <div class="stack gl-scene">
        <Realms />
        {me && !ending && <Vitals ghost={me} />}
        {me && !ending && <Plight me={me} />}
        {ending ? <Ending /> : <Page {...leaf} />}
        {isGm && <GmMoves />}
        <Company />
        {me && !ending && <Moves me={me} />}
        {!ending && <Findings />}
        {!ending && <Surroundings />}
      </div>
      <Later class="stack gl-sheets">
        {isGm ? (
          <GmDesk />
        ) : (
          <>
            {me && <GhostCard ghost={me} />}
            <Others />
          </>
        )}
      </Later>
      {waking && ended && <Waking />}
    </div>
  );
}
