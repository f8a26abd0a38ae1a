import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { JOIN, JOINING, LEAVE, whyNotChoose } from "../../adventure/running/scenes.ts";
import { thePlace } from "../../adventure/running/text.ts";
import { type OfferedChoice, type Story, storyUnderWay } from "../../adventure/state.ts";
import { whyBlocked } from "../../engine/action.ts";
import { findById } from "../../engine/lists.ts";
import { listed } from "../../engine/words.ts";
import { Nudges } from "../shell/turn/Turn.tsx";
import { ActionButton } from "../ui/Action.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Odds } from "../ui/Odds.tsx";
import { useForecasts } from "../ui/OfferForm.tsx";
import { actCommand } from "../ui/table.ts";
import { useStored } from "../ui/use-stored.ts";
import { Cue } from "./Cue.tsx";
import { Told } from "./Told.tsx";
import { type StoryTable, useStory } from "./use-story.ts";

type Scene = NonNullable<Story["scene"]>;

const REFUSAL_MS = 8_000;

/** A scene that repeats has the same id, but its choices have been taken more often. */
function keyOf(scene: Scene | null | undefined): string {
  return [scene?.id, ...(scene?.choices.map(({ taken }) => taken) ?? [])].join();
}

function ChoiceButton({ choice, open, onTap }: { choice: OfferedChoice; open: boolean; onTap(): void }): JSX.Element {
  const { table, dialect, actions } = useStory();
  const { id, label, test, stakes, because } = choice;
  const forecasts = useForecasts(actions.choose, table.seen, open ? { choice: id } : undefined);
  return (
    <button type="button" class="choice scene-choice" aria-disabled={!open} onClick={() => open && onTap()}>
      <span class="row between tight">
        <b dir="auto">{label}</b> {test !== undefined && <span class="chip">{dialect.test.describe(test)}</span>}
      </span>
      {because.length > 0 && <small class="because">Because you found: {listed(because)}</small>}
      {stakes && <small dir="auto">{stakes}</small>}
      {forecasts.length > 0 && <Odds forecasts={forecasts} />}
    </button>
  );
}

function OpenScene({ scene, onChoose }: { scene: Scene; onChoose(choice: string): void }): JSX.Element {
  const { table, dialect, actions } = useStory();
  const blocked = whyBlocked(actions.choose, table.seen) ?? whyNotChoose(dialect, table.seen);
  const isAway = !whyBlocked(actions.choose, table.seen) && !!blocked;
  const leave = { id: LEAVE, label: "Leave it be", because: [], taken: 0 };
  const choices = isAway
    ? [{ ...leave, id: JOIN, label: JOINING }]
    : [...scene.choices, ...(scene.again ? [leave] : [])];
  const answers = choices.map((choice) => (
    <ChoiceButton key={choice.id} choice={choice} open={isAway || !blocked} onTap={() => onChoose(choice.id)} />
  ));
  return (
    <Cue
      label="The scene"
      title={blocked ? "A choice is open" : "What do you do?"}
      answers={<div class="choices wordy long">{answers}</div>}
    >
      <Told text={scene.text} picture={scene.picture} of="The scene" />
      {!scene.text && <p class="muted">The GM sets the scene.</p>}
      {blocked && <p class="muted">{blocked}</p>}
    </Cue>
  );
}

/** The newest picture of a foe, or of a scene that asked nothing, until this device has put it away. */
function NewPicture({ story }: { story: Story }): JSX.Element | null {
  const { table } = useStory();
  const [seen, see] = useStored<string>(`picture-seen:${table.id}`);
  const picture = story.pictures?.at(-1)?.picture;
  const isStaged = story.scene?.picture === picture;
  useEffect(() => {
    if (picture && isStaged) see(picture);
  }, [picture, isStaged]);
  if (!picture || picture === seen || story.scene) return null;
  const goOn = (
    <button type="button" class="button primary" onClick={() => see(picture)}>
      Go on
    </button>
  );
  return (
    <Cue key={picture} label="A picture" title="You see this" answers={goOn}>
      <Told picture={picture} of="What you see" />
    </Cue>
  );
}

function waitInWords({ table: { seat, nameOf } }: StoryTable, story: Story): string[] {
  const moves = story.asked.map(({ id, place }) => {
    const name = thePlace(findById(story.places, place)?.name ?? "");
    return `${id === seat ? "You ask" : `${nameOf(id)} asks`} to go to ${name}.`;
  });
  const finds = (story.finders ?? []).map((id) => `${id === seat ? "You have" : `${nameOf(id)} has`} found something.`);
  return [...moves, ...finds];
}

/** For all but the GM: the open scene, and what waits for the GM. */
export function PlayersStage(): JSX.Element {
  const at = useStory();
  const { table, actions } = at;
  const story = storyUnderWay(table.view);
  const [refusal, setRefusal] = useState<string>();
  const openNow = useRef("");
  openNow.current = keyOf(story?.scene);
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const choose = (choice: string): void => {
    if (table.busy) return;
    const open = openNow.current;
    setRefusal(undefined);
    table.send(actCommand(actions.choose, { choice })).catch((error: Error) => {
      setRefusal(open === openNow.current ? error.message : "Somebody got there first, so your choice was not made.");
    });
  };
  const waits = story ? waitInWords(at, story) : [];
  return (
    <>
      <div class="sr-only" aria-live="polite">
        {story?.scene && `A choice is open: ${story.scene.choices.map(({ label }) => label).join("; ")}`}
      </div>
      {refusal && (
        <Notice tone="poor">
          <span>{refusal}</span>
        </Notice>
      )}
      {waits.length > 0 && (
        <Notice>
          <span>
            {!table.sight.paused && <b>Waiting for the GM.</b>} {waits.join(" ")}
          </span>
          {!table.sight.paused && <Nudges />}
        </Notice>
      )}
      {story?.exhausted && !story.scene && !whyBlocked(actions.withdraw, table.seen) && (
        <Notice>
          <span>You can think of nothing left to try.</span>
          <ActionButton action={actions.withdraw} class="small" />
        </Notice>
      )}
      {story && <NewPicture story={story} />}
      {story?.scene && <OpenScene key={`${openNow.current} ${at.here}`} scene={story.scene} onChoose={choose} />}
    </>
  );
}
