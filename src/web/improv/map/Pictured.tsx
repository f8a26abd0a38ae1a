import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { namesOf } from "../../../engine/lists.ts";
import { listed } from "../../../engine/words.ts";
import type { PictureMap, Scene } from "../../../table/improv/prop.ts";
import { Icon } from "../../ui/Icon.tsx";
import { usePicture } from "../../ui/pictures.ts";
import type { PinnedPlace } from "./whereabouts.ts";
import "./pictured.css";

/** A picture as large as fits the box around it. Its children are placed on it by percentages. */
export function Pictured({ of, children }: { of: Scene | PictureMap; children?: ComponentChildren }): JSX.Element {
  const { value: address, error } = usePicture(of.picture);
  const [ratio, setRatio] = useState<number>();
  return (
    <span class="pictured" style={{ "--ratio": ratio }}>
      {error && <span class="muted">The picture cannot be shown.</span>}
      {address && (
        <img
          src={address}
          alt={of.name}
          draggable={false}
          onLoad={({ currentTarget: image }) => setRatio(image.naturalWidth / image.naturalHeight)}
        />
      )}
      {ratio && children}
    </span>
  );
}

/** More than this many at one pin are counted. */
const MOST_DRAWN = 5;

function initialsOf(name: string): string {
  const [first = [], ...others] = name.split(/\s+/).map((word) => [...word]);
  return `${first[0] ?? ""}${others.at(-1)?.[0] ?? first[1] ?? ""}`;
}

interface MarkProps extends PinnedPlace {
  /** Makes it a button. */
  onPick?(): void;
  picked?: boolean;
}

export function PinMark({ pin: { name, x, y, hidden }, here, onPick, picked }: MarkProps): JSX.Element {
  const place = {
    class: "pin",
    style: { left: `${100 * x}%`, top: `${100 * y}%`, "--x": x },
    "data-hidden": hidden,
    "data-picked": picked,
  };
  const face = (
    <>
      <span class="pin-name">
        {hidden && <Icon name="lock" />}
        <bdi>{name}</bdi>
      </span>
      <span class="pin-figures" aria-hidden="true">
        {here.slice(0, MOST_DRAWN).map((figure) => (
          <i
            key={figure.id}
            title={figure.name}
            data-letters={initialsOf(figure.name)}
            data-kind={figure.mine ? "mine" : figure.player ? "player" : figure.hidden ? "hidden" : "other"}
          />
        ))}
        {here.length > MOST_DRAWN && <i data-letters={`+${here.length - MOST_DRAWN}`} />}
      </span>
    </>
  );
  if (!onPick) return <span {...place}>{face}</span>;
  const label = `${name}${hidden ? ", hidden" : ""}${here.length > 0 ? `: ${listed(namesOf(here))}` : ""}`;
  return (
    <button type="button" {...place} aria-label={label} aria-pressed={picked} onClick={onPick}>
      {face}
    </button>
  );
}
