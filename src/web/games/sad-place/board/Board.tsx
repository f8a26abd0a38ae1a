import type { JSX } from "preact";
import { signed } from "../../../../engine/words.ts";
import { addToStory, setScene } from "../../../../games/sad-place/actions/narration.ts";
import { houseTotals, isOver } from "../../../../games/sad-place/state/house.ts";
import type { View } from "../../../../games/sad-place/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Chip } from "../../../ui/Card.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { Track } from "../../../ui/Track.tsx";
import { useTable } from "../../../ui/table.ts";
import { Casting, Household } from "./Casting.tsx";
import { Epilogue } from "./Epilogue.tsx";
import { Haunting } from "./Haunting.tsx";
import { House } from "./House.tsx";

export function Board(): JSX.Element {
  const { view, isGm } = useTable<View>();
  const haunted = view.phase === "haunted";
  return (
    <div class="sad-place" data-phase={view.phase}>
      <div class="sad-lead stack">
        {view.phase === "empty" && <Casting />}
        {haunted && <Scene />}
        {isOver(view) && <Epilogue />}
      </div>
      <House />
      {haunted && (
        <div class="sad-aside stack">
          <Nearness />
          {isGm && <Household />}
        </div>
      )}
      {haunted && <Haunting />}
    </div>
  );
}

function Scene(): JSX.Element {
  const { view, isGm, editing } = useTable<View>();
  const { pending, scene } = view;
  return (
    <section class="card stack tight scene">
      <h2 class="sr-only">The scene</h2>
      <p class={scene.text ? undefined : "muted"}>
        <Edit path={["scene", "text"]} label="the scene" value={scene.text}>
          {scene.text || "Dusk. The house ticks and settles."}
        </Edit>
      </p>
      <div class="row tight">
        <ActionButton
          action={setScene}
          class={isGm && !scene.text ? "small primary" : "small"}
          label={scene.text ? "Next scene" : "Set the scene"}
        />
        <ActionButton action={addToStory} class="small quiet" />
        {(pending !== 0 || editing) && (
          <Chip tone={pending < 0 ? "bad" : "good"}>
            Next d20{" "}
            <Edit path={["pending"]} label="the pending modifier" value={pending}>
              {signed(pending)}
            </Edit>
          </Chip>
        )}
      </div>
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
