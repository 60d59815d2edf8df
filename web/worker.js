// Keeps one whole version of the game, so that it plays offline. `scripts/web` writes VERSION, FOLDER and FILES above this.
// The save and the replays are stored elsewhere, and no version touches them.

const FAMILY = `doomsweep ${registration.scope} `;
const CACHE = FAMILY + VERSION;

// Some hosts have no directory index, so the page is kept under its own name.
const PAGE = "index.html";

// In mid-upload, or behind a stale cache, a host may give an earlier page, or a page in place of a missing file.
// The install then fails, and is tried again at the next visit.
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  const [body, type] = [await response.blob(), response.headers.get("Content-Type") ?? ""];
  const isRight = file === PAGE ? (await body.text()).includes(FOLDER) : !type.startsWith("text/html");
  if (!response.ok || !isRight) throw new Error(`${file} is not that of version ${VERSION}`);
  // A browser refuses to show a page from a response that was redirected, so this makes a new one.
  return new Response(body, { headers: { "Content-Type": type } });
}

async function keepAllFiles() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(FILES[index], response)));
}

addEventListener("install", (event) => event.waitUntil(keepAllFiles()));

addEventListener("message", () => skipWaiting());

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const kept = caches.match(url.replace(/[?#].*/, "").replace(/\/$/, `/${PAGE}`), { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
