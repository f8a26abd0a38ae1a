import type { JSX } from "preact";
import { GM } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import { voice } from "../../../../games/ghostlight/actions/ghosts/cast.ts";
import { fulfil, markStep } from "../../../../games/ghostlight/actions/ghosts/drives.ts";
import { resonate } from "../../../../games/ghostlight/actions/scenes/scenery.ts";
import { sheetOfGhost } from "../../../../games/ghostlight/sheets/ghost.ts";
import type { Ghost, GhostEmotion } from "../../../../games/ghostlight/state/ghost.ts";
import {
  daysOfGrace,
  drivesOf,
  fullWill,
  intensityOf,
  lockedWill,
  rankOf,
  resonanceOf,
  temperOf,
} from "../../../../games/ghostlight/state/stats.ts";
import { isFirstStory, mattersNow } from "../../../../games/ghostlight/view/lessons.ts";
import { chimerasOf, driveStanding, keepsakesOf, rankStanding } from "../../../../games/ghostlight/view/standing.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Tools } from "../../../ui/ActionLists.tsx";
import { CardHead, Chip, Facts } from "../../../ui/Card.tsx";
import { Edit, editsOf } from "../../../ui/Edit.tsx";
import { Fold } from "../../../ui/Fold.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { Portrait } from "../../../ui/Portrait.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { Term } from "../../../ui/Term.tsx";
import { Track } from "../../../ui/Track.tsx";
import { useTable } from "../../../ui/table.ts";
import { colourOf } from "../art/colours.ts";
import { Drop, Shape } from "../art/Shape.tsx";
import { ChangeAnything } from "./overrides.tsx";
import { Stimuli } from "./Stimuli.tsx";

export const TEMPERS = { loner: "A loner, who grates on other ghosts", sociable: "A mixer, at ease in the Id" };

function EmotionRow({ ghost, emotion }: { ghost: Ghost; emotion: GhostEmotion }): JSX.Element {
  const { view, editing } = useTable<View>();
  const { id, name, rank, spent, kind } = emotion;
  const path = ["ghosts", ghost.id, "emotions", id];
  const edit = editsOf(path, emotion, ghost.name);
  const now = rankOf(view, ghost, emotion);
  return (
    <li class="gl-emotion">
      <span>
        <Drop name={name} />
        <Edit path={[...path, "name"]} label={`the name of ${ghost.name}'s ${name}`} value={name} />
        {kind !== "emotion" && <small class="muted"> {kind}</small>}
        {(spent > 0 || editing) && (
          <small class="muted">
            {" ("}
            {edit("spent", `spent ${name}`)} spent)
          </small>
        )}
      </span>
      <span class="gl-pips" aria-hidden="true" style={{ color: colourOf(name) }}>
        {Array.from({ length: Math.min(12, Math.max(rank, now)) }, (_, at) => (
          <i class={at < now ? "on" : undefined} />
        ))}
      </span>
      <b>{edit("rank", name, rankStanding(view, ghost, emotion))}</b>
      <Stimuli
        of={ghost}
        stimuli={ghost.stimuli.filter((one) => one.emotion === id && (one.present || !isFirstStory(view)))}
      />
    </li>
  );
}

function Drives({ ghost }: { ghost: Ghost }): JSX.Element {
  const { view } = useTable<View>();
  return (
    <div class="stack tight gl-drives">
      {ghost.drives.map(({ id, goal, emotion, fulfilled }) => (
        <p key={id}>
          <span class="eyebrow">
            <Term of="Drive" />
          </span>{" "}
          <q>
            <Edit path={["ghosts", ghost.id, "drives", id, "goal"]} label={`${ghost.name}'s Drive`} value={goal} />
          </q>{" "}
          <Chip tone={fulfilled || ghost.calling === id ? "good" : undefined}>
            {driveStanding(ghost, { id, goal, emotion, fulfilled })}
          </Chip>
        </p>
      ))}
      {ghost.fate === "here" && drivesOf(ghost).length > 0 && (
        <small class="muted">
          {plural(daysOfGrace(view.house, ghost), "day")} to take a step towards it. <RuleTag rule="moon" />
        </small>
      )}
    </div>
  );
}

