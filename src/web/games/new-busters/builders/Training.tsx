import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pickField } from "../../../../engine/kit/fields.ts";
import { entryOf, keysOf } from "../../../../engine/records.ts";
import { capitalised, plural } from "../../../../engine/words.ts";
import { MOST_RATING } from "../../../../games/new-busters/catalogue/limits.ts";
import { HIGHEST_AT_CREATION } from "../../../../games/new-busters/catalogue/priorities.ts";
import { ATTRIBUTES, type Attribute, KNOWLEDGE, SKILL_USES } from "../../../../games/new-busters/catalogue/skills.ts";
import { termsWith } from "../../../../games/new-busters/sheets/additions.ts";
import type { Advance, BusterFile } from "../../../../games/new-busters/sheets/buster-file.ts";
import { advancesIn } from "../../../../games/new-busters/sheets/buster-review.ts";
import { catalogues, linkOf } from "../../../../games/new-busters/sheets/catalogues.ts";
import { ratingOn } from "../../../../games/new-busters/sheets/fixed.ts";
import { skillCost } from "../../../../games/new-busters/sheets/training.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { Control } from "../../../ui/Fields.tsx";
import { useTable } from "../../../ui/table.ts";
import { Adder } from "./Adder.tsx";
import { type Drafting, Rating, withOwn, withRating } from "./controls.tsx";

/** What busters and ghosts are both built from. */
type Trained = Drafting<{ [K in "attributes" | "skills" | "links" | "knowledge" | "leave"]: BusterFile[K] }> & {
  file: { advances?: Advance[]; additions: BusterFile["additions"] };
};

const LINK = pickField(
  "Linked to",
  keysOf(ATTRIBUTES).map((value) => ({ value, label: capitalised(value) })),
);

/** The limits of creation leave out what experience has bought. */
const raised = ({ advances = [] }: Trained["file"], of: Advance["of"], name: string): number =>
  advancesIn({ advances }, of, name);

export function AttributeRatings({ file, set }: Trained): JSX.Element {
  return (
    <div class="nb-list">
      {keysOf(ATTRIBUTES).map((key) => (
        <Rating
          key={key}
          label={capitalised(key)}
          hint={ATTRIBUTES[key]}
          value={file.attributes[key]}
          min={1 + raised(file, "attribute", key)}
          max={file.leave ? MOST_RATING : HIGHEST_AT_CREATION + raised(file, "attribute", key)}
          onChange={(value) => set({ attributes: { ...file.attributes, [key]: value } })}
        />
      ))}
    </div>
  );
}

export function SkillRatings({ file, set }: Trained): JSX.Element {
  const view = termsWith(useTable<View>().view, file.additions);
  const [link, setLink] = useState<Attribute>("brains");
  const row = (key: "skills" | "knowledge", name: string, attribute: Attribute): JSX.Element => {
    const value = ratingOn(file[key], name);
    const earned = raised(file, key === "skills" ? "skill" : key, name);
    const cost = skillCost(value - earned, file.attributes[attribute] - raised(file, "attribute", attribute));
    return (
      <Rating
        key={name}
        label={name}
        note={cost > 0 && plural(cost, "point")}
        hint={`${capitalised(attribute)} ${file.attributes[attribute]}. ${entryOf(SKILL_USES, name) ?? view.customs.find((one) => one.name === name)?.text ?? ""}`}
        value={value}
        min={earned}
        max={file.leave ? MOST_RATING : view.house.highestSkill + earned}
        onChange={(next) => set({ [key]: withRating(file[key], name, next) })}
      />
    );
  };
  const vital = (name: string): number => Number(entryOf(SKILL_USES, name) !== undefined);
  const active = withOwn(catalogues.skills(view).keys(), Object.keys(file.skills)).sort((a, b) => vital(b) - vital(a));
  return (
    <>
      <h3>Active skills</h3>
      <p class="muted">A rank costs 1 point up to the skill's attribute, and 2 above it.</p>
      <div class="nb-list">
        {active.map((name) => row("skills", name, linkOf(name, file.links, view)?.[1] ?? "brains"))}
      </div>
      <Adder
        label="Another active skill"
        draft="another-skill"
        onAdd={(name) =>
          set({
            skills: withRating(file.skills, name, ratingOn(file.skills, name) || 1),
            links: { ...file.links, [name]: link },
          })
        }
      >
        <Control field={LINK} value={link} onChange={setLink} />
      </Adder>
      <h3>Knowledge</h3>
      <p class="muted">It has points of its own, and all of it is linked to Brains. Any subject will do.</p>
      <div class="nb-list">
        {withOwn(KNOWLEDGE, Object.keys(file.knowledge)).map((name) => row("knowledge", name, "brains"))}
      </div>
      <Adder
        label="Another subject"
        draft="another-subject"
        onAdd={(name) => set({ knowledge: withRating(file.knowledge, name, ratingOn(file.knowledge, name) || 1) })}
      />
    </>
  );
}
