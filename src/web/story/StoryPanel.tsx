import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mayRoam } from "../../adventure/game.ts";
import type { Case, Story } from "../../adventure/state.ts";
import { listed } from "../../engine/words.ts";
import { ActionButton } from "../ui/Action.tsx";
import type { PanelProps } from "../ui/panel.ts";
import { Tabs } from "../ui/Tabs.tsx";
import { Clocks } from "./Clocks.tsx";
import { Clues } from "./Clues.tsx";
import { People } from "./Here.tsx";
import { Told } from "./Told.tsx";
import { useStory } from "./use-story.ts";
import { outcomeInWords } from "./words.ts";

function SoFar({ story, onClose }: { story: Story } & PanelProps): JSX.Element {
  const { dialect, actions } = useStory();
  const { title, pitch, picture, ending, clues, people, places, automatic } = story;
  const mayGetStuck = automatic && !ending && mayRoam(dialect);
  const placeOf = ({ at }: { at: string }): JSX.Element | false =>
    places.length > 1 && <small class="muted">{places.find(({ id }) => id === at)?.name}</small>;
  return (
    <>
      <h3 dir="auto">{title}</h3>
      <Told text={pitch} picture={picture} of={title} />
      {ending && (
        <section class="card stack tight">
          <h4 dir="auto">{ending.name || outcomeInWords(dialect, ending.outcome) || "The end"}</h4>
          <Told text={ending.text} of={ending.name} />
        </section>
      )}
      {mayGetStuck && (
        <div class="row">
          <ActionButton action={actions.takeStock} onDone={onClose} />
          <ActionButton action={actions.withdraw} class="quiet" hideBlocked />
        </div>
      )}
      <Clocks />
      <h4 class="eyebrow">Clues</h4>
      {clues.length > 0 ? <Clues open /> : <p class="muted">None yet.</p>}
      <h4 class="eyebrow">People</h4>
      {people.length > 0 ? <People people={people} beside={placeOf} /> : <p class="muted">Nobody yet.</p>}
      {story.pictures && <h4 class="eyebrow">Pictures</h4>}
      {story.pictures?.toReversed().map((one) => (
        <Told key={one.id} picture={one.picture} of="What you saw" />
      ))}
    </>
  );
}

function Filed({ title, ending, outcome, people, clues }: Case): JSX.Element {
  const { dialect } = useStory();
  const how = [ending, outcome && outcomeInWords(dialect, outcome)].filter(Boolean).join(" · ");
  return (
    <li class="card stack tight">
      <h3 dir="auto">{title}</h3>
      {how && <b>{how}</b>}
      {people.length > 0 && (
        <p>Met: {people.map(({ name, about }) => (about ? `${name}, ${about}` : name)).join("; ")}.</p>
      )}
      {clues.length > 0 && <p>Found: {listed(clues)}.</p>}
    </li>
  );
}

/** All that the players know of this story, and of those before it. */
export function StoryPanel({ onClose }: PanelProps): JSX.Element {
  const { table, story } = useStory();
  const { casebook } = table.view;
  const [tab, setTab] = useState<"story" | "casebook">("story");
  return (
    <div class="stack">
      {story && casebook.length > 0 && (
        <Tabs<typeof tab>
          label="Story"
          tabs={{ story: "This story", casebook: "Casebook" }}
          value={tab}
          onChange={setTab}
        />
      )}
      {story && tab === "story" ? (
        <SoFar story={story} onClose={onClose} />
      ) : (
        <ul class="plain stack">
          {casebook.toReversed().map((filed) => (
            <Filed key={filed.id} {...filed} />
          ))}
        </ul>
      )}
    </div>
  );
}
