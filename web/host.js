// What the game asks of the page: a place for replays, and files and links in and out.

// A replay is stored as its pieces under [run, number], so that adding a chunk rewrites only the first.
let opened;

function database() {
  return (opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("doomsweep", 1);
    request.onupgradeneeded = () => ["pieces", "runs"].forEach((store) => request.result.createObjectStore(store));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  }));
}

// All of `work` happens or none of it does. It gives the result of the request that `work` returns.
async function transact(mode, work) {
  const transaction = (await database()).transaction(["pieces", "runs"], mode);
  const request = work(transaction.objectStore("pieces"), transaction.objectStore("runs"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const piecesFrom = (run, first) => IDBKeyRange.bound([run, first], [run, Infinity]);

export const listReplays = () => transact("readonly", (_, runs) => runs.getAll());

export const writeReplay = (run, all, keptChunks) =>
  transact("readwrite", (pieces, runs) => {
    // Another tab may have deleted the run meanwhile.
    pieces.count(piecesFrom(run, 1)).onsuccess = ({ target }) => {
      const kept = target.result < keptChunks ? 0 : keptChunks;
      pieces.delete(piecesFrom(run, all.length));
      all.forEach((piece, number) => (number === 0 || number > kept) && pieces.put(piece, [run, number]));
      runs.put([run, all[0], all.reduce((bytes, piece) => bytes + piece.length, 0)], run);
    };
  });

export const readReplay = async (run) =>
  new Blob(await transact("readonly", (pieces) => pieces.getAll(piecesFrom(run, 0)))).arrayBuffer();

export const deleteReplay = (run) =>
  transact("readwrite", (pieces, runs) => {
    pieces.delete(piecesFrom(run, 0));
    runs.delete(run);
  });

const dropped = [];
const read = [];

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  dropped.push(...event.dataTransfer.files);
});

// Each file that has been read since the last call, as its name and its bytes or else why it has none.
export function takeDropped(limit) {
  for (const file of dropped.splice(0)) {
    file.slice(0, limit).arrayBuffer().catch((error) => error.message).then((bytes) => read.push([file.name, bytes]));
  }
  return read.splice(0);
}

const bytesOf = (text) => new TextEncoder().encode(text).buffer;

// A link that differs only after its # does not load the page again.
addEventListener("hashchange", () => location.hash.startsWith("#share=") && read.push(["The link", bytesOf(location.hash)]));

export function paste() {
  const text = navigator.clipboard?.readText() ?? Promise.reject(new Error("only a page served over HTTPS may read it"));
  text.then(bytesOf, (error) => error.message).then((bytes) => read.push(["The clipboard", bytes]));
}

export const pageAddress = () => location.origin + location.pathname;

export function offerLink(link) {
  history.replaceState(null, "", link);
  navigator.clipboard?.writeText(link).catch(() => {});
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Where the browser refuses, the text is shown to be copied by hand.
export function copy(text) {
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => prompt("Copy this", text.replace("\n", " ")));
}

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

// A board fills this in as it serves the page.
export function pageBoard() {
  const address = document.querySelector("meta[name=doomsweep-board]")?.content;
  return address ? new URL(address, location).href : undefined;
}

export async function request(address, body) {
  const method = body ? "POST" : "GET";
  const response = await fetch(address, { method, body, credentials: "omit", signal: AbortSignal.timeout(60_000) });
  return [response.status, await response.arrayBuffer()];
}
