import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../../../engine/words.ts";
import { clockOff, dismiss, teach } from "../../../../games/kitbash/actions/crew/hiring.ts";
import { nameSpeedSkill } from "../../../../games/kitbash/actions/fight/speed.ts";
import { ATTRIBUTES } from "../../../../games/kitbash/catalogue/terms.ts";
import { isBeyondLimits, sheetOfBuster } from "../../../../games/kitbash/sheets/buster.ts";
import type { Buster } from "../../../../games/kitbash/state/schema.ts";
import { speedOf } from "../../../../games/kitbash/view/fighters.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { Portrait } from "../../../ui/Portrait.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { useTable } from "../../../ui/table.ts";
import { BusterBust } from "../art/Figure.tsx";
import { MakeBuster } from "./SignOn.tsx";

export function Crew(): JSX.Element {
  const { view, seat, isGm, readOnly } = useTable<View>();
  const mineFirst = view.busters.toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
  return (
    <section class="stack tight">
      <h2 class="sr-only">The crew</h2>
      {mineFirst.map((buster) => (
        <BusterCard key={buster.id} buster={buster} />
      ))}
      {view.busters.length === 0 && <p class="empty">The lockers are empty. Each player takes a buster on joining.</p>}
      {isGm && !readOnly && <MakeBuster label="Make a spare buster" />}
    </section>
  );
}

type Condition = [text: string, tone: string, flag?: "out" | "wandDropped" | "losesTurn"];

function conditionsOf(view: View, buster: Buster): Condition[] {
  const held = view.ghosts.find(({ id }) => id === buster.lasso?.ghost);
  const all: [holds: unknown, ...Condition][] = [
    [buster.out, "Out of the scene", "bad", "out"],
    [held, `Holding ${held?.name}`, "poor"],
    [buster.slime, `Slimed −${buster.slime}`, "good"],
    [buster.wandDropped, "Wand dropped", "bad", "wandDropped"],
    [buster.losesTurn, "Loses a turn", "bad", "losesTurn"],
    [isBeyondLimits(buster, view.house), "Beyond the usual limits", "fair"],
  ];
  return all.filter(([holds]) => holds).map(([, ...condition]) => condition);
}

function BusterCard({ buster }: { buster: Buster }): JSX.Element {
  const { view, seat, isGm, editing, nameOf } = useTable<View>();
  const mine = seat !== "" && buster.seat === seat;
  const [opened, setOpened] = useState<boolean>();
  const open = editing || (opened ?? mine);
  const conditions = conditionsOf(view, buster);
  const edit = (
    key: "name" | "bumps" | "maxBumps" | "cool" | "maxCool" | "stress" | "slime",
    label: string,
  ): JSX.Element => <Edit path={["busters", buster.id, key]} label={`${buster.name}'s ${label}`} value={buster[key]} />;
  return (
    <article class="card kb-buster stack tight" data-mine={mine} aria-label={buster.name}>
      <header>
        <Portrait of={buster.id} name={buster.name} editable={mine || isGm}>
          <svg viewBox="-20 -21 42 38" aria-hidden="true">
            <BusterBust />
          </svg>
        </Portrait>
        <div class="grow">
          <h3>{edit("name", "name")}</h3>
          <small class="muted">{mine ? "You" : buster.seat ? nameOf(buster.seat) : "Off duty"}</small>
        </div>
        <button
          type="button"
          class="button small quiet"
          aria-expanded={open}
          aria-label={`${buster.name}'s sheet`}
          onClick={() => setOpened(!open)}
        >
          Sheet
        </button>
      </header>
      <dl class="kb-counters">
        <div data-tone="good">
          <dt>Bumps</dt>
          <dd>
            {edit("bumps", "Bumps")}
            <small>/{edit("maxBumps", "full Bumps")}</small>
          </dd>
        </div>
        <div data-tone="fair">
          <dt>Cool</dt>
          <dd>
            {edit("cool", "Cool")}
            <small>/{edit("maxCool", "full Cool")}</small>
          </dd>
        </div>
        <div data-tone={buster.stress > 0 ? "bad" : "even"}>
          <dt>Stress</dt>
          <dd>{edit("stress", "Stress")}</dd>
        </div>
        {editing && (
          <div data-tone="good">
            <dt>Slime</dt>
            <dd>{edit("slime", "slime")}</dd>
          </div>
        )}
      </dl>
      {conditions.length > 0 && (
        <p class="row tight">
          {conditions.map(([text, tone, flag]) => (
            <span key={text} class="chip" data-tone={tone}>
              {flag ? (
                <Edit path={["busters", buster.id, flag]} label={`${buster.name}: ${text.toLowerCase()}`} value={true}>
                  {text}
                </Edit>
              ) : (
                text
              )}
            </span>
          ))}
        </p>
      )}
      {open && <Sheet buster={buster} mine={mine} />}
    </article>
  );
}

function Sheet({ buster, mine }: { buster: Buster; mine: boolean }): JSX.Element {
  const { view, editing } = useTable<View>();
  const path = ["busters", buster.id];
  return (
    <>
      <dl
        class="kb-ratings"
        style={{ "--rows": Math.max(ATTRIBUTES.length, Math.ceil((ATTRIBUTES.length + buster.skills.length + 2) / 2)) }}
      >
        {ATTRIBUTES.map((key) => (
          <div key={key}>
            <dt>{capitalised(key)}</dt>
            <dd>
              <Edit
                path={[...path, "attributes", key]}
                label={`${buster.name}'s ${capitalised(key)}`}
                value={buster.attributes[key]}
              />
            </dd>
          </div>
        ))}
        {buster.skills.map(({ id, name, dice }) => (
          <div key={id} class="muted">
            <dt>{name}</dt>
            <dd>
              +<Edit path={[...path, "skills", id, "dice"]} label={`${buster.name}'s ${name}`} value={dice} />
            </dd>
          </div>
        ))}
        <div class="muted">
          <dt>Pack</dt>
          <dd>
            +<Edit path={[...path, "pack"]} label={`${buster.name}'s pack`} value={buster.pack} />
          </dd>
        </div>
        <div class="muted">
          <dt>Speed</dt>
          <dd>{speedOf(buster)}</dd>
        </div>
      </dl>
      {buster.about && <p class="kb-note">{buster.about}</p>}
      <div class="row tight">
        <SaveSheet sheet={{ kind: "buster", data: sheetOfBuster(buster, view.house) }} class="small quiet" />
        <ActionButton action={teach} given={{ buster: buster.id }} class="small quiet" hideBlocked />
        <ActionButton action={nameSpeedSkill} given={{ buster: buster.id }} class="small quiet" hideBlocked />
        {mine && <ActionButton action={clockOff} class="small quiet" hideBlocked />}
        {!buster.seat && <ActionButton action={dismiss} given={{ buster: buster.id }} class="small danger" />}
        {editing && (
          <Edit path={path} label={buster.name} value={buster}>
            Everything else
          </Edit>
        )}
      </div>
    </>
  );
}