export function Vitals({ ghost }: { ghost: Ghost }): JSX.Element | null {
  const { view } = useTable<View>();
  const edit = editsOf(["ghosts", ghost.id], ghost, ghost.name);
  const locked = lockedWill(view, ghost);
  const { will, integrity } = mattersNow(view);
  if (!will && !integrity) return null;
  const willLabel = (
    <>
      <Term of="Will" />
      {locked > 0 && `, ${locked} locked`}
    </>
  );
  return (
    <div class="gl-tracks">
      {integrity && (
        <Track label={<Term of="Integrity" />} value={ghost.integrity} max={ghost.vitality}>
          {edit("integrity", "Integrity")}
        </Track>
      )}
      {will && (
        <Track label={willLabel} value={ghost.will} max={fullWill(view, ghost)} tone="fair">
          {edit("will", "Will")}
        </Track>
      )}
    </div>
  );
}

/** The whole sheet of a ghost whose stats this seat knows. */
export function GhostCard({ ghost }: { ghost: Ghost }): JSX.Element {
  const { view, seat, isGm, editing, nameOf } = useTable<View>();
  const { id, name } = ghost;
  const edit = editsOf(["ghosts", id], ghost, name);
  const resonance = resonanceOf(view, ghost);
  const temper = temperOf(ghost.intensity, ghost.vitality);
  const tints = ghost.emotions.map((one) => ({ name: one.name, rank: rankOf(view, ghost, one) }));
  const held = [...chimerasOf(view, ghost), ...keepsakesOf(view, ghost)];
  const isBrief = isFirstStory(view);
  const given = { ghost: id };
  const facts = {
    Intensity: edit("intensity", "Intensity", intensityOf(view, ghost)),
    Vitality: edit("vitality", "Vitality"),
    "Resonance here": resonance > 0 && resonance,
  };
  const portrait = (
    <Portrait of={id} name={name} editable={isGm || ghost.seat === seat}>
      <Shape kind="ghost" tints={tints} />
    </Portrait>
  );
  const rest = (
    <>
      {held.length > 0 && <small class="muted">{held.join(". ")}.</small>}
      <Drives ghost={ghost} />
      {(ghost.ego || editing) && (
        <p class="gl-told">
          <span class="eyebrow">
            <Term of="Ego" />
          </span>{" "}
          {edit("ego", "Ego")}
        </p>
      )}
      <Tools actions={ghost.seat === GM ? [voice, resonate] : [resonate]} given={given}>
        <ActionButton action={markStep} given={given} class="small" label="Mark a step" hideBlocked />
        <ActionButton action={fulfil} given={given} class="small" hideBlocked />
        {(isGm || ghost.seat === seat) && (
          <SaveSheet sheet={{ kind: "ghost", data: sheetOfGhost(ghost) }} class="small quiet" />
        )}
        <ChangeAnything path={["ghosts", id]} label={name} value={ghost} />
      </Tools>
    </>
  );
  return (
    <section class="card stack gl-ghost" data-mine={id === view.me?.id && !view.ending} aria-label={`${name}'s sheet`}>
      <CardHead picture={portrait}>
        <h2>
          <Edit path={["ghosts", id, "name"]} label="the ghost's name" value={name} />
        </h2>
        <small class="muted">
          {ghost.seat !== seat && `${ghost.seat ? nameOf(ghost.seat) : "Nobody"} plays it. `}
          {ghost.elsewhere && "It is not in this scene. "}
          {ghost.concept} {temper && `${TEMPERS[temper]}.`}
        </small>
      </CardHead>
      <Vitals ghost={ghost} />
      {!isBrief && <Facts of={facts} />}
      <ul class="plain gl-emotions" aria-label="Emotions, with their Stimuli">
        {ghost.emotions.map((emotion) => (
          <EmotionRow key={emotion.id} ghost={ghost} emotion={emotion} />
        ))}
      </ul>
      {isBrief ? (
        <Fold title="The whole sheet">
          <Facts of={facts} />
          {rest}
        </Fold>
      ) : (
        rest
      )}
    </section>
  );
}
