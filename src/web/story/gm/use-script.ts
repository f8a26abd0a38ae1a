import { useEffect, useState } from "preact/hooks";
import { type Book, bookOf } from "../../../adventure/book.ts";
import type { Dialect } from "../../../adventure/dialect.ts";
import { requireDialect, type StoryActions, storyActions } from "../../../adventure/game.ts";
import { type Cues, textOf } from "../../../adventure/running/cues.ts";
import type { Progress, Story } from "../../../adventure/state.ts";
import { api } from "../../shell/api.ts";
import { known } from "../../shell/keys.ts";
import { useWhole } from "../../ui/whole.tsx";
import { type StoryTable, useStory } from "../use-story.ts";

interface WholeStoryTable extends StoryTable {
  dialect: Dialect;
  actions: StoryActions;
}

export function useWholeStory(): WholeStoryTable {
  const { dialect } = requireDialect(useWhole());
  return { ...useStory(), dialect, actions: storyActions(dialect) };
}

/** A story under way, as its GM has it. */
export interface ScriptTable extends WholeStoryTable {
  story: Story;
  book: Book;
  progress: Progress;
}

export function useScript(): ScriptTable {
  const at = useWholeStory();
  const { script, progress } = at.table.view.backstage ?? {};
  if (!at.story || !script || !progress) throw new Error("This component needs the GM's view of a story.");
  return { ...at, story: at.story, book: bookOf(script), progress };
}

/** Several moves in a row make one request. */
const SETTLE_MS = 120;
const NO_CUES: Cues = { texts: {}, endings: {} };

/** These parts' texts as they would be told now. The server is asked only for what has variants or roles. */
export function useCues(parts: readonly string[], withEndings = false): Cues {
  const { table, book } = useScript();
  const [cues, setCues] = useState(NO_CUES);
  const varying = parts.filter((id) => {
    const named = book.any(id);
    const text = named && textOf(named);
    return typeof text === "object" || text?.includes("{");
  });
  const query = new URLSearchParams({ parts: varying.join() }).toString();
  useEffect(() => {
    if (varying.length === 0 && !withEndings) return;
    let wanted = true;
    // Without an answer, a text is shown with all of its variants.
    const ask = async (): Promise<void> => {
      const answer = await api<Cues>(`tables/${table.id}/cues?${query}`, known(table.id).keys).catch(() => NO_CUES);
      if (wanted) setCues(answer);
    };
    const timer = setTimeout(ask, cues === NO_CUES ? 0 : SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query, withEndings, table.view]);
  return cues;
}
