// A shared trial with its proof, and a clip, in a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { frames, newPage, open, press, textOf, ups } from "./harness.mjs";

const GOLD = "../assets/trials/01-first-harvest.replay";
const native = (...words) => String(execFileSync(process.env.DOOMSWEEP, words)).trim();

test("a link's proof plays as it did natively, and a clip of it is ten seconds in under 8 MB", async (context) => {
  const { page, errors } = await newPage(context, { width: 854, height: 480 });
  const { score, seconds } = JSON.parse(native("replay", "info", GOLD, "--json"));
  await open(page, `#share=${native("share", "--proof", GOLD)}`);
  await frames(page, 60);
  await page.screenshot({ path: "../dist/web-shared.png" });
  // The third row watches the run, and is there only if the claim has held.
  await press(page, "ArrowDown", "ArrowDown", "Enter");
  const report = JSON.parse(await textOf(page, "#report"));
  assert.deepEqual([report.score, report.seconds, report.grade.medal], [score, seconds, "gold"]);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, ...ups(3), "Enter")]);
  await download.saveAs("../dist/web-clip.gif");
  const clip = await readFile("../dist/web-clip.gif");
  assert.ok(clip.length > 200_000 && clip.length < 8_000_000, `${clip.length} bytes`);
  const frameCount = await page.evaluate(async (text) => {
    const data = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    await decoder.completed;
    return decoder.tracks.selectedTrack.frameCount;
  }, clip.toString("base64"));
  assert.equal(frameCount, 200);
  assert.deepEqual(errors, []);
});
