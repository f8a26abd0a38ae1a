import type { JSX } from "preact";
import { counted } from "../../lab/phrases.ts";
import type { StudyState } from "./use-study.ts";

interface Props {
  studying: Omit<StudyState, "start" | "finished">;
  /** Offered after a cancel, where nothing else would start the study again. */
  onAgain?(): void;
}

/** How far a study has got, or why it stopped. */
export function Progress({ studying: { progress, problem, cancelled, cancel }, onAgain }: Props): JSX.Element | null {
  if (problem) {
    return (
      <p class="problem lab-lines" role="alert">
        {problem}
      </p>
    );
  }
  if (cancelled && onAgain) {
    return (
      <div class="card row">
        <span class="grow muted">Cancelled.</span>
        <button type="button" class="button small" onClick={onAgain}>
          Play the games
        </button>
      </div>
    );
  }
  if (!progress) return null;
  const { done, planned } = progress;
  return (
    <div class="card row">
      <div class="grow stack tight">
        <progress aria-label="Games played" value={done} max={planned || 1} />
        <small class="muted">{planned ? `${counted(done)} of ${counted(planned)} games` : "Seating the bots…"}</small>
      </div>
      <button type="button" class="button small" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}
