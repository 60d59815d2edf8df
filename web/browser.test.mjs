// Plays the built game in headless Chromium: `scripts/web test`. Screenshots go to dist/.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

let server, browser, address;

before(async () => {
  // From dist/ rather than dist/web/, to show that a sub-path works.
  const serve = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", "../dist", "0"];
  server = spawn("python3", serve, { stdio: ["ignore", "pipe", "ignore"] });
  address = `http://127.0.0.1:${String(await once(server.stdout, "data")).match(/port (\d+)/)[1]}/web/`;
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});

after(async () => {
  server.kill();
  await browser?.close();
});

async function newPage(context) {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  const errors = [];
  page.setDefaultTimeout(300_000);
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  context.after(() => page.close());
  return { page, errors };
}

async function open(page, query) {
  await page.goto(address + query);
  await page.click("button");
}

const frames = (page, count) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);

async function textOf(page, selector) {
  await page.waitForSelector(`${selector}:not(:empty)`, { state: "attached" });
  return page.textContent(selector);
}

const scores = (page) => page.evaluate(() => JSON.parse(localStorage["doomsweep.save"]).scores);

test("keys play the game, and the score survives a reload", async (context) => {
  const { page, errors } = await newPage(context);
  // Any shot kills everything, so that a score needs a key press but no aim.
  const easy = "?mode=rush&rush.seconds=6&cannon.range=2000&cannon.splash_width=400&cannon.splash_damage=100000";
  for (const seed of [1, 2]) {
    await open(page, `${easy}&hero.protection_seconds=60&seed=${seed}`);
    await frames(page, 10);
    await page.keyboard.down("ArrowUp");
    await frames(page, 40);
    await page.screenshot({ path: "../dist/web-play.png" });
    assert.ok(JSON.parse(await textOf(page, "#report")).score > 0);
    await page.keyboard.up("ArrowUp");
    await frames(page, 5);
  }
  assert.deepEqual((await scores(page)).map((entry) => entry.seed).sort(), [1, 2]);
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 960, height: 540 });
  assert.deepEqual(errors, []);
});

test("a bot's run is the same as the native one", async (context) => {
  const { page, errors } = await newPage(context);
  await open(page, "?mode=rush&seed=7&wave=6&bot=skilled&rush.seconds=15&laser.kill_radius=22");
  const sim = "sim --json --mode rush --seed 7 --wave 6 --bot skilled --set rush.seconds=15 --set laser.kill_radius=22";
  const native = JSON.parse(execFileSync(process.env.DOOMSWEEP, sim.split(" ")));
  assert.equal(JSON.parse(await textOf(page, "#report")).digest, native.digest);
  assert.deepEqual(errors, []);
});

test("the lab's slider changes a value, and Save puts it in the address", async (context) => {
  const { page } = await newPage(context);
  await open(page, "?mode=lab");
  for (const [x, y] of [[100, 59], [78, 298]]) {
    await frames(page, 20);
    await page.mouse.move(x, y);
    await frames(page, 3);
    await page.mouse.click(x, y);
  }
  await frames(page, 5);
  await page.screenshot({ path: "../dist/web-lab.png" });
  assert.match(page.url(), /mode=lab&laser\.kill_radius=\d/);
});

test("a bad link is refused, as text", async (context) => {
  const { page } = await newPage(context);
  await open(page, "?laser.kill_radius=<img src=x>");
  assert.match(await textOf(page, "#problem"), /<img src=x>.*0\.05 to 200/);
  assert.equal(await page.locator("#problem *").count(), 0);
});

test("without WebGL2 there is a plain message", async (context) => {
  const { page } = await newPage(context);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(address);
  assert.match(await textOf(page, "#problem"), /needs WebGL2/);
});
