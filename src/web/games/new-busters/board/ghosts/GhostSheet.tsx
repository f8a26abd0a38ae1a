import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyBlocked } from "../../../../../engine/action.ts";
import { findById } from "../../../../../engine/lists.ts";
import { keysOf } from "../../../../../engine/records.ts";
import { capitalised } from "../../../../../engine/words.ts";
import { freeTest } from "../../../../../games/new-busters/actions/crew/free-test.ts";
import { absorb, appear, drift, flee, haunt, vanish } from "../../../../../games/new-busters/actions/ghosts/haunt.ts";
import { putInRoom, remove } from "../../../../../games/new-busters/actions/site/directing.ts";
import { ATTRIBUTES } from "../../../../../games/new-busters/catalogue/skills.ts";
import { actionLeft } from "../../../../../games/new-busters/checks/tests.ts";
import { ghostFileOf } from "../../../../../games/new-busters/sheets/convert.ts";
import { hostOf, looseGhosts, nameOf, powerOf } from "../../../../../games/new-busters/state/lookup.ts";
import type { Ghost } from "../../../../../games/new-busters/state/people.ts";
import { FATES, type View } from "../../../../../games/new-busters/state/schema.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Edit } from "../../../../ui/Edit.tsx";
import { SaveSheet } from "../../../../ui/SheetFile.tsx";
import { useTable } from "../../../../ui/table.ts";
import { GhostBuilder } from "../../builders/GhostBuilder.tsx";
import { Facts, Paper, Stamp } from "../parts.tsx";

/** The GM's own sheet for a ghost, with each thing that it can do a tap away. */
export function GhostSheet({ ghost }: { ghost: Ghost }): JSX.Element {
  const { view, seen, editing, readOnly } = useTable<View>();
  const [revising, setRevising] = useState(false);
  const { id, name } = ghost;
  const { fate, manifest } = findById(view.sightings, id) ?? {};
  const loose = looseGhosts(view).includes(ghost);
  const host = hostOf(view, id);
  const ready = loose && !whyBlocked(haunt, seen);
  const outcome = fate ? FATES[fate] : ghost.ended ? "Dealt with" : undefined;
  const path = ["hidden", "ghosts", id];
  return (
    <Paper
      title={name}
      class="nb-classified"
      aside={<Stamp tone={outcome ? "good" : "bad"}>{outcome ?? (manifest ? "Manifest" : "Unseen")}</Stamp>}
    >
      <p>
        Class {ghost.class} {ghost.being}, Power{" "}
        <b>
          <Edit path={[...path, "power"]} label={`${name}'s Power`} value={ghost.power}>
            {String(powerOf(ghost))}
          </Edit>
        </b>
        , Action Pool <b>{actionLeft(ghost)}</b>.{" "}
        {ghost.room
          ? `In ${nameOf(view, ghost.room)}${host ? `, inside ${nameOf(view, host)}` : ""}.`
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
          {[vanish, absorb, flee].map((action) => (
            <ActionButton key={action.id} action={action} given={{ ghost: id }} class="small" hideBlocked />
          ))}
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
          <dl class="nb-scores">
            {keysOf(ATTRIBUTES).map((key) => (
              <div key={key}>
                <dt>{capitalised(key)}</dt>
                <dd>
                  <Edit path={[...path, "attributes", key]} label={`${name}'s ${key}`} value={ghost.attributes[key]} />
                </dd>
              </div>
            ))}
          </dl>
          <Facts
            rows={Object.entries({
              Called: ghost.alias,
              Traits: ghost.traits.join(", "),
              Powers: ghost.powers.join(", "),
              Skills: [...ghost.skills, ...ghost.knowledge].map((one) => `${one.name} ${one.rating}`).join(", "),
              Looks: ghost.looks,
              Mood: ghost.mood,
              Wants: ghost.motive,
              Source: ghost.source,
              Notes: ghost.notes,
            }).filter(([, text]) => text)}
          />
          <div class="row tight">
            {!readOnly && (
              <button type="button" class="button small" onClick={() => setRevising(true)}>
                Revise it
              </button>
            )}
            <SaveSheet sheet={{ kind: "ghost", data: ghostFileOf(ghost, view) }} />
            <ActionButton action={remove} given={{ what: id }} class="small danger" label="Remove" />
            {editing && (
              <Edit path={path} label={name} value={ghost}>
                Everything else
              </Edit>
            )}
          </div>
        </div>
      </details>
      {revising && <GhostBuilder ghost={ghost} onClose={() => setRevising(false)} />}
    </Paper>
  );
}
