import assert from "node:assert/strict";
import { inChromium, PHONE } from "./browser.mjs";
import { CLASSIC, changed } from "./puzzles.mjs";

const key = (digit) => `#pad [data-digit="${digit}"]`;

inChromium("the digit pad", (test) => {
  test("a cell and then a digit, or a digit and then cells", {
    puzzle: CLASSIC,
    screen: PHONE,
  }, async (visit) => {
    assert.equal(await visit.isShown("#pad"), false);
    await visit.click("#options", "#digitPad");
    await visit.press("Escape");
    await visit.tap("r1c3");
    assert.equal(await visit.isShown("#ring"), false);
    await visit.tap(key(1), key(4));
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4 }));

    await visit.tap("r1c3", key(2), "r1c9", "r1c9", "r2c3", key(3), "r9c1");
    assert.match(await visit.text(), /Writing 3/);
    await visit.assertAccessible();
    await visit.tap("r1c1", key(0), "r2c3", "#pencil", key(7), "r2c2", "r2c3", key(7), "r5c5");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4, r1c9: 2, r9c1: 3 }));
    assert.deepEqual(await visit.cellsWith("marks 7"), ["r2c2", "r2c3"]);
    await visit.reload();
    assert.equal(await visit.isShown("#pad"), true);
  });
});
