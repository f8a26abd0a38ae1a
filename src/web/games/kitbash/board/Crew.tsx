import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Tone } from "../../../../engine/odds.ts";
import { capitalised } from "../../../../engine/words.ts";
import { clockOff, dismiss, teach } from "../../../../games/kitbash/actions/crew/hiring.ts";
import { nameSpeedSkill } from "../../../../games/kitbash/actions/fight/speed.ts";
import { ATTRIBUTES } from "../../../../games/kitbash/catalogue/terms.ts";
import { isBeyondLimits, sheetOfBuster } from "../../../../games/kitbash/sheets/buster.ts";
import type { Buster } from "../../../../games/kitbash/state/schema.ts";
import { speedOf } from "../../../../games/kitbash/view/fighters.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { CardHead, Chip, Fact, Facts } from "../../../ui/Card.tsx";
import { Edit, EditWhole, editsOf } from "../../../ui/Edit.tsx";
import { mineFirst } from "../../../ui/mine-first.ts";
import { Portrait } from "../../../ui/Portrait.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { Term } from "../../../ui/Term.tsx";
import { useTable } from "../../../ui/table.ts";
import { BusterBust } from "../art/BusterBust.tsx";
import { MakeBuster } from "./SignOn.tsx";

export function Crew(): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  return (
    <section class="stack tight">
      <h2 class="sr-only">The crew</h2>
      {mineFirst(view.busters, seat).map((buster) => (
        <BusterCard key={buster.id} buster={buster} />
      ))}
      {view.busters.length === 0 && <p class="empty">The lockers are empty. Each player takes a buster on joining.</p>}
      {isGm && <MakeBuster label="Make a spare buster" />}
    </section>
  );
}

type Condition = [text: string, tone: Tone, flag?: "out" | "wandDropped" | "losesTurn"];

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
  const edit = editsOf(["busters", buster.id], buster, buster.name);
  const portrait = (
    <Portrait of={buster.id} name={buster.name} editable={mine || isGm}>
      <svg viewBox="-20 -21 42 38" aria-hidden="true">
        <BusterBust />
      </svg>
    </Portrait>
  );
  const opener = (
    <button
      type="button"
      class="button small quiet"
      aria-expanded={open}
      aria-label={`${buster.name}'s sheet`}
      onClick={() => setOpened(!open)}
    >
      Sheet
    </button>
  );
  return (
    <article class="card kb-buster stack tight" data-mine={mine} aria-label={buster.name}>
      <CardHead picture={portrait} aside={opener}>
        <h3>{edit("name")}</h3>
        <small class="muted">{mine ? "You" : buster.seat ? nameOf(buster.seat) : "Off duty"}</small>
      </CardHead>
      <Facts class="kb-counters">
        <Fact label={<Term of="Bump">Bumps</Term>} tone="good">
          {edit("bumps", "Bumps")}
          <small>/{edit("maxBumps", "full Bumps")}</small>
        </Fact>
        <Fact label={<Term of="Cool" />} tone="fair">
          {edit("cool", "Cool")}
          <small>/{edit("maxCool", "full Cool")}</small>
        </Fact>
        <Fact label={<Term of="Stress" />} tone={buster.stress > 0 ? "bad" : "even"}>
          {edit("stress", "Stress")}
        </Fact>
        {editing && (
          <Fact label="Slime" tone="good">
            {edit("slime")}
          </Fact>
        )}
      </Facts>
      {conditions.length > 0 && (
        <p class="row tight">
          {conditions.map(([text, tone, flag]) => (
            <Chip key={text} tone={tone}>
              {flag ? (
                <Edit path={["busters", buster.id, flag]} label={`${buster.name}: ${text.toLowerCase()}`} value={true}>
                  {text}
                </Edit>
              ) : (
                text
              )}
            </Chip>
          ))}
        </p>
      )}
      {open && <Sheet buster={buster} mine={mine} />}
    </article>
  );
}

function Sheet({ buster, mine }: { buster: Buster; mine: boolean }): JSX.Element {
  const { view } = useTable<View>();
  const { id, name, attributes, skills } = buster;
  const path = ["busters", id];
  const attribute = editsOf([...path, "attributes"], attributes, name);
  const rows = Math.max(ATTRIBUTES.length, Math.ceil((ATTRIBUTES.length + skills.length + 2) / 2));
  const given = { buster: id };
  return (
    <>
      <dl class="kb-ratings" style={{ "--rows": rows }}>
        {ATTRIBUTES.map((key) => (
          <Fact key={key} label={<Term of={capitalised(key)} />}>
            {attribute(key, capitalised(key))}
          </Fact>
        ))}
        {skills.map((skill) => (
          <Fact key={skill.id} label={skill.name}>
            +{editsOf([...path, "skills", skill.id], skill, name)("dice", skill.name)}
          </Fact>
        ))}
        <Fact label={<Term of="Pack" />}>+{editsOf(path, buster, name)("pack")}</Fact>
        <Fact label={<Term of="Speed" />}>{speedOf(buster)}</Fact>
      </dl>
      {buster.about && <p class="kb-note">{buster.about}</p>}
      <div class="row tight">
        <SaveSheet sheet={{ kind: "buster", data: sheetOfBuster(buster, view.house) }} class="small quiet" />
        <ActionButton action={teach} given={given} class="small quiet" hideBlocked />
        <ActionButton action={nameSpeedSkill} given={given} class="small quiet" hideBlocked />
        {mine && <ActionButton action={clockOff} class="small quiet" hideBlocked />}
        {!buster.seat && <ActionButton action={dismiss} given={given} class="small danger" />}
        <EditWhole path={path} label={name} value={buster} />
      </div>
    </>
  );
}
