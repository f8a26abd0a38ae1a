import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type * as z from "zod";
import { type Kind, MOST, type Scripted, SINGULAR } from "../../../adventure/format.ts";
import { type PartRef, referencesTo, withName } from "../../../adventure/references.ts";
import { ROLES } from "../../../adventure/running/text.ts";
import { schemasOf } from "../../../adventure/schema.ts";
import type { Path } from "../../../engine/changes.ts";
import type { Json, JsonObject } from "../../../engine/json.ts";
import { namesOf } from "../../../engine/lists.ts";
import { entryOf } from "../../../engine/records.ts";
import { outcomeInWords } from "../../story/words.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { pathTo, takeOneTap, useEditing } from "../editing.ts";
import {
  freshId,
  KINDS,
  modelsFor,
  partsOf,
  sheetKeys,
  withCopy,
  withField,
  withoutPart,
  withPartAt,
} from "../edits/parts.ts";
import { Doors } from "./Doors.tsx";
import { AddButton, Remarks, type Slot, useProblems } from "./Field.tsx";
import { PickControl } from "./leaves.tsx";
import { NameBox } from "./NameBox.tsx";
import { PictureControl } from "./PictureControl.tsx";
import { SheetForm } from "./SheetForm.tsx";
import { Fields } from "./Value.tsx";

function only(shape: z.ZodRawShape, isWanted: (key: string) => boolean): z.ZodRawShape {
  return Object.fromEntries(Object.entries(shape).filter(([key]) => isWanted(key)));
}

/** The order of a form. A game's own fields go at the gap. */
const ORDER = "name about at from text says like doors - when secret locked then choices repeat picture notes".split(
  " ",
);

function rankOf(key: string): number {
  return ORDER.indexOf(ORDER.includes(key) ? key : "-");
}

/** Adds a part that is at this place, or a clue that this person knows. */
function AddHere({ kind, name }: { kind: Kind; name: string }): JSX.Element | null {
  const { game, script, add } = useEditing();
  const [key, kinds] =
    kind === "places" ? ["at", ["people", "clues", "foes", "scenes"] as const] : ["from", ["clues"] as const];
  const offered = kinds.filter((one) => !game.dialect.unused[one] && script[one].length < MOST[one]);
  if ((kind !== "places" && kind !== "people") || game.dialect.unused[key]) return null;
  const where = kind === "places" ? "here" : "that they know";
  return (
    <div class="row tight">
      {offered.map((one) => (
        <AddButton key={one} what={`a ${SINGULAR[one]} ${where}`} onClick={() => add(one, { [key]: name.trim() })} />
      ))}
    </div>
  );
}

