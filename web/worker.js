// Keeps one whole version of the game, so that it plays offline. `scripts/web` writes VERSION and FILES above this.
// The save and the replays are stored elsewhere, and no version touches them.

const FAMILY = `doomsweep ${registration.scope} `;
const CACHE = FAMILY + VERSION;

addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("message", () => skipWaiting());

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const kept = caches.match(url.replace(/[?#].*/, "").replace(/index\.html$/, ""), { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
