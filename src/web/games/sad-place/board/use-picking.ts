import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formOf } from "../../../../engine/action.ts";
import type { PickField } from "../../../../engine/fields.ts";
import { findById } from "../../../../engine/lists.ts";
import {
  development,
  type PickAnswer,
  type PickContext,
  repercussion,
} from "../../../../games/sad-place/actions/picks.ts";
import { advisedPick } from "../../../../games/sad-place/view/advice.ts";
import type { View } from "../../../../games/sad-place/view/view.ts";
import { fill } from "../../../ui/answers.ts";
import { type Draft, useDraft } from "../../../ui/draft.ts";
import { wordsName } from "../../../ui/form-words.ts";
import { useFrameEffect } from "../../../ui/frame.ts";
import { takeStrayFocus } from "../../../ui/keyboard.ts";
import { useTable } from "../../../ui/table.ts";
import { guardArrival } from "../../../ui/tap-guard.ts";
import { useTask } from "../../../ui/task.tsx";

type Answers = Partial<Omit<PickAnswer, "words">>;

/** A Repercussion or a Development that this seat is picking. */
export interface Picking {
  /** It changes with each pick. */
  id: string;
  goesRight: boolean;
  context: PickContext;
  /** All that can be picked. */
  effects: PickField;
  /** Once a pick has been named that is not in every room: it, and the Resident whom it wants next. */
  step?: { effect: string; key: string; field: PickField };
  giver?: string;
  advised?: Answers;
  words: Draft<{ words: string }>;
  problem: JSX.Element | null;
  /** Where the keyboard goes. */
  place: RefObject<HTMLElement>;
  /** Adds to the answer, and sends it once it is whole. */
  choose(answers: Answers): void;
  restart(): void;
}

const UNSAID = { words: "" };

export function usePicking(): Picking | undefined {
  const { sight, view, seat, readOnly } = useTable<View>();
  const [first] = sight.prompts;
  const prompt = !readOnly && first && "question" in first ? first : undefined;
  const question = findById([repercussion, development], prompt?.question);
  const words = useDraft(wordsName({ seat, question: question?.id }), UNSAID);
  const task = useTask();
  const [made, setMade] = useState<{ prompt?: string; answers?: Answers }>({});
  const answers = (made.prompt === prompt?.id && made.answers) || {};
  const place = useKeyboardPlace(prompt?.id, JSON.stringify(answers));
  if (!prompt || !question) return undefined;

  const context = prompt.about as PickContext;
  const form = formOf(question, { view, seat, about: context });
  const picks = fill(form, answers).filled.flatMap(({ key, field, problem }) =>
    field.type === "pick" ? [{ key, field, problem }] : [],
  );
  const effects = picks[0]?.field as PickField;
  const open = picks.find(({ problem }) => problem);
  const effect = effects.choices.find(({ value }) => value === answers.effect)?.label;
  const goesRight = question === development;
  return {
    id: prompt.id,
    goesRight,
    context,
    effects,
    step: effect && open && open.field !== effects ? { ...open, effect } : undefined,
    giver: answers.resident,
    advised: goesRight ? advisedPick(view) : undefined,
    words,
    problem: task.problem,
    place,
    choose(more) {
      const next = more.effect ? more : { ...answers, ...more };
      const { complete, input } = fill(form, next);
      if (!complete) setMade({ prompt: prompt.id, answers: next });
      else task.run(() => words.send({ type: "answer", prompt: prompt.id, input: { ...input, ...words.value } }));
    },
    restart: () => setMade({}),
  };
}

/** The keyboard comes to the house for each step, and goes back to the board, but is left alone in a field or the log. */
function useKeyboardPlace(prompt: string | undefined, step: string): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  const wasAsked = useRef(false);
  useLayoutEffect(() => {
    if (prompt) guardArrival(ref.current?.parentElement ?? null);
  }, [!prompt]);
  useFrameEffect(() => {
    const board = document.querySelector<HTMLElement>(".board");
    const active = document.activeElement;
    if (prompt) {
      if (active?.matches("body, .board, .board :not(input, textarea, select, dialog *)")) {
        ref.current?.focus({ preventScroll: true });
        board?.scrollTo(0, 0);
      }
    } else if (wasAsked.current) takeStrayFocus(board);
    wasAsked.current = prompt !== undefined;
  }, [prompt, step]);
  return ref;
}
