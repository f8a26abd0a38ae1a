import type { ComponentChildren, JSX } from "preact";
import { plural } from "../../../../engine/words.ts";
import { pass } from "../../../../games/ghostlight/actions/acting.ts";
import { farewell, letGo } from "../../../../games/ghostlight/actions/ghosts/endings.ts";
import { isClungTo, returnToId } from "../../../../games/ghostlight/actions/realms/ego.ts";
import { payPrice } from "../../../../games/ghostlight/actions/realms/trapped.ts";
import { joinScene } from "../../../../games/ghostlight/actions/scenes/scenes.ts";
import type { Ghost } from "../../../../games/ghostlight/state/ghost.ts";
import { feelingsOf, isTrapped, lastMinutes } from "../../../../games/ghostlight/state/stats.ts";
import { hostOf } from "../../../../games/ghostlight/state/whereabouts.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { ActionButton, ActionForm } from "../../../ui/Action.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { Marked } from "../../../ui/Term.tsx";
import { useTable } from "../../../ui/table.ts";
import { Hue } from "../art/Shape.tsx";
import { Move } from "./Move.tsx";

function Predicament({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card stack tight gl-plight">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A state of the ghost's own that comes before anything in the scene. */
export function Plight({ me }: { me: Ghost }): JSX.Element | null {
  const { view } = useTable<View>();
  const host = hostOf(view, me);
  if (me.fate === "last-minutes") {
    return (
      <Predicament title={`About ${plural(lastMinutes(me), "minute")} left`}>
        <p>
          Your Emotions and Intensity are doubled. Do one last thing, if you like. <RuleTag rule="last-minutes" />
        </p>
        <ActionForm action={farewell} />
      </Predicament>
    );
  }
  if (me.elsewhere) {
    const own = view.waiting.find(({ ghosts }) => ghosts.includes(me.id))?.scene;
    return (
      <Predicament title="You are elsewhere">
        <p>
          This scene is for the others. {own?.title && `Yours, “${own.title}”, waits as you left it. `}Watch, or come in
          when the story brings you.
        </p>
        <ActionButton action={joinScene} />
      </Predicament>
    );
  }
  if (me.realm !== "ego") {
    return me.fled ? (
      <Predicament title="You have fled">
        <p>What this scene holds is behind you until you go back, or something catches you.</p>
        <Move action={returnToId} label="Go back" />
      </Predicament>
    ) : null;
  }
  const trapped = isTrapped(me);
  return (
    <Predicament title={trapped ? "Trapped in your Ego" : `In ${host ? `${host.name}'s` : "your"} Ego`}>
      <p class="gl-told">{(host ?? me).ego}</p>
      {host && (
        <p class="row">
          Here you feel only
          {feelingsOf(view, me).map(({ id, name, rank }) => (
            <Hue key={id} name={name}>
              {rank}
            </Hue>
          ))}
        </p>
      )}
      {!host && !trapped && <small class="muted">Each sunrise and sunset here costs 1 Integrity.</small>}
      {!trapped && isClungTo(view, me) && (
        <small class="muted">
          With so little Vitality, it takes a roll to leave. <RuleTag rule="leaving-ego" />
        </small>
      )}
      {trapped && (
        <p>
          <Marked text="You have come apart, and are shut in your Ego. Getting out has a price." />
        </p>
      )}
      <Move action={trapped ? payPrice : returnToId} />
      {!trapped && me.heldBack && !view.resting && <Move action={pass} />}
      {trapped && <ActionButton action={letGo} class="small quiet" />}
    </Predicament>
  );
}
