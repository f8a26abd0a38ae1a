import type { ComponentChildren, JSX } from "preact";
import { whyBlocked } from "../../../../engine/action.ts";
import { trySomething } from "../../../../games/kitbash/actions/attempt.ts";
import { beam, punch, strayBeam } from "../../../../games/kitbash/actions/fight/brawl.ts";
import { parley } from "../../../../games/kitbash/actions/fight/parley.ts";
import { nameFastest } from "../../../../games/kitbash/actions/fight/speed.ts";
import { blast, capture } from "../../../../games/kitbash/actions/fight/streams.ts";
import { trap } from "../../../../games/kitbash/actions/fight/trap.ts";
import { hold, pickNext, pickUp, stopFight } from "../../../../games/kitbash/actions/fight/turns.ts";
import { haunt } from "../../../../games/kitbash/actions/ghosts/abilities.ts";
import { shakeCost, shakeOff, slime } from "../../../../games/kitbash/actions/ghosts/slime.ts";
import { flee, lurk } from "../../../../games/kitbash/actions/ghosts/turn.ts";
import { springTwist } from "../../../../games/kitbash/actions/job/showdown.ts";
import { finishJob, newScene } from "../../../../games/kitbash/actions/job/wrap-up.ts";
import { callTest, cutaway, giveScare } from "../../../../games/kitbash/actions/tests.ts";
import type { Buster } from "../../../../games/kitbash/state/schema.ts";
import {
  fighterById,
  isBuster,
  seatInCharge,
  whyNotMyTurn,
  whyNotTurnOf,
  yetToAct,
} from "../../../../games/kitbash/view/fighters.ts";
import {
  busterAt,
  isSmallFry,
  openJob,
  presentGhosts,
  standingBusters,
} from "../../../../games/kitbash/view/lookups.ts";
import type { SeenGhost, View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { SmallActions } from "../../../ui/ActionLists.tsx";
import { PartnerOrders } from "../../../ui/PartnerOrders.tsx";
import { useTable } from "../../../ui/table.ts";
import { useStrayFocus } from "./focus.ts";
import { Key } from "./Key.tsx";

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

/** The big keys, which stay in reach however far the board runs on. */
function Console({ title, me, children }: { title: string; me?: Buster; children: ComponentChildren }): JSX.Element {
  const ref = useStrayFocus();
  return (
    <section class="kb-console stack tight" ref={ref} tabIndex={-1} aria-label={title}>
      <div class="row between">
        <h2 class="eyebrow">{title}</h2>
        {me && (
          <small>
            Bumps <b>{me.bumps}</b> · Cool <b>{me.cool}</b> · Stress <b>{me.stress}</b>
          </small>
        )}
      </div>
      <div class="kb-keys">{children}</div>
    </section>
  );
}

function Picker(): JSX.Element {
  const { view } = useTable<View>();
  return (
    <Console title={view.fight.on ? "Who goes next?" : "Who starts it?"}>
      {yetToAct(view).map((fighter) => (
        <Key
          key={fighter.id}
          action={pickNext}
          given={{ who: fighter.id }}
          label={fighter.name}
          sign={isBuster(fighter) ? "wand" : "haunt"}
        />
      ))}
    </Console>
  );
}

function BusterKeys({ me }: { me: Buster }): JSX.Element {
  const { view, seen } = useTable<View>();
  const waiting = whyNotMyTurn(seen);
  const ghosts = presentGhosts(view);
  const held = view.busters.find(({ lasso }) => lasso)?.lasso?.ghost;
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
          {me.lasso && <Key action={hold} sign="hold" />}
          {me.wandDropped && <Key action={pickUp} sign="wand" />}
          {!me.wandDropped && <Key action={blast} sign="blast" initial={{ ghost: held }} />}
          {!me.wandDropped && !me.lasso && <Key action={capture} sign="capture" initial={{ ghost: held }} />}
          <Key action={trap} sign="trap" />
          {!whyBlocked(parley, seen) && <Key action={parley} sign="talk" />}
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
        <SmallActions actions={[me.lasso ? capture : hold]} hideBlocked />
        <ActionButton action={punch} class="small" />
        <ActionButton action={beam} label="Fire elsewhere" class="small" hideBlocked />
      </div>
    </>
  );
}

function GhostKeys(): JSX.Element | null {
  const { view } = useTable<View>();
  if (presentGhosts(view).length === 0) return null;
  if (standingBusters(view).length === 0)
    return <p class="kb-status">No buster is in the scene. Invite a player, or start a new scene.</p>;
  const [ghost, another] = presentGhosts(view).filter((one) => !whyNotTurnOf(view, one));
  if (!ghost) return <p class="kb-status">{waitingFor(view)}</p>;
  return another ? <Picker /> : <GhostTurn ghost={ghost} />;
}

function waitingFor(view: View): string {
  const { up, last } = view.fight;
  return up
    ? `It is ${fighterById(view, up)?.name}'s turn.`
    : `${fighterById(view, last)?.name} is picking who goes next.`;
}

function GhostTurn({ ghost }: { ghost: SeenGhost }): JSX.Element {
  const { view } = useTable<View>();
  const given = { ghost: ghost.id };
  return (
    <>
      <Console title={view.fight.on ? `${ghost.name}'s turn` : `${ghost.name} can start it, or a buster can`}>
        {ghost.abilities.map(({ id, name, dice }) => (
          <Key key={id} action={haunt} given={{ ...given, ability: id }} label={`${name} ${dice}`} sign="haunt" />
        ))}
        {ghost.slimes && <Key action={slime} given={given} sign="slime" />}
      </Console>
      <div class="row tight">
        <ActionButton action={lurk} given={given} class="small" quick />
        <ActionButton action={flee} given={given} class="small" />
      </div>
    </>
  );
}

function GmSwitches(): JSX.Element {
  const { view } = useTable<View>();
  const begun = view.ghosts.some(({ status }) => status !== "hidden") || openJob(view);
  return (
    <div class="row tight kb-switches">
      <SmallActions actions={[callTest, cutaway, giveScare, ...(view.fight.on ? [springTwist] : [])]} hideBlocked />
      <ActionButton
        action={pickNext}
        label={view.fight.on ? "Name who is next" : "Name who starts"}
        class="small"
        hideBlocked
      />
      {view.fight.on && <ActionButton action={nameFastest} class="small" />}
      <SmallActions actions={[strayBeam, stopFight]} hideBlocked />
      <ActionButton action={newScene} class="small" />
      {begun && <ActionButton action={finishJob} class="small" />}
    </div>
  );
}
