import type { JSX } from "preact";
import { classification } from "../../../../games/kitbash/actions/ghosts/file.ts";
import type { SeenGhost } from "../../../../games/kitbash/view/view.ts";
import { CardHead } from "../../../ui/Card.tsx";
import { Mugshot } from "../art/Figure.tsx";

export function GhostHead({ ghost }: { ghost: SeenGhost }): JSX.Element {
  return (
    <CardHead picture={<Mugshot look={ghost.look} />}>
      <h3>{ghost.name}</h3>
      <small class="muted">{classification(ghost)}</small>
      <small>
        PKE {ghost.maxPke} · Ectoplasm {ghost.maxEctoplasm}
      </small>
    </CardHead>
  );
}
