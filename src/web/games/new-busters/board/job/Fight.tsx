import type { JSX } from "preact";
import { formOf, whyBlocked } from "../../../../../engine/action.ts";
import { findById } from "../../../../../engine/lists.ts";
import { GM } from "../../../../../engine/seat.ts";
import { listed, signed } from "../../../../../engine/words.ts";
import { attack } from "../../../../../games/new-busters/actions/fight/attack.ts";
import { targetsOf, whyCannot } from "../../../../../games/new-busters/actions/fight/intents.ts";
import { contain, letGo, powerUp } from "../../../../../games/new-busters/actions/fight/stream.ts";
import { isClosing, openTrap, trap } from "../../../../../games/new-busters/actions/fight/trap.ts";
import { declare, pass, stopFight } from "../../../../../games/new-busters/actions/fight/turn-actions.ts";
import { freeTest } from "../../../../../games/new-busters/actions/free-test.ts";
import { improvise } from "../../../../../games/new-busters/actions/gear/improvising.ts";
import { radio } from "../../../../../games/new-busters/actions/gear/radios.ts";
import { dictate } from "../../../../../games/new-busters/actions/ghosts/puppets.ts";
import { go, pointOut } from "../../../../../games/new-busters/actions/site/legwork.ts";
import { layToRest, restable } from "../../../../../games/new-busters/actions/site/peace.ts";
import type { Buster } from "../../../../../games/new-busters/state/characters.ts";
import { heldBy } from "../../../../../games/new-busters/state/ghosts.ts";
import { nameOf } from "../../../../../games/new-busters/state/names.ts";
import { acting, declaring, seatFor } from "../../../../../games/new-busters/state/order.ts";
import { busterAt } from "../../../../../games/new-busters/state/roster.ts";
import { INTENTS, type Intent } from "../../../../../games/new-busters/state/schema.ts";
import type { View } from "../../../../../games/new-busters/view.ts";
import { ActionButton, ActionForm } from "../../../../ui/Action.tsx";
import { SmallActions, Tools } from "../../../../ui/ActionLists.tsx";
import { Edit } from "../../../../ui/Edit.tsx";
import { useTable } from "../../../../ui/table.ts";
import { EffectChips } from "../effects.tsx";
import { Paper } from "../papers.tsx";
import { CaptureStrip } from "./CaptureStrip.tsx";
import { Kit } from "./Legwork.tsx";

export function Fight(): JSX.Element {
  const { view, seat, isGm, sight, nameOf: seatName } = useTable<View>();
  const { turn = 0, pass: round = 0, foes = [] } = view.fight ?? {};
  const buster = busterAt(view, seat);
  const waiting = declaring(view);
  const place = waiting ?? acting(view);
  // While an action is under way, its question or its dice are all that there is to do.
  const { paused } = sight;
  const mine = place && !paused && seatFor(view, place.id) === seat;
  const who = mine && buster ? "Your" : `${nameOf(view, place?.id ?? null)}'s`;
  const awaited = paused?.on.map((one) => (one === seat ? "you" : one === GM ? "the GM" : seatName(one))) ?? [];
  const title =
    place && !paused ? `${who} ${waiting ? "declaration" : "go"}` : `Waiting for ${listed(awaited) || "the dice"}`;
  const given = { who: place?.id };
  return (
    <>
      {view.sightings
        .filter(({ id, fate }) => foes.includes(id) && !fate)
        .map((sighting) => (
          <CaptureStrip key={sighting.id} sighting={sighting} />
        ))}
      <Paper
        class={mine ? "nb-now" : ""}
        title={title}
        aside={<span class="eyebrow">{`Turn ${turn}, pass ${round}`}</span>}
      >
        {waiting && !paused && (mine || isGm) && <Declarations />}
        {!waiting && buster && mine && <Go buster={buster} />}
        {buster && <Tools actions={[letGo, pointOut, radio]} />}
        <Order />
        {isGm && (
          <div class="row tight">
            {!paused && <ActionButton action={dictate} given={given} class="small primary" hideBlocked />}
            {!paused && <SmallActions actions={[attack, pass]} given={given} hideBlocked />}
            <ActionButton action={stopFight} class="small" />
          </div>
        )}
      </Paper>
    </>
  );
}

function Declarations(): JSX.Element {
  const { view, seen, isGm } = useTable<View>();
  const { deed } = formOf(declare, seen);
  const buster = findById(view.busters, declaring(view)?.id);
  const open = "choices" in deed ? deed.choices.filter(({ blocked }) => !blocked) : [];
  const wishes = buster ? [!whyCannot(view, buster, "trap") && "trap", "pack", "contain", "move", "other"] : ["power"];
  const likeliest = wishes.find((wish) => open.some(({ value }) => value === wish));
  const pleading = buster && restable(view, buster).length > 0;
  return (
    <div class="nb-deeds">
      {open.map(({ value, label }) => (
        <ActionButton
          key={value}
          action={declare}
          given={{ who: isGm ? declaring(view)?.id : undefined, deed: value }}
          label={pleading && value === "other" ? "Talk to it, or something else" : label}
          class={value === likeliest ? "primary" : ""}
        />
      ))}
    </div>
  );
}

function Go({ buster }: { buster: Buster }): JSX.Element {
  const { view, seen } = useTable<View>();
  const sole = (deed: Intent): { ghost: string } | undefined => {
    const [target, another] = targetsOf(view, buster, deed);
    return target && !another ? { ghost: target.value } : undefined;
  };
  const held = findById(view.sightings, targetsOf(view, buster, "trap")[0]?.value);
  const canTrap = !whyBlocked(trap, seen);
  if (heldBy(view, buster)) return <ActionButton action={pass} class="primary" label="Hold on" />;
  return (
    <>
      {canTrap && (
        <ActionForm
          action={trap}
          given={sole("trap")}
          label={held && isClosing(view, held) ? "Close the trap" : "Throw the trap"}
        />
      )}
      {!canTrap && !whyBlocked(contain, seen) && <ActionForm action={contain} given={sole("contain")} />}
      <div class="nb-deeds">
        <ActionButton action={powerUp} class="primary" hideBlocked />
        <ActionButton action={layToRest} class="primary" hideBlocked quick />
        {canTrap && <ActionButton action={contain} hideBlocked />}
        <Kit buster={buster} hideBlocked />
      </div>
      <Tools actions={[attack, go, freeTest, improvise, openTrap, pass]} />
    </>
  );
}

function Order(): JSX.Element {
  const { view, editing } = useTable<View>();
  const current = declaring(view) ?? acting(view);
  return (
    <ol class="plain nb-order" aria-label="Initiative, fastest first">
      {view.fight?.order.map((place) => {
        const { id, score, declared, target, modifier, done } = place;
        const name = nameOf(view, id);
        return (
          <li key={id} aria-current={place === current} data-done={done || score <= 0}>
            <b>
              <Edit path={["fight", "order", id, "score"]} label={`${name}'s initiative`} value={score}>
                {score > 0 ? String(score) : "–"}
              </Edit>
            </b>
            <span class="grow">
              {name} <EffectChips on={id} />
            </span>
            {(modifier !== 0 || editing) && (
              <Edit path={["fight", "order", id, "modifier"]} label={`${name}'s modifier`} value={modifier}>
                {`TN ${signed(modifier)}`}
              </Edit>
            )}
            <small>
              {score <= 0
                ? "no pass left"
                : done
                  ? "done"
                  : declared && `${INTENTS[declared]}${target ? `: ${nameOf(view, target)}` : ""}`}
            </small>
          </li>
        );
      })}
    </ol>
  );
}
