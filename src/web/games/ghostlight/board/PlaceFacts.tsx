import type { JSX } from "preact";
import { listed } from "../../../../engine/words.ts";
import type { Place } from "../../../../games/ghostlight/state/scenery.ts";
import { corpusOf } from "../../../../games/ghostlight/state/whereabouts.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { Facts } from "../../../ui/Card.tsx";
import { Edit, editsOf } from "../../../ui/Edit.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { Marked } from "../../../ui/Term.tsx";
import { useTable } from "../../../ui/table.ts";
import { Drop } from "../art/Shape.tsx";
import { ChangeAnything } from "./overrides.tsx";

const withMinus = (value: number): string => String(value).replace("-", "−");

export function PlaceFacts({ place }: { place: Place }): JSX.Element {
  const { view } = useTable<View>();
  const { id, name, pathos, logos, folds } = place;
  const edit = editsOf(["places", id], place, name);
  const hues = pathos.map((one) => (
    <span key={one.id} class="gl-pathos">
      <Drop name={one.name} />
      {one.name}{" "}
      <Edit path={["places", id, "pathos", one.id, "rank"]} label={`the Pathos of ${one.name}`} value={one.rank}>
        {withMinus(one.rank)}
      </Edit>
    </span>
  ));
  const facts = {
    Pathos: hues.length > 0 ? hues : "None",
    Ethos: edit("ethos", "Ethos", withMinus(place.ethos)),
    Corpus: edit("corpus", "Corpus", corpusOf(view, place)),
  };
  return (
    <>
      {place.look && <p class="gl-told">{place.look}</p>}
      <Facts of={facts} />
      {(logos || folds.length > 0) && (
        <small class="muted">
          {logos && <Marked text={`Logos: ${logos}. `} />}
          {folds.length > 0 && <Marked text={`Kept by a Fold: ${listed(folds)}. `} />}
        </small>
      )}
      <small class="muted">
        The rules for places <RuleTag rule="pathos" />
      </small>
      <ChangeAnything path={["places", id]} label={name} value={place} />
    </>
  );
}
