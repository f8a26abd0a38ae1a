import type { JSX } from "preact";
import type { Cues } from "../../../adventure/running/cues.ts";
import { WITHDREW } from "../../../adventure/schema.ts";
import { ActionButton } from "../../ui/Action.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { outcomeInWords } from "../words.ts";
import { Aside, PartCard } from "./PartCard.tsx";
import { useScript } from "./use-script.ts";

/** The ending that each of the game's outcomes would bring now, and the way to end the story with any. */
export function Endings({ cues }: { cues: Cues }): JSX.Element | null {
  const { book, dialect, actions } = useScript();
  const { endings } = book.script;
  const mayEnd = !dialect.unused.end;
  if (endings.length === 0 && !mayEnd) return null;
  return (
    <section class="stack tight" aria-label="Endings">
      <h3 class="eyebrow">{Object.values(cues.endings).some(Boolean) ? "The ending, as things stand" : "Endings"}</h3>
      {Object.entries(cues.endings).map(([outcome, id]) => (
        <Aside key={outcome} label={outcomeInWords(dialect, outcome)}>
          {book.get("endings", id)?.name}
        </Aside>
      ))}
      <Fold title={mayEnd ? "End the story" : "All the endings"}>
        {endings.map((part) => (
          <PartCard key={part.id} named={{ kind: "endings", part }}>
            {mayEnd && (
              <ActionButton
                action={actions.endStory}
                given={{ ending: part.id }}
                label="End with this"
                class="small danger"
              />
            )}
          </PartCard>
        ))}
        {mayEnd && (
          <div class="row">
            <ActionButton
              action={actions.endStory}
              given={{ ending: WITHDREW }}
              label="Call it off, unfinished"
              class="small danger"
            />
          </div>
        )}
      </Fold>
    </section>
  );
}
