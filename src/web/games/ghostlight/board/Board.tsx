import type { JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { findById } from "../../../../engine/lists.ts";
import { nextStory } from "../../../../games/ghostlight/story/stage.ts";
import { isPlayed, type View } from "../../../../games/ghostlight/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { useTable } from "../../../ui/table.ts";
import { Realms } from "../art/Realms.tsx";
import { Hue, Shape } from "../art/Shape.tsx";
import { GhostCard, Vitals } from "./GhostCard.tsx";
import { Moves } from "./Moves.tsx";
import { Plight } from "./Plight.tsx";
import { Company, Here, Page } from "./Scene.tsx";
import { Waking } from "./Waking.tsx";

const GmMoves = lazy(async () => (await import("./GmDesk.tsx")).GmMoves);
const GmDesk = lazy(async () => (await import("./GmDesk.tsx")).GmDesk);

function Ending(): JSX.Element {
  const { view } = useTable<View>();
  return (
    <section class="stack gl-page gl-ending">
      <Shape kind="ghost" tints={[]} />
      <p class="gl-told">{view.scene.told}</p>
      <h2>{view.ending}</h2>
      <ActionButton action={nextStory} class="primary" />
    </section>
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

/** Brings what has just been told into sight when the story moves on, unless they are typing. */
function useTopOn(turn: string): RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement?.matches("input, textarea")) return;
    root.current?.closest(".board")?.scrollTo(0, 0);
    const news = root.current?.querySelector(".gl-waking, .gl-plight, .gl-page");
    if (turn && !news?.matches(".gl-waking")) news?.scrollIntoView({ block: "nearest" });
    // The button that was pressed has gone, and the keyboard's place with it.
    if (turn && document.activeElement === document.body) root.current?.focus({ preventScroll: true });
  }, [turn]);
  return root;
}

export function Board(): JSX.Element {
  const { view, seat, isGm, readOnly } = useTable<View>();
  const { me, ending } = view;
  const waking = !me && !isGm && !ending && !readOnly && findById(view.players, seat) !== undefined;
  const ended = view.storied && view.figures.some(({ ghost }) => ghost?.seat === seat);
  const root = useTopOn(
    isGm ? "" : [view.scene.told, ending, me?.id, me?.fate, me?.realm === "ego", me?.elsewhere].join(),
  );
  return (
    <div class="columns ghostlight" ref={root} tabIndex={-1}>
      {waking && !ended && <Waking />}
      <div class="stack gl-scene">
        <Realms />
        {me && !ending && <Vitals ghost={me} />}
        {me && !ending && <Plight me={me} />}
        {ending ? <Ending /> : <Page />}
        {isGm && <GmMoves />}
        <Company />
        {me && !ending && <Moves me={me} />}
        {!ending && <Here />}
      </div>
      <div class="stack gl-sheets">
        {isGm ? (
          <GmDesk />
        ) : (
          <>
            {me && <GhostCard ghost={me} />}
            <Others />
          </>
        )}
      </div>
      {waking && ended && <Waking />}
    </div>
  );
}
