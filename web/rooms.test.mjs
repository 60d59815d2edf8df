// A desktop's browser, a phone's and the native game in one room.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { PHONE, frames, newPage, open, press, start, startBoard, storedRun, textOf } from "./harness.mjs";

// A headless browser's tabs are always visible. So the page is told that it is hidden, and gets no frames, as a real one.
const allowHiding = (page) =>
  page.addInitScript(() => {
    const request = requestAnimationFrame;
    const held = [];
    window.requestAnimationFrame = (work) => request((time) => (document.hidden ? held.push(work) : work(time)));
    window.setHidden = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      if (!hidden) held.splice(0).forEach((work) => request(work));
    };
  });

const storedTicks = async (page) => (await storedRun(page))?.ticks ?? 0;

async function untilItHasPlayed(page, ticks) {
  while ((await storedTicks(page)) < ticks) await frames(page, 5);
}

test("a browser, a phone and the native game share a match, through a hidden tab and a reload", async (context) => {
  const board = await startBoard(context);
  const host = await newPage(context, { width: 640, height: 360 });
  await open(host.page, `${board}/play/?overseer.round_seconds=20&hero.protection_seconds=60`);
  await frames(host.page, 20);
  // The left keys sit down, turn the game to Overseer, and go on to Online.
  await press(host.page, "ArrowDown", "Enter", "Space", ..."sssddssss", "Space");
  await host.page.waitForURL(/room=/);
  const room = new URL(host.page.url()).searchParams.get("room");
  assert.match(room, /^[2-9A-Z]{8}$/);

  const phone = await newPage(context, { width: 360, height: 740 }, PHONE);
  await allowHiding(phone.page);
  await open(phone.page, `${board}/play/?room=${room}`);
  await frames(phone.page, 10);
  await phone.page.touchscreen.tap(270, 200);
  await frames(phone.page, 15);
  await phone.page.screenshot({ path: "../dist/web-room-phone-lobby.png" });
  const native = promisify(execFile)(process.env.DOOMSWEEP, ["join", room, "--board", board, "--json"]);
  context.after(() => native.child.kill());
  await frames(host.page, 15);
  await host.page.screenshot({ path: "../dist/web-room-lobby.png" });
  await phone.page.touchscreen.tap(270, 300);
  await press(host.page, "s", "s", "Space");
  await untilItHasPlayed(phone.page, 1);
  await phone.page.screenshot({ path: "../dist/web-room-phone.png" });

  await phone.page.evaluate(() => setHidden(true));
  const hiddenAt = await storedTicks(host.page);
  await untilItHasPlayed(host.page, hiddenAt + 1400);
  assert.ok((await storedTicks(phone.page)) < hiddenAt + 1000);
  await host.page.screenshot({ path: "../dist/web-room-stand-in.png" });
  await phone.page.evaluate(() => setHidden(false));
  await untilItHasPlayed(phone.page, hiddenAt + 1400);
  await phone.page.screenshot({ path: "../dist/web-room-phone-back.png" });

  await host.page.reload();
  await start(host.page);
  await host.page.screenshot({ path: "../dist/web-room-reloaded.png" });

  const report = JSON.parse((await native).stdout);
  assert.equal(report.heroes.length, 3);
  assert.equal(report.rounds.length, 6);
  assert.ok(report.rounds.every((round) => round.seconds < 20.1));
  assert.equal(JSON.parse(await textOf(host.page, "#report")).digest, report.digest);
  assert.equal(JSON.parse(await textOf(phone.page, "#report")).digest, report.digest);
  await frames(phone.page, 10);
  await phone.page.screenshot({ path: "../dist/web-room-phone-end.png" });
  assert.deepEqual([...host.errors, ...phone.errors].filter((error) => !error.includes("favicon")), []);
});
