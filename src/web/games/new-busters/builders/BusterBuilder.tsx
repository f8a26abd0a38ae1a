import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { keysOf } from "../../../../engine/records.ts";
import { capitalised, dollars } from "../../../../engine/words.ts";
import { enlist, rollPower } from "../../../../games/new-busters/actions/crew/enlist.ts";
import { revise } from "../../../../games/new-busters/actions/crew/revising.ts";
import { readyBusters } from "../../../../games/new-busters/catalogue/ready-busters.ts";
import { UNNAMED_BUSTER } from "../../../../games/new-busters/sheets/buster-file.ts";
import { busterKind } from "../../../../games/new-busters/sheets/buster-kind.ts";
import { type Budgets, reviewBuster } from "../../../../games/new-busters/sheets/buster-review.ts";
import { reviewRevision, wantedSheet } from "../../../../games/new-busters/sheets/revision.ts";
import type { Buster } from "../../../../games/new-busters/state/characters.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { Chip } from "../../../ui/Card.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { Problems } from "../../../ui/Problems.tsx";
import { LoadSheet, SaveSheet } from "../../../ui/SheetFile.tsx";
import { SmallButton } from "../../../ui/SmallButton.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { useTable } from "../../../ui/table.ts";
import { Left } from "./controls.tsx";
import { recruit, useBusterDraft } from "./draft.ts";
import { JudgedBuilder } from "./JudgedBuilder.tsx";
import { Outfit } from "./Outfit.tsx";
import { Priorities } from "./Priorities.tsx";
import { Story } from "./Story.tsx";
import { Powers, Traits } from "./Talents.tsx";
import { AttributeRatings, SkillRatings } from "./Training.tsx";

const STEPS = {
  ranks: "Priorities",
  attributes: "Attributes",
  skills: "Skills",
  powers: "Powers",
  traits: "Merits",
  gear: "Gear",
  story: "Story",
  review: "Review",
};
type Step = keyof typeof STEPS;

const BUDGETS: Record<Step, readonly (keyof Budgets)[]> = {
  ranks: [],
  attributes: ["attributes"],
  skills: ["skills", "knowledge"],
  powers: ["mystic"],
  traits: ["merits"],
  gear: ["equipment"],
  story: ["goals"],
  review: [],
};
/** The notes here only repeat a budget. */
const BUDGET_PATHS = ["attributes", "skills", "knowledge", "powers", "merits", "equipment", "goals"];

const stepOf = (key: keyof Budgets): Step => keysOf(BUDGETS).find((step) => BUDGETS[step].includes(key)) ?? "ranks";

/** Makes a buster or, given one, revises it. */
export function BusterBuilder({ buster, onDone }: { buster?: Buster; onDone(): void }): JSX.Element {
  const { view, act } = useTable<View>();
  const draft = useBusterDraft(buster && { id: buster.id, file: wantedSheet(view, buster) });
  const [step, setStep] = useState<Step>("ranks");
  const top = useRef<HTMLFormElement>(null);
  const file = draft.value;
  const drafting = { file, set: draft.change };
  const sheet = { ...file, name: file.name.trim() || UNNAMED_BUSTER };
  const { problems, budgets, cash, derived } = buster ? reviewRevision(view, buster, sheet) : reviewBuster(sheet, view);
  const next = keysOf(STEPS)[keysOf(STEPS).indexOf(step) + 1];
  const show = (wanted: Step): void => {
    setStep(wanted);
    top.current?.scrollIntoView();
    top.current?.focus();
  };
  const signed = (): void => {
    onDone();
    if (!buster && file.power === undefined) act(rollPower, {});
  };
  const figures = (
    <p class="nb-typed">
      {`Hit points ${derived.hitPoints}, stun ${derived.stunPoints}, Cool ${derived.coolPoints}. Action Pool ${derived.actionPool}. Initiative ${file.attributes.moves} + ${derived.initiativeDice}d6.`}
    </p>
  );
  const onward = buster ? undefined : next;
  const tally = (
    <>
      {BUDGETS[step].map((key) => (
        <Left key={key} label={capitalised(key)} budget={budgets[key]} />
      ))}
      {step === "gear" && <Chip tone={cash < 0 ? "bad" : undefined}>Cash: {dollars(cash)}</Chip>}
    </>
  );
  return (
    <JudgedBuilder
      draft={draft}
      action={buster ? revise : enlist}
      input={{ sheet }}
      label={onward ? `Next: ${STEPS[onward]}` : buster ? "Save changes" : "Sign on"}
      problems={problems}
      tally={tally}
      onNext={onward && (() => show(onward))}
      onDone={signed}
      formRef={top}
    >
      <Tabs label="Steps" tabs={STEPS} value={step} onChange={setStep} />
      {step === "ranks" && !buster && (
        <details class="more">
          <summary>Start from somebody else, or from a file</summary>
          <div class="row tight">
            {[recruit(), ...readyBusters()].map((one) => (
              <SmallButton key={one.name} onClick={() => draft.replace(one)}>
                {" "}
                {one.name}
              </SmallButton>
            ))}
            <LoadSheet kind={busterKind(view)} mendable onLoad={draft.replace} />
          </div>
        </details>
      )}
      {step === "ranks" && buster?.played && (
        <p class="muted">
          {buster.name} has seen play, so priorities, merits and spent points stand unless the GM gives leave.{" "}
          <RuleTag rule="revising" />
        </p>
      )}
      {step === "ranks" && <Priorities {...drafting} />}
      {step === "ranks" && !buster && file.power !== undefined && (
        <div class="row between">
          <span>This sheet comes with Power {file.power}.</span>
          <SmallButton onClick={() => draft.set({ ...file, power: undefined })}>
            Roll it at the table instead
          </SmallButton>
        </div>
      )}
      {step === "attributes" && <AttributeRatings {...drafting} />}
      {step === "attributes" && figures}
      {step === "skills" && <SkillRatings {...drafting} />}
      {step === "powers" && <Powers {...drafting} />}
      {step === "traits" && <Traits {...drafting} />}
      {step === "gear" && <Outfit {...drafting} cash={cash} refunds={!buster?.played} />}
      {step === "story" && <Story draft={draft} free={budgets.goals.of - budgets.goals.spent} />}
      {step === "review" && (
        <>
          <h3>{sheet.name}</h3>
          {figures}
          <div class="choices">
            {keysOf(budgets)
              .filter((key) => budgets[key].of + budgets[key].spent > 0)
              .map((key) => (
                <button key={key} type="button" class="nb-jump" onClick={() => show(stepOf(key))}>
                  <Left label={capitalised(key)} budget={budgets[key]} />
                </button>
              ))}
          </div>
          <Problems
            problems={problems.filter(({ severity, path }) => severity === "error" || !BUDGET_PATHS.includes(path))}
          />
          <p class="muted">
            Points that you leave now can be spent between jobs. What you spend stands after the first.
          </p>
          <div class="row tight">
            <SaveSheet sheet={{ kind: "buster", data: sheet }} />
            {buster && <SmallButton onClick={() => draft.replace()}> Drop my changes</SmallButton>}
          </div>
        </>
      )}
    </JudgedBuilder>
  );
}
