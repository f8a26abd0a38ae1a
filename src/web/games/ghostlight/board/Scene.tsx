import type { JSX } from "preact";
import { findById } from "../../../../engine/lists.ts";
import { plural } from "../../../../engine/words.ts";
import { pass } from "../../../../games/ghostlight/actions/acting.ts";
import { bind, isRipe } from "../../../../games/ghostlight/actions/beings/binding.ts";
import { offer } from "../../../../games/ghostlight/actions/beings/gifts.ts";
import { fight } from "../../../../games/ghostlight/actions/fights/fight.ts";
import { reach } from "../../../../games/ghostlight/actions/realms/world.ts";
import { remove } from "../../../../games/ghostlight/actions/removing.ts";
import { attempt } from "../../../../games/ghostlight/actions/rolls/attempt.ts";
import { EFFECTS } from "../../../../games/ghostlight/state/options.ts";
import type { Obstacle } from "../../../../games/ghostlight/state/scenery.ts";
import { isAway } from "../../../../games/ghostlight/state/stats.ts";
import { keptBy, placeFor, thingsHere } from "../../../../games/ghostlight/state/whereabouts.ts";
import {
  type Figure,
  foeOf,
  looseChimeras,
  openObstacles,
  triesLeft,
  type View,
} from "../../../../games/ghostlight/view/view.ts";
import { Here } from "../../../story/Here.tsx";
import { ActionButton } from "../../../ui/Action.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { useTable } from "../../../ui/table.ts";
import { BeingCard } from "./BeingCard.tsx";
import { PlaceFacts } from "./PlaceFacts.tsx";
import { ThingRow } from "./ThingRow.tsx";

function ObstacleRow({ obstacle }: { obstacle: Obstacle }): JSX.Element {
  const { view } = useTable<View>();
  const { id, name, realm, effect, tries, overcome } = obstacle;
  const spent = view.storied && view.me?.will === 0 && view.obstacles.length === 1;
  const open = view.me?.elsewhere === false && view.me.realm !== "ego" && openObstacles(view).includes(obstacle);
  const count = view.storied
    ? `${plural(triesLeft(view), "try", "tries")} left.`
    : tries > 0 && `${plural(tries, "try", "tries")} so far.`;
  return (
    <div class="gl-obstacle" data-overcome={overcome}>
      <div class="grow">
        <h3>{name}</h3>
        <small class="muted">
          {realm === "id" ? (
            <>
              In the Id, difficulty{" "}
              <Edit path={["obstacles", id, "difficulty"]} label="the difficulty" value={obstacle.difficulty} />
            </>
          ) : (
            `In the World: ${EFFECTS[effect].toLowerCase()}, difficulty ${view.house.effects[effect]}`
          )}
          . {overcome ? <b>Overcome.</b> : count}
        </small>
      </div>
      {open && realm === "id" && (
        <ActionButton action={attempt} given={{ against: id }} label="Face it" class="primary" />
      )}
      {open && realm === "world" && spent && (
        <ActionButton action={pass} label="No Will: let it pass" class="primary" />
      )}
      {open && realm === "world" && !spent && (
        <ActionButton action={reach} given={{ aim: id }} label="Reach in" class="primary" />
      )}
      <ActionButton action={remove} given={{ what: id }} class="small quiet" />
    </div>
  );
}

function Threat({ foe }: { foe: Figure }): JSX.Element {
  const { view, sight } = useTable<View>();
  const ripe = view.me !== undefined && isRipe(view, view.me, foe.id);
  const integrity = findById(view.beings, foe.id)?.integrity;
  const other = { given: { chimera: foe.id }, hideBlocked: !view.me || foe.kind !== "chimera", hideOdds: true };
  return (
    <div class="gl-obstacle">
      <h3 class="grow">
        {foe.name} means harm {integrity ? <small class="muted">Integrity {integrity}</small> : null}
      </h3>
      {!sight.paused && (
        <div class="row tight">
          <ActionButton action={fight} quick class={ripe ? "" : "primary"} hideBlocked />
          <ActionButton action={bind} label="Bind" class={ripe ? "primary" : ""} {...other} />
          <ActionButton action={offer} label="Offer" {...other} />
        </div>
      )}
    </div>
  );
}

/** A story's harmless chimera, which is another way through its scene. */
function Stray(): JSX.Element | null {
  const { view } = useTable<View>();
  const [stray] = view.me && view.storied && openObstacles(view).length > 0 ? looseChimeras(view, view.me) : [];
  if (!stray || stray.hostile) return null;
  return (
    <div class="gl-obstacle">
      <h3 class="grow">Win over {stray.name}</h3>
      <ActionButton action={offer} given={{ chimera: stray.id }} label="Offer" hideBlocked />
    </div>
  );
}

function Resting(): JSX.Element {
  const { view } = useTable<View>();
  if (view.scene.passes >= view.players.length) return <p class="gl-told muted">The day goes by…</p>;
  return <ActionButton action={pass} label="Wait for nightfall" class="primary" />;
}

function Lull(): JSX.Element {
  const { view } = useTable<View>();
  if (view.scene.passes >= view.players.length) return <p class="gl-told muted">The night moves on…</p>;
  return <ActionButton action={pass} label="Go on" class="primary" />;
}

/** What has just been told and what it asks of the ghosts, as a page of ink. */
export function Page(): JSX.Element {
  const { view, isGm } = useTable<View>();
  const { title, before, told } = view.scene;
  const foe = foeOf(view);
  const isFree = view.me && !foe && !view.story?.scene;
  return (
    <section class="stack tight gl-page">
      {before && <p class="gl-told gl-before muted">{before}</p>}
      {view.staged ? <Here /> : <h2>{title || "Before the first scene"}</h2>}
      {told ? (
        <p class="gl-told">{told}</p>
      ) : (
        !title && (
          <p class="gl-told muted">
            {isGm ? "Set a scene when the ghosts are ready." : "The GM has not set a scene yet."}
          </p>
        )
      )}
      <Stray />
      {view.obstacles.map((obstacle) => (
        <ObstacleRow key={obstacle.id} obstacle={obstacle} />
      ))}
      {isFree && view.resting && <Resting />}
      {isFree && view.lull && <Lull />}
      {foe && <Threat foe={foe} />}
    </section>
  );
}

/** The beings and things in the scene, foes first. */
export function Company(): JSX.Element {
  const { view, isGm } = useTable<View>();
  // A far-off artifact is shown to those who can fetch it or say where it is.
  const sought = view.beings.filter((being) => isAway(being) && (isGm || being.bond?.ghost === view.me?.id));
  const beings = view.figures
    .filter(({ id, ghost, elsewhere }) => !ghost && (!elsewhere || findById(sought, id)))
    .sort((a, b) => Number(b.hostile) - Number(a.hostile));
  const things = [...new Set([...thingsHere(view), ...(view.me ? keptBy(view, view.me) : [])])];
  return (
    <>
      {beings.map((figure) => (
        <BeingCard key={figure.id} figure={figure} />
      ))}
      {things.length > 0 && (
        <ul class="plain stack tight" aria-label="Things in the Id">
          {things.map((thing) => (
            <ThingRow key={thing.id} thing={thing} />
          ))}
        </ul>
      )}
    </>
  );
}

export function Surroundings(): JSX.Element | null {
  const { view } = useTable<View>();
  const place = placeFor(view);
  if (!place) return null;
  return (
    <section class="card stack tight" aria-label="This place">
      <h2 class="eyebrow">{place.name}</h2>
      <PlaceFacts place={place} />
    </section>
  );
}
