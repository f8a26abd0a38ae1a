import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backend } from "#backend";
import { parse } from "../../dice/parse.ts";
import { readingOf } from "../../dice/reading.ts";
import { parseFaces } from "../../dice/roll.ts";
import { choicesOf, type Form, type PickField } from "../../engine/fields.ts";
import { GM } from "../../engine/seat.ts";
import type { RollAudience } from "../../table/roll-audience.ts";
import { useChatBox } from "../shell/table/chat-box.ts";
import { fill, useAnswers } from "../ui/answers.ts";
import { Die } from "../ui/Die.tsx";
import { Control, Fields } from "../ui/Fields.tsx";
import type { PanelProps } from "../ui/panel.ts";
import { useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";
import { useId } from "../ui/use-id.ts";
import { MOST_IN_HAND, mannerForm, notationOf, SIZES } from "./handful.ts";
import { type InTray, useTray } from "./in-tray.ts";
import { audienceFor } from "./slash-roll.ts";
import "./tray.css";

interface RollDetails {
  label: string;
  faces?: string;
}

function audienceField(isGm: boolean): PickField<RollAudience> {
  const audiences = isGm
    ? { all: "Everybody", gm: "Only me" }
    : { all: "Everybody", gm: "GM and me", blind: "GM only" };
  return { type: "pick", label: "Who sees it", choices: choicesOf(audiences as Record<RollAudience, string>) };
}

function detailsForm(audience: RollAudience, realDice: boolean): Form<RollDetails> {
  const hint = "In order, as in 6 3 1. Leave it empty and Seance rolls.";
  return {
    label: { type: "text", label: "What it is for", max: 200, advanced: true },
    faces: () =>
      audience === "blind"
        ? undefined
        : { type: "text", label: "Faces of real dice", hint, max: 2000, advanced: !realDice },
  };
}

function readingOrProblem(notation: string): JSX.Element {
  try {
    return <span class="muted">{notation.trim() && readingOf(parse(notation))}</span>;
  } catch (error) {
    return <span class="problem">{(error as Error).message}</span>;
  }
}

/** Builds a roll by tapping, and shows the notation for it. */
export function Tray({ onClose }: PanelProps): JSX.Element {
  const { sight, actor, send } = useTable();
  const tray = useTray();
  const { hand, manner: answers, typed } = tray.value;
  const { to } = useChatBox().value;
  const isGm = actor.seat === GM;
  const [picked, pick] = useState<RollAudience>();
  const wanted = picked ?? audienceFor(tray.value.audience, to);
  const audience = isGm && wanted === "blind" ? "gm" : wanted;
  const hold = (held: Omit<InTray, "audience">): void => tray.set({ ...held, audience });
  const choose = (chosen: RollAudience): void => {
    pick(chosen);
    tray.set({ ...tray.value, audience: chosen });
  };
  const [tried, setTried] = useState<string>();
  const realDice = sight.room.seats.some(({ id, realDice }) => id === actor.seat && realDice);
  const manner = fill(mannerForm(hand), answers);
  const telling = useAnswers(detailsForm(audience, realDice));
  const task = useTask();
  const id = useId();
  const notation = typed ?? notationOf(hand, manner.input);
  const take = (dice: number[]): void => hold({ hand: dice.toSorted((a, b) => a - b), manner: answers });
  const set = (key: string, value: unknown): void => hold({ hand, manner: { ...answers, [key]: value } });

  const submit = (event: Event): void => {
    event.preventDefault();
    setTried(notation);
    task.run(async () => {
      if (!notation.trim()) throw new Error("Tap a die to put it in the tray.");
      if (!telling.complete) return;
      const { label, faces } = telling.input;
      const read = parse(notation);
      const labelled = label ? `${read.notation} # ${read.label ?? ""} ${label}` : notation;
      await send({ type: "roll", notation: labelled, audience, faces: faces ? parseFaces(faces) : undefined });
      onClose();
    });
  };

  return (
    <form class="stack tray-form" onSubmit={submit}>
      <div class="tray-sizes">
        {SIZES.map((sides) => (
          <button
            type="button"
            class="choice"
            aria-label={`Add a d${sides}`}
            onClick={() => hand.length < MOST_IN_HAND && take([...hand, sides])}
          >
            <Die sides={sides} face={sides} />d{sides}
          </button>
        ))}
      </div>
      <div class="tray">
        {hand.length === 0 && <span class="muted">Tap dice to put them here.</span>}
        {[...new Set(hand)].map((sides) => (
          <button type="button" key={sides} onClick={() => take(hand.toSpliced(hand.indexOf(sides), 1))}>
            <span aria-hidden="true">{hand.filter((size) => size === sides).length}×</span>
            <Die sides={sides} face={sides} />
            <span class="sr-only">Take out a d{sides}</span>
          </button>
        ))}
        {notation && (
          <button type="button" class="button quiet small" onClick={() => hold({ hand: [], manner: {} })}>
            Clear
          </button>
        )}
      </div>
      {/* Always drawn, or the dialog would grow and move the dice from under a finger. */}
      <fieldset class="stack tight tray-manner" disabled={hand.length === 0}>
        <Fields form={{ filled: manner.filled.slice(0, 1), set }} />
        <details class="more">
          <summary>Keep, count or explode</summary>
          <div class="stack">
            <Fields form={{ filled: manner.filled.slice(1), set }} />
          </div>
        </details>
      </fieldset>
      <div class="field">
        <label class="caption" for={id}>
          {hand.length > 0 ? "In dice notation" : "Or type a roll"}
        </label>
        <input
          id={id}
          placeholder="2d6+3"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={notation}
          onInput={(event) => hold({ hand: [], manner: {}, typed: event.currentTarget.value })}
        />
        <small class="tray-reading" role="status">
          {readingOrProblem(notation)}
        </small>
      </div>
      <Control field={audienceField(isGm)} value={audience} onChange={choose} />
      <Fields form={telling} />
      <div class="offer-foot">
        {tried === notation && task.problem}
        <div class="row">
          <a
            class="button"
            target="_blank"
            rel="noopener"
            href={backend.addressOf("odds", `?${new URLSearchParams({ roll: notation })}`)}
          >
            See the odds
          </a>
          <button type="submit" class="button primary grow" aria-disabled={task.busy}>
            Roll
          </button>
        </div>
      </div>
    </form>
  );
}
