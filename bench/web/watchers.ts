declare global {
  var scheduler: { postTask(task: () => void, options: { priority: "user-blocking" }): unknown };
  /** The time of the first frame after `seen` is true. */
  function painted(seen: () => unknown): Promise<number>;
  function framesUntil(seen: () => unknown): Promise<number>;
  /** Gives a function that ends the watch, and says how many elements were added or changed. */
  function watchRedrawn(): () => number;
  /** The table shows something to press, with no part of it still loading. */
  function isPlayable(): boolean;
  /** When it first did. */
  var playable: Promise<number>;
}

/** Runs in each page, before the page's own script. At a door, it types a name in no time. */
export function watchers(): void {
  const once = (seen: () => unknown, then: () => void): void => {
    const look = (): void => {
      if (!seen()) return;
      observer.disconnect();
      then();
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  };
  globalThis.painted = (seen) =>
    new Promise((resolve) => {
      // A task that a frame's callback posts runs once that frame has been painted, and this one before any other.
      const note = (): void => resolve(performance.now());
      once(seen, () => requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" })));
    });
  globalThis.framesUntil = async (seen) => {
    for (let frames = 1; ; frames++) {
      await new Promise(requestAnimationFrame);
      if (seen()) return frames;
    }
  };
  globalThis.watchRedrawn = () => {
    const records: MutationRecord[] = [];
    const observer = new MutationObserver((more) => records.push(...more));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    return () => {
      observer.disconnect();
      const added = records.flatMap(({ addedNodes }) => [...addedNodes].filter((node) => node instanceof Element));
      const changed = records.map(({ target }) => (target instanceof Element ? target : target.parentElement));
      return new Set([...changed, ...added.flatMap((one) => [one, ...one.querySelectorAll("*")])]).size;
    };
  };
  const choice = ':is(.board, .stage, .dock) :is([data-action], .choice, .primary):not([aria-disabled="true"])';
  globalThis.isPlayable = () => !!document.querySelector(choice) && !document.querySelector(".table .waiting");
  globalThis.playable = painted(isPlayable);
  painted(() => document.querySelector(".door input")).then(async () => {
    const name = document.querySelector(".door input") as HTMLInputElement;
    name.value = "Ann";
    name.dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve));
    name.form?.requestSubmit();
  });
}
