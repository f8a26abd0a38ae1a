import type { JSX } from "preact";
import { plural } from "../../../../engine/words.ts";
import { EFFECTS } from "../../../../games/new-busters/catalogue/effects.ts";
import type { ActiveEffect } from "../../../../games/new-busters/state/schema.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { Chip } from "../../../ui/Card.tsx";
import { useTable } from "../../../ui/table.ts";

export function effectText({ kind, unit, left, amount }: ActiveEffect): string {
  const span = {
    actions: plural(left, "action"),
    rounds: plural(left, "round"),
    turns: plural(left, "turn"),
    minutes: `${left} min`,
    scene: "",
    lasting: "",
  }[unit];
  return [`${EFFECTS[kind]}${amount ? ` ${amount}` : ""}`, span].filter(Boolean).join(", ");
}

export function EffectChips({ on }: { on: string }): JSX.Element {
  const { effects } = useTable<View>().view;
  return (
    <>
      {effects
        .filter((effect) => effect.on === on)
        .map((effect) => (
          <Chip key={effect.id} tone={["trance", "shielded", "treated"].includes(effect.kind) ? "fair" : "poor"}>
            {effectText(effect)}
          </Chip>
        ))}
    </>
  );
}
