import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { breed, raiseCairn, summon } from "../../../../games/ghostlight/actions/beings/bestiary.ts";
import { deathTakes, deluge } from "../../../../games/ghostlight/actions/beings/powers.ts";
import { fight } from "../../../../games/ghostlight/actions/fights/fight.ts";
import { takeGhost } from "../../../../games/ghostlight/actions/ghosts/cast.ts";
import { changeDrive } from "../../../../games/ghostlight/actions/ghosts/drives.ts";
import { grow } from "../../../../games/ghostlight/actions/ghosts/growing.ts";
import { addThing } from "../../../../games/ghostlight/actions/realms/things.ts";
import { remove } from "../../../../games/ghostlight/actions/removing.ts";
import { addObstacle } from "../../../../games/ghostlight/actions/scenes/scenery.ts";
import { cut, setScene, waitingScenes } from "../../../../games/ghostlight/actions/scenes/scenes.ts";
import { narration } from "../../../../games/ghostlight/actions/telling.ts";
import { passTime } from "../../../../games/ghostlight/actions/time/passing.ts";
import { sheetOfBeing } from "../../../../games/ghostlight/sheets/being.ts";
import { sheetOfPlace } from "../../../../games/ghostlight/sheets/place.ts";
import { lingering } from "../../../../games/ghostlight/state/whereabouts.ts";
import { courseOf } from "../../../../games/ghostlight/story/course.ts";
import { goOn, stepField } from "../../../../games/ghostlight/story/directing.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { SmallActions } from "../../../ui/ActionLists.tsx";
import { Chip } from "../../../ui/Card.tsx";
import { Edit, EditValues } from "../../../ui/Edit.tsx";
import { Opener } from "../../../ui/Opener.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { useTable } from "../../../ui/table.ts";
import { BeingBuilder } from "../builders/BeingBuilder.tsx";
import { PlaceBuilder } from "../builders/PlaceBuilder.tsx";
import { GhostCard } from "./GhostCard.tsx";
import { Switch } from "./overrides.tsx";
import { PlaceFacts } from "./PlaceFacts.tsx";
import { MakeGhost } from "./Waking.tsx";

/** The adventure's next step. Ignoring it is as good: the story waits where it is. */
function NextStep(): JSX.Element | null {
  const course = courseOf(useTable<View>().view);
  const step = course && stepField(course).choices[0];
  return step ? <ActionButton action={goOn} given={{ step: step.value }} label={step.label} class="primary" /> : null;
}

export function GmMoves(): JSX.Element | null {
  const { view, readOnly } = useTable<View>();
  const { title, gentle } = view.scene;
  if (readOnly) return null;
  return (
    <section class="stack tight" aria-label="Running the scene">
      {waitingScenes(view).map(({ value, label, hint }) => (
        <ActionButton key={value} action={cut} given={{ scene: value }} label={`Cut to ${label}: ${hint}`} />
      ))}
      <NextStep />
      <div class="gl-moves">
        <ActionButton action={setScene} class={title ? "" : "primary"} />
        <ActionButton action={addObstacle} />
        <ActionButton action={summon} />
        <ActionButton action={passTime} />
      </div>
      <details class="more">
        <summary>Other things to do</summary>
        <div class="row tight">
          <SmallActions
            actions={[narration, fight, addThing, changeDrive, grow, breed, raiseCairn, deathTakes, deluge, remove]}
          />
          <Switch path={["scene", "gentle"]} on={gentle} label="Failure does no damage in this scene" />
        </div>
      </details>
    </section>
  );
}

function Ghosts(): JSX.Element {
  const { view, show } = useTable<View>();
  const ghosts = lingering(view);
  return (
    <>
      {ghosts.length === 0 && (
        <div class="empty">
          <p>No ghost has woken yet. Each player makes one, or takes a ready-made one.</p>
          <button type="button" class="button" onClick={() => show("seats")}>
            Invite players
          </button>
        </div>
      )}
      {ghosts.map((ghost) => (
        <GhostCard key={ghost.id} ghost={ghost} />
      ))}
      <div class="row tight">
        <MakeGhost label="Make a ghost of your own" class="small" />
        <ActionButton action={takeGhost} class="small" />
      </div>
    </>
  );
}

function Places(): JSX.Element {
  const { view } = useTable<View>();
  return (
    <>
      <Opener label="Make a place">{(close) => <PlaceBuilder onDone={close} />}</Opener>
      {view.places.length === 0 && (
        <p class="empty">Your places are kept here. Setting a scene offers ready-made ones too.</p>
      )}
      {view.places.map((place) => (
        <article key={place.id} class="card stack tight">
          <h2>
            {place.name} {!place.explored && <Chip>Secret</Chip>}
          </h2>
          <PlaceFacts place={place} />
          <div class="row tight">
            <ActionButton action={setScene} given={{ place: place.id }} label="Set a scene here" class="small" />
            <SaveSheet sheet={{ kind: "place", data: sheetOfPlace(place) }} class="small quiet" />
            <ActionButton action={remove} given={{ what: place.id }} class="small quiet" hideBlocked />
          </div>
        </article>
      ))}
    </>
  );
}

function Wings(): JSX.Element {
  const { view } = useTable<View>();
  const waiting = view.beings.filter(({ present }) => !present);
  return (
    <>
      <Opener label="Make a being">{(close) => <BeingBuilder onDone={close} />}</Opener>
      {waiting.length === 0 && <p class="empty">Beings wait here, unseen by the players, until you bring them on.</p>}
      {waiting.map((being) => (
        <article key={being.id} class="card stack tight">
          <h2>{being.name}</h2>
          <small class="muted">
            {[being.kind, ...being.emotions.map(({ name, rank }) => `${name} ${rank}`)].join(", ")}
          </small>
          <p class="gl-told">{being.look}</p>
          {view.waiting.some(({ beings }) => beings.includes(being.id)) && (
            <small class="muted">It is in a scene that is waiting.</small>
          )}
          <div class="row tight">
            <ActionButton action={summon} given={{ being: being.id }} label="Bring it on" class="small" />
            <SaveSheet sheet={{ kind: "being", data: sheetOfBeing(being) }} class="small quiet" />
            <ActionButton action={remove} given={{ what: being.id }} class="small quiet" />
          </div>
        </article>
      ))}
    </>
  );
}

function Tables(): JSX.Element {
  const { view, readOnly } = useTable<View>();
  return (
    <div class="card stack">
      {!readOnly && (
        <EditValues
          path={["house"]}
          label="Difficulties, Resonance, fading and the list of Emotions"
          value={view.house}
        />
      )}
      {view.kinships.map(({ id, emotion, pathos, akin }) => (
        <p key={id}>
          A Pathos of {pathos}{" "}
          <Edit path={["kinships", id, "akin"]} label={`whether ${pathos} answers ${emotion}`} value={akin}>
            {akin ? "answers" : "does not answer"}
          </Edit>{" "}
          {emotion}.
        </p>
      ))}
    </div>
  );
}

const TABS = { ghosts: "Ghosts", places: "Places", wings: "Beings", tables: "Tables" };
const PANES = { ghosts: Ghosts, places: Places, wings: Wings, tables: Tables };

export function GmDesk(): JSX.Element {
  const [tab, setTab] = useState<keyof typeof TABS>("ghosts");
  const Pane = PANES[tab];
  return (
    <>
      <Tabs label="The GM's papers" tabs={TABS} value={tab} onChange={setTab} />
      <Pane />
    </>
  );
}
