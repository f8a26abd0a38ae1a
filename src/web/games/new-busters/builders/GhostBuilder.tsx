import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { choicesOf } from "../../../../engine/fields.ts";
import { matchName } from "../../../../engine/names.ts";
import { keysOf } from "../../../../engine/records.ts";
import { capitalised } from "../../../../engine/words.ts";
import { addGhost, placesForGhost, reviseGhost } from "../../../../games/new-busters/actions/ghosts/making.ts";
import { ghostPowerOf } from "../../../../games/new-busters/actions/ghosts/powers.ts";
import { NOWHERE } from "../../../../games/new-busters/actions/site/staging.ts";
import { diceText } from "../../../../games/new-busters/catalogue/entries.ts";
import {
  BEINGS,
  CLASSES,
  GHOST_POWERS,
  GHOST_TRAITS,
  wholeText,
} from "../../../../games/new-busters/catalogue/ghosts.ts";
import { ATTRIBUTES } from "../../../../games/new-busters/catalogue/skills.ts";
import { termsWith } from "../../../../games/new-busters/sheets/additions.ts";
import { ghostFileOf } from "../../../../games/new-busters/sheets/convert.ts";
import {
  type GhostFile,
  ghostFileSchema,
  ghostPowerNames,
  reviewGhost,
  UNNAMED_GHOST,
  USUAL_ALIAS,
} from "../../../../games/new-busters/sheets/ghost-file.ts";
import { sheetKinds } from "../../../../games/new-busters/sheets/kinds.ts";
import type { Ghost } from "../../../../games/new-busters/state/people.ts";
import type { View } from "../../../../games/new-busters/state/schema.ts";
import { MOST_POWER } from "../../../../games/new-busters/state/shapes.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { LoadSheet, SaveSheet } from "../../../ui/SheetFile.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { useTable } from "../../../ui/table.ts";
import { Builder } from "./Builder.tsx";
import { Left, Pick, Picks, Rating, Switch, Words, withOwn } from "./controls.tsx";
import { AttributeRatings, SkillRatings } from "./Training.tsx";

const STEPS = { kind: "Kind", attributes: "Attributes", skills: "Skills", powers: "Powers", story: "Story" };
const STORY = {
  looks: "How it looks",
  mood: "Its mood",
  motive: "What it wants",
  source: "What brings a Repeater back, or lets a Class VII in",
};

const blank = (): GhostFile => ({
  ...ghostFileSchema.parse({ attributes: { body: 3, brains: 3, brawn: 3, cool: 3, moves: 3, will: 3 } }),
  name: "",
});

