interface Asked<Q> {
  id: number;
  question: Q;
}

type Answered<A> = { id: number } & ({ answer: A } | { failure: string });

/** In a worker: answers each question under its id. */
export function serve<Q, A>(answerTo: (question: Q) => Promise<A>): void {
  addEventListener("message", async ({ data: { id, question } }: MessageEvent<Asked<Q>>) => {
    const reply: Answered<A> = await answerTo(question).then(
      (answer) => ({ id, answer }),
      (error) => ({ id, failure: String(error) }),
    );
    postMessage(reply);
  });
}

export interface Caller<Q, A> {
  ask(question: Q): Promise<A>;
  /** Stops the worker, and rejects all that is or will be asked of it. */
  end(reason?: unknown): void;
}

/** On the page: gives each question the first answer that bears its id, however often and in whatever order they come. */
export function callerOf<Q, A>(worker: Worker): Caller<Q, A> {
  const waiting = new Map<number, { resolve(answer: A): void; reject(reason: unknown): void }>();
  const ended = new AbortController();
  let lastId = 0;
  const end = (reason?: unknown): void => {
    worker.terminate();
    ended.abort(reason);
    for (const { reject } of waiting.values()) reject(ended.signal.reason);
  };
  worker.onerror = () => end(new Error("Part of this page did not load. Check your connection, and try again."));
  worker.onmessage = ({ data }: MessageEvent<Answered<A>>) => {
    const asker = waiting.get(data.id);
    waiting.delete(data.id);
    if ("answer" in data) asker?.resolve(data.answer);
    else asker?.reject(new Error(data.failure));
  };
  const ask = (question: Q): Promise<A> =>
    new Promise((resolve, reject) => {
      ended.signal.throwIfAborted();
      waiting.set(++lastId, { resolve, reject });
      worker.postMessage({ id: lastId, question } satisfies Asked<Q>);
    });
  return { ask, end };
}
