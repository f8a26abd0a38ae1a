import type { ComponentType, JSX } from "preact";
import type { Game } from "../../engine/game.ts";
import { type GameUi, wholeOf } from "./game-ui.ts";
import { type Loaded, useLoaded, Waiting } from "./loading.tsx";
import { useTable } from "./table.ts";

// A table's page starts with a game's offers. These are for what needs its schemas, or its actions by their ids.

const wholes = new WeakMap<GameUi, Game>();

/** The whole rules, which are fetched once they are `wanted`. */
export function useWholeIf(wanted: boolean): Loaded<Game> {
  const { ui } = useTable();
  const { error } = useLoaded(async () => wanted && wholes.set(ui, await wholeOf(ui)), wanted);
  return { value: wholes.get(ui), error };
}

/** The same, inside a component from `lazyWithWhole`. */
export function useWhole(): Game {
  const whole = wholes.get(useTable().ui);
  if (!whole) throw new Error("This component needs the whole rules.");
  return whole;
}

/** Like `lazy`, and fetches the whole rules beside the component. */
export function lazyWithWhole<P extends object>(
  load: () => Promise<ComponentType<P>>,
  quiet = false,
): ComponentType<P> {
  let Known: ComponentType<P> | undefined;
  return (props: P): JSX.Element | null => {
    const whole = useWholeIf(true);
    const { error = whole.error } = useLoaded(async () => {
      Known = await load();
    });
    if (Known && whole.value) return <Known {...props} />;
    return quiet && !error ? null : <Waiting error={error} />;
  };
}
