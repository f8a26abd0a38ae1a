import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type FilledField, fillForm } from "../../../engine/forms.ts";
import { percent } from "../../../engine/words.ts";
import { LISTINGS } from "../../games/index.ts";
import { Key } from "../../ui/chart/Chart.tsx";
import { Fields } from "../../ui/Fields.tsx";
import { wholeOf } from "../../ui/game-ui.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { MISTYPED, useMistyped } from "../../ui/mistyped.ts";
import { NotesContext } from "../../ui/Origin.tsx";
import { useId } from "../../ui/use-id.ts";
import { type Answer, chanceAt } from "./answer.ts";
import type { Question } from "./question.ts";
import { useOdds } from "./use-odds.ts";

export interface Answered {
  name: string;
  answer: Answer;
}

interface Props {
  question: Question;
  /** Its place among those compared, which gives it its letter and colour. */
  place: number;
  onChange(question: Question): void;
  onAnswer(answered: Answered | undefined): void;
  onRemove?(): void;
}

export function letterOf(place: number): string {
  return String.fromCharCode(65 + place);
}

function numbersOf(filled: readonly FilledField[]): string {
  const numbers = filled.filter(({ field }) => field.type === "number" && !field.advanced);
  return numbers.map(({ key, value }) => `, ${key} ${value}`).join("");
}

/** On a phone a check's controls push its chart out of sight. */
function inBrief(answer: Answer): string {
  const chances = answer.names?.map((name, i) => `${name} ${percent(chanceAt(answer, "probability", i))}`);
  return chances?.join(" · ") ?? `${answer.mean.toFixed(2)} on average`;
}

/** One roll or check: its controls, and how it was read. */
export function Asker({ question, place, onChange, onAnswer, onRemove }: Props): JSX.Element {
  const id = useId();
  const letter = letterOf(place);
  const wanted = "game" in question ? question : undefined;
  const listing = LISTINGS.find(({ cover }) => cover.id === wanted?.game);
  const { value: loaded, error } = useLoaded(async () => listing && wholeOf(await listing.load()), wanted?.game);
  const game = loaded?.id === wanted?.game ? loaded : undefined;
  const check = game?.checks.find((one) => one.id === wanted?.check) ?? game?.checks[0];
  const form = check && fillForm(check.form, (_, key) => wanted?.keys[key]);
  const [card, mistyped] = useMistyped<HTMLElement>();
  const wrong = form?.filled.find(({ problem }) => problem);

  const typed = "roll" in question && question.roll.trim() ? question : undefined;
  const chosen =
    game && form && !wrong && !mistyped ? { game: game.id, check: check?.id, keys: form.input } : undefined;
  const { reply, busy } = useOdds(typed ?? chosen);
  const answer = reply && "answer" in reply ? reply.answer : undefined;
  const name = typed ? typed.roll.replace(/^[^#]*#\s*(?=\S)/, "") : `${check?.label}${numbersOf(form?.filled ?? [])}`;
  useEffect(() => {
    // While it is busy, the answer in hand is to an earlier question.
    if (!busy) onAnswer(answer && { name, answer });
  }, [answer, busy, name]);

  const problem =
    (wanted && !listing && "There is no such game. Choose one.") ||
    (error && "That did not load. Check your connection.") ||
    (!busy && reply && "problem" in reply && reply.problem) ||
    (mistyped && MISTYPED) ||
    (wrong && `${wrong.field.label}: ${wrong.problem}`);
  return (
    <section ref={card} class="card stack tight asker" aria-label={`Roll ${letter}`} aria-busy={busy}>
      <div class="asker-head">
        <Key look={place} as="line" />
        <b>{letter}</b>
        <select
          aria-label="Kind of roll"
          value={wanted?.game ?? ""}
          onChange={({ currentTarget: { value } }) => onChange(value ? { game: value, keys: {} } : { roll: "" })}
        >
          <option value="">Any dice</option>
          {LISTINGS.map(({ cover }) => (
            <option value={cover.id}>{cover.title}</option>
          ))}
        </select>
        {onRemove && <IconButton icon="close" label={`Remove roll ${letter}`} onClick={onRemove} />}
      </div>
      {"roll" in question && (
        <input
          aria-label="Dice"
          aria-describedby={id}
          placeholder="Such as 4d6kh3"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={question.roll}
          onInput={(event) => onChange({ roll: event.currentTarget.value })}
        />
      )}
      {game && wanted && form && (
        <NotesContext.Provider value={game.rules}>
          <select
            aria-label="Check"
            value={check.id}
            onChange={(event) => onChange({ game: game.id, check: event.currentTarget.value, keys: {} })}
          >
            {game.checks.map((one) => (
              <option value={one.id}>{one.label}</option>
            ))}
          </select>
          <Fields
            key={`${game.id} ${check.id}`}
            form={{ ...form, set: (key, value) => onChange({ ...wanted, keys: { ...wanted.keys, [key]: value } }) }}
          />
        </NotesContext.Provider>
      )}
      <small id={id} role="status" class={problem ? "problem" : "muted"}>
        {problem || (answer && (typed ? answer.reading : inBrief(answer)))}{" "}
        {busy && <span class="working">Working it out…</span>}
      </small>
    </section>
  );
}