export function GhostBuilder({ ghost, onClose }: { ghost?: Ghost; onClose(): void }): JSX.Element {
  const { view } = useTable<View>();
  const [step, setStep] = useState<keyof typeof STEPS>("kind");
  const [wanted, setRoom] = useState<string>();
  const draft = useDraft(ghost ? `revise:${ghost.id}` : "ghost", ghost ? ghostFileOf(ghost, view) : blank());
  const { value: file, replace } = draft;
  const set = (changes: Partial<GhostFile>): void => draft.set({ ...file, ...changes });
  const sheet = { ...file, name: file.name.trim() || UNNAMED_GHOST, alias: file.alias.trim() || USUAL_ALIAS };
  const { problems, budgets } = reviewGhost(sheet, view);
  const terms = termsWith(view, file.additions);
  const known = ghostPowerNames(terms);
  const places = placesForGhost(view);
  const room = (places.find(({ value }) => value === wanted) ?? places[0])?.value ?? NOWHERE;
  const tally = keysOf(budgets).map((key) => <Left key={key} label={capitalised(key)} budget={budgets[key]} />);
  const frame = { draft, problems, tally, onSaved: onClose };
  const steps = (
    <>
      <Tabs label="Steps" tabs={STEPS} value={step} onChange={(next) => setStep(next)} />
      {step === "kind" && (
        <>
          <Words label="Who it is (secret)" value={file.name} max={80} onChange={(name) => set({ name })} />
          <Words label="What the players call it" value={file.alias} max={80} onChange={(alias) => set({ alias })} />
          <Pick
            label="It is a"
            choices={choicesOf(BEINGS).map(({ value, label }) => ({ value, label: capitalised(value), hint: label }))}
            value={file.being}
            onChange={(being) => set({ being })}
          />
          <Pick
            label="Class"
            choices={keysOf(CLASSES).map((value) => ({
              value,
              label: `${value}: Power ${diceText(CLASSES[value].power)}`,
              hint: CLASSES[value].text,
            }))}
            value={file.class}
            onChange={(kind) => set({ class: kind, power: file.byHand ? file.power : undefined })}
          />
          <Switch
            label="Set its Power by hand"
            hint="It then has a power for each point. Otherwise Power is rolled in secret."
            value={file.byHand}
            onChange={(byHand) => set({ byHand, power: byHand ? (file.power ?? 6) : undefined })}
          />
          {file.power !== undefined && (
            <Rating label="Power" value={file.power} min={1} max={MOST_POWER} onChange={(power) => set({ power })} />
          )}
          <Picks
            label="Traits"
            choices={choicesOf(GHOST_TRAITS).map(({ value, label }) => ({ value, label: value, hint: label }))}
            value={file.traits}
            onChange={(traits) => set({ traits })}
          />
          <Switch label="Bend the rules" value={file.leave} onChange={(leave) => set({ leave })} />
          <div class="row tight">
            <LoadSheet kind={sheetKinds(view)[1]} mendable onLoad={replace} />
            <SaveSheet sheet={{ kind: "ghost", data: sheet }} />
            <button type="button" class="button small" onClick={() => replace()}>
              {ghost ? "Drop my changes" : "Start afresh"}
            </button>
          </div>
        </>
      )}
      {step === "attributes" && <AttributeRatings file={file} set={set} />}
      {step === "skills" && <SkillRatings file={file} set={set} />}
      {step === "powers" && (
        <>
          <Picks
            label="Powers, besides the three that every ghost has"
            choices={withOwn(known, file.powers).map((value) => ({
              value,
              label: value,
              hint: terms.customs.find(({ name }) => name === value)?.text ?? wholeText(ghostPowerOf(view, value)),
            }))}
            value={file.powers.map((power) => matchName(power, known) ?? power)}
            onChange={(powers) => set({ powers })}
          />
          <h3>Enhanced</h3>
          <p class="muted">{GHOST_POWERS.Enhanced.text}</p>
          <div class="nb-list">
            {keysOf(ATTRIBUTES).map((key) => (
              <Rating
                key={key}
                label={`Enhanced ${capitalised(key)}`}
                value={file.enhanced[key]}
                max={24}
                onChange={(value) => set({ enhanced: { ...file.enhanced, [key]: value } })}
              />
            ))}
          </div>
        </>
      )}
      {step === "story" && (
        <>
          {keysOf(STORY).map((key) => (
            <Words key={key} label={STORY[key]} value={file[key]} onChange={(text) => set({ [key]: text })} />
          ))}
          <Words label="Notes" value={file.notes} max={5000} onChange={(notes) => set({ notes })} />
        </>
      )}
    </>
  );
  return (
    <Dialog title={ghost ? "Revise a ghost" : "Make a ghost"} wide onClose={onClose}>
      {ghost ? (
        <Builder {...frame} action={reviseGhost} input={{ ghost: ghost.id, sheet }} label="Save it">
          {steps}
        </Builder>
      ) : (
        <Builder {...frame} action={addGhost} input={{ sheet, room }} label="Add it">
          {steps}
          {places.length > 1 && <Pick label="It starts in" choices={places} value={room} onChange={setRoom} />}
        </Builder>
      )}
    </Dialog>
  );
}
