import type { JSX } from "preact";
import { secureDie } from "../../../../../dice/die.ts";
import { actionOf } from "../../../../../engine/game.ts";
import { advance } from "../../../../../games/new-busters/actions/crew/experience.ts";
import { newJob } from "../../../../../games/new-busters/actions/site/cases.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { wholeOf } from "../../../../ui/game-ui.ts";
import { useTable } from "../../../../ui/table.ts";
import { useTask } from "../../../../ui/task.tsx";
import { Team } from "../crew/Vitals.tsx";
import { Paper } from "../papers.tsx";

export function Quiet(): JSX.Element {
  const { ui, view, isGm, readOnly, act, show } = useTable<View>();
  const task = useTask();
  const draw = async (): Promise<void> => {
    const { beginningOf } = await import("../../../../../games/new-busters/story/inspirations.ts");
    await act(actionOf(await wholeOf(ui), "begin-story"), beginningOf(secureDie, view));
  };
  return (
    <>
      <Paper title="The phone is quiet" class="nb-quiet">
        <svg viewBox="0 0 120 70" aria-hidden="true">
          <path d="M26 66l10-34h48l10 34zM12 30q2-20 48-20t48 20l-22 2-4-10H38l-4 10z" />
          <circle cx="60" cy="49" r="11" />
        </svg>
        <p>
          {isGm
            ? "Draw a case with its site, ghost and clues ready, run one from your shelf, or make one up as you go."
            : "Until it rings, look over your sheet under Crew, or redraw the Firehouse."}
        </p>
        <div class="row">
          {isGm && !readOnly && (
            <button type="button" class="button primary" onClick={() => task.run(draw)}>
              Draw a case
            </button>
          )}
          {isGm && !readOnly && (
            <button type="button" class="button" onClick={() => show("shelf")}>
              Your shelf
            </button>
          )}
          <ActionButton action={newJob} />
          <ActionButton action={advance} hideBlocked />
        </div>
        {task.problem}
      </Paper>
      <Team />
    </>
  );
}
