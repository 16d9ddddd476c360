// Marks, strikes and colours, in one cell and in several.
import assert from "node:assert/strict";
import { inChromium, PHONE } from "./browser.mjs";
import { library } from "./library.mjs";
import { CLASSIC, cellName, NEEDS_CHAIN } from "./puzzles.mjs";

const puzzle = CLASSIC;

inChromium("the pencil", (test) => {
  test("taking a mark back is no mistake, and a strike shows", { puzzle }, async (visit) => {
    await visit.write("r1c3", "p", "1", "2", "4", "4");
    await visit.click("#mistake");
    assert.match(await visit.text(), /No mistakes/);
    await visit.click("#tool-strike");
    await visit.write("r1c3", "4");
    await visit.click("#mistake");
    assert.equal(await visit.cell("r1c3"), "empty, marks 1 2, struck 4, mistake");
    await visit.assertAccessible();
    await visit.write("r1c3", "4", "x", "4", "p", "1");
    assert.equal(await visit.cell("r1c3"), "your 4");
    assert.match(await visit.text(), /holds a digit/);
  });

  const { steps } = library.ask("explain", {}, NEEDS_CHAIN);
  const stalled = steps.find(({ eliminations }) => eliminations.length > 0).grid;
  test("pencilling what a hint draws is a note, and the hint stays", {
    puzzle: stalled,
  }, async (visit) => {
    const [{ candidates, look }] = library.ask("hint", {}, stalled).steps;
    const cell = candidates.findIndex((digits) => digits.length === 3);
    const [first, second, third] = candidates[cell];
    await visit.click("#hint", "#pencil");
    await visit.write(cellName(cell), first, second);
    assert.ok(
      (await visit.cells())[cell].startsWith(
        `empty, marks ${first} ${second}, could hold ${third}`,
      ),
    );
    assert.ok((await visit.text()).endsWith(look));
    await visit.click("#hint", "#hint", "#mistake");
    assert.match(await visit.text(), /No mistakes/);
    assert.equal(await visit.isShown("#pencils"), true, "only the player puts the pencil down");
  });

  test("a drag chooses several cells, for one move", { puzzle, screen: PHONE }, async (visit) => {
    await visit.tap("#pencil");
    await visit.drag("r1c6", "r1c9", "r3c9");
    await visit.tap('#ring [data-digit="2"]');
    assert.deepEqual(await visit.cellsWith("marks 2"), [
      "r1c6",
      "r1c7",
      "r1c8",
      "r1c9",
      "r2c9",
      "r3c9",
    ]);
    await visit.tap("#undo");
    assert.deepEqual(await visit.cellsWith("marks"), []);
    await visit.write("r9c1", "Shift+ArrowRight", "Shift+ArrowRight", "1");
    assert.deepEqual(await visit.cellsWith("marks 1"), ["r9c1", "r9c2", "r9c3"]);
  });

  test("cells and candidates take colours, which differ in grey too", { puzzle }, async (visit) => {
    await visit.click("#pencil");
    const cells = ["r9c1", "r9c2", "r8c1", "r8c2"];
    for (const [index, cell] of cells.entries()) {
      await visit.click(`#tool-colour${index + 1}`);
      await visit.write(cell, "0");
    }
    await visit.write("r1c3", "4", "2", "2");
    await visit.assertAccessible();
    await visit.reload();
    assert.deepEqual(
      [await visit.cell("r9c2"), await visit.cell("r1c3")],
      ["empty, orange cell", "empty, pink 4"],
    );

    const patterns = [];
    for (const cell of cells) {
      const area = { x: cell[3] - 0.8, y: cell[1] - 0.8, width: 0.6, height: 0.6 };
      const greys = (await visit.pixels(area)).map(([red, green, blue]) => red + green + blue);
      patterns.push(greys.map((grey) => grey < Math.max(...greys) - 60));
    }
    for (const [index, one] of patterns.entries()) {
      for (const other of patterns.slice(0, index)) {
        const shared = one.filter((isLine, at) => isLine && other[at]).length;
        assert.ok(shared < one.filter(Boolean).length / 2);
      }
    }
    await visit.press("t");
    await visit.choose("Clear all colours");
    assert.deepEqual([await visit.cell("r9c2"), await visit.cell("r1c3")], ["empty", "empty"]);
  });

  test("the pencil is not on in the next game", { puzzle }, async (visit) => {
    await visit.write("r1c3", "x");
    await visit.follow(`#p=${NEEDS_CHAIN}`);
    assert.equal(await visit.isShown("#pencils"), false);
  });
});
