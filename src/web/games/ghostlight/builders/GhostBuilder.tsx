import type { JSX } from "preact";
import { sum } from "../../../../engine/lists.ts";
import { NOBODY } from "../../../../engine/seat.ts";
import { error } from "../../../../engine/sheets.ts";
import { listed } from "../../../../engine/words.ts";
import { makeGhost, tableObjection } from "../../../../games/ghostlight/actions/ghosts/cast.ts";
import { ghostOf, statsNow } from "../../../../games/ghostlight/sheets/ghost.ts";
import { POINTS, reviewGhost } from "../../../../games/ghostlight/sheets/ghost-review.ts";
import { ghostFile } from "../../../../games/ghostlight/sheets/kinds.ts";
import type { GhostSheet } from "../../../../games/ghostlight/sheets/schemas.ts";
import { drivesOf, intensityOf, isTrapped, temperOf } from "../../../../games/ghostlight/state/stats.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { Builder } from "../../../ui/builder/Builder.tsx";
import { DraftFiles } from "../../../ui/builder/DraftFiles.tsx";
import { SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { Facts } from "../../../ui/Card.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { SmallButton } from "../../../ui/SmallButton.tsx";
import { useTable } from "../../../ui/table.ts";
import { Shape } from "../art/Shape.tsx";
import { TEMPERS } from "../board/GhostCard.tsx";
import { BLANK, draftOf, isNamed, sheetOf, unnamedProblems } from "./draft.ts";
import { DrivesStep, EmotionsStep, StimuliStep } from "./steps.tsx";
import { textOf } from "./text.ts";

const WHO = {
  name: textOf("Name", "name"),
  concept: textOf("Concept", "story", "Who you were, and why you stayed. Everybody can read this."),
};
const EGO = { ego: textOf("Ego", "story", "The private realm that your past has furnished.") };

/** The ghost as the board will show it. */
function Tally({ sheet }: { sheet: GhostSheet }): JSX.Element {
  const { view } = useTable<View>();
  const ghost = ghostOf(sheet, "unwoken", NOBODY);
  const intensity = intensityOf(view, ghost);
  const temper = intensity > 0 && temperOf(intensity, ghost.vitality);
  const drives = drivesOf(ghost).map(({ strength }) => strength);
  const facts = {
    Points: `${sum(ghost.emotions.map(({ first }) => first))} of ${POINTS}`,
    Intensity: intensity,
    Vitality: ghost.vitality,
    Stimuli: `${ghost.stimuli.length} of ${statsNow(sheet).stimuli}`,
    Drive: drives.join(", ") || "–",
  };
  return (
    <div class="gl-tally" aria-live="polite">
      <Shape kind="ghost" tints={ghost.emotions} />
      <Facts of={facts} />
      {temper && <small class="muted">{TEMPERS[temper]}.</small>}
    </div>
  );
}

function Played({ sheet, onForget }: { sheet: GhostSheet; onForget(): void }): JSX.Element {
  const ghost = ghostOf(sheet, "unwoken", NOBODY);
  const { will, integrity, emotions } = ghost;
  const marked = emotions.filter(({ rank, first, spent }) => rank !== first || spent > 0);
  const ranks = marked.map(({ name, rank, spent }) => `${name} ${rank}${spent > 0 ? ` (${spent} spent)` : ""}`);
  return (
    <Notice>
      <span>
        This ghost has been played. It wakes with {listed([`Will ${will}`, `Integrity ${integrity}`, ...ranks])}
        {isTrapped(ghost) && ", trapped in its Ego"}.
      </span>
      <SmallButton onClick={onForget}>Wake it as new</SmallButton>
    </Notice>
  );
}

export function GhostBuilder({ onDone }: { onDone(): void }): JSX.Element {
  const { view } = useTable<View>();
  const draft = useDraft("ghost", BLANK);
  const { rows, now } = draft.value;
  const sheet = sheetOf(draft.value);
  const objection = tableObjection(view, sheet);
  const problems = [
    ...reviewGhost(sheet).problems,
    ...(objection ? [error("", objection)] : []),
    ...unnamedProblems("Emotion", rows),
  ];
  return (
    <div class="gl-builder">
      <Tally sheet={sheet} />
      <Builder
        draft={draft}
        action={makeGhost}
        input={{ sheet }}
        problems={problems}
        eager={rows.every(isNamed)}
        label="Wake in the Id"
        onDone={onDone}
      >
        <DraftFiles kind={ghostFile} sheet={sheet} onReplace={(loaded) => draft.replace(loaded && draftOf(loaded))} />
        {now && <Played sheet={sheet} onForget={() => draft.drop({ now: undefined, gained: undefined })} />}
        <SheetFields fields={WHO} value={draft.value} onChange={draft.change} />
        <EmotionsStep draft={draft} />
        <DrivesStep draft={draft} />
        <StimuliStep draft={draft} />
        <SheetFields fields={EGO} value={draft.value} onChange={draft.change} />
      </Builder>
    </div>
  );
}
