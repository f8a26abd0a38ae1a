import type { JSX } from "preact";
import { findById } from "../../../engine/lists.ts";
import { isPicture } from "../../../table/improv/prop.ts";
import { Notice } from "../../ui/Notice.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useTable } from "../../ui/table.ts";
import { useStored } from "../../ui/use-stored.ts";
import { improvKey } from "../props.ts";
import { MapView } from "./MapView.tsx";
import { Viewer } from "./Viewer.tsx";
import "./viewer.css";

export function PicturePanel(): JSX.Element {
  const table = useTable();
  const [id] = useStored<string>(improvKey(table, "picture"));
  const prop = findById(table.sight.desk.props, id);
  if (!prop || !isPicture(prop)) return <p class="empty">That picture has been put away.</p>;
  return (
    <div class="picture-panel">
      {!prop.shown && (
        <Notice>
          <span>Only you see this {prop.kind}.</span>
          <SmallButton primary onClick={() => table.attempt({ type: "setProp", prop: prop.id, shown: true })}>
            Show to all
          </SmallButton>
        </Notice>
      )}
      {prop.kind === "map" ? <MapView key={prop.id} map={prop} /> : <Viewer key={prop.id} of={prop} />}
    </div>
  );
}
