import type { JSX } from "preact";
import { whyBlocked } from "../../../../engine/action.ts";
import { trySomething } from "../../../../games/kitbash/actions/attempt.ts";
import { beam, punch } from "../../../../games/kitbash/actions/fight/brawl.ts";
import { parley } from "../../../../games/kitbash/actions/fight/parley.ts";
import { blast, capture } from "../../../../games/kitbash/actions/fight/streams.ts";
import { trap } from "../../../../games/kitbash/actions/fight/trap.ts";
import { hold, pickUp } from "../../../../games/kitbash/actions/fight/turns.ts";
import { shakeCost, shakeOff } from "../../../../games/kitbash/actions/ghosts/slime.ts";
import type { Buster } from "../../../../games/kitbash/state/schema.ts";
import { advisedMove, targetOf } from "../../../../games/kitbash/view/advice.ts";
import { fighterById, seatInCharge, whyNotMyTurn } from "../../../../games/kitbash/view/fighters.ts";
import { busterAt, isFirstJob, isSmallFry, presentGhosts } from "../../../../games/kitbash/view/lookups.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { SmallActions } from "../../../ui/ActionLists.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { PartnerOrders } from "../../../ui/PartnerOrders.tsx";
import { useTable } from "../../../ui/table.ts";
import { Console, Picker } from "./Console.tsx";
import { Key } from "./Key.tsx";

const GhostKeys = lazy(async () => (await import("./GmControls.tsx")).GhostKeys);
const GmSwitches = lazy(async () => (await import("./GmControls.tsx")).GmSwitches, true);

/** What this seat can do now. */
export function Controls(): JSX.Element | null {
  const { view, seat, isGm, readOnly, sight } = useTable<View>();
  const me = busterAt(view, seat);
  if (readOnly || !(isGm || me)) return null;
  const picking = view.fight.on && !view.fight.up && seatInCharge(view) === seat;
  // A turn stays open while its dice are being settled, but there is nothing more to choose in it.
  const settling = sight.paused !== undefined && view.fight.on;
  return (
    <>
      {settling ? null : picking ? <Picker /> : me ? <BusterKeys me={me} /> : <GhostKeys />}
      {isGm ? <GmSwitches /> : <PartnerOrders />}
    </>
  );
}

function BusterKeys({ me }: { me: Buster }): JSX.Element {
  const { view, seen } = useTable<View>();
  const waiting = whyNotMyTurn(seen);
  const ghosts = presentGhosts(view);
  const target = targetOf(view);
  const advised = target && advisedMove(view, me, target);
  const keyFor = ({ id }: { id: string }) => ({ plain: id !== advised });
  const initial = { ghost: target?.id };
  // The first job teaches the Blast by itself.
  const onlyBlast = isFirstJob(view) && advised === "blast" && ghosts.every(isSmallFry);
  const mayTrap = !whyBlocked(trap, seen);
  const riddle = ghosts.find((ghost) => !ghost.motiveKnown && !isSmallFry(ghost));
  const shake = (
    <ActionButton
      action={shakeOff}
      label={`Shake off the slime for ${shakeCost(me)} Cool`}
      class="small"
      quick
      hideBlocked
    />
  );
  const others = (
    <>
      <SmallActions actions={onlyBlast ? [capture, hold] : [me.lasso ? capture : hold]} hideBlocked />
      {ghosts.length > 0 && !mayTrap && <ActionButton action={trap} class="small" />}
      <ActionButton action={punch} class="small" />
      <ActionButton action={beam} label="Fire elsewhere" class="small" hideBlocked />
    </>
  );
  if (waiting) {
    const up = fighterById(view, view.fight.up);
    return (
      <>
        <p class="kb-status">{me.acted && up ? `It is ${up.name}'s turn. You have acted this round.` : waiting}</p>
        {shake}
      </>
    );
  }
  return (
    <>
      {ghosts.length > 0 && (
        <Console title={view.fight.on ? "Your turn" : "Start the fight"} me={me}>
          {me.lasso && <Key action={hold} sign="hold" {...keyFor(hold)} />}
          {me.wandDropped && <Key action={pickUp} sign="wand" {...keyFor(pickUp)} />}
          {!me.wandDropped && <Key action={blast} sign="blast" initial={initial} {...keyFor(blast)} />}
          {!me.wandDropped && !me.lasso && !onlyBlast && (
            <Key action={capture} sign="capture" initial={initial} {...keyFor(capture)} />
          )}
          {mayTrap && <Key action={trap} sign="trap" initial={initial} {...keyFor(trap)} />}
          {!whyBlocked(parley, seen) && <Key action={parley} sign="talk" initial={initial} {...keyFor(parley)} />}
        </Console>
      )}
      {riddle && view.fight.on && (
        <p class="muted kb-note">
          Nobody can talk {riddle.name} down without knowing what it wants. <b>Try something</b> to work that out.
        </p>
      )}
      <div class="row tight">
        {shake}
        <ActionButton action={trySomething} class={ghosts.length > 0 || view.job ? "small" : "primary"} />
        {!isFirstJob(view) && others}
      </div>
      {isFirstJob(view) && (
        <details class="more">
          <summary>Other moves</summary>
          <div class="row tight">{others}</div>
        </details>
      )}
    </>
  );
}
