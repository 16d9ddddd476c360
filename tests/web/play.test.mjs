import assert from "node:assert/strict";
import { inChromium } from "./browser.mjs";
import { CLASSIC, changed, EMPTY, RECTANGLE, SOLUTION, TWO_WAYS } from "./puzzles.mjs";

const puzzle = CLASSIC;

inChromium("playing", (test) => {
  test("a key with no cursor showing only shows it", { puzzle }, async (visit) => {
    await visit.write("r1c3", "4");
    await visit.paste(changed(SOLUTION, { r1c1: ".", r5c5: "." }));
    await visit.press("9");
    assert.equal(await visit.cell("r1c1"), "empty");
    await visit.press("5");
    assert.equal(await visit.cell("r1c1"), "your 5");
  });

  test("arrows, digits, the numpad, Delete, undo and redo", { puzzle }, async (visit) => {
    await visit.write("r1c3", "4", "ArrowDown", "Numpad2", "ArrowLeft", "Numpad7", "Delete");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4, r2c3: 2 }));
    await visit.press("Control+z", "Control+z", "Control+z");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4 }));
    await visit.press("Control+y", "Control+Shift+z");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4, r2c3: 2, r2c2: 7 }));
  });

  test("pencil marks, by hand and auto-filled", { puzzle }, async (visit) => {
    await visit.write("r1c3", "p", "2", "Numpad4", "p", "Shift+Digit9");
    assert.equal(await visit.cell("r1c3"), "empty, marks 2 4 9");
    await visit.write("r2c3", "2");
    assert.equal(await visit.cell("r1c3"), "empty, marks 4 9", "a digit leaves its peers' marks");
    await visit.click("#options", "#autoMarks");
    await visit.assertAccessible();
    await visit.press("Escape");
    assert.equal(await visit.cell("r9c1"), "empty, marks 1 2 3");
    await visit.write("r9c1", "Shift+Digit1");
    await visit.reload();
    assert.equal(await visit.cell("r9c1"), "empty, marks 2 3, struck 1");
  });

  test("Solve and Reset can be undone, and Enter your own begins another game", {
    puzzle,
  }, async (visit) => {
    await visit.write("r1c3", "4");
    await visit.click("#solve");
    assert.equal(await visit.board(), SOLUTION);
    assert.deepEqual((await visit.cells()).slice(1, 4), ["given 3", "your 4", "solver’s 6"]);
    await visit.click("#reset");
    assert.equal(await visit.board(), CLASSIC);
    await visit.click("#enter");
    assert.equal(await visit.board(), EMPTY);
    await visit.choose("Go back");
    for (const earlier of [SOLUTION, changed(CLASSIC, { r1c3: 4 })]) {
      await visit.click("#undo");
      assert.equal(await visit.board(), earlier);
    }
  });

  test("Solve names the player's digits that block it", { puzzle }, async (visit) => {
    await visit.write("r1c3", "1", "ArrowRight", "6");
    await visit.click("#solve");
    assert.match(await visit.text(), /Your 1 in r1c3 blocks the solution/);
    assert.deepEqual(await visit.cellsWith("mistake"), ["r1c3"]);
    await visit.assertAccessible();
    await visit.choose("Replace it and solve");
    assert.equal(await visit.board(), SOLUTION);
  });

  test("Solve shows where two solutions differ", { puzzle: TWO_WAYS }, async (visit) => {
    assert.match(await visit.text(), /Several solutions.*has 2 solutions/);
    await visit.click("#solve");
    assert.match(await visit.text(), /One of several solutions.*r4c6, r4c9, r5c6 and r5c9/);
    assert.deepEqual(await visit.cellsWith("solutions differ"), RECTANGLE);
    assert.match(await visit.cell("r4c6"), /^solver’s (1.*could be 3|3.*could be 1)$/);
  });

  test("the status line says what is wrong, and mends it", { puzzle }, async (visit) => {
    await visit.click("#edit");
    await visit.write("r1c3", "7");
    assert.match(await visit.text(), /No solution.*r1c3 and r1c5 clash/);
    assert.deepEqual(await visit.cellsWith("clashes"), ["r1c3", "r1c5"]);
    await visit.write("r1c3", "1");
    assert.match(await visit.text(), /No solution.*with your source.*r1c3/);
    await visit.click("#solve");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 1 }));
    await visit.click(".offers button");
    await visit.choose("It does");
    assert.match(await visit.text(), /One solution.*is proper/);
  });

  const nearlyDone = changed(SOLUTION, { r1c1: ".", r5c5: "." });
  test("a finish is recognised, and a full wrong board is not", {
    puzzle: nearlyDone,
  }, async (visit) => {
    await visit.write("r1c1", "5");
    await visit.write("r5c5", "4");
    assert.doesNotMatch(await visit.text(), /Solved/);
    await visit.press("5");
    assert.match(await visit.text(), /Solved\. Well done/);
  });
});
