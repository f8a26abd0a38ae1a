import type { JSX } from "preact";
import { findById } from "../../../../engine/lists.ts";
import { takeable, takeGhost } from "../../../../games/ghostlight/actions/ghosts/cast.ts";
import { GHOSTS } from "../../../../games/ghostlight/catalogue/ghosts.ts";
import { rankedOf } from "../../../../games/ghostlight/sheets/ranks.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { lazy } from "../../../ui/loading.tsx";
import { Opener } from "../../../ui/Opener.tsx";
import { ReadyMade } from "../../../ui/ReadyMade.tsx";
import { useTable } from "../../../ui/table.ts";
import { tintsOf } from "../art/Realms.tsx";
import { Shape } from "../art/Shape.tsx";

const GhostBuilder = lazy(async () => (await import("../builders/GhostBuilder.tsx")).GhostBuilder);

export function MakeGhost(props: { label: string; class: string }): JSX.Element {
  return (
    <Opener wide {...props}>
      {(close) => <GhostBuilder onDone={close} />}
    </Opener>
  );
}

/** For a player with no ghost. */
export function Waking(): JSX.Element {
  const { view } = useTable<View>();
  return (
    <section class="stack gl-waking">
      <div class="stack tight">
        <h2>Who were you?</h2>
        <p class="muted">A ghost is a handful of Emotions and one thing left undone.</p>
      </div>
      <MakeGhost label="Make a ghost" class="primary" />
      <h3 class="eyebrow">Or wake one of these</h3>
      <div class="grid">
        {takeable(view).map(({ value, label, hint }) => {
          const figure = findById(view.figures, value);
          const sheet = GHOSTS.find(({ name }) => name === value);
          const tints = figure ? tintsOf(view, figure) : rankedOf(sheet?.emotions ?? {}, "");
          const taken = sheet && view.figures.some(({ name, ghost }) => name === value && ghost?.fate === "here");
          return taken ? null : (
            <ReadyMade
              key={value}
              action={takeGhost}
              given={{ ghost: value }}
              name={label}
              picture={<Shape kind="ghost" tints={tints} />}
            >
              <small>{hint}</small>
              <small class="muted">
                {tints.map(({ name, rank }) => (sheet ? `${name} ${rank}` : name)).join(" · ")}
              </small>
            </ReadyMade>
          );
        })}
      </div>
    </section>
  );
}
