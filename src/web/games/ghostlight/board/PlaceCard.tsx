import type { JSX } from "preact";
import { findById } from "../../../../engine/lists.ts";
import { listed } from "../../../../engine/words.ts";
import { remove } from "../../../../games/ghostlight/actions/beings/bestiary.ts";
import {
  disturbThing,
  fold,
  keep,
  letFade,
  maintain,
  spanOf,
} from "../../../../games/ghostlight/actions/realms/things.ts";
import { presenceOf, stepAt } from "../../../../games/ghostlight/state/presence.ts";
import type { Place, Thing } from "../../../../games/ghostlight/state/scenery.ts";
import { corpusOf } from "../../../../games/ghostlight/state/stats.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Edit, EditValues } from "../../../ui/Edit.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { useTable } from "../../../ui/table.ts";
import { Drop } from "../art/Shape.tsx";
import { Fact, Opener } from "./parts.tsx";

export function PlaceFacts({ place }: { place: Place }): JSX.Element {
  const { view, editing } = useTable<View>();
  const { id, name, pathos, logos, folds } = place;
  const edit = (key: "ethos" | "corpus") => ({ path: ["places", id, key], owner: name, value: place[key] });
  return (
    <>
      {place.look && <p class="gl-told">{place.look}</p>}
      <dl class="gl-facts">
        <Fact label="Pathos">
          {pathos.length === 0 && "None"}
          {pathos.map((one) => (
            <span key={one.id} class="gl-pathos">
              <Drop name={one.name} />
              {one.name}{" "}
              <Edit
                path={["places", id, "pathos", one.id, "rank"]}
                label={`the Pathos of ${one.name}`}
                value={one.rank}
              >
                {String(one.rank).replace("-", "−")}
              </Edit>
            </span>
          ))}
        </Fact>
        <Fact label="Ethos" edit={edit("ethos")}>
          {String(place.ethos).replace("-", "−")}
        </Fact>
        <Fact label="Corpus" edit={edit("corpus")}>
          {corpusOf(view, place)}
        </Fact>
      </dl>
      {(logos || folds.length > 0) && (
        <small class="muted">
          {logos && `Logos: ${logos}. `}
          {folds.length > 0 && `Kept by a Fold: ${listed(folds)}. `}
        </small>
      )}
      <small class="muted">
        The rules for places <RuleTag rule="pathos" />
      </small>
      {editing && (
        <Opener label="Change anything">{() => <EditValues path={["places", id]} label={name} value={place} />}</Opener>
      )}
    </>
  );
}

export function ThingRow({ thing }: { thing: Thing }): JSX.Element {
  const { view } = useTable<View>();
  const step = presenceOf(thing);
  const keeper = findById(view.figures, thing.keeper || thing.follower)?.name;
  const fading = thing.fading && (keeper ? `${keeper} keeps it.` : `Gone in ${spanOf(thing.fading.hours)}.`);
  const small = { class: "small", hideBlocked: true, hideOdds: true, given: { thing: thing.id } };
  return (
    <li class="card stack tight">
      <p>
        <span class="gl-presence" style={{ filter: `blur(${(6 - step) * 0.7}px)`, opacity: 0.4 + step / 10 }} />
        <b>{thing.name}</b>{" "}
        <small class="muted">
          {stepAt(step).look}. {fading} <RuleTag rule={thing.fading ? "fading" : "presence"} />
        </small>
      </p>
      <div class="row tight">
        {!keeper && <ActionButton action={maintain} {...small} class="small primary" />}
        <ActionButton action={keep} {...small} />
        <ActionButton action={letFade} {...small} />
        <ActionButton action={disturbThing} {...small} />
        <ActionButton action={fold} {...small} />
        <ActionButton action={remove} given={{ what: thing.id }} class="small quiet" />
      </div>
    </li>
  );
}
