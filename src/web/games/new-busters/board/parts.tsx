import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../../../engine/action.ts";
import { plural } from "../../../../engine/words.ts";
import { EFFECTS } from "../../../../games/new-busters/catalogue/effects.ts";
import type { ActiveEffect, State, View } from "../../../../games/new-busters/state/schema.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { useTable } from "../../../ui/table.ts";

export function Paper({
  title,
  aside,
  children,
  ...rest
}: {
  title: ComponentChildren;
  aside?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`nb-paper stack ${rest.class ?? ""}`}>
      <div class="row between">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Stamp({ tone = "bad", children }: { tone?: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class="nb-stamp" data-tone={tone}>
      {children}
    </span>
  );
}

/** Labelled facts. One that is not known yet is blacked out. */
export function Facts({
  rows,
}: {
  rows: readonly (readonly [label: string, value: ComponentChildren])[];
}): JSX.Element {
  return (
    <dl class="nb-facts">
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value ?? (
              <span class="nb-unknown">
                <span class="sr-only">unknown</span>
              </span>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Those of the actions that this seat can take now, as small buttons. */
export function Tools({ actions }: { actions: readonly Action<State, View>[] }): JSX.Element {
  return (
    <div class="row tight nb-tools">
      {actions.map((action) => (
        <ActionButton key={action.id} action={action} class="small" hideBlocked />
      ))}
    </div>
  );
}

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
          <span
            key={effect.id}
            class="chip"
            data-tone={["trance", "shielded", "treated"].includes(effect.kind) ? "fair" : "poor"}
          >
            {effectText(effect)}
          </span>
        ))}
    </>
  );
}

export function initials(name: string): string {
  return name
    .split(/\s+/, 2)
    .map((word) => [...word][0] ?? "")
    .join("");
}

export const GHOST_SHAPE = "M-20 24V-4a20 20 0 0 1 40 0v28l-7-7-6 7-7-7-7 7-6-7zM-8-7v7M8-7v7";

export function GhostMark({ faint }: { faint?: boolean }): JSX.Element {
  return (
    <svg class="nb-ghost" data-faint={faint} viewBox="-24 -28 48 56" aria-hidden="true">
      <path d={GHOST_SHAPE} />
    </svg>
  );
}
