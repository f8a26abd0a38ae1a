import type { JSX } from "preact";
import { findById } from "../../../../../engine/lists.ts";
import { steady } from "../../../../../games/new-busters/actions/crew/recovery.ts";
import { powerUp } from "../../../../../games/new-busters/actions/fight/stream.ts";
import { openTrap } from "../../../../../games/new-busters/actions/fight/trap.ts";
import { engage, pass } from "../../../../../games/new-busters/actions/fight/turn-actions.ts";
import { freeTest } from "../../../../../games/new-busters/actions/free-test.ts";
import { improvise } from "../../../../../games/new-busters/actions/gear/improvising.ts";
import { lendRadio, radio } from "../../../../../games/new-busters/actions/gear/radios.ts";
import { instruments, useGear } from "../../../../../games/new-busters/actions/gear/use-gear.ts";
import { usePower } from "../../../../../games/new-busters/actions/mystic/use-power.ts";
import { tryAngle } from "../../../../../games/new-busters/actions/site/angles.ts";
import { interview, pointOut, search, witnesses } from "../../../../../games/new-busters/actions/site/legwork.ts";
import { layToRest, stopSource } from "../../../../../games/new-busters/actions/site/peace.ts";
import { research } from "../../../../../games/new-busters/actions/site/research.ts";
import type { Buster } from "../../../../../games/new-busters/state/characters.ts";
import { whyUnable } from "../../../../../games/new-busters/state/condition.ts";
import { atLarge } from "../../../../../games/new-busters/state/ghosts.ts";
import type { View } from "../../../../../games/new-busters/view.ts";
import { Here } from "../../../../story/Here.tsx";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Tools } from "../../../../ui/ActionLists.tsx";
import { useTable } from "../../../../ui/table.ts";
import { EffectChips } from "../effects.tsx";

/** Instruments and powers, each a button that builds its roll. */
export function Kit({ buster, hideBlocked }: { buster: Buster; hideBlocked?: boolean }): JSX.Element {
  return (
    <>
      {instruments(buster).map(({ id, name }) => (
        <ActionButton
          key={id}
          action={useGear}
          given={{ gear: id }}
          label={name}
          class="nb-gear"
          hideBlocked={hideBlocked}
        />
      ))}
      {buster.powers.map(({ id, name }) => (
        <ActionButton
          key={id}
          action={usePower}
          given={{ power: name }}
          label={name}
          class="nb-power"
          hideBlocked={hideBlocked}
        />
      ))}
    </>
  );
}

export function Legwork({ buster }: { buster: Buster }): JSX.Element {
  const { view } = useTable<View>();
  const unable = whyUnable(view, buster);
  const asked = unable ? [] : witnesses(view, buster);
  const near = atLarge(view).some(({ room }) => room === buster.room);
  return (
    <Here
      beside={({ id, name }) =>
        findById(asked, id) && (
          <ActionButton action={interview} given={{ person: id }} label={`Question ${name}`} class="small nb-ask" />
        )
      }
    >
      {buster.room && (
        <div class="row tight">
          <EffectChips on={buster.room} />
        </div>
      )}
      {view.glimpses.map(({ id, name }) => (
        <p key={id} class="nb-secret">
          Only you can see it: <b>{name}</b> is in this room.
        </p>
      ))}
      {unable ? (
        <p>{unable}</p>
      ) : (
        <div class="nb-deeds">
          <ActionButton action={layToRest} class="primary" hideBlocked quick />
          <ActionButton action={pointOut} class="primary" hideBlocked quick />
          <ActionButton action={engage} class={buster.packOn ? "primary" : ""} hideBlocked />
          {near && <ActionButton action={powerUp} class="primary" hideBlocked />}
          <ActionButton action={stopSource} hideBlocked quick />
          <ActionButton action={search} />
          <Kit buster={buster} />
          <ActionButton action={research} />
          <ActionButton action={tryAngle} hideBlocked />
        </div>
      )}
      <Tools actions={[...(near ? [] : [powerUp]), freeTest, radio, lendRadio, improvise, openTrap, steady, pass]} />
    </Here>
  );
}