function Roles(): JSX.Element {
  const roles = Object.entries({ ...ROLES, ...useEditing().game.dialect.roles });
  return (
    <details class="more">
      <summary>Words that the table fills in</summary>
      <ul class="plain muted">
        {roles.map(([role, meaning]) => (
          <li key={role}>
            <code>{`{${role}}`}</code> is {meaning}.
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The adventure's own fields. */
export function AboutForm(): JSX.Element {
  const { game, script, edit } = useEditing();
  const { shape } = schemasOf(game.dialect).adventure as z.ZodType as z.ZodObject;
  const own = only(shape, (key) => !(key in MOST));
  const common = {
    owner: "adventure",
    path: "",
    value: script as object as JsonObject,
    set: (key: string, value: Json | undefined) => edit((now) => withField(now, undefined, key, value)),
  };
  return (
    <section class="card editor-fields" aria-label="The adventure" data-path="">
      <h2>The adventure</h2>
      <Remarks
        problems={useProblems("", [
          ...Object.keys(own),
          ...KINDS.flatMap((kind) => partsOf(script, kind).map(({ id }) => pathTo(kind, id))),
        ])}
      />
      <Fields
        {...common}
        shape={only(own, (key) => key !== "when")}
        own={(key, slot) => (key === "picture" ? <PictureControl {...slot} /> : undefined)}
      />
      <details class="more">
        <summary>As part of a season</summary>
        <Fields {...common} shape={only(own, (key) => key === "when")} />
      </details>
      <Roles />
    </section>
  );
}

function PartName({ part: ref, name }: { part: PartRef; name: string }): JSX.Element {
  const { game, script, edit } = useEditing();
  const references = useRef<Path[]>([]);
  const rename = (next: string, isFirst: boolean): void =>
    edit((now) => {
      if (isFirst) references.current = referencesTo(game, now, ref);
      return withName(now, ref, next, references.current);
    });
  const taken = namesOf(partsOf(script, ref.kind).filter(({ id }) => id !== ref.id));
  return <NameBox path={`${ref.kind}.${ref.id}.name`} label="Name" name={name} taken={taken} onName={rename} />;
}

/** The other parts that name this one, but for by a door. */
function NamedBy({ part }: { part: PartRef }): JSX.Element | null {
  const { game, script, open } = useEditing();
  const paths = referencesTo(game, script, part).filter(([, id, key]) => id !== part.id && key !== "doors");
  const firsts = new Map(paths.toReversed().map((path) => [path[1], path.join(".")]));
  const others = KINDS.flatMap((kind) => partsOf(script, kind)).filter(({ id }) => firsts.has(id));
  if (others.length === 0) return null;
  return (
    <nav class="row tight" aria-label="Named by">
      <span class="caption">Named by</span>
      {others.map(({ id, name }) => (
        <SmallButton key={id} onClick={() => open(id, firsts.get(id))}>
          <bdi>{name}</bdi>
        </SmallButton>
      ))}
    </nav>
  );
}

function PartHead({ part: ref, name }: { part: PartRef; name: string }): JSX.Element {
  const { script, edit, tell, open } = useEditing();
  const { kind } = ref;
  const parts = partsOf(script, kind);
  const at = parts.findIndex(({ id }) => id === ref.id);
  const move = (to: number): void => edit((now) => withPartAt(now, ref, to));
  const copy = (): void => {
    const id = freshId(kind);
    takeOneTap();
    edit((now) => withCopy(now, ref, id));
    open(id, `${kind}.${id}.name`);
  };
  const remove = (): void => tell(`Removed ${name}.`, () => edit((now) => withoutPart(now, ref)));
  return (
    <div class="group-head">
      <h2 class="eyebrow grow">
        {SINGULAR[kind]} {at + 1} of {parts.length}
        {kind === "places" && at === 0 && ": play starts here"}
      </h2>
      <IconButton icon="up" label="Move it up" disabled={at === 0} onClick={() => move(at - 1)} />
      <IconButton icon="down" label="Move it down" disabled={at === parts.length - 1} onClick={() => move(at + 1)} />
      <IconButton icon="copy" label="Make a copy" disabled={parts.length >= MOST[kind]} onClick={copy} />
      <IconButton icon="trash" label={`Remove this ${SINGULAR[kind]}`} onClick={remove} />
    </div>
  );
}

/** Every field of one part, from the format's schema and the game's. */
export function PartForm({ kind, part }: { kind: Kind; part: Scripted<Kind> }): JSX.Element {
  const { game, edit } = useEditing();
  const { dialect } = game;
  const ref = { kind, id: part.id };
  const path = `${kind}.${part.id}`;
  const value = part as object as JsonObject;
  const { shape } = schemasOf(dialect).parts[kind];
  const sheet = entryOf(dialect.sheets, kind);
  const ofSheet = sheetKeys(dialect, kind);
  const model = modelsFor(dialect, kind).find(({ name }) => name === value.like);
  // A field that is merely left out would be the ready-made one's again.
  const set = (key: string, next: Json | undefined): void =>
    edit((now) => withField(now, ref, key, next ?? (model?.[key] === undefined ? undefined : null)));
  const common = { owner: kind, path, value, set };
  const own = (key: string, slot: Slot): JSX.Element | undefined => {
    if (key === "name") return <PartName part={ref} name={part.name} />;
    if (key === "picture") return <PictureControl {...slot} />;
    if (key === "doors" && "doors" in part) return <Doors place={part} path={slot.path} />;
    if (key === "outcome")
      return <PickControl {...slot} labelFor={(outcome) => outcomeInWords(dialect, String(outcome))} />;
    if (key !== "like" || !sheet) return undefined;
    return (
      <SheetForm part={ref} kind={sheet} like={slot.value as string | undefined}>
        <Fields {...common} shape={only(shape, (one) => ofSheet.includes(one))} />
      </SheetForm>
    );
  };
  const isPlaced = (key: string): boolean => kind === "places" && (key === "x" || key === "y");
  const shown = Object.keys(shape).filter((key) => !isPlaced(key));
  const rest = Object.entries(only(shape, (key) => shown.includes(key) && !ofSheet.includes(key)));
  return (
    <section class="card editor-fields" aria-label={part.name} data-path={path}>
      <PartHead part={ref} name={part.name} />
      <Remarks problems={useProblems(path, shown)} />
      <Fields {...common} shape={Object.fromEntries(rest.sort(([a], [b]) => rankOf(a) - rankOf(b)))} own={own} />
      <NamedBy part={ref} />
      <AddHere kind={kind} name={part.name} />
      <Roles />
    </section>
  );
}
