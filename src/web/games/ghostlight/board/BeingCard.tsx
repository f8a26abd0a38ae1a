import type { JSX } from "preact";
import type { Action } from "../../../../engine/action.ts";
import { findById } from "../../../../engine/lists.ts";
import { listed } from "../../../../engine/words.ts";
import { forge } from "../../../../games/ghostlight/actions/beings/artifact.ts";
import { dismiss, grow, remove } from "../../../../games/ghostlight/actions/beings/bestiary.ts";
import { bind, breakBond, feed, offer } from "../../../../games/ghostlight/actions/beings/binding.ts";
import { enterCairn } from "../../../../games/ghostlight/actions/beings/cairn.ts";
import { seek, stow } from "../../../../games/ghostlight/actions/beings/fetching.ts";
import { command, expel, release } from "../../../../games/ghostlight/actions/beings/keeping.ts";
import { hunt, pursue } from "../../../../games/ghostlight/actions/fights/pursuit.ts";
import { returnToId } from "../../../../games/ghostlight/actions/realms/moving.ts";
import { attempt } from "../../../../games/ghostlight/actions/rolls/attempt.ts";
import { sheetOfBeing } from "../../../../games/ghostlight/sheets/being.ts";
import { type Being, ruleFor } from "../../../../games/ghostlight/state/being.ts";
import type { State } from "../../../../games/ghostlight/state/state.ts";
import {
  beingIntensity,
  egoPenalty,
  fullIntegrity,
  leashOf,
  unspent,
} from "../../../../games/ghostlight/state/stats.ts";
import { outOf } from "../../../../games/ghostlight/view/standing.ts";
import type { Figure, View } from "../../../../games/ghostlight/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Edit, EditValues } from "../../../ui/Edit.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { Track } from "../../../ui/Track.tsx";
import { useTable } from "../../../ui/table.ts";
import { tintsOf } from "../art/Realms.tsx";
import { Drop, Shape } from "../art/Shape.tsx";
import { Fact, Opener, Stimuli } from "./parts.tsx";

const DEALINGS: Action<State, View, unknown>[] = [
  expel,
  bind,
  offer,
  feed,
  breakBond,
  command,
  stow,
  seek,
  forge,
  release,
];
const BONDS = { forced: "bound by force to", symbiotic: "bound willingly to", artifact: "an artifact of" };

export function standingOf(view: View, { id, kind, bond, room, hostile, fled, follows, elsewhere }: Figure): string {
  const nameOf = (id: string): string => findById(view.figures, id)?.name ?? "a ghost";
  const visitors = view.figures.filter(({ ghost }) => ghost?.cairn === id).map(({ name }) => name);
  const parts = [
    kind === "power" ? "A great spectre, beyond stats" : `A ${kind}`,
    bond && `${BONDS[bond.kind]} ${nameOf(bond.ghost)}`,
    room && `in ${nameOf(room)}'s Ego`,
    follows && `following ${nameOf(follows)}`,
    visitors.length > 0 && `with ${listed(visitors)} inside`,
    elsewhere && "out of reach",
    fled ? "fled" : hostile && "hostile",
  ];
  return parts.filter(Boolean).join(", ");
}

function Stats({ being }: { being: Being }): JSX.Element | null {
  const { id, name, kind, bond } = being;
  const edit = (key: "will" | "vitality") => ({ path: ["beings", id, key], owner: name, value: being[key] });
  if (kind === "power" || kind === "cairn") return null;
  return (
    <div class="gl-tracks">
      <Track label="Integrity" value={being.integrity} max={fullIntegrity(being)} tone="bad">
        <Edit path={["beings", id, "integrity"]} label={`${name}'s Integrity`} value={being.integrity} />
      </Track>
      <dl class="gl-facts">
        <Fact label="Intensity">{beingIntensity(being)}</Fact>
        {kind === "spectre" && (
          <>
            <Fact label="Will" edit={edit("will")}>
              {being.will}
            </Fact>
            <Fact label="Vitality" edit={edit("vitality")}>
              {being.vitality}
            </Fact>
          </>
        )}
        {bond && <Fact label="Leash">{leashOf(being)} m</Fact>}
        {bond && bond.metres > 0 && (
          <Fact
            label={bond.sought ? "Still to go" : "Distance"}
            edit={{ path: ["beings", id, "bond", "metres"], owner: name, value: bond.metres }}
          >
            {bond.metres.toLocaleString("en")} m
          </Fact>
        )}
        {being.inside && egoPenalty(being) > 0 && <Fact label="On every roll">−{egoPenalty(being)}</Fact>}
      </dl>
    </div>
  );
}

