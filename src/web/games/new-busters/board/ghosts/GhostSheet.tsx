import type { JSX } from "preact";
import { whyBlocked } from "../../../../../engine/action.ts";
import { findById } from "../../../../../engine/lists.ts";
import { freeTest } from "../../../../../games/new-busters/actions/free-test.ts";
import { absorb, appear, drift, flee, vanish } from "../../../../../games/new-busters/actions/ghosts/goes.ts";
import { haunt } from "../../../../../games/new-busters/actions/ghosts/haunt.ts";
import { putInRoom, remove } from "../../../../../games/new-busters/actions/site/directing.ts";
import { ghostFileOf } from "../../../../../games/new-busters/sheets/convert-ghost.ts";
import type { Ghost } from "../../../../../games/new-busters/state/characters.ts";
import { actionLeft } from "../../../../../games/new-busters/state/derived.ts";
import { hostOf, looseGhosts, powerOf } from "../../../../../games/new-busters/state/ghosts.ts";
import { trueName } from "../../../../../games/new-busters/state/names.ts";
import { FATES } from "../../../../../games/new-busters/state/site.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { SmallActions } from "../../../../ui/ActionLists.tsx";
import { Facts } from "../../../../ui/Card.tsx";
import { EditWhole, editsOf } from "../../../../ui/Edit.tsx";
import { Opener } from "../../../../ui/Opener.tsx";
import { SaveSheet } from "../../../../ui/SheetFile.tsx";
import { useTable } from "../../../../ui/table.ts";
import { GhostBuilder } from "../../builders/GhostBuilder.tsx";
import { Paper, Scores, Stamp } from "../papers.tsx";

/** The GM's own sheet for a ghost, with each thing that it can do a tap away. */
export function GhostSheet({ ghost }: { ghost: Ghost }): JSX.Element {
  const { view, seen } = useTable<View>();
  const { id, name } = ghost;
  const { fate, manifest } = findById(view.sightings, id) ?? {};
  const loose = looseGhosts(view).includes(ghost);
  const host = hostOf(view, id);
  const ready = loose && !whyBlocked(haunt, seen);
  const outcome = fate ? FATES[fate] : ghost.ended ? "Dealt with" : undefined;
  const path = ["hidden", "ghosts", id];
  const facts = {
    Called: ghost.alias,
    Traits: ghost.traits.join(", "),
    Powers: ghost.powers.join(", "),
    Skills: [...ghost.skills, ...ghost.knowledge].map((one) => `${one.name} ${one.rating}`).join(", "),
    Looks: ghost.looks,
    Mood: ghost.mood,
    Wants: ghost.motive,
    Source: ghost.source,
    Notes: ghost.notes,
  };
  return (
    <Paper
      title={name}
      class="nb-classified"
      aside={<Stamp tone={outcome ? "good" : "bad"}>{outcome ?? (manifest ? "Manifest" : "Unseen")}</Stamp>}
    >
      <p>
        Class {ghost.class} {ghost.being}, Power <b>{editsOf(path, ghost, name)("power", "Power", powerOf(ghost))}</b>,
        Action Pool <b>{actionLeft(ghost)}</b>.{" "}
        {ghost.room
          ? `In ${trueName(view, ghost.room)}${host ? `, inside ${trueName(view, host)}` : ""}.`
          : "In your files."}
      </p>
      {ready && (
        <div class="row tight">
          <ActionButton action={appear} given={{ ghost: id }} class="small primary" hideBlocked />
          {ghost.powers.map((power) => (
            <ActionButton
              key={power}
              action={haunt}
              given={{ by: id, power }}
              label={power}
              class="small nb-power"
              hideBlocked
            />
          ))}
          <SmallActions actions={[vanish, absorb, flee]} given={{ ghost: id }} hideBlocked />
          <ActionButton action={drift} given={{ ghost: id }} class="small" label="Move" hideBlocked />
          <ActionButton action={freeTest} given={{ who: id }} class="small" label="Roll a skill" hideBlocked />
        </div>
      )}
      {ready && !manifest && !host && <small class="muted">Most powers need it to manifest first.</small>}
      {(!ghost.room || fate === "fled") && (
        <ActionButton action={putInRoom} given={{ who: id }} class="small" label="Put it on the site" hideBlocked />
      )}
      <details class="more">
        <summary>Its whole sheet</summary>
        <div class="stack">
          <Scores path={path} of={ghost} />
          <Facts class="nb-facts" of={facts} />
          <div class="row tight">
            <Opener label="Revise it" title="Revise a ghost" wide>
              {(close) => <GhostBuilder ghost={ghost} onDone={close} />}
            </Opener>
            <SaveSheet sheet={{ kind: "ghost", data: ghostFileOf(ghost, view) }} />
            <ActionButton action={remove} given={{ what: id }} class="small danger" label="Remove" />
            <EditWhole path={path} label={name} value={ghost} />
          </div>
        </div>
      </details>
    </Paper>
  );
}
