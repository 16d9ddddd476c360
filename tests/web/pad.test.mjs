import assert from "node:assert/strict";
import { inChromium, PHONE } from "./browser.mjs";
import { CLASSIC, changed, SLIPPED, SOLUTION } from "./puzzles.mjs";

const key = (digit) => `#pad [data-digit="${digit}"]`;

const puzzle = CLASSIC;

inChromium("the digit pad", (test) => {
  test("a key writes in the chosen cell, however often that was pressed", {
    screen: PHONE,
  }, async (visit) => {
    assert.equal(await visit.isShown("#pad"), false);
    await visit.click("#options", "#digitPad", "#options-dialog .close");
    await visit.tap(key(5));
    assert.match(await visit.text(), /Choose a cell/);
    await visit.tap(
      "#enter",
      "r1c1",
      key(5),
      "r1c2",
      key(3),
      "r1c5",
      "r1c5",
      key(1),
      "r1c5",
      key(7),
    );
    assert.equal(await visit.board(), "53..7".padEnd(81, "."));
    assert.equal(await visit.isShown("#ring"), false);
    await visit.assertAccessible();
    await visit.reload();
    assert.equal(await visit.isShown("#pad"), true);
  });

  test("digit first is asked for, and says what it will write", {
    puzzle,
    screen: PHONE,
  }, async (visit) => {
    await visit.click("#options", "#digitFirst", "#options-dialog .close");
    await visit.tap("r1c3", key(2), "r1c9", "r1c9", "r2c3", key(3), "r9c1");
    assert.match(await visit.text(), /Writing 3/);
    await visit.assertAccessible();
    await visit.tap(key(0), "r2c3", "#pencil", key(7), "r2c2", "r2c3", key(7), "r5c5");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c9: 2, r9c1: 3 }));
    assert.deepEqual(await visit.cellsWith("marks 7"), ["r2c2", "r2c3"]);
  });

  test("a held key is let go when the puzzle is solved", {
    puzzle: changed(SOLUTION, { r1c3: "." }),
  }, async (visit) => {
    await visit.click(
      "#options",
      "#digitFirst",
      "#options-dialog .close",
      key(4),
      '[data-cell="2"]',
    );
    assert.match(await visit.text(), /Solved/);
    assert.equal(await visit.page.$("#pad [aria-pressed=true]"), null);
  });

  test("repairs are in sight on a short screen", {
    puzzle: SLIPPED,
    screen: { ...PHONE, width: 375, height: 553 },
  }, async (visit) => {
    await visit.click("#options", "#digitPad", "#options-dialog .close");
    assert.ok((await visit.box(".offers button")).bottom <= (await visit.box("#status")).bottom);
  });
});
