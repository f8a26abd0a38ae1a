import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DiceWanted } from "../../../engine/tape.ts";
import { listed, signed } from "../../../engine/words.ts";
import { Die } from "../../ui/Die.tsx";
import { useTask } from "../../ui/task.tsx";
import { useId } from "../../ui/use-id.ts";
import "./throw.css";

interface Props {
  wanted: DiceWanted;
  /** With no faces, Seance rolls. */
  onThrow(faces?: number[]): Promise<void>;
}

function inWords(dice: DiceWanted["dice"]): string {
  const counts = new Map<string, number>();
  for (const { sides, kind } of dice) {
    const name = `d${sides}${kind ? ` (${kind})` : ""}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return listed([...counts].map(([name, count]) => `${count}${name}`));
}

/** Takes the faces of real dice, tapped or typed. */
export function ThrowForm({ wanted: { label, dice, added, again }, onThrow }: Props): JSX.Element {
  const [text, setText] = useState("");
  const id = useId();
  const task = useTask();
  // With dice of one digit, a phone's number pad needs no spaces.
  const faces = (text.match(dice.every(({ sides }) => sides < 10) ? /\d/g : /\d+/g) ?? []).map(Number);
  const next = dice[faces.length];
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(() => onThrow(faces));
  };
  return (
    <form class="stack tight throw" noValidate onSubmit={submit}>
      <h2>{label}</h2>
      {added && (
        <p>
          With {listed(added.map((one) => `${one.label} ${signed(one.value)}`))}.{" "}
          <span class="muted">Seance adds that for you.</span>
        </p>
      )}
      <label for={id}>
        {again ? "Roll again for each top face:" : "Roll"} {inWords(dice)}. The faces, in order:
      </label>
      <div class="row">
        <span class="dice">
          {dice.map(({ sides, kind }, i) => (
            <Die sides={sides} kind={kind} face={faces[i]} />
          ))}
        </span>
        <input
          id={id}
          class="grow faces"
          inputMode="numeric"
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      {next && next.sides <= 20 && (
        <div class="keypad">
          {Array.from({ length: next.sides }, (_, i) => (
            <button type="button" class="choice" onClick={() => setText([...faces, i + 1].join(" "))}>
              {i + 1}
            </button>
          ))}
        </div>
      )}
      <div class="offer-foot">
        {task.problem}
        <div class="row">
          <button type="submit" class={next ? "button grow" : "button primary grow"}>
            Use these
          </button>
          <button type="button" class="button grow" onClick={() => task.run(() => onThrow())}>
            Roll for me
          </button>
        </div>
      </div>
    </form>
  );
}
