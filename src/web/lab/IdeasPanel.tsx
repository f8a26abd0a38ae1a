import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { secureDie } from "../../dice/die.ts";
import { type Move, whyBlocked } from "../../engine/action.ts";
import type { Inspiration } from "../../engine/bots.ts";
import { actionOf } from "../../engine/game.ts";
import { Waiting } from "../ui/loading.tsx";
import type { PanelProps } from "../ui/panel.ts";
import { useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";
import { useGameWith } from "./whole-game.ts";
import "./lab.css";

interface Idea {
  from: Inspiration;
  text: string;
  move?: Move;
}

/** The automated GM's own generators, for a person to prepare with. Nothing is sent until an idea is used. */
export function IdeasPanel({ onClose }: PanelProps): JSX.Element {
  const { ui, view, seen, send } = useTable();
  const { value: game, error } = useGameWith(ui.rules.id, "inspirations");
  const [idea, setIdea] = useState<Idea>();
  const task = useTask();
  if (!game) return <Waiting error={error} />;
  const draw = (from: Inspiration): void => setIdea({ from, ...from.make(secureDie, view) });
  const move = idea?.move;
  const blocked = move && whyBlocked(actionOf(game, move.action), seen);
  return (
    <div class="stack">
      <div class="choices">
        {game.inspirations.map((one) => (
          <button type="button" class="choice" key={one.id} aria-pressed={one === idea?.from} onClick={() => draw(one)}>
            {one.label}
          </button>
        ))}
      </div>
      <p class={idea ? "card idea" : "empty"} role="status">
        {idea?.text ?? "Pick what you need. Only you see it, until you use it."}
      </p>
      {blocked && <p class="muted">{blocked}</p>}
      {task.problem}
      {idea && (
        <div class="row end">
          <button type="button" class="button" onClick={() => draw(idea.from)}>
            Another
          </button>
          {move && !blocked && (
            <button
              type="button"
              class="button primary"
              aria-disabled={task.busy}
              onClick={() => task.run(() => send({ type: "act", ...move }).then(onClose))}
            >
              Use it
            </button>
          )}
        </div>
      )}
    </div>
  );
}
