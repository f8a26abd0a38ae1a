import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { modelsOf, readAdventure } from "../../../adventure/file/read.ts";
import { LIMITS, type Scripted, SINGULAR } from "../../../adventure/format.ts";
import { dialectOf } from "../../../adventure/game.ts";
import type { Answers } from "../../../engine/fields.ts";
import { initialValue } from "../../../engine/forms.ts";
import type { JsonObject } from "../../../engine/json.ts";
import { nameField, numberField, proseField, textField, toggleField } from "../../../engine/kit/fields.ts";
import { findById, namesOf } from "../../../engine/lists.ts";
import { capitalised } from "../../../engine/words.ts";
import { Refusal } from "../../../refusal.ts";
import { DraftNotice } from "../../ui/DraftNotice.tsx";
import { useDraft } from "../../ui/draft.ts";
import { Fields } from "../../ui/Fields.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { actCommand } from "../../ui/table.ts";
import { useTask } from "../../ui/task.tsx";
import { gameFields, type PartField, partFrom } from "./part-form.ts";
import { type ScriptTable, useScript } from "./use-script.ts";

const KINDS = ["clues", "people", "places", "foes", "clocks"] as const;
type Added = (typeof KINDS)[number];

const BLANK: Answers = {};

function pickAmong(label: string, names: readonly string[], none?: string): PartField["field"] {
  const choices = names.map((name) => ({ value: name, label: name }));
  return { type: "pick", label, choices: none ? [{ value: "", label: none }, ...choices] : choices };
}

/** What every game's part of this kind has. `near` is the name of the place that the GM is looking at. */
function commonFields({ book, story, dialect }: ScriptTable, kind: Added, near: string): PartField[] {
  const places = namesOf(book.script.places);
  const people = namesOf(book.script.people);
  const models = (dialect.sheets.foes ? modelsOf(dialect.sheets.foes) : []).map(({ name }) => String(name));
  const text = (label: string): PartField => ({ key: "text", field: proseField(label) });
  // A site of one place can still become a map.
  const hasDoors = story.mapped || (places.length === 1 && dialect.travel === "apart");
  const own: Record<Added, (PartField | false)[]> = {
    places: [
      text("What they see"),
      hasDoors && { key: "door", field: pickAmong("With a door to", places), usual: near },
    ],
    people: [
      { key: "about", field: textField("Who they are", LIMITS.label) },
      { key: "says", field: proseField("What they say") },
      { key: "at", field: pickAmong("Where", places), usual: near },
    ],
    clues: [
      text("What it tells them"),
      { key: "at", field: pickAmong("Where", places, "Anywhere"), usual: near },
      people.length > 0 && {
        key: "from",
        field: { ...pickAmong("Told by", people, "Nobody"), advanced: true },
        usual: "",
      },
    ],
    foes: [
      models.length > 0 && { key: "like", field: pickAmong("With the numbers of", models), usual: models[0] },
      text("What they see of it"),
      { key: "at", field: pickAmong("Where", places), usual: near },
    ],
    clocks: [
      { key: "size", field: numberField("Ticks", 1, LIMITS.clockSize), usual: 4 },
      text("What is told when it fills"),
    ],
  };
  const notes = textField("Your notes", LIMITS.notes, { long: true, advanced: true });
  return [
    { key: "name", field: nameField("Name") },
    ...own[kind].filter((one) => one !== false),
    { key: "notes", field: notes },
  ];
}

/** Whether the players would learn of it the moment that it is added. */
function isInSight({ book, story, progress, dialect }: ScriptTable, kind: Added, { at, door }: Answers): boolean {
  if (kind === "people") return !dialect.introduces && progress.occupied.includes(book.find("places", at)?.id ?? "");
  if (kind !== "places" || dialect.travel === "led") return false;
  return !story.mapped || !!findById(story.places, book.find("places", door)?.id)?.visited;
}

function PartForm({ kind, near, onDone }: { kind: Added; near: string; onDone(): void }): JSX.Element {
  const script = useScript();
  const { value: rules } = useLoaded(async () => (kind === "foes" ? script.table.ui.withModels?.() : undefined));
  const at = { ...script, dialect: (rules && dialectOf(rules)) ?? script.dialect };
  const { dialect, actions } = at;
  const draft = useDraft(`add-part:${kind}`, BLANK);
  const task = useTask();
  const common = commonFields(at, kind, near).filter(({ key }) => !dialect.unused[key]);
  const placed = { ...Object.fromEntries(common.map(({ key, usual }) => [key, usual])), ...draft.value };
  const inSight = isInSight(at, kind, placed);
  const hint = inSight
    ? "Otherwise the players learn of it at once."
    : "Otherwise it is hidden only until they come to it.";
  const secret = { key: "secret", field: toggleField("Keep it secret until I reveal it", { hint }) };
  const fields: PartField[] = [...common, ...gameFields(dialect, kind), ...(dialect.unused.secret ? [] : [secret])];
  const answers: Answers = { secret: inSight, ...placed };
  const add = async (): Promise<void> => {
    const { door, ...part } = partFrom(fields, answers);
    if (!String(part.name ?? "").trim()) throw new Refusal("Give it a name.");
    const typed = { ...part, ...(door ? { doors: [door] } : {}) } as JsonObject;
    const { adventure, problems } = readAdventure(dialect, { name: kind, [kind]: [typed] });
    const read = adventure?.[kind][0];
    if (!read || problems.length > 0) throw new Refusal(problems[0]?.message ?? "That cannot be added.");
    await draft.send(actCommand(actions.addPart, { kind, part: read }));
    onDone();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(add);
  };
  const filled = fields.map(({ key, field, usual }) => ({
    key,
    field,
    value: answers[key] ?? usual ?? initialValue(field),
  }));
  return (
    <form class="stack" onSubmit={submit}>
      <DraftNotice draft={draft} />
      <Fields form={{ filled, set: (key, value) => draft.change({ [key]: value }) }} />
      <div class="offer-foot">
        {task.problem}
        <button type="submit" class="button primary" aria-disabled={task.busy}>
          Add the {SINGULAR[kind]}
        </button>
      </div>
    </form>
  );
}

/** A new place, person, clue, foe or clock, in the middle of play. */
export function AddPart({ place, onDone }: { place?: Scripted<"places">; onDone(): void }): JSX.Element {
  const { dialect } = useScript();
  const kinds = KINDS.filter((kind) => !dialect.unused[kind]);
  const [kind, setKind] = useState<Added>(kinds[0] ?? "places");
  const tabs = Object.fromEntries(kinds.map((one) => [one, capitalised(SINGULAR[one])]));
  return (
    <div class="stack">
      <Tabs<Added> label="What to add" tabs={tabs} value={kind} onChange={setKind} />
      <PartForm key={kind} kind={kind} near={place?.name ?? ""} onDone={onDone} />
    </div>
  );
}