function Switch({ being, field, label }: { being: Being; field: "known" | "hostile"; label: string }): JSX.Element {
  const { attempt: send, readOnly } = useTable<View>();
  const flip = (): unknown => send({ type: "override", path: ["beings", being.id, field], value: !being[field] });
  return (
    <label class="toggle">
      <input type="checkbox" checked={being[field]} disabled={readOnly} onChange={flip} />
      {label}
    </label>
  );
}

/** A chimera, spectre or cairn in the scene, with what this seat can do about it. */
export function BeingCard({ figure }: { figure: Figure }): JSX.Element {
  const { view, isGm, editing } = useTable<View>();
  const { id, name, kind } = figure;
  const being = findById(view.beings, id);
  const small = { class: "small", hideBlocked: true, hideOdds: true };
  const given = { chimera: id };
  return (
    <section class="card stack tight gl-being" aria-label={name} data-hostile={figure.hostile && !figure.fled}>
      <header class="gl-head">
        <Shape kind={kind} tints={tintsOf(view, figure)} />
        <div class="grow">
          <h3>{name}</h3>
          <small class="muted">{standingOf(view, figure)}.</small>
        </div>
      </header>

      <p class="row">
        {being?.emotions.map((emotion) => (
          <span key={emotion.id}>
            <Drop name={emotion.name} />
            {emotion.name}{" "}
            <b>
              <Edit
                path={["beings", id, "emotions", emotion.id, "rank"]}
                label={`${name}'s ${emotion.name}`}
                value={emotion.rank}
              >
                {outOf(unspent(emotion), emotion.rank)}
              </Edit>
            </b>
          </span>
        )) ??
          figure.hues.map((hue) => (
            <span key={hue}>
              <Drop name={hue} />
              {hue}
            </span>
          ))}
        {!being && kind !== "power" && <small class="muted">How strong, you cannot tell.</small>}
      </p>
      {being && <Stats being={being} />}
      {being && isGm && (
        <>
          <Stimuli of={being} stimuli={being.stimuli} />
          {kind !== "power" && (
            <div class="row gl-switches">
              <Switch being={being} field="hostile" label="Hostile" />
              <Switch being={being} field="known" label="Players see its stats" />
            </div>
          )}
        </>
      )}
      <div class="row tight">
        {DEALINGS.map((action) => (
          <ActionButton key={action.id} action={action} given={given} {...small} />
        ))}
        {kind === "spectre" && (
          <ActionButton action={attempt} given={{ against: id }} label="Reason with it" {...small} />
        )}
        <ActionButton action={enterCairn} given={{ cairn: id }} {...small} />
        {view.me?.cairn === id && <ActionButton action={returnToId} label="Come out" {...small} />}
        {kind === "cairn" && <ActionButton action={grow} given={{ who: id }} {...small} />}
        <ActionButton action={pursue} given={{ quarry: id }} {...small} />
        <ActionButton action={hunt} given={{ being: id }} {...small} />
        <ActionButton action={dismiss} given={{ being: id }} {...small} />
        {kind === "cairn" && <ActionButton action={remove} given={{ what: id }} class="small quiet" />}
        {being && isGm && <SaveSheet sheet={{ kind: "being", data: sheetOfBeing(being) }} class="small quiet" />}
        {editing && (
          <Opener label="Change anything">
            {() => <EditValues path={["beings", id]} label={name} value={being} />}
          </Opener>
        )}
      </div>
      {figure.look && !figure.bond && <p class="gl-told muted">{figure.look}</p>}
      <small class="muted">
        The rules for its kind <RuleTag rule={kind === "ghost" ? undefined : ruleFor(kind)} />
      </small>
    </section>
  );
}
