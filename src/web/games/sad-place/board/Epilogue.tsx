import type { JSX } from "preact";
import { newHouse, remember, tellEpilogue } from "../../../../games/sad-place/actions/ending.ts";
import { ENDINGS } from "../../../../games/sad-place/catalogue/endings.ts";
import { presentGhosts } from "../../../../games/sad-place/state/house.ts";
import type { View } from "../../../../games/sad-place/view.ts";
import { ActionButton, ActionForm } from "../../../ui/Action.tsx";
import { useTable } from "../../../ui/table.ts";

export function Epilogue(): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const passed = view.phase === "passed-on";
  const { title, text } = ENDINGS[passed ? "passed-on" : "exorcised"];
  const ghosts = passed ? presentGhosts(view) : [];
  return (
    <section class="card stack epilogue">
      <h2>{title}</h2>
      <p>{text}</p>
      {ghosts.map(({ id, name, memory }) =>
        id === seat && !memory ? (
          <ActionForm key={id} action={remember} />
        ) : (
          <p key={id} class={memory ? "memory" : "muted"}>
            <b>{name}</b> {memory || "is remembering…"}
          </p>
        ),
      )}
      {view.epilogue ? <p class="memory">{view.epilogue}</p> : isGm && <ActionForm action={tellEpilogue} />}
      {view.epilogue && <ActionButton action={tellEpilogue} label="Tell it another way" class="small quiet" />}
      {ghosts.some(({ id, memory }) => id === seat && memory) && (
        <ActionButton action={remember} label="Remember it another way" class="small quiet" />
      )}
      <ActionButton action={newHouse} />
    </section>
  );
}
