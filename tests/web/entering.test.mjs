// Typing a puzzle in, and what the page says of it.
import assert from "node:assert/strict";
import { inChromium } from "./browser.mjs";
import { CLASSIC, changed, EMPTY, FIVE_WAYS, SLIPPED } from "./puzzles.mjs";

const padded = (start) => start.padEnd(81, ".");

inChromium("entering", (test) => {
  test("81 keys in a row enter a puzzle, and one more is refused", {}, async (visit) => {
    await visit.choose("Enter your own");
    let skips = 0;
    await visit.type(CLASSIC.replaceAll(".", () => "0. -"[skips++ % 4]));
    assert.equal(await visit.board(), CLASSIC);
    assert.match(await visit.text(), /One solution.*30 givens/);
    await visit.assertAccessible();
    await visit.type(" 1.");
    assert.equal(await visit.board(), CLASSIC);
    assert.match(await visit.text(), /last cell is already typed/);
    await visit.press("Backspace", "Backspace");
    assert.equal(await visit.board(), changed(CLASSIC, { r9c8: ".", r9c9: "." }));
    await visit.type("79");
    await visit.choose("Play this puzzle");
    await visit.write("r1c1", "9", "ArrowRight", "ArrowRight", "4");
    assert.deepEqual((await visit.cells()).slice(0, 3), ["given 5", "given 3", "your 4"]);
  });

  test("Enter ends a row and writes nothing, and P does nothing", {}, async (visit) => {
    await visit.click("#enter");
    await visit.press("Enter", "Enter", "p", "Control+Home");
    assert.equal(await visit.board(), EMPTY);
    const rows = CLASSIC.match(/.{9}/g).map((row, index) =>
      index % 2 ? row.replace(/\.+$/, "") : row,
    );
    await visit.type(rows.map((row) => `${row}\n`).join(""));
    assert.equal(await visit.board(), CLASSIC);
    await visit.click("#start");
    await visit.write("r1c3", "Enter", "Enter");
    assert.equal(await visit.cell("r1c3"), "empty");
    await visit.press("4");
    assert.equal(await visit.cell("r1c3"), "your 4");
  });

  test("after a click on a cell, the first space is a blank", {}, async (visit) => {
    await visit.click("#enter", '#grid [data-cell="0"]');
    await visit.type("  4\n\n7");
    assert.equal(await visit.board(), changed(EMPTY, { r1c3: 4, r3c1: 7 }));
    await visit.click("#clear");
    assert.equal(await visit.board(), EMPTY);
  });

  test("several solutions may be a slip, even before the last cell", {}, async (visit) => {
    await visit.click("#enter");
    await visit.type(FIVE_WAYS.slice(0, 79));
    await visit.write("r9c9", "9");
    assert.match(await visit.text(), /Several solutions.*mistyped/);
  });

  test("Backspace takes back the digit just typed", { puzzle: CLASSIC }, async (visit) => {
    await visit.click("#edit");
    await visit.write("r1c4", "6", "Backspace");
    assert.equal(await visit.board(), CLASSIC);
    await visit.write("r1c5", "Backspace");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c5: "." }));
  });

  test("keys that are aimed elsewhere erase no given", { puzzle: FIVE_WAYS }, async (visit) => {
    await visit.press("Space", "Space", "Delete");
    assert.equal(await visit.board(), FIVE_WAYS, "with no cursor showing");
    await visit.page.focus("#status");
    await visit.press("Space");
    assert.equal(await visit.board(), FIVE_WAYS, "on the card");
    await visit.page.focus(".offers button");
    await visit.press("Space", "Space");
    await visit.click("#undo");
    assert.equal(await visit.board(), FIVE_WAYS, "the repair was the only change");
  });

  test("Watch never touches the game", { puzzle: FIVE_WAYS }, async (visit) => {
    await visit.click("#tab-watch", '[data-cell="0"]');
    assert.equal(await visit.isShown("#ring"), false);
    await visit.write("r1c1", "5", ".", "Space", "Space", "Delete", "Escape");
    for (const button of ["#solve", "#reset", "#clear"])
      assert.equal(await visit.isShown(button), false);
    await visit.click("#tab-play");
    assert.equal(await visit.board(), FIVE_WAYS);
  });

  test("entering goes on after Solve, and suspects wait for its end", {}, async (visit) => {
    await visit.click("#enter");
    await visit.type(CLASSIC.slice(0, 40));
    await visit.click("#solve");
    assert.match(await visit.text(), /One of several solutions/);
    await visit.type(CLASSIC.slice(40, 72));
    assert.equal(await visit.board(), padded(CLASSIC.slice(0, 72)));
    assert.match(await visit.text(), /Keep going/);
    assert.deepEqual(await visit.cellsWith("suspect"), []);
    await visit.choose("That is all of it");
    assert.match(await visit.text(), /with your source/);
    await visit.type(CLASSIC.slice(72));
    await visit.click("#reset");
    assert.equal(await visit.board(), CLASSIC);
  });

  test("repairs are suspects until the source confirms one", {}, async (visit) => {
    await visit.click("#enter");
    await visit.type(SLIPPED.slice(0, 80));
    assert.doesNotMatch(await visit.text(), /source|\?/);
    await visit.type(SLIPPED.slice(80));
    assert.match(await visit.text(), /No solution.*Compare the marked cells with your source/);
    assert.ok((await visit.cellsWith("suspect")).includes("r5c6"));
    await visit.assertAccessible();
    await visit.click(".offers button");
    await visit.reload();
    assert.match(await visit.text(), /if the repair is right.*Does your source have/);
    assert.equal(await visit.page.$("#status .good"), null);
    await visit.click("#undo");
    await visit.write("r5c6", "4");
    assert.notEqual(await visit.page.$("#status .good"), null);
  });

  test("one of several solutions is never called solved", { puzzle: FIVE_WAYS }, async (visit) => {
    const detours = [
      () => visit.click("#solve"),
      () => visit.click("#undo", "#redo"),
      () => visit.reload(),
      () => visit.click("#tab-watch", "#tab-play"),
      () => visit.click("#start", "#solve"),
      () => visit.press("Escape"),
    ];
    for (const detour of detours) {
      await detour();
      assert.match(await visit.text(), /^One of several solutions/);
      assert.ok((await visit.cellsWith("could be")).length >= 4);
    }
  });

  test("large numbers have separators", { puzzle: padded(CLASSIC.slice(0, 30)) }, async (visit) => {
    assert.match(await visit.text(), /at least 10,000 solutions/);
  });
});
