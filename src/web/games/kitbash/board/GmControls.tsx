import type { JSX } from "preact";
import { strayBeam } from "../../../../games/kitbash/actions/fight/brawl.ts";
import { nameFastest } from "../../../../games/kitbash/actions/fight/speed.ts";
import { pickNext, stopFight } from "../../../../games/kitbash/actions/fight/turns.ts";
import { haunt } from "../../../../games/kitbash/actions/ghosts/abilities.ts";
import { slime } from "../../../../games/kitbash/actions/ghosts/slime.ts";
import { flee, lurk } from "../../../../games/kitbash/actions/ghosts/turn.ts";
import { springTwist } from "../../../../games/kitbash/actions/job/showdown.ts";
import { finishJob, newScene } from "../../../../games/kitbash/actions/job/wrap-up.ts";
import { callTest, cutaway, giveScare } from "../../../../games/kitbash/actions/tests.ts";
import { fighterById, whyNotTurnOf } from "../../../../games/kitbash/view/fighters.ts";
import { openJob, presentGhosts, standingBusters } from "../../../../games/kitbash/view/lookups.ts";
import type { SeenGhost, View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { SmallActions } from "../../../ui/ActionLists.tsx";
import { useTable } from "../../../ui/table.ts";
import { Console, Picker } from "./Console.tsx";
import { Key } from "./Key.tsx";

export function GhostKeys(): JSX.Element | null {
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

export function GmSwitches(): JSX.Element {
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
