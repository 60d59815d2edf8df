// Two people on one keyboard, in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, newPage, open, press, scores, storedRun, textOf } from "./harness.mjs";

test("two halves of a keyboard take seats, walk apart, and score in the table for two", async (context) => {
  const { page, errors } = await newPage(context);
  await open(page, "?seed=3&hero.lives=1&hero.protection_seconds=9");
  await frames(page, 20);
  await press(page, "ArrowDown", "Enter", "Space", "Enter", "ArrowRight");
  await page.screenshot({ path: "../dist/web-lobby.png" });
  await press(page, "Space", "Enter");
  while (!((await storedRun(page))?.seats === 2)) await frames(page, 5);

  // Each walks to another side of the wall, and stays there until the beam has had both.
  await Promise.all(["a", "ArrowDown"].map((key) => page.keyboard.down(key)));
  await frames(page, 8);
  await page.screenshot({ path: "../dist/web-together.png" });
  const report = JSON.parse(await textOf(page, "#report"));
  await frames(page, 20);
  await page.screenshot({ path: "../dist/web-together-end.png" });

  const [left, right] = report.heroes;
  assert.deepEqual([left.ship, right.ship], ["scythe", "anvil"]);
  assert.ok(left.deaths.at(-1).position[0] < -350, JSON.stringify(left.deaths));
  assert.ok(right.deaths.at(-1).position[1] < -350, JSON.stringify(right.deaths));
  assert.equal((await scores(page))[0].players, 2);
  assert.deepEqual(errors, []);
});
