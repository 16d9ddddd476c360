import assert from "node:assert/strict";
import { test } from "node:test";
import { launchFirefox, Visit } from "./browser.mjs";
import { CLASSIC, changed, SOLUTION } from "./puzzles.mjs";

test("Firefox plays, hints, solves, watches and generates", async () => {
  const browser = await launchFirefox();
  try {
    // Firefox 140 lacks a command that puppeteer sends along with the size of the screen.
    const visit = await Visit.open(browser, { puzzle: CLASSIC, screen: null });
    await visit.page.mouse.click(...(await visit.cellCentre("r1c3")));
    await visit.page.mouse.click(...(await visit.ringCentre(4)));
    await visit.press("ArrowRight", "6");
    await visit.reload();
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4, r1c4: 6 }));

    await visit.click("#hint");
    assert.match(await visit.text(), /Where to look/);
    await visit.click("#solve");
    assert.equal(await visit.board(), SOLUTION);

    await visit.click("#reset", "#tab-watch");
    await visit.setSpeed("End");
    await visit.click("#run");
    await visit.untilText("#event", /Solved/);
    assert.deepEqual(await visit.counters(), [621, 4748, 570]);

    await visit.click("#new", "#new-hard");
    await visit.untilText("#level", /Hard/);
    assert.deepEqual(visit.complaints, []);
  } finally {
    await browser.close();
  }
});
