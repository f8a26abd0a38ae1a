import type { JSX } from "preact";
import { findById } from "../../../../engine/lists.ts";
import { signed } from "../../../../engine/words.ts";
import { setScene, setSceneIn } from "../../../../games/sad-place/actions/narration.ts";
import { hauntingCount } from "../../../../games/sad-place/state/house.ts";
import type { View } from "../../../../games/sad-place/view/view.ts";
import { Told } from "../../../story/Told.tsx";
import { ActionButton } from "../../../ui/Action.tsx";
import { Chip } from "../../../ui/Card.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { useTable } from "../../../ui/table.ts";

export function Scene(): JSX.Element {
  const { view, isGm, editing, sight } = useTable<View>();
  const { pending, scene, story, backstage } = view;
  const room = findById(story?.places ?? [], story?.here);
  const isDescribed = room && (room.text || room.picture || story?.places[1]);
  const told = story?.clues.at(-1)?.text === scene.told ? undefined : scene.told;
  const latest = told || (hauntingCount(view) === 0 ? story?.pitch : undefined);
  const next = {
    class: isGm && !scene.text && !sight.paused ? "small primary" : "small",
    label: scene.text ? "Next scene" : "Set the scene",
  };
  const isBare = !latest && !scene.text;
  return (
    <section class="card stack tight scene">
      <h2 class="sr-only">The scene</h2>
      {latest && (
        <p class="memory" dir="auto">
          {latest}
        </p>
      )}
      {(scene.text || editing || !(room?.text || latest)) && (
        <p class={scene.text ? undefined : "muted"}>
          <Edit path={["scene", "text"]} label="the scene" value={scene.text}>
            {scene.text || "Dusk. The house ticks and settles."}
          </Edit>
        </p>
      )}
      {isDescribed && (
        <details key={room.id} open={isBare || !!room.picture}>
          <summary dir="auto">{room.name}</summary>
          <Told text={room.text} picture={room.picture} of={room.name} />
        </details>
      )}
      <div class="row tight">
        {backstage?.script?.places[1] ? (
          <ActionButton action={setSceneIn} {...next} />
        ) : (
          <ActionButton action={setScene} {...next} />
        )}
        {(pending !== 0 || editing) && (
          <Chip tone={pending < 0 ? "bad" : "good"}>
            Next roll{" "}
            <Edit path={["pending"]} label="the pending modifier" value={pending}>
              {signed(pending)}
            </Edit>
          </Chip>
        )}
      </div>
    </section>
  );
}
