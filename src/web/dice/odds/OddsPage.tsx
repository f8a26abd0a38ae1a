import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Page } from "../../shell/Page.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { type Answered, Asker } from "./Asker.tsx";
import { MEASURES, type Measure } from "./answer.ts";
import { type Compared, Comparison } from "./Comparison.tsx";
import { MOST_COMPARED, type Question, questionsIn, searchOf } from "./question.ts";
import "./odds.css";

const EXAMPLES = {
  "2d6+3": "Add dice and numbers, with + − * / and brackets",
  "4d6kh3": "Keep the highest 3. Also kl, dh and dl",
  "5d6>=4": "Count the dice that show 4 or more",
  "3d6!": "A top face adds a die",
  "5d6>=8!!": "A top face is rolled again and added to its own die",
  "4d6ro1": "Roll 1s again once, or with rr until clear",
};

interface Slot {
  id: number;
  question: Question;
  answered?: Answered;
}

/** Totals share one chart, and so do checks that have the same outcomes. */
function charted(slots: readonly Slot[]): [string, [Compared, ...Compared[]]][] {
  const charts = new Map<string, [Compared, ...Compared[]]>();
  slots.forEach(({ answered }, place) => {
    if (!answered) return;
    const key = answered.answer.names?.join() ?? "";
    const roll = { ...answered, place };
    if (!charts.get(key)?.push(roll)) charts.set(key, [roll]);
  });
  return [...charts];
}

export function OddsPage(): JSX.Element {
  const [slots, setSlots] = useState<Slot[]>(() =>
    questionsIn(location.search).map((question, id) => ({ id, question })),
  );
  const [measure, setMeasure] = useState<Measure>("probability");
  const nextId = useRef(MOST_COMPARED);
  const change = (id: number, part: Partial<Slot>): void =>
    setSlots((all) => all.map((slot) => (slot.id === id ? { ...slot, ...part } : slot)));
  const last = slots.at(-1) as Slot;
  const search = searchOf(slots.map(({ question }) => question));
  useEffect(() => {
    // Browsers limit how often an address may change.
    const timer = setTimeout(() => history.replaceState(null, "", location.pathname + search + location.hash), 300);
    return () => clearTimeout(timer);
  }, [search]);
  const charts = charted(slots);

  return (
    <Page title="Odds">
      <div>
        <h1>Exact odds</h1>
        <p class="muted">Type a roll or pick a game's check. Nothing is sampled or estimated.</p>
      </div>
      <div class="odds-page">
        <div class="stack">
          {slots.map(({ id, question }, place) => (
            <Asker
              key={id}
              question={question}
              place={place}
              onChange={(question) => change(id, { question })}
              onAnswer={(answered) => change(id, { answered })}
              onRemove={slots.length > 1 ? () => setSlots(slots.filter((slot) => slot.id !== id)) : undefined}
            />
          ))}
          {slots.length < MOST_COMPARED && (
            <button
              type="button"
              class="button"
              onClick={() => setSlots([...slots, { id: nextId.current++, question: last.question }])}
            >
              Compare with another
            </button>
          )}
          <details class="more">
            <summary>What can I type?</summary>
            <div class="choices wordy long">
              {Object.entries(EXAMPLES).map(([roll, meaning]) => (
                <button type="button" class="choice" onClick={() => change(last.id, { question: { roll } })}>
                  {roll} <small>{meaning}</small>
                </button>
              ))}
            </div>
          </details>
        </div>
        <div class="stack">
          <Tabs<Measure> label="Chance of" tabs={MEASURES} value={measure} onChange={setMeasure} />
          {charts.map(([key, rolls]) => (
            <Comparison key={key} rolls={rolls} measure={measure} />
          ))}
          {charts.length === 0 && <p class="card empty">The chart appears once there is a roll to weigh.</p>}
        </div>
      </div>
    </Page>
  );
}
