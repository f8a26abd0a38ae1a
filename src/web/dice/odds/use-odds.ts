import { useEffect, useRef, useState } from "preact/hooks";
import { type Caller, callerOf } from "../../ui/worker-calls.ts";
import type { Reply } from "./answer.ts";
import type { Question } from "./question.ts";

const FAILED = { problem: "The odds could not be worked out. Check your connection, and try again." };

/** Works a question out off the page's thread. The last reply stays until the next one arrives. */
export function useOdds(question: Question | undefined): { reply?: Reply; busy: boolean } {
  const key = JSON.stringify(question);
  const [last, setLast] = useState<{ key: string; reply: Reply }>();
  const idle = useRef<Caller<Question, Reply>>();
  useEffect(() => {
    if (!question) return setLast(undefined);
    let working: typeof idle.current =
      idle.current ?? callerOf(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    idle.current = undefined;
    working.ask(question).then(
      (reply) => {
        [idle.current, working] = [working, undefined];
        setLast({ key, reply });
      },
      () => working && setLast({ key, reply: FAILED }),
    );
    return () => {
      // A calculation can be stopped only with its worker.
      working?.end();
      working = undefined;
    };
  }, [key]);
  useEffect(() => () => idle.current?.end(), []);
  return question ? { reply: last?.reply, busy: last?.key !== key } : { busy: false };
}
