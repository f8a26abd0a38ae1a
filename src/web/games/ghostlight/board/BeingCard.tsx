import type { JSX } from "preact";
import type { Action } from "../../../../engine/action.ts";
import { findById } from "../../../../engine/lists.ts";
import { listed } from "../../../../engine/words.ts";
import { forge } from "../../../../games/ghostlight/actions/beings/artifact.ts";
import { dismiss } from "../../../../games/ghostlight/actions/beings/bestiary.ts";
import { bind, breakBond, release } from "../../../../games/ghostlight/actions/beings/binding.ts";
import { enterCairn } from "../../../../games/ghostlight/actions/beings/cairn.ts";
import { expel } from "../../../../games/ghostlight/actions/beings/expelling.ts";
import { feed, offer } from "../../../../games/ghostlight/actions/beings/gifts.ts";
import { command, seek, stow } from "../../../../games/ghostlight/actions/beings/leash.ts";
import { hunt, pursue } from "../../../../games/ghostlight/actions/fights/fleeing.ts";
import { grow } from "../../../../games/ghostlight/actions/ghosts/growing.ts";
import { returnToId } from "../../../../games/ghostlight/actions/realms/ego.ts";
import { remove } from "../../../../games/ghostlight/actions/removing.ts";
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
import { Tools } from "../../../ui/ActionLists.tsx";
import { CardHead, Facts } from "../../../ui/Card.tsx";
import { editsOf } from "../../../ui/Edit.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { Marked, Term } from "../../../ui/Term.tsx";
import { Track } from "../../../ui/Track.tsx";
import { useTable } from "../../../ui/table.ts";
import { tintsOf } from "../art/Realms.tsx";
import { Hue, Shape } from "../art/Shape.tsx";
import { ChangeAnything, Switch } from "./overrides.tsx";
import { Stimuli } from "./Stimuli.tsx";

const DEALINGS: Action<State, View>[] = [expel, bind, offer, feed, breakBond, command, stow, seek, forge, release];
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
  if (kind === "power" || kind === "cairn") return null;
  const edit = editsOf(["beings", id], being, name);
  const distance = bond?.sought ? "Still to go" : "Distance";
  const facts = {
    Intensity: beingIntensity(being),
    Will: kind === "spectre" && edit("will", "Will"),
    Vitality: kind === "spectre" && edit("vitality", "Vitality"),
    Leash: bond && `${leashOf(being)} m`,
    [distance]:
      bond &&
      bond.metres > 0 &&
      editsOf(["beings", id, "bond"], bond, name)("metres", distance, `${bond.metres.toLocaleString("en")} m`),
    "On every roll": being.inside && egoPenalty(being) > 0 && `−${egoPenalty(being)}`,
  };
  return (
    <div class="gl-tracks">
      <Track label={<Term of="Integrity" />} value={being.integrity} max={fullIntegrity(being)} tone="bad">
        {edit("integrity", "Integrity")}
      </Track>
      <Facts of={facts} />
    </div>
  );
}

/** A chimera, spectre or cairn in the scene, with what this seat can do about it. */
export function BeingCard({ figure }: { figure: Figure }): JSX.Element {
  const { view, isGm } = useTable<View>();
  const { id, name, kind } = figure;
  const being = findById(view.beings, id);
  const small = { class: "small", hideBlocked: true, hideOdds: true };
  const path = ["beings", id];
  return (
    <section class="card stack tight gl-being" aria-label={name} data-hostile={figure.hostile && !figure.fled}>
      <CardHead picture={<Shape kind={kind} shape={figure.shape} tints={tintsOf(view, figure)} />}>
        <h3>{name}</h3>
        <small class="muted">
          <Marked text={`${standingOf(view, figure)}.`} />
        </small>
      </CardHead>
      <p class="row">
        {being?.emotions.map((emotion) => (
          <Hue key={emotion.id} name={emotion.name}>
            {editsOf([...path, "emotions", emotion.id], emotion, name)(
              "rank",
              emotion.name,
              outOf(unspent(emotion), emotion.rank),
            )}
          </Hue>
        )) ?? figure.hues.map((hue) => <Hue key={hue} name={hue} />)}
        {!being && kind !== "power" && <small class="muted">How strong, you cannot tell.</small>}
      </p>
      {being && <Stats being={being} />}
      {being && isGm && (
        <>
          <Stimuli of={being} stimuli={being.stimuli} />
          {kind !== "power" && (
            <div class="row gl-switches">
              <Switch path={[...path, "hostile"]} on={being.hostile} label="Hostile" />
              <Switch path={[...path, "known"]} on={being.known} label="Players see its stats" />
            </div>
          )}
        </>
      )}
      <Tools actions={DEALINGS} given={{ chimera: id }} hideOdds>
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
        <ChangeAnything path={path} label={name} value={being} />
      </Tools>
      {figure.look && !figure.bond && <p class="gl-told muted">{figure.look}</p>}
      <small class="muted">
        The rules for its kind <RuleTag rule={kind === "ghost" ? undefined : ruleFor(kind)} />
      </small>
    </section>
  );
}
