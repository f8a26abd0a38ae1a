import type { JSX } from "preact";
import { storyUnderWay } from "../../adventure/state.ts";
import { findById } from "../../engine/lists.ts";
import { ClockFace } from "../ui/ClockFace.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { useStory } from "./use-story.ts";
import "./story.css";

/** The clocks that the players have seen tick. The GM has them all, and can tick them. */
export function Clocks(): JSX.Element | null {
  const { table, story, actions } = useStory();
  const { script, progress } = table.view.backstage ?? {};
  const shown = story?.clocks ?? [];
  const clocks =
    script?.clocks.map(({ id, name, size }) => ({ id, name, size, ticks: progress?.times[id] ?? 0 })) ?? shown;
  if (clocks.length === 0) return null;
  const mayTick = table.isGm && !table.readOnly && storyUnderWay(table.view);
  const tick = (clock: string, back: boolean): unknown => table.busy || table.act(actions.tickClock, { clock, back });
  return (
    <ul class="plain story-clocks" aria-label="Clocks">
      {clocks.map(({ id, name, size, ticks }) => (
        <li key={id}>
          <ClockFace size={size} ticks={ticks} />
          <p class="grow">
            <b dir="auto">{name}</b>{" "}
            <small class="muted">
              {ticks} of {size}
              {script?.clocks.some((one) => one.id === id && one.secret) && !findById(shown, id) && " · secret"}
            </small>
          </p>
          {mayTick && ticks < size && (
            <>
              <IconButton
                icon="minus"
                label={`Turn back ${name}`}
                disabled={ticks === 0}
                onClick={() => tick(id, true)}
              />
              <IconButton icon="plus" label={`Tick ${name}`} onClick={() => tick(id, false)} />
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
