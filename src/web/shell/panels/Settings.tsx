import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answers } from "../../../engine/fields.ts";
import type { FilledField } from "../../../engine/forms.ts";
import { hasPart } from "../../../engine/game.ts";
import type { Json, JsonObject } from "../../../engine/json.ts";
import { capitalised, listed, valueInWords } from "../../../engine/words.ts";
import type { Command } from "../../../table/commands/index.ts";
import { isManager, TABLE_LIMITS } from "../../../table/room.ts";
import { fill } from "../../ui/answers.ts";
import { EditValues } from "../../ui/Edit.tsx";
import { Fields } from "../../ui/Fields.tsx";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { OfferForm } from "../../ui/OfferForm.tsx";
import { RuleTag } from "../../ui/Origin.tsx";
import { useTable } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { api } from "../api.ts";
import { known } from "../keys.ts";
import "./panels.css";

function Renamer({
  label,
  name,
  max,
  command,
}: {
  label: string;
  name: string;
  max: number;
  command(name: string): Command;
}): JSX.Element {
  const { seen } = useTable();
  const offer = {
    id: label,
    form: () => ({ name: { type: "text", label, max, required: true, initial: name } as const }),
  };
  return (
    <OfferForm<unknown, undefined, { name: string }>
      offer={offer}
      seen={seen}
      label="Rename"
      draft={label}
      command={(input) => command(input.name)}
    />
  );
}

export function Settings(): JSX.Element {
  const { actor, sight, nameOf, isGm } = useTable();
  return (
    <div class="stack settings">
      {actor.seat && (
        <Renamer
          label="Your name"
          name={nameOf(actor.seat)}
          max={TABLE_LIMITS.name}
          command={(name) => ({ type: "rename", name })}
        />
      )}
      {isManager(actor) && (
        <Renamer
          label="The table's name"
          name={sight.room.title}
          max={TABLE_LIMITS.title}
          command={(title) => ({ type: "retitle", title })}
        />
      )}
      <HouseRules />
      {isGm && <EveryValue />}
    </div>
  );
}

function answerInWords({ field, value }: FilledField): string {
  if (field.type !== "pick" && field.type !== "picks") return capitalised(valueInWords(value as Json));
  return (
    listed(field.choices.flatMap((choice) => ([value].flat().includes(choice.value) ? choice.label : []))) || "None"
  );
}

function HouseRules(): JSX.Element | null {
  const { ui, view, isGm, send } = useTable<{ options?: Answers }>();
  const task = useTask();
  if (!view.options) return null;
  const { filled } = fill(ui.rules.options, view.options);
  const set = (key: string, value: unknown): void => {
    if (value !== view.options?.[key]) task.run(() => send({ type: "override", path: ["options", key], value }));
  };
  return (
    <section class="stack">
      <h3>House rules</h3>
      {task.problem}
      {isGm ? (
        <Fields form={{ filled, set }} />
      ) : (
        <>
          <p class="muted">Only the GM can change these.</p>
          <dl class="house-rules">
            {filled.map((one) => (
              <div key={one.key}>
                <dt>
                  {one.field.label} <RuleTag rule={one.field.rule} />
                </dt>
                <dd>{answerInWords(one)}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </section>
  );
}

/** An adventure is changed in its editor or on the GM's screen, where its names are kept in step. */
const NOT_BY_HAND = ["script", "season", "memory"];

function EveryValue(): JSX.Element {
  const { id, ui, view } = useTable();
  const [open, setOpen] = useState(false);
  const { value, error } = useLoaded(
    async () => open && api<JsonObject>(`tables/${id}/state`, known(id).keys),
    open && view,
  );
  const hidden = hasPart(ui.rules, "adventures") ? NOT_BY_HAND : [];
  const shown = value && Object.fromEntries(Object.entries(value).filter(([key]) => !hidden.includes(key)));
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Override any value</summary>
      <p class="muted">
        Every change is logged, and can be undone. Most values can also be changed in place: press Edit at the table.
      </p>
      {shown ? <EditValues path={[]} label="The game" value={shown} /> : <Waiting error={error} />}
    </details>
  );
}
