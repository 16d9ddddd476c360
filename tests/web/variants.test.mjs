// Other sizes and rules: opening, playing, hints, links and printing.
import assert from "node:assert/strict";
import { join } from "node:path";
import { run, scratch } from "../support/nonet.mjs";
import { inChromium, PHONE } from "./browser.mjs";
import { library } from "./library.mjs";
import { giveChecksNoTime, withhold, withholdCalls } from "./stand-ins.mjs";
import { EVERY_RULE, KILLER, nearlySolved } from "./variants.mjs";

const paste = (visit, puzzle) => visit.paste(JSON.stringify(puzzle));
const solutionOf = (puzzle) => library.ask("solve", {}, puzzle).solution;
const LARGE = nearlySolved({ size: 16, box: [4, 4], rules: [] });

inChromium("other sizes and rules", (test) => {
  test("a puzzle of every type of rule opens, states it, solves and prints", {}, async (visit) => {
    const { key } = library.ask("drawing", { all: true }, KILLER);
    assert.deepEqual(Object.keys(EVERY_RULE).sort(), key.map(({ type }) => type).sort());
    const path = join(scratch(), "rule.pdf");
    for (const [type, shape] of Object.entries(EVERY_RULE)) {
      const puzzle = nearlySolved(shape);
      await paste(visit, puzzle);
      assert.equal(await visit.board(), puzzle.puzzle, type);
      const stated = library.ask("drawing", {}, puzzle).key.find((entry) => entry.type === type);
      assert.ok((await visit.text()).includes(stated.text), type);
      await visit.click("#solve");
      assert.equal(await visit.board(), solutionOf(puzzle), type);
      assert.match(await visit.text(), /^Solved/, type);
      await visit.page.pdf({ path, format: "A4" });
      const { stdout } = run("pdftotext", ["-layout", path, "-"]);
      assert.equal(stdout.match(/\f/g).length, 1, type);
      assert.ok(stdout.replace(/\s+/g, " ").includes(stated.text), type);
    }
  });

  test("a killer tells of its cages, and of a sum that is broken", {
    screen: PHONE,
  }, async (visit) => {
    await paste(visit, KILLER);
    assert.match(await visit.cell("r1c1"), /^empty; cage of 2 cells with sum 3/);
    await visit.tap("#rules");
    assert.match(await visit.text("#rules-dialog"), /1 to 4.*cage/);
    await visit.assertAccessible();
    await visit.tap("#rules-dialog .close", "r2c1");
    assert.equal((await visit.page.$$("#ring button")).length, 5);
    assert.match(await visit.text(), /Cage of 5: 23\./);
    await visit.press("1");
    await visit.write("r3c1", "2", "9");
    assert.match(await visit.text(), /A rule is broken.*cage at r2c1/);
    assert.deepEqual(await visit.cellsWith("clashes"), ["r2c1", "r3c1"]);
    await visit.assertAccessible();
    await visit.tap("#mistake");
    assert.ok((await visit.cellsWith("mistake")).length > 0);
    await visit.tap("#reset");
    assert.equal(await visit.board(), KILLER.puzzle);
  });

  test("hints finish a killer, which comes back after a reload and through a link", {}, async (visit) => {
    await paste(visit, KILLER);
    await visit.page.focus("#hint");
    for (let presses = 0; (await visit.cellsWith("solver’s")).length < 2; presses++) {
      assert.ok(presses < 100);
      await visit.press("Enter");
    }
    await visit.write("r4c4", "Shift+Digit1");
    const cells = await visit.cells();
    await visit.reload();
    assert.deepEqual(await visit.cells(), cells);
    await visit.click("#share", "#share-position");
    const link = await visit.read("#share-text", ({ value }) => value);
    await visit.page.evaluate(() => localStorage.clear());
    await visit.page.goto("about:blank");
    await visit.page.goto(link);
    await visit.settle();
    assert.deepEqual(await visit.cells(), cells);
    await visit.page.focus("#hint");
    for (let presses = 0; !/^Solved/.test(await visit.text()); presses++) {
      assert.ok(presses < 150);
      await visit.press("Enter");
    }
    assert.equal(await visit.board(), solutionOf(KILLER));
  });

  test("an arrow has its circle", {}, async (visit) => {
    await paste(visit, nearlySolved(EVERY_RULE.arrow));
    const edge = await visit.pixels({ x: 0.08, y: 0.5, width: 0.07, height: 0 });
    assert.ok(edge.some(([red]) => red < 180));
  });

  test("a slow check leaves no verdict on an earlier puzzle", {
    first: withholdCalls,
  }, async (visit) => {
    await paste(visit, { ...KILLER, rules: [] });
    await withhold(visit, "check");
    await visit.page.focus('[data-cell="0"]');
    await visit.page.keyboard.press("4");
    await visit.untilText("#status", /Checking/);
    await withhold(visit);
    await visit.press("4");
    assert.match(await visit.text(), /No solution/);
  });

  test("a puzzle that was not judged in time is not called solved if it has a second solution", {
    first: giveChecksNoTime,
  }, async (visit) => {
    await paste(visit, { ...LARGE, puzzle: "1".padEnd(256, ".") });
    assert.match(await visit.text(), /Not known/);
    await visit.click("#solve");
    assert.match(await visit.text(), /^One of several solutions/);
  });

  test("a wrong sum is pointed out, and its repair can be undone", {}, async (visit) => {
    const [first, ...others] = KILLER.rules;
    await paste(visit, { ...KILLER, rules: [{ ...first, sum: 6 }, ...others] });
    assert.match(await visit.text(), /No solution/);
    await visit.choose("3 for the cage at r1c1");
    assert.match(await visit.cell("r1c1"), /sum 3/);
    await visit.click("#undo");
    assert.match(await visit.cell("r1c1"), /sum 6/);
  });

  test("a large grid has the pad and letters, and zooms and pans", {
    screen: PHONE,
  }, async (visit) => {
    await paste(visit, LARGE);
    await visit.tap("r1c1", '#pad [data-digit="16"]');
    assert.match(await visit.cell("r1c1"), /^your G/);
    await visit.press("b");
    assert.match(await visit.cell("r1c1"), /^your B/);
    await visit.assertAccessible();
    const [view, whole] = [await visit.box("#view"), await visit.board()];
    await visit.tap("#zoom-board");
    assert.ok((await visit.box('[data-cell="0"]')).width > 34);
    await visit.drag("r6c6", "r3c3");
    assert.ok((await visit.box("#grid")).left < view.left - 80, "a finger pans");
    await visit.press("Control+End");
    assert.ok(
      (await visit.box('[data-cell="255"]')).right <= view.right + 1,
      "the view follows the cursor",
    );
    await visit.tap("#zoom-board");
    assert.deepEqual([(await visit.box("#grid")).width, await visit.board()], [view.width, whole]);
  });
});
