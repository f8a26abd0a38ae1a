import type { JSX } from "preact";
import { plural } from "../../../../engine/words.ts";
import { callDeath } from "../../../../games/ghostlight/actions/beings/powers.ts";
import { describe, setAside } from "../../../../games/ghostlight/actions/cast.ts";
import { fight } from "../../../../games/ghostlight/actions/fights/fight.ts";
import { pursue } from "../../../../games/ghostlight/actions/fights/pursuit.ts";
import {
  enterEgo,
  invite,
  isClungTo,
  returnToId,
  viewWorld,
  withdraw,
} from "../../../../games/ghostlight/actions/realms/moving.ts";
import { reach } from "../../../../games/ghostlight/actions/realms/reach.ts";
import { payPrice } from "../../../../games/ghostlight/actions/realms/trapped.ts";
import { attempt, openObstacles } from "../../../../games/ghostlight/actions/rolls/attempt.ts";
import { joinScene, narration, pass } from "../../../../games/ghostlight/actions/scenes/scenes.ts";
import { farewell, letGo } from "../../../../games/ghostlight/actions/time/drives.ts";
import type { Ghost } from "../../../../games/ghostlight/state/ghost.ts";
import { feelingsOf, hostOf, isTrapped, lastMinutes } from "../../../../games/ghostlight/state/stats.ts";
import { foeOf, type View } from "../../../../games/ghostlight/view/view.ts";
import { ActionButton, ActionForm } from "../../../ui/Action.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { useTable } from "../../../ui/table.ts";
import { Drop } from "../art/Shape.tsx";
import { Opener } from "./parts.tsx";

const Rewriter = lazy(async () => (await import("../builders/Rewriter.tsx")).Rewriter);

function Fled(): JSX.Element {
  return (
    <section class="card stack tight gl-plight">
      <h2>You have fled</h2>
      <p>What this scene holds is behind you until you go back, or something catches you.</p>
      <ActionButton action={returnToId} label="Go back" />
    </section>
  );
}

/** A state of the ghost's own that comes before anything in the scene. */
export function Plight({ me }: { me: Ghost }): JSX.Element | null {
  const { view } = useTable<View>();
  const host = hostOf(view, me);
  if (me.fate === "last-minutes") {
    return (
      <section class="card stack tight gl-plight">
        <h2>About {plural(lastMinutes(me), "minute")} left</h2>
        <p>
          Your Emotions and Intensity are doubled. Do one last thing, if you like. <RuleTag rule="last-minutes" />
        </p>
        <ActionForm action={farewell} />
      </section>
    );
  }
  if (me.elsewhere) {
    const own = view.waiting.find(({ ghosts }) => ghosts.includes(me.id))?.scene;
    return (
      <section class="card stack tight gl-plight">
        <h2>You are elsewhere</h2>
        <p>
          This scene is for the others. {own?.title && `Yours, “${own.title}”, waits as you left it. `}Watch, or come in
          when the story brings you.
        </p>
        <ActionButton action={joinScene} />
      </section>
    );
  }
  if (me.realm !== "ego") return me.fled ? <Fled /> : null;
  const trapped = isTrapped(me);
  return (
    <section class="card stack tight gl-plight">
      <h2>{trapped ? "Trapped in your Ego" : `In ${host ? `${host.name}'s` : "your"} Ego`}</h2>
      <p class="gl-told">{(host ?? me).ego}</p>
      {host && (
        <p class="row">
          Here you feel only
          {feelingsOf(view, me).map(({ id, name, rank }) => (
            <span key={id}>
              <Drop name={name} />
              {name} <b>{rank}</b>
            </span>
          ))}
        </p>
      )}
      {!host && !trapped && <small class="muted">Each sunrise and sunset here costs 1 Integrity.</small>}
      {!trapped && isClungTo(view, me) && (
        <small class="muted">
          With so little Vitality, it takes a roll to leave. <RuleTag rule="leaving-ego" />
        </small>
      )}
      {trapped ? (
        <ActionButton action={payPrice} class="primary" />
      ) : (
        <ActionButton action={returnToId} class={me.heldBack ? "" : "primary"} />
      )}
      {!trapped && me.heldBack && !view.resting && <ActionButton action={pass} class="primary" />}
      {trapped && <ActionButton action={letGo} class="small quiet" />}
    </section>
  );
}

/** All that a ghost can do besides what the scene asks for. */
export function Moves({ me }: { me: Ghost }): JSX.Element | null {
  const { view, seat, isGm, readOnly, nameOf } = useTable<View>();
  if (readOnly || me.elsewhere) return null;
  const prompted = view.storied || openObstacles(view).length > 0 || foeOf(view) !== undefined;
  const others = !isGm && view.players.length > 1;
  const small = { class: "small", hideBlocked: true, hideOdds: true };
  return (
    <section class="stack tight" aria-label={`What ${me.name} can do`}>
      {(others || isGm) && (
        <p class="eyebrow">
          {isGm ? `As ${me.name}` : view.go === seat ? "Your go" : `${nameOf(view.go)}'s go, but anyone may act`}
        </p>
      )}
      <div class="gl-moves">
        <ActionButton action={attempt} class={prompted || !view.scene.title ? "" : "primary"} hideBlocked />
        {me.realm !== "ego" && <ActionButton action={reach} />}
      </div>
      <div class="row tight">
        {me.realm === "world" && !me.fled && <ActionButton action={returnToId} {...small} />}
        <ActionButton action={pursue} {...small} />
        <ActionButton action={viewWorld} {...small} />
        {(prompted || others) && !view.resting && <ActionButton action={pass} {...small} />}
      </div>
      <details class="more">
        <summary>Other things to do</summary>
        <div class="row tight">
          {[narration, fight, withdraw, enterEgo, invite, callDeath, setAside, letGo].map((action) => (
            <ActionButton<unknown, View, object> key={action.id} action={action} class="small" hideOdds />
          ))}
          <Opener label={describe.label}>{(close) => <Rewriter ghost={me} onDone={close} />}</Opener>
        </div>
      </details>
    </section>
  );
}
