// The service worker. It answers from the files of one build alone, so a page never meets another's.

/** The build fills this in. The page itself is here, since a host may serve a newer one, or add to it. */
declare const SITE: { build: string; page: string; files: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response> | Response): void;
}

declare const registration: { scope: string };
declare const clients: { claim(): Promise<void> };

const PREFIX = `seance ${registration.scope} `;
const CACHE = PREFIX + SITE.build;

function on(type: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => listener(event as WorkerEvent));
}

/** A file's name holds a hash of its content, so one that an earlier build has kept need not be fetched again. */
async function keepFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async (file: string): Promise<void> => {
    const kept = file.startsWith("assets/") && (await caches.match(file));
    return kept ? cache.put(file, kept) : cache.add(new Request(file, { cache: "no-cache" }));
  };
  await Promise.all(SITE.files.map(keep));
}

async function dropEarlierBuilds(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

on("install", (event) => event.waitUntil(keepFiles()));
on("activate", (event) => event.waitUntil(dropEarlierBuilds()));
on("fetch", (event) => {
  const { request } = event;
  const file = request.url.split(/[?#]/)[0]?.slice(registration.scope.length) ?? "";
  if (!request.url.startsWith(registration.scope)) return;
  if (file === "" || file === "index.html") {
    event.respondWith(new Response(SITE.page, { headers: { "content-type": "text/html; charset=utf-8" } }));
  } else if (SITE.files.includes(file)) {
    event.respondWith(
      caches.match(file, { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(request)),
    );
  }
});

export {};
