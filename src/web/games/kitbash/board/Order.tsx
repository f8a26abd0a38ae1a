import type { JSX } from "preact";
import { fighters, isBuster } from "../../../../games/kitbash/view/fighters.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { useTable } from "../../../ui/table.ts";

/** Who has acted this round, and who is up. */
export function Order(): JSX.Element | null {
  const { view } = useTable<View>();
  const { on, round, up } = view.fight;
  if (!on) return null;
  return (
    <section class="kb-order" aria-label="This round">
      <h2>Round {round}</h2>
      <ul class="plain">
        {fighters(view).map((fighter) => {
          const [sign, turn] =
            fighter.id === up ? ["▶", "up now"] : fighter.acted ? ["✓", "has acted"] : ["○", "yet to act"];
          return (
            <li key={fighter.id} data-turn={turn} data-ghost={!isBuster(fighter)} title={`${fighter.name}: ${turn}`}>
              <span aria-hidden="true">{sign}</span> {fighter.name}
              <span class="sr-only">: {turn}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
