import type { JSX } from "preact";
import { formOf } from "../../../../../engine/action.ts";
import { findById } from "../../../../../engine/lists.ts";
import { GM } from "../../../../../engine/seat.ts";
import { listed, signed } from "../../../../../engine/words.ts";
import { attack } from "../../../../../games/new-busters/actions/fight/attack.ts";
import { letGo } from "../../../../../games/new-busters/actions/fight/stream.ts";
import { declare, pass, stopFight } from "../../../../../games/new-busters/actions/fight/turn-actions.ts";
import { radio } from "../../../../../games/new-busters/actions/gear/radios.ts";
import { dictate } from "../../../../../games/new-busters/actions/ghosts/puppets.ts";
import { pointOut } from "../../../../../games/new-busters/actions/site/legwork.ts";
import { whyUnable } from "../../../../../games/new-busters/state/condition.ts";
import { heldBy } from "../../../../../games/new-busters/state/ghosts.ts";
import { nameOf } from "../../../../../games/new-busters/state/names.ts";
import { acting, declaring, seatFor } from "../../../../../games/new-busters/state/order.ts";
import { busterAt } from "../../../../../games/new-busters/state/roster.ts";
import { INTENTS } from "../../../../../games/new-busters/state/schema.ts";
import { fightStep, planInWords } from "../../../../../games/new-busters/view/fight-advice.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { SmallActions, Tools } from "../../../../ui/ActionLists.tsx";
import { Edit } from "../../../../ui/Edit.tsx";
import { Marked } from "../../../../ui/Term.tsx";
import { useTable } from "../../../../ui/table.ts";
import { EffectChips } from "../effects.tsx";
import { Drawer, Paper } from "../papers.tsx";
import { Apparition } from "./Apparition.tsx";
import { CaptureStrip } from "./CaptureStrip.tsx";
import { NextStep } from "./NextStep.tsx";
import { OtherDeeds } from "./OtherDeeds.tsx";

export function Fight(): JSX.Element {
  const { view, seat, isGm, readOnly, sight, nameOf: seatName } = useTable<View>();
  const { turn = 0, pass: round = 0, foes = [] } = view.fight ?? {};
  const buster = busterAt(view, seat);
  const waiting = declaring(view);
  const place = waiting ?? acting(view);
  // While an action is under way, its question or its dice are all that there is to do.
  const { paused } = sight;
  const mine = place && !paused && seatFor(view, place.id) === seat;
  const who = mine && buster ? "Your" : `${nameOf(view, place?.id ?? null)}'s`;
  const awaited = paused?.on.map((one) => (one === seat ? "you" : one === GM ? "the GM" : seatName(one))) ?? [];
  const title = place && !paused ? `${who} ${waiting ? "plan" : "go"}` : `Waiting for ${listed(awaited) || "the dice"}`;
  const given = { who: place?.id };
  const step = mine && buster && !readOnly ? fightStep(view, buster) : undefined;
  const unable = buster && whyUnable(view, buster);
  return (
    <>
      {view.sightings
        .filter(({ id, fate, seen }) => foes.includes(id) && (seen || !fate))
        .map((one) =>
          one.fate ? <Apparition key={one.id} sighting={one} /> : <CaptureStrip key={one.id} sighting={one} />,
        )}
      <Paper class={mine ? "nb-now" : ""} title={title}>
        {unable && <p>{unable}</p>}
        {step && <NextStep step={step} />}
        {waiting && !paused && (mine || isGm) && <Plans but={step?.input?.deed} />}
        {!waiting && buster && step && !heldBy(view, buster) && (
          <Drawer name="fight" label="Other things to try">
            <OtherDeeds buster={buster} step={step} />
          </Drawer>
        )}
        {buster && <Tools actions={[step?.action === letGo ? pass : letGo, pointOut, radio]} />}
        {isGm && (
          <div class="row tight">
            {!paused && <ActionButton action={dictate} given={given} class="small primary" hideBlocked />}
            {!paused && <SmallActions actions={[attack, pass]} given={given} hideBlocked />}
            <ActionButton action={stopFight} class="small" />
          </div>
        )}
        <div>
          <small class="muted">
            <Marked text={`By initiative, in turn ${turn}, round ${round}:`} />
          </small>
          <Order />
        </div>
      </Paper>
    </>
  );
}

function Plans({ but }: { but: unknown }): JSX.Element {
  const { view, seen, isGm } = useTable<View>();
  const { deed } = formOf(declare, seen);
  const who = declaring(view)?.id;
  const buster = findById(view.busters, who);
  const open = "choices" in deed ? deed.choices.filter(({ value, blocked }) => !blocked && value !== but) : [];
  return (
    <div class="row tight">
      {open.map(({ value }) => (
        <ActionButton
          key={value}
          action={declare}
          given={{ who: isGm ? who : undefined, deed: value }}
          label={planInWords(view, buster, value)}
          class={!buster && value === "power" ? "small primary" : "small"}
        />
      ))}
    </div>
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
                ? "no go left"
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
