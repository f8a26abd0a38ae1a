import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { AnyPart } from "../../../adventure/book.ts";
import type { Choice, Result } from "../../../adventure/format.ts";
import { type Cues, textOf } from "../../../adventure/running/cues.ts";
import { findById } from "../../../engine/lists.ts";
import { ActionButton } from "../../ui/Action.tsx";
import { Chip } from "../../ui/Card.tsx";
import { Told } from "../Told.tsx";
import { gameFieldsInWords, outcomeInWords, termsInWords, variantsInWords } from "../words.ts";
import { EditPart } from "./EditPart.tsx";
import { useLabels } from "./use-labels.ts";
import { type ScriptTable, useScript } from "./use-script.ts";

interface Props {
  named: AnyPart;
  cues?: Cues;
}

/** A part's text and picture, as the players would get them. */
export function ReadAloud({ named, cues }: Props): JSX.Element | null {
  const { dialect } = useScript();
  const { part } = named;
  const text = cues?.texts[part.id] ?? variantsInWords(dialect, textOf(named)).join("\nor: ");
  const picture = "picture" in part ? part.picture : undefined;
  if (!text && !picture) return null;
  return (
    <blockquote class="read-aloud stack tight">
      <Told text={text} picture={picture} of={part.name} />
    </blockquote>
  );
}

/** For the GM alone. One with nothing to say is left out. */
export function Aside({ label, children }: { label: string; children: ComponentChildren }): JSX.Element | null {
  if (!children) return null;
  return (
    <p class="aside">
      <b>{label}:</b> {children}
    </p>
  );
}

function ChoiceOutline({ choice }: { choice: Choice }): JSX.Element {
  const { dialect } = useScript();
  const { label, test, when, stakes, success, failure } = choice;
  const told = (result: Result | undefined): string => {
    const then = termsInWords(dialect, "then", result?.then);
    return [variantsInWords(dialect, result?.text).join(" Or: "), then && `Then: ${then}.`].join(" ").trim();
  };
  return (
    <li>
      <b>{label}</b> {test !== undefined && <Chip>{dialect.test.describe(test)}</Chip>}
      <Aside label="Only if">{termsInWords(dialect, "when", when)}</Aside>
      <Aside label="At stake">{stakes}</Aside>
      <Aside label={test === undefined ? "Result" : "Success"}>{told(success)}</Aside>
      {test !== undefined && <Aside label="Failure">{told(failure)}</Aside>}
    </li>
  );
}

/** All of a part but its name and its text. */
export function PartNotes({ named }: Props): JSX.Element {
  const { dialect } = useScript();
  const { kind, part } = named;
  const labelsOf = useLabels();
  return (
    <>
      {kind === "clues" && <Aside label="Found by talking to">{part.from}</Aside>}
      {kind === "endings" && <Aside label="Outcome">{part.outcome && outcomeInWords(dialect, part.outcome)}</Aside>}
      {Object.entries(gameFieldsInWords(dialect, kind, part, labelsOf)).map(([label, words]) => (
        <Aside key={label} label={label}>
          {words}
        </Aside>
      ))}
      {"when" in part && <Aside label="Only if">{termsInWords(dialect, "when", part.when)}</Aside>}
      {"then" in part && (
        <Aside label={kind === "clocks" ? "When it fills" : "Then"}>{termsInWords(dialect, "then", part.then)}</Aside>
      )}
      {kind === "scenes" && part.choices.length > 0 && (
        <ul class="choice-outlines">
          {part.choices.map((choice) => (
            <ChoiceOutline choice={choice} />
          ))}
        </ul>
      )}
      <Aside label="Notes">{part.notes}</Aside>
    </>
  );
}

/** How far a part has got, in a word, and what `show-part` would do with it. */
function standingOf({ story, progress }: ScriptTable, { kind, part }: AnyPart): [string?, string?] {
  const { id } = part;
  const isRevealed = progress.revealed.includes(id);
  const isShut = "when" in part && part.when.length > 0 && !progress.open.includes(id);
  const unmet = isRevealed ? "revealed" : "secret" in part && part.secret ? "secret" : isShut ? "not yet" : undefined;
  const met = findById(story.people, id);
  const found = findById(story.clues, id);
  switch (kind) {
    case "people":
      if (progress.dismissed.includes(id)) return ["gone"];
      return met ? ["met", part.says && "Show what they say"] : [unmet, "Introduce them"];
    case "clues":
      if (found)
        return ["found", (part.text || part.picture) && !found.text && !found.picture ? "Show its text" : undefined];
      return [findById(progress.finds, id) ? "waiting for you" : unmet, "Give this clue"];
    case "foes":
      return progress.faced.includes(id) ? ["met"] : [unmet, isRevealed ? undefined : "Bring it on"];
    case "scenes":
      if (story.scene?.id === id) return ["open"];
      return [progress.due.includes(id) ? "due" : id in progress.times ? "played" : undefined, "Play this scene"];
    case "clocks":
      return findById(story.clocks, id) ? [] : [unmet, "Show this clock"];
    default:
      return [];
  }
}

/** One part of the script, folded under its name unless it is `open`. */
export function PartCard({
  named,
  cues,
  open,
  children,
}: Props & { open?: boolean; children?: ComponentChildren }): JSX.Element {
  const at = useScript();
  const { kind, part } = named;
  const [standing, verb] = standingOf(at, named);
  const [shown, setShown] = useState(open);
  const isDone = ["met", "found", "played", "gone"].includes(standing ?? "");
  return (
    <details class="part" open={shown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>
        <b dir="auto">{part.name}</b>
        {kind === "people" && part.about && <span class="muted">, {part.about}</span>}{" "}
        {standing && <Chip tone={isDone ? "good" : "even"}>{standing}</Chip>}
      </summary>
      {shown && (
        <div class="stack tight">
          <ReadAloud named={named} cues={cues} />
          {!cues && "at" in part && <Aside label="Where">{part.at}</Aside>}
          <PartNotes named={named} />
          <div class="row tight">
            {verb && (
              <ActionButton
                action={at.actions.showPart}
                given={{ part: part.id, doors: false }}
                label={verb}
                class="small"
              />
            )}
            {children}
            <EditPart named={named} />
          </div>
        </div>
      )}
    </details>
  );
}
