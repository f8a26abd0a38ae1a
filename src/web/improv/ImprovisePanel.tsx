import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findById } from "../../engine/lists.ts";
import { capitalised } from "../../engine/words.ts";
import { isAuthor } from "../../table/desk/reader.ts";
import { isPicture, isTally, PROP_KINDS, type Prop, type PropKind } from "../../table/improv/prop.ts";
import { mayChange } from "../../table/improv/seen.ts";
import { isManager } from "../../table/room.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { SmallButton } from "../ui/SmallButton.tsx";
import { readerAt, useTable } from "../ui/table.ts";
import { CardFace, HiddenMark, TallyFace, Thumbnail } from "./Faces.tsx";
import { PropEditor } from "./PropEditor.tsx";
import { openPicture } from "./props.ts";

export function ImprovisePanel(): JSX.Element {
  const table = useTable();
  const { props } = table.sight.desk;
  const [editing, setEditing] = useState<{ kind: PropKind; was?: Prop }>();
  if (editing) {
    const { kind, was } = editing;
    return <PropEditor kind={kind} was={was} now={findById(props, was?.id)} onDone={() => setEditing(undefined)} />;
  }
  const kinds = PROP_KINDS.filter((kind) => isManager(table.actor) || (kind !== "scene" && kind !== "map"));
  return (
    <div class="stack">
      <div class="prop-kinds">
        {kinds.map((kind) => (
          <button type="button" class="choice" key={kind} onClick={() => setEditing({ kind })}>
            <Icon name={kind} />
            <span class="sr-only">New </span>
            {capitalised(kind)}
          </button>
        ))}
      </div>
      {props.length === 0 && (
        <p class="empty">
          Start a clock that fills as trouble nears, count the candles that are left, or write a card for somebody whom
          you have just made up. Only you see each one until you show it.
        </p>
      )}
      <ul class="plain stack tight">
        {props.toReversed().map((prop) => (
          <Row key={prop.id} prop={prop} onEdit={() => setEditing({ kind: prop.kind, was: prop })} />
        ))}
      </ul>
    </div>
  );
}

function Row({ prop, onEdit }: { prop: Prop; onEdit(): void }): JSX.Element {
  const table = useTable();
  const { attempt, nameOf } = table;
  const { id, kind, name, shown, by } = prop;
  const reader = readerAt(table);
  const [dropping, setDropping] = useState(false);
  return (
    <li class="card prop" data-shown={!!shown} aria-label={name}>
      {isTally(prop) && <TallyFace tally={prop} />}
      {prop.kind === "card" && <CardFace card={prop} />}
      {isPicture(prop) && (
        <div class="prop-picture">
          <Thumbnail picture={prop.picture} />
          <p class="grow">
            <b dir="auto">{name}</b> <small class="muted">{kind}</small> {!shown && <HiddenMark />}
          </p>
          <SmallButton onClick={() => openPicture(table, prop)}>Open</SmallButton>
        </div>
      )}
      <div class="row tight">
        {isAuthor(prop, reader) ? (
          <SmallButton primary={!shown} onClick={() => attempt({ type: "setProp", prop: id, shown: !shown })}>
            {shown ? "Hide" : "Show to all"}
          </SmallButton>
        ) : (
          <small class="muted">From {nameOf(by)}</small>
        )}
        <span class="grow" />
        {mayChange(prop, reader) && (
          <>
            <IconButton icon="edit" label={`Change ${name}`} onClick={onEdit} />
            <IconButton icon="trash" label={`Throw away ${name}`} onClick={() => setDropping(true)} />
          </>
        )}
      </div>
      {dropping && (
        <Confirm
          title={`Throw this ${kind} away?`}
          yes="Throw away"
          onYes={() => attempt({ type: "dropProp", prop: id })}
          onClose={() => setDropping(false)}
        >
          “{name}” goes for good{kind === "map" && ", with its pins"}. Undo does not bring it back.
        </Confirm>
      )}
    </li>
  );
}
