/** @jsxImportSource preact */
import { Clocks } from "../../../src/web/story/Clocks.tsx";
import { Clues } from "../../../src/web/story/Clues.tsx";
import { Here } from "../../../src/web/story/Here.tsx";
import { StoryMap } from "../../../src/web/story/StoryMap.tsx";
import { ActionButton } from "../../../src/web/ui/Action.tsx";
import { rules } from "./game.ts";

const OWN = rules.actions.filter(({ id }) => ["search", "face", "again"].includes(id));

function Board() {
  return (
    <div class="columns">
      <div class="stack">
        <Here />
        <div class="row">
          {OWN.map((action) => (
            <ActionButton key={action.id} action={action} class="primary" hideBlocked />
          ))}
        </div>
        <StoryMap />
      </div>
      <div class="stack">
        <Clocks />
        <Clues />
      </div>
    </div>
  );
}

export const ui = { rules, Board };
