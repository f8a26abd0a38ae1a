import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findById } from "../../../../engine/lists.ts";
import { addToStory } from "../../../../games/sad-place/actions/narration.ts";
import { houseTotals, isOver } from "../../../../games/sad-place/state/house.ts";
import { type Aim, aimWithin } from "../../../../games/sad-place/story/aim.ts";
import type { View } from "../../../../games/sad-place/view/view.ts";
import { Clocks } from "../../../story/Clocks.tsx";
import { Clues } from "../../../story/Clues.tsx";
import { ActionButton } from "../../../ui/Action.tsx";
import { Later } from "../../../ui/Later.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { PartnerOrders } from "../../../ui/PartnerOrders.tsx";
import { Track } from "../../../ui/Track.tsx";
import { useTable } from "../../../ui/table.ts";
import { Haunting } from "./Haunting.tsx";
import { House } from "./House.tsx";
import { PickBar } from "./PickBar.tsx";
import { Scene } from "./Scene.tsx";
import { usePicking } from "./use-picking.ts";

const Casting = lazy(async () => (await import("./Casting.tsx")).Casting);
const Household = lazy(async () => (await import("./Casting.tsx")).Household, true);
const Epilogue = lazy(async () => (await import("./Epilogue.tsx")).Epilogue);
const WaitingArcs = lazy(async () => (await import("./WaitingArcs.tsx")).WaitingArcs, true);

export function Board(): JSX.Element {
  const { view, isGm } = useTable<View>();
  const haunted = view.phase === "haunted";
  const picking = usePicking();
  const [tapped, setTapped] = useState<Aim>({});
  const aim = haunted && view.story?.automatic ? aimWithin(view, tapped) : undefined;
  const looked = picking ? undefined : findById(view.residents, tapped.resident);
  const house = (
    <House
      picking={picking}
      marked={picking ? picking.giver : (aim ?? tapped).resident}
      onTap={(resident) => setTapped(resident === tapped.resident && !aim ? {} : { resident })}
    />
  );
  return (
    <div class="sad-place" data-phase={view.phase} data-picking={picking !== undefined}>
      {haunted && house}
      {picking && <PickBar picking={picking} />}
      <div class="sad-lead stack">
        {looked && (
          <p class="card looked" role="status">
            <b>{looked.name}</b>
            {looked.who && `, ${looked.who}`}. {looked.sorrow}
          </p>
        )}
        {view.phase === "empty" && <Casting />}
        {haunted && <Scene />}
        {isGm && <WaitingArcs />}
        {isOver(view) && <Epilogue />}
      </div>
      {!haunted && house}
      {haunted && !picking && <Haunting aim={aim} onAim={setTapped} />}
      {haunted && (
        <Later class="sad-aside stack">
          <Nearness />
          <ActionButton action={addToStory} class="small" />
          <Found />
          <PartnerOrders />
          {isGm && <Household />}
        </Later>
      )}
    </div>
  );
}

function Found(): JSX.Element | null {
  const { story, backstage } = useTable<View>().view;
  const { clocks = [] } = backstage?.script ?? story ?? {};
  if (!story?.clues.length && clocks.length === 0) return null;
  return (
    <section class="card stack tight">
      <h2 class="eyebrow">What the ghosts know</h2>
      <Clocks />
      <Clues />
    </section>
  );
}

function Nearness(): JSX.Element {
  const { joy, fear, outOf } = houseTotals(useTable<View>().view.residents);
  return (
    <section class="card nearness">
      <h2 class="sr-only">How near each ending is</h2>
      <Track label="Joy, to pass on" value={joy} max={outOf} />
      <Track label="Fear, to the exorcist" value={fear} max={outOf} />
    </section>
  );
}
