// A call to the system empties the processor's caches of the rules. So a busy server reads all its sockets, then does
// its work, then writes to them all. Nothing here waits for a timer, or for another message.

/** All that a batch makes is alive until it has been written, so a larger one would swell the heap. */
const MOST_AT_ONCE = 100;

const waiting: (() => void)[] = [];

function startBatch(): void {
  for (const start of waiting.splice(0, MOST_AT_ONCE)) start();
  // In the turn between, this batch is committed and written.
  if (waiting.length > 0) setImmediate(() => setImmediate(startBatch));
}

/** Settles, in the order of asking, once every message that has already arrived has been read. */
export function nextBatch(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(startBatch);
  });
}

export interface Writer {
  write(bytes: Buffer): void;
}

let unwritten: { to: Writer; bytes: Buffer }[] = [];
let lastText = "";

/** Writes as soon as the code that is running has ended. Seats that are sent the same text share its bytes. */
export function writeSoon(to: Writer, text: string): void {
  const last = unwritten.at(-1);
  if (!last) process.nextTick(writeNow);
  unwritten.push({ to, bytes: last && text === lastText ? last.bytes : Buffer.from(text) });
  lastText = text;
}

export function writeNow(): void {
  const writes = unwritten;
  unwritten = [];
  for (const { to, bytes } of writes) to.write(bytes);
}
