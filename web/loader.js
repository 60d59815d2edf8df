// Downloads the game behind a progress bar, and starts it on a click: browsers allow sound only
// after one.
import start from "./doomsweep.js";

const find = (selector) => document.querySelector(selector);

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status} ${response.statusText}`);
  const total = Number(response.headers.get("Content-Length"));
  let received = 0;
  const count = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      if (total) find("progress").value = received / total;
      stream.enqueue(chunk);
    },
  });
  const bytes = response.body.pipeThrough(count).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

async function play() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("it needs WebGL2, which this browser lacks or has switched off");
  }
  const game = await download("doomsweep_bg.wasm.bin");
  find("progress").hidden = true;
  find("button").hidden = false;
  find("button").focus();
  await new Promise((resolve) => find("button").addEventListener("click", resolve));
  find("#cover").hidden = true;
  await start({ module_or_path: game });
  find("#game").focus();
}

play().catch((error) => {
  find("#problem").textContent = `Doomsweep cannot start: ${error.message}.`;
});
