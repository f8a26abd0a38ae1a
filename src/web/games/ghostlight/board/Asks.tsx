import type { JSX } from "preact";
import { findById } from "../../../../engine/lists.ts";
import { plural } from "../../../../engine/words.ts";
import { pass } from "../../../../games/ghostlight/actions/acting.ts";
import { bind } from "../../../../games/ghostlight/actions/beings/binding.ts";
import { offer } from "../../../../games/ghostlight/actions/beings/gifts.ts";
import { fight } from "../../../../games/ghostlight/actions/fights/fight.ts";
import { maintain } from "../../../../games/ghostlight/actions/realms/fading.ts";
import { reach } from "../../../../games/ghostlight/actions/realms/world.ts";
import { remove } from "../../../../games/ghostlight/actions/removing.ts";
import { attempt } from "../../../../games/ghostlight/actions/rolls/attempt.ts";
import { EFFECTS } from "../../../../games/ghostlight/state/options.ts";
import type { Obstacle } from "../../../../games/ghostlight/state/scenery.ts";
import { fullIntegrity } from "../../../../games/ghostlight/state/stats.ts";
import {
  type Figure,
  foeOf,
  keepsakeAtStake,
  looseChimeras,
  openObstacles,
  triesLeft,
  type View,
} from "../../../../games/ghostlight/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { Term } from "../../../ui/Term.tsx";
import { useTable } from "../../../ui/table.ts";
import { Move } from "./Move.tsx";

/** A player has the odds on the form, so only the GM is shown the difficulty here. */
function Terms({ obstacle }: { obstacle: Obstacle }): JSX.Element {
  const { view, isGm } = useTable<View>();
  const { id, realm, effect, tries, overcome, difficulty } = obstacle;
  const count = view.storied
    ? `${plural(triesLeft(view), "try", "tries")} left.`
    : tries > 0 && `${plural(tries, "try", "tries")} so far.`;
  return (
    <small class="muted">
      {realm === "world" && `${EFFECTS[effect]}${isGm ? `, difficulty ${view.house.effects[effect]}` : ""}. `}
      {realm === "id" && isGm && (
        <>
          In the Id, difficulty{" "}
          <Edit path={["obstacles", id, "difficulty"]} label="the difficulty" value={difficulty} />.{" "}
        </>
      )}
      {overcome ? <b>Overcome.</b> : count}
    </small>
  );
}

function ObstacleRow({ obstacle }: { obstacle: Obstacle }): JSX.Element {
  const { view } = useTable<View>();
  const { id, name, realm, overcome } = obstacle;
  const spent = view.storied && view.me?.will === 0 && openObstacles(view, "id").length === 0;
  const open = view.me?.elsewhere === false && view.me.realm !== "ego" && openObstacles(view).includes(obstacle);
  return (
    <div class="gl-obstacle" data-overcome={overcome}>
      <div class="grow">
        <h3>{name}</h3>
        <Terms obstacle={obstacle} />
      </div>
      {open && realm === "id" && <Move action={attempt} given={{ against: id }} label="Face it" />}
      {open && realm === "world" && spent && <Move action={pass} label="No Will: let it pass" />}
      {open && realm === "world" && !spent && <Move action={reach} given={{ aim: id }} label="Reach in" />}
      <ActionButton action={remove} given={{ what: id }} class="small quiet" />
    </div>
  );
}

function Threat({ foe }: { foe: Figure }): JSX.Element {
  const { view, sight } = useTable<View>();
  const known = findById(view.beings, foe.id);
  const whole = known ? fullIntegrity(known) : 0;
  const other = { given: { chimera: foe.id }, hideBlocked: !view.me || foe.kind !== "chimera", hideOdds: true };
  return (
    <div class="gl-obstacle gl-threat">
      <div class="grow">
        <h2>{foe.name} means harm</h2>
        {whole > 0 && (
          <small class="muted">
            It has {known?.integrity} of {whole} <Term of="Integrity" /> left.
          </small>
        )}
      </div>
      {!sight.paused && (
        <div class="row tight">
          <Move action={fight} quick class={view.me ? "" : "primary"} hideBlocked />
          <Move action={bind} label="Bind" {...other} />
          <Move action={offer} label="Offer" {...other} />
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

function Keepsake(): JSX.Element | null {
  const thing = keepsakeAtStake(useTable<View>().view);
  if (!thing) return null;
  return (
    <div class="gl-obstacle">
      <h3 class="grow">{thing.name} is fading</h3>
      <Move action={maintain} given={{ thing: thing.id }} label="Renew it" hideBlocked />
    </div>
  );
}

function Pause(): JSX.Element {
  const { view } = useTable<View>();
  const [label, after] = view.resting ? ["Wait for nightfall", "The day goes by…"] : ["Go on", "The night moves on…"];
  if (view.scene.passes >= view.players.length) return <p class="gl-told muted">{after}</p>;
  return <Move action={pass} label={label} />;
}

/** What the scene asks of the ghosts. */
export function Asks(): JSX.Element {
  const { view } = useTable<View>();
  const foe = foeOf(view);
  const isFree = view.me && !foe && !view.story?.scene;
  return (
    <>
      <Stray />
      <Keepsake />
      {view.obstacles.map((obstacle) => (
        <ObstacleRow key={obstacle.id} obstacle={obstacle} />
      ))}
      {isFree && (view.resting || view.lull) && <Pause />}
      {foe && <Threat foe={foe} />}
    </>
  );
}
