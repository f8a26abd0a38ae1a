/** @jsxImportSource preact */
import { ActionButton } from "../../../src/web/ui/Action.tsx";
import { rules } from "./game.ts";

function Board() {
  return (
    <div class="stack">
      {rules.actions.map((action) => (
        <ActionButton key={action.id} action={action} hideBlocked />
      ))}
    </div>
  );
}

export const ui = { rules, Board };
