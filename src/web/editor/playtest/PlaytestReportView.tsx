import type { JSX } from "preact";
import { type PartShare, partName, unreachedIn } from "../../../adventure/playtesting/findings.ts";
import { dangerText, PART_HEADINGS, SELDOM, seatingText, stuckText } from "../../../adventure/playtesting/phrases.ts";
import type { PlaytestReport } from "../../../adventure/playtesting/report.ts";
import { pathById } from "../../../adventure/references.ts";
import { keysOf } from "../../../engine/records.ts";
import { percent } from "../../../engine/words.ts";
import { counted } from "../../../lab/phrases.ts";
import { Outcomes, SpreadChart } from "../../lab/Findings.tsx";
import { SampleGame } from "../../lab/SampleGame.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useEditing } from "../editing.ts";
import { pageOf } from "../problems.ts";

interface PartsProps {
  parts: readonly PartShare[];
  onClose(): void;
}

/** Parts by their kind, each a way to its form. */
function Parts({ parts, onClose }: PartsProps): JSX.Element {
  const { script, open } = useEditing();
  const show = (part: PartShare): void => {
    const path = pathById(script, part.path).join(".");
    onClose();
    open(pageOf(path), path);
  };
  return (
    <>
      {keysOf(PART_HEADINGS)
        .filter((kind) => parts.some((part) => part.kind === kind))
        .map((kind) => (
          <div key={kind} class="row tight">
            <span class="eyebrow">{PART_HEADINGS[kind]}</span>
            {parts
              .filter((part) => part.kind === kind)
              .map((part) => (
                <SmallButton key={part.path} onClick={() => show(part)}>
                  <bdi>{partName(part)}</bdi>
                  {part.share > 0 && <span class="muted">{percent(part.share)}</span>}
                </SmallButton>
              ))}
          </div>
        ))}
    </>
  );
}

export function PlaytestReportView({ report, onClose }: { report: PlaytestReport; onClose(): void }): JSX.Element {
  const { runs, seed, stuck, endings, harm, length, adventures, stories } = report;
  const parts = adventures[0]?.parts ?? [];
  const missed = unreachedIn({ parts });
  const seldom = parts.filter(({ kind, share }) => kind !== "endings" && share > 0 && share < SELDOM);
  const outcomes = endings.map((ending) => ({ ...ending, outcome: ending.label }));
  const lines = stories?.[0]?.lines;
  return (
    <>
      <section class="card stack tight" aria-label="How it ends">
        <h3>How it ends</h3>
        <Outcomes trial={{ outcomes, runs, unfinished: 0 }} />
        {stuck > 0 && <p class="problem">{stuckText(stuck, runs)}</p>}
      </section>
      <section class="card stack tight" aria-label="What nobody finds">
        <h3>What nobody finds</h3>
        {missed.length === 0 && <p>Every part was reached in some run.</p>}
        <Parts parts={missed} onClose={onClose} />
        {seldom.length > 0 && <h4>What few find</h4>}
        <Parts parts={seldom} onClose={onClose} />
      </section>
      <div class="lab-pair">
        {harm && <SpreadChart title="How dangerous it is" words={dangerText(harm)} spread={harm} look={1} />}
        {length && <SpreadChart title="How long it runs" spread={length} look={0} />}
      </div>
      <details class="card more">
        <summary>How often each part is reached</summary>
        <div class="stack tight">
          <Parts parts={parts.filter(({ share }) => share > 0)} onClose={onClose} />
        </div>
      </details>
      {lines && <SampleGame lines={lines} />}
      <small class="muted">
        Bots played {counted(runs)} runs from seed {seed}, with {seatingText(report)}. People may do better or worse.
      </small>
    </>
  );
}
