import type { JSX } from "preact";
import type { Figure } from "../../../../games/new-busters/catalogue/figures.ts";
import { DRAWINGS } from "./drawings.ts";

const INK = "#182020";

/** Each `twin` after the first with the same figure has another colour. It may stand inside another drawing. */
export function Likeness({ figure = "sheet", twin = 0 }: { figure?: Figure; twin?: number }): JSX.Element {
  const { tint, shapes, lines, dark } = DRAWINGS[figure];
  return (
    <svg class="nb-likeness" data-figure={figure} viewBox="-32 -40 64 80" width="64" height="80" aria-hidden="true">
      <g
        fill={twin > 0 ? `hsl(${twin * 137} 70% 78%)` : tint}
        stroke={INK}
        stroke-width="1.4"
        stroke-linecap="round"
        stroke-linejoin="round"
      >
        {shapes.map((shape) => (
          <path key={shape} d={shape} />
        ))}
        <path d={lines} fill="none" />
        <path d={dark} fill={INK} fill-rule="evenodd" stroke="none" />
      </g>
    </svg>
  );
}
