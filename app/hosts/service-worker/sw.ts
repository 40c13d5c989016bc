// Keeps the whole site for use offline. Every file but the page is named by its contents, so
// releases share one cache, and a tab that still shows the old release still finds its own files.

declare const self: ServiceWorkerGlobalScope;
/** The build puts this in front: the page, and each file with its integrity hash. */
declare const RELEASE: { page: string; files: Record<string, string> };

const { scope } = self.registration;
// Copies of the site may share an origin.
const CACHE = `unfold ${scope}`;
const files = new Map(
  Object.entries(RELEASE.files).map(([name, integrity]) => [new URL(name, scope).href, integrity]),
);

self.addEventListener("install", (event) => event.waitUntil(fillCache()));

self.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  const [address] = url.split(/[?#]/);
  if (mode === "navigate" && (address === scope || address === `${scope}index.html`)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(RELEASE.page, { headers }));
  } else if (method === "GET" && address.startsWith(`${scope}assets/`)) {
    const kept = caches.match(address, { cacheName: CACHE, ignoreVary: true });
    // A damaged cache must not take the site down with it.
    event.respondWith(kept.catch(() => null).then((response) => response ?? fetch(event.request)));
  }
});

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  if (event.data === "check") event.waitUntil(check(event.ports[0]));
});

/** Tells a page that has just opened whether every file is here, after fetching any that is not. */
async function check(answer: MessagePort): Promise<void> {
  try {
    await fillCache();
    await self.clients.claim();
    await dropOldFiles();
    answer.postMessage(true);
  } catch {
    answer.postMessage(false);
  }
}

async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  for (const [url, integrity] of files) {
    if (kept.has(url)) continue;
    // The browser's own cache saves a second download, unless its copy is broken.
    await cache
      .add(new Request(url, { integrity }))
      .catch(() => cache.add(new Request(url, { integrity, cache: "reload" })));
  }
}

async function dropOldFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  const others = (await cache.keys()).filter((request) => !files.has(request.url));
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(scope)).length === 1;
  // Otherwise these may belong to another tab's release, or to one that is on its way.
  if (alone && !self.registration.installing && !self.registration.waiting) {
    await Promise.all(others.map((request) => cache.delete(request)));
  }
}

export {};
