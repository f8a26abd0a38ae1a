/** @jsxImportSource preact */

import { ActionButton } from "../../../src/web/ui/Action.tsx";
import type { GameUi } from "../../../src/web/ui/game-ui.ts";
import { Track } from "../../../src/web/ui/Track.tsx";
import { useTable } from "../../../src/web/ui/table.ts";
import { feel, game, haunt, type View } from "./game.ts";

function Board() {
  const { view } = useTable<View>();
  return (
    <section class="card stack">
      <h2>The stairs</h2>
      {view.ghost && <p>{`${view.ghost.name} is on stair ${view.ghost.stair}.`}</p>}
      {view.rested && <p>{view.rested} is at rest.</p>}
      <Track label="Candles" value={view.candles} max={6} />
      <ActionButton action={haunt} class="primary" />
      <ActionButton action={feel} class="primary" />
    </section>
  );
}

export const ui: GameUi<View> = { rules: game, Board };
