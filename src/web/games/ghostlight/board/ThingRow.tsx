import type { JSX } from "preact";
import { findById } from "../../../../engine/lists.ts";
import { fold, keep, letFade, maintain } from "../../../../games/ghostlight/actions/realms/fading.ts";
import { disturbThing } from "../../../../games/ghostlight/actions/realms/things.ts";
import { remove } from "../../../../games/ghostlight/actions/removing.ts";
import { spanOf } from "../../../../games/ghostlight/state/clock.ts";
import { presenceOf, stepAt } from "../../../../games/ghostlight/state/presence.ts";
import type { Thing } from "../../../../games/ghostlight/state/scenery.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { SmallActions } from "../../../ui/ActionLists.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { useTable } from "../../../ui/table.ts";

export function ThingRow({ thing }: { thing: Thing }): JSX.Element {
  const { view } = useTable<View>();
  const step = presenceOf(thing);
  const keeper = findById(view.figures, thing.keeper || thing.follower)?.name;
  const fading = thing.fading && (keeper ? `${keeper} keeps it.` : `Gone in ${spanOf(thing.fading.hours)}.`);
  const shared = { hideBlocked: true, hideOdds: true, given: { thing: thing.id } };
  return (
    <li class="card stack tight">
      <p>
        <span class="gl-presence" style={{ filter: `blur(${(6 - step) * 0.7}px)`, opacity: 0.4 + step / 10 }} />
        <b>{thing.name}</b>{" "}
        <small class="muted">
          {stepAt(step).look}. {fading} <RuleTag rule={thing.fading ? "fading" : "presence"} />
        </small>
      </p>
      <div class="row tight">
        {!keeper && <ActionButton action={maintain} {...shared} class={view.storied ? "small" : "small primary"} />}
        <SmallActions actions={[keep, letFade, disturbThing, fold]} {...shared} />
        <ActionButton action={remove} given={{ what: thing.id }} class="small quiet" />
      </div>
    </li>
  );
}
