import type { JSX } from "preact";
import { compose } from "../../../../adventure/running/text.ts";
import { clone } from "../../../../engine/json.ts";
import {
  newHouse,
  remember,
  showEpilogue,
  tellEpilogue,
  writtenEpilogue,
} from "../../../../games/sad-place/actions/ending.ts";
import { ENDINGS } from "../../../../games/sad-place/catalogue/endings.ts";
import { presentGhosts } from "../../../../games/sad-place/state/house.ts";
import { dialect } from "../../../../games/sad-place/story/dialect.ts";
import { epilogueOf, runningIn, type View } from "../../../../games/sad-place/view/view.ts";
import { ActionButton, ActionForm } from "../../../ui/Action.tsx";
import { useTable } from "../../../ui/table.ts";

export function Epilogue(): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const passed = view.phase === "passed-on";
  const { title, text } = ENDINGS[passed ? "passed-on" : "exorcised"];
  const ghosts = passed ? presentGhosts(view) : [];
  const epilogue = epilogueOf(view);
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
      {epilogue && view.story?.ending?.name && <h3 dir="auto">{view.story.ending.name}</h3>}
      {epilogue ? <p class="memory">{epilogue}</p> : isGm && <Untold />}
      {epilogue && <ActionButton action={tellEpilogue} label="Tell it another way" class="small quiet" />}
      {ghosts.some(({ id, memory }) => id === seat && memory) && (
        <ActionButton action={remember} label="Remember it another way" class="small quiet" />
      )}
      <ActionButton action={newHouse} />
    </section>
  );
}

/** The adventure's epilogue is offered first, if it has one for this ending. */
function Untold(): JSX.Element {
  const { view } = useTable<View>();
  const state = runningIn(view);
  const written = writtenEpilogue(view);
  if (!state || !written?.text) return <ActionForm action={tellEpilogue} />;
  const words = compose(dialect, { ...state, progress: clone(state.progress) }, written.text);
  return (
    <div class="stack tight">
      <h3 dir="auto">{written.name}</h3>
      <p class="memory">{words}</p>
      <p class="muted">The ghosts have not seen this epilogue yet.</p>
      <div class="row tight">
        <ActionButton action={showEpilogue} label="Show it" class="small primary" />
        <ActionButton action={tellEpilogue} initial={{ words }} label="Tell it my way" class="small" />
      </div>
    </div>
  );
}
