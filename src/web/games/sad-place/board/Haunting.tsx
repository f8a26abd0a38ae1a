import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyBlocked } from "../../../../engine/action.ts";
import { findById } from "../../../../engine/lists.ts";
import { HAUNTS } from "../../../../games/sad-place/actions/haunt.ts";
import { WAY_IDS, WAYS, type WayId } from "../../../../games/sad-place/catalogue/ways.ts";
import { hauntingCount, presentGhosts, quietestGhost } from "../../../../games/sad-place/state/house.ts";
import { type Aim, thingsFor } from "../../../../games/sad-place/story/aim.ts";
import type { View } from "../../../../games/sad-place/view/view.ts";
import { DraftNotice } from "../../../ui/DraftNotice.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { wordsName } from "../../../ui/form-words.ts";
import { Sign } from "../../../ui/Icon.tsx";
import { Odds } from "../../../ui/Odds.tsx";
import { useForecasts } from "../../../ui/OfferForm.tsx";
import { Marked } from "../../../ui/Term.tsx";
import { actCommand, useTable } from "../../../ui/table.ts";
import { useTask } from "../../../ui/task.tsx";

const SIGNS: Readonly<Record<WayId, string>> = {
  apparition: "M5 21V10a7 7 0 0 1 14 0v11l-3.500-3-3.500 3-3.500-3ZM9.500 10v1m5-1v1",
  poltergeist:
    "M6 7l11 2.500-1.200 5.500a5.500 5.500 0 0 1-11-2.500ZM17 10.500c5 0 4 6-1.500 5.500M3 21.500l4-.5m4 1.500h4M9 2v2m5-1-1 2",
  possession:
    "M12 3a4.200 4.200 0 1 0 0 8.400A4.200 4.200 0 0 0 12 3ZM4 22c0-5 3-8 8-8s8 3 8 8M12 17c2.500 0 2.500 3.500 0 3.500M2 6c1.500-2 2.500 2 4 0m12 0c1.500-2 2.500 2 4 0",
};

const UNSAID = { words: "" };

interface Props {
  /** In a story that tells itself, whom the haunting is meant for. */
  aim: Aim | undefined;
  onAim(aim: Aim): void;
}

/** A ghost's three actions. They share their words and their odds. */
export function Haunting({ aim, onAim }: Props): JSX.Element | null {
  const { view, seat, seen, sight, readOnly } = useTable<View>();
  const draft = useDraft(wordsName({ seat, action: HAUNTS.apparition.id }), UNSAID);
  const task = useTask();
  const [opened, setOpened] = useState(false);
  if (readOnly || whyBlocked(HAUNTS.apparition, seen)) return null;
  const haunt = async (way: WayId): Promise<void> => {
    await draft.send(actCommand(HAUNTS[way], { ...draft.value, ...aim }));
    onAim({});
  };
  const waited = hauntingCount(view) > 0 && presentGhosts(view).length > 1 && quietestGhost(view)?.id === seat;
  const target = findById(view.residents, aim?.resident);
  const title = target ? `How do you haunt ${target.name}?` : waited ? "You have waited longest" : "How do you haunt?";
  return (
    <form
      class="haunting sad-bar card stack tight"
      data-asked={sight.prompts.length > 0}
      data-paused={sight.paused !== undefined}
      onSubmit={(event) => event.preventDefault()}
    >
      <div class="sad-bar-head">
        <h2>{sight.paused ? "Haunt next" : title}</h2>
        <button type="button" class="button quiet small" aria-expanded={opened} onClick={() => setOpened(!opened)}>
          {aim ? "Details" : "Odds"}
        </button>
      </div>
      <DraftNotice draft={draft} />
      {aim && opened && (
        <label class="aim">
          With
          <select value={aim.thing} onChange={(event) => onAim({ ...aim, thing: event.currentTarget.value })}>
            {thingsFor(view, aim.resident).map((thing) => (
              <option key={thing}>{thing}</option>
            ))}
          </select>
        </label>
      )}
      {(!aim || opened || draft.value.words) && (
        <input
          aria-label="What do you try?"
          placeholder="What do you try? Say, if you like"
          autocomplete="off"
          value={draft.value.words}
          onInput={(event) => draft.set({ words: event.currentTarget.value })}
        />
      )}
      {opened && <Chances />}
      {task.problem}
      <div class="ways">
        {WAY_IDS.map((way) => (
          <button
            type="button"
            key={way}
            class="button action primary"
            data-action={way}
            onClick={() => task.run(() => haunt(way))}
          >
            <Sign path={SIGNS[way]} />
            <span>{WAYS[way].label}</span> <small>{WAYS[way].hint}</small>
          </button>
        ))}
      </div>
    </form>
  );
}

function Chances(): JSX.Element {
  const forecasts = useForecasts(HAUNTS.apparition, useTable<View>().seen, UNSAID);
  return (
    <div>
      <Odds forecasts={forecasts} />
      <small class="muted">
        <Marked text="All three ways have the same odds. Faint, Brief and Full do some good, and a Blunder does none." />
      </small>
    </div>
  );
}
