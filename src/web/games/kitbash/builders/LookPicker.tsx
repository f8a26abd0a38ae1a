import type { JSX } from "preact";
import { capitalised } from "../../../../engine/words.ts";
import { LOOKS, type Look } from "../../../../games/kitbash/catalogue/terms.ts";
import { Mugshot } from "../art/Figure.tsx";

interface Props {
  look: Look | undefined;
  onChange(look: Look | undefined): void;
}

export function LookPicker({ look, onChange }: Props): JSX.Element {
  return (
    <details class="more">
      <summary>Its drawing: {look ?? "one that no other ghost has"}</summary>
      <div class="kb-looks">
        {[undefined, ...LOOKS].map((one) => (
          <button type="button" key={one} class="choice" aria-pressed={one === look} onClick={() => onChange(one)}>
            {one && <Mugshot look={one} />}
            <span>{capitalised(one ?? "any")}</span>
          </button>
        ))}
      </div>
    </details>
  );
}
