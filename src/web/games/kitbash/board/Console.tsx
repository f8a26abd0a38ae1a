import type { ComponentChildren, JSX } from "preact";
import { pickNext } from "../../../../games/kitbash/actions/fight/turns.ts";
import type { Buster } from "../../../../games/kitbash/state/schema.ts";
import { advisedNext } from "../../../../games/kitbash/view/advice.ts";
import { isBuster, yetToAct } from "../../../../games/kitbash/view/fighters.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { Term } from "../../../ui/Term.tsx";
import { useTable } from "../../../ui/table.ts";
import { useStrayFocus } from "../../../ui/use-stray-focus.ts";
import { Key } from "./Key.tsx";

/** The big keys, which stay in reach however far the board runs on. */
export function Console({
  title,
  me,
  children,
}: {
  title: string;
  me?: Buster;
  children: ComponentChildren;
}): JSX.Element {
  const ref = useStrayFocus();
  return (
    <section class="kb-console stack tight" ref={ref} tabIndex={-1} aria-label={title}>
      <div class="row between">
        <h2 class="eyebrow">{title}</h2>
        {me && (
          <small>
            <Term of="Bump">Bumps</Term> <b>{me.bumps}</b>
            {(me.stress > 0 || me.slime > 0) && (
              <>
                {" · "}
                <Term of="Stress" /> <b>{me.stress}</b> · <Term of="Cool" /> <b>{me.cool}</b>
              </>
            )}
          </small>
        )}
      </div>
      <div class="kb-keys">{children}</div>
    </section>
  );
}

export function Picker(): JSX.Element {
  const { view, isGm } = useTable<View>();
  const advised = isGm ? undefined : advisedNext(view);
  return (
    <Console title={view.fight.on ? "Who goes next?" : "Who starts it?"}>
      {yetToAct(view).map((fighter) => (
        <Key
          key={fighter.id}
          action={pickNext}
          given={{ who: fighter.id }}
          label={fighter.name}
          plain={advised && advised !== fighter}
          sign={isBuster(fighter) ? "wand" : "haunt"}
        />
      ))}
    </Console>
  );
}
