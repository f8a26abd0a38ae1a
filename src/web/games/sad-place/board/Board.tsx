import type { JSX } from "preact";
import { houseTotals, isOver } from "../../../../games/sad-place/state/house.ts";
import type { View } from "../../../../games/sad-place/view.ts";
import { Clocks } from "../../../story/Clocks.tsx";
import { Clues } from "../../../story/Clues.tsx";
import { PartnerOrders } from "../../../ui/PartnerOrders.tsx";
import { Track } from "../../../ui/Track.tsx";
import { useTable } from "../../../ui/table.ts";
import { Casting, Household } from "./Casting.tsx";
import { Epilogue } from "./Epilogue.tsx";
import { Haunting } from "./Haunting.tsx";
import { House } from "./House.tsx";
import { Scene } from "./Scene.tsx";
import { WaitingArcs } from "./WaitingArcs.tsx";

export function Board(): JSX.Element {
  const { view, isGm } = useTable<View>();
  const haunted = view.phase === "haunted";
  return (
    <div class="sad-place" data-phase={view.phase}>
      <div class="sad-lead stack">
        {view.phase === "empty" && <Casting />}
        {haunted && <Scene />}
        {isGm && <WaitingArcs />}
        {isOver(view) && <Epilogue />}
      </div>
      <House />
      {haunted && (
        <div class="sad-aside stack">
          <Nearness />
          <Found />
          <PartnerOrders />
          {isGm && <Household />}
        </div>
      )}
      {haunted && <Haunting />}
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
