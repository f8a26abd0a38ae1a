import type { JSX } from "preact";
import { findById } from "../../../../../engine/lists.ts";
import { listed } from "../../../../../engine/words.ts";
import { night } from "../../../../../games/new-busters/actions/crew/recovery.ts";
import { startFight } from "../../../../../games/new-busters/actions/fight/turn-actions.ts";
import { freeTest } from "../../../../../games/new-busters/actions/free-test.ts";
import { gearTrouble } from "../../../../../games/new-busters/actions/gear/breakdowns.ts";
import { dictate } from "../../../../../games/new-busters/actions/ghosts/puppets.ts";
import { closeJob } from "../../../../../games/new-busters/actions/site/cases.ts";
import {
  cancelEffect,
  harm,
  narration,
  newScene,
  putInRoom,
  remove,
  wait,
} from "../../../../../games/new-busters/actions/site/directing.ts";
import { addThing, taint } from "../../../../../games/new-busters/actions/site/staging.ts";
import { effectOn, secretOn } from "../../../../../games/new-busters/state/condition.ts";
import { ghostOf, looseGhosts } from "../../../../../games/new-busters/state/ghosts.ts";
import { fatesOwed } from "../../../../../games/new-busters/state/job.ts";
import { nameOf, trueName } from "../../../../../games/new-busters/state/names.ts";
import { allRooms, bookAt } from "../../../../../games/new-busters/state/script.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { AddPart } from "../../../../story/gm/AddPart.tsx";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Tools } from "../../../../ui/ActionLists.tsx";
import { Opener } from "../../../../ui/Opener.tsx";
import { useTable } from "../../../../ui/table.ts";
import { effectText } from "../effects.tsx";
import { Paper } from "../papers.tsx";
import { GhostSheet } from "./GhostSheet.tsx";

/** The GM's side of a job. */
export function Directing(): JSX.Element {
  const { view, readOnly } = useTable<View>();
  const ghosts = looseGhosts(view);
  const secret = view.hidden?.effects ?? [];
  // Where the table sees a part of a secret effect, the secret one tells more.
  const effects = [...view.effects.filter(({ on, kind }) => !secretOn(view, on, kind)), ...secret];
  const residues = view.hidden?.spots.filter(({ id, residue }) => residue > 0 && !findById(allRooms(view), id)) ?? [];
  const owed = view.busters
    .flatMap(({ gear }) => gear)
    .filter(({ quirks }) => quirks.includes("This looks like a job for…"));
  const fates = fatesOwed(view);
  const done = fates.length > 0 && fates.every(Boolean);
  return (
    <>
      {ghosts.map((ghost) => (
        <GhostSheet key={ghost.id} ghost={ghost} />
      ))}
      <Paper title="Run the job">
        {ghosts.length + fates.length === 0 && <p class="muted">No ghost is here yet. Add one under Ghosts.</p>}
        <div class="row tight">
          {!view.fight && <ActionButton action={dictate} class="small primary" hideBlocked />}
          <ActionButton action={startFight} class="small primary" hideBlocked />
          {!readOnly && (
            <Opener label="Add a room, a person or a clue" title="Add to the story">
              {(close) => <AddPart place={bookAt(view)?.get("places", view.story?.here)} onDone={close} />}
            </Opener>
          )}
          <ActionButton action={closeJob} class={done ? "primary" : "small"} hideBlocked />
        </div>
        <Tools actions={[narration, newScene, freeTest]} />
        <details class="more">
          <summary>More tools</summary>
          <Tools actions={[addThing, taint, putInRoom, harm, gearTrouble, wait, night, remove]} />
        </details>
        {owed.map(({ id }) => (
          <p key={id} class="nb-secret">
            Speak up whenever {nameOf(view, id)} is the perfect tool.
          </p>
        ))}
        {residues.length > 0 && (
          <small class="muted">
            Residue: {listed(residues.map(({ id, residue }) => `${nameOf(view, id)} (${residue})`))}.
          </small>
        )}
        {effects.length > 0 && (
          <ul class="plain nb-ledger" aria-label="In effect">
            {effects.map((effect) => (
              <li key={effect.id}>
                <span>{`${ghostOf(view, effect.on)?.name ?? trueName(view, effect.on)}: ${effectText(effect)}${effectOn(view, effect.on, effect.kind) ? "" : " (secret)"}`}</span>
                <ActionButton action={cancelEffect} given={{ effect: effect.id }} class="small" label="End" />
              </li>
            ))}
          </ul>
        )}
      </Paper>
    </>
  );
}
