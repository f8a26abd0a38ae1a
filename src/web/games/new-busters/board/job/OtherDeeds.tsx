import type { ComponentProps, JSX } from "preact";
import type { Action } from "../../../../../engine/action.ts";
import { steady } from "../../../../../games/new-busters/actions/crew/recovery.ts";
import { attack } from "../../../../../games/new-busters/actions/fight/attack.ts";
import { contain, powerUp } from "../../../../../games/new-busters/actions/fight/stream.ts";
import { openTrap, trap } from "../../../../../games/new-busters/actions/fight/trap.ts";
import { engage, pass } from "../../../../../games/new-busters/actions/fight/turn-actions.ts";
import { freeTest } from "../../../../../games/new-busters/actions/free-test.ts";
import { improvise } from "../../../../../games/new-busters/actions/gear/improvising.ts";
import { lendRadio, radio } from "../../../../../games/new-busters/actions/gear/radios.ts";
import { instruments, useGear } from "../../../../../games/new-busters/actions/gear/use-gear.ts";
import { usePower } from "../../../../../games/new-busters/actions/mystic/use-power.ts";
import { tryAngle } from "../../../../../games/new-busters/actions/site/angles.ts";
import { go, interview, pointOut, search, witnesses } from "../../../../../games/new-busters/actions/site/legwork.ts";
import { layToRest, stopSource } from "../../../../../games/new-busters/actions/site/peace.ts";
import { research } from "../../../../../games/new-busters/actions/site/research.ts";
import { type GearFunction, itemOf } from "../../../../../games/new-busters/catalogue/gear.ts";
import { type MysticPowerName, printedMysticPower } from "../../../../../games/new-busters/catalogue/mystic-powers.ts";
import type { Buster } from "../../../../../games/new-busters/state/characters.ts";
import type { State } from "../../../../../games/new-busters/state/schema.ts";
import type { Step } from "../../../../../games/new-busters/view/step.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Tools } from "../../../../ui/ActionLists.tsx";
import { useTable } from "../../../../ui/table.ts";

const GEAR_DOES: Record<GearFunction, string> = {
  meter: "Points to the nearest ghost.",
  aura: "Shows the traces that a ghost leaves.",
  mood: "Reads a ghost's mood.",
  cold: "Shows whether a ghost is in this room.",
  scan: "Finds a ghost in somebody's mind.",
  polygraph: "Tells whether somebody is lying.",
  tape: "Catches voices that nobody heard.",
  aid: "Patches up somebody who is hurt.",
  look: "Searches the next rooms from here.",
  bearings: "Finds the way when you are lost.",
};
const POWER_DOES: Record<MysticPowerName, string> = {
  "Sense PKE": "Feel where the ghosts are.",
  Trance: "See hidden ghosts for a while.",
  Exorcise: "Drive a ghost out of its host.",
  "Relive the Moment": "See what once happened here.",
  "Follow the Invisible Trail": "Track a ghost that you have met.",
  "Harden the Mental Fortress": "Shield a friend's mind.",
  Forebode: "Glimpse what is coming.",
  Empathy: "Feel what is on somebody's mind.",
  "Cleanse the Blight": "Weaken a ghost, or clear its traces.",
};

/** A button that says what it is for. */
function Deed<I>({ does, ...button }: ComponentProps<typeof ActionButton<State, View, I>> & { does?: string }) {
  return (
    <ActionButton {...button} hideBlocked>
      <span>{button.label ?? button.action.label}</span> <small>{does ?? button.action.hint}</small>
    </ActionButton>
  );
}

/** All that a buster can do now but the highlighted step. */
export function OtherDeeds({ buster, step }: { buster: Buster; step?: Step }): JSX.Element {
  const { view } = useTable<View>();
  const isOther = ({ id }: Action<State, View>): boolean => id !== step?.action.id;
  const asked = step?.input?.person;
  const chief: Action<State, View>[] = view.fight
    ? [layToRest, powerUp]
    : [layToRest, pointOut, engage, stopSource, search, powerUp];
  const lesser: Action<State, View>[] = view.fight
    ? [attack, freeTest, improvise, openTrap, pass]
    : [freeTest, radio, lendRadio, improvise, openTrap, steady, pass];
  return (
    <>
      <div class="nb-deeds">
        {[contain, trap].map((action) =>
          isOther(action) ? (
            <Deed key={action.id} action={action} />
          ) : (
            <Deed
              key={action.id}
              action={action}
              label="Keep some dice back"
              does="You can dodge with what you keep."
            />
          ),
        )}
        {chief.filter(isOther).map((action) => (
          <Deed key={action.id} action={action} quick />
        ))}
        {witnesses(view, buster)
          .filter(({ id }) => id !== asked)
          .map(({ id, name }) => (
            <Deed key={id} action={interview} given={{ person: id }} label={`Question ${name}`} />
          ))}
        {instruments(buster).map(({ id, name }) => {
          const use = itemOf(name)?.use;
          const does = use && GEAR_DOES[use];
          return <Deed key={id} action={useGear} given={{ gear: id }} label={name} does={does} class="nb-gear" />;
        })}
        {buster.powers.map(({ id, name }) => {
          const printed = printedMysticPower(name);
          const does = printed && POWER_DOES[printed];
          return <Deed key={id} action={usePower} given={{ power: name }} label={name} does={does} class="nb-power" />;
        })}
        <Deed action={research} does="Look it up in books, or study a specimen." />
        <Deed action={tryAngle} does="Haggle, mend damage or feel for its mood." />
        {view.fight && isOther(go) && <Deed action={go} does="Next door, and no farther." />}
      </div>
      <Tools actions={lesser.filter(isOther)} />
    </>
  );
}
