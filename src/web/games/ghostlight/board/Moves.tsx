import type { JSX } from "preact";
import { pass } from "../../../../games/ghostlight/actions/acting.ts";
import { callDeath } from "../../../../games/ghostlight/actions/beings/powers.ts";
import { fight } from "../../../../games/ghostlight/actions/fights/fight.ts";
import { pursue } from "../../../../games/ghostlight/actions/fights/fleeing.ts";
import { describe, setAside } from "../../../../games/ghostlight/actions/ghosts/cast.ts";
import { letGo } from "../../../../games/ghostlight/actions/ghosts/endings.ts";
import { enterEgo, invite, returnToId, withdraw } from "../../../../games/ghostlight/actions/realms/ego.ts";
import { reach, viewWorld } from "../../../../games/ghostlight/actions/realms/world.ts";
import { attempt } from "../../../../games/ghostlight/actions/rolls/attempt.ts";
import { narration } from "../../../../games/ghostlight/actions/telling.ts";
import type { Ghost } from "../../../../games/ghostlight/state/ghost.ts";
import { isFirstStory } from "../../../../games/ghostlight/view/lessons.ts";
import { foeOf, openObstacles, type View } from "../../../../games/ghostlight/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { SmallActions, Tools } from "../../../ui/ActionLists.tsx";
import { Fold } from "../../../ui/Fold.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { Opener } from "../../../ui/Opener.tsx";
import { PartnerOrders } from "../../../ui/PartnerOrders.tsx";
import { useTable } from "../../../ui/table.ts";

const Rewriter = lazy(async () => (await import("../builders/Rewriter.tsx")).Rewriter);

/** All that a ghost can do besides what the scene asks for. */
export function Moves({ me }: { me: Ghost }): JSX.Element | null {
  const { view, seat, isGm, readOnly, nameOf } = useTable<View>();
  if (readOnly || me.elsewhere) return null;
  const prompted = view.storied || openObstacles(view).length > 0 || foeOf(view) !== undefined;
  const others = !isGm && view.players.length > 1;
  const tools = [
    ...(me.realm === "world" && !me.fled ? [returnToId] : []),
    pursue,
    viewWorld,
    ...((prompted || others) && !view.resting && (!view.lull || view.story?.scene) ? [pass] : []),
  ];
  const usual = (
    <>
      <div class="gl-moves">
        <ActionButton action={attempt} class={prompted || !view.scene.title ? "" : "primary"} hideBlocked />
        {me.realm !== "ego" && <ActionButton action={reach} />}
      </div>
      <Tools actions={tools} hideOdds />
    </>
  );
  return (
    <section class="stack tight" aria-label={`What ${me.name} can do`}>
      {(others || isGm) && (
        <p class="eyebrow">
          {isGm ? `As ${me.name}` : view.go === seat ? "Your go" : `${nameOf(view.go)}'s go, but anyone may act`}
        </p>
      )}
      {!isFirstStory(view) && usual}
      <PartnerOrders />
      <Fold title="Other things to do">
        {isFirstStory(view) && usual}
        <div class="row tight">
          <SmallActions actions={[narration, fight, withdraw, enterEgo, invite, callDeath, setAside, letGo]} hideOdds />
          <Opener label={describe.label}>{(close) => <Rewriter ghost={me} onDone={close} />}</Opener>
        </div>
      </Fold>
    </section>
  );
}
