import type { JSX } from "preact";
import { equal } from "../../engine/json.ts";
import type { Tone } from "../../engine/odds.ts";
import type { LabGame } from "../../engine/whole-game.ts";
import type { Matchup } from "../../lab/matchups.ts";
import { counted, lineUpText, settingText, spreadText, winsText } from "../../lab/phrases.ts";
import { scenarioOf, settingsOf } from "../../lab/scenario.ts";
import type { Report } from "../../lab/study.ts";
import { Outcomes } from "./Findings.tsx";

const VERDICTS: readonly (readonly [least: number, words: string, tone: Tone])[] = [
  [0.95, "A walkover", "good"],
  [0.75, "Safe enough", "fair"],
  [0.45, "It could go either way", "even"],
  [0.15, "Dangerous", "poor"],
  [0, "All but hopeless", "bad"],
];

/** How dangerous a matchup proved, with all that the figure rests on. */
export function Verdict({ game, matchup, report }: { game: LabGame; matchup: Matchup; report: Report }): JSX.Element {
  const { wins, length, runs, seed, keys } = report;
  const [, words, tone] = VERDICTS.find(([least]) => wins.share >= least) ?? [];
  const atTable = scenarioOf(game, matchup.cast, matchup.keys).keys;
  const settings = settingsOf(game, matchup.cast, keys).filter(({ key }) => !(key in matchup.keys));
  const supposed = settings.filter(({ key, value }) => !equal(value, atTable[key]));
  const assumed = settings.filter((one) => one.field.type === "pick" && !supposed.includes(one));
  return (
    <section class="card stack" aria-label="The verdict">
      <div class="stack tight">
        <h3 class="lab-verdict" data-tone={tone}>
          {words}: {winsText(wins)}
        </h3>
        <p>{lineUpText(game, report)}.</p>
        {supposed.length > 0 && (
          <p>
            <b>Not as at the table.</b> {supposed.map(settingText).join(". ")}.
          </p>
        )}
      </div>
      <Outcomes trial={{ ...report, outcomes: report.outcomes.filter(({ count }) => count > 0) }} />
      <small class="muted">
        {length && spreadText(length)} Bots played {counted(runs)} games from seed {seed}, and people may do better or
        worse. {assumed.map(settingText).join(". ")}.
      </small>
      <small class="muted">{game.encounter.carried}</small>
    </section>
  );
}
