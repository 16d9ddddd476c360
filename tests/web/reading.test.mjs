import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../support/nonet.mjs";
import { inChromium } from "./browser.mjs";
import { followLauncher } from "./launcher.mjs";
import { CLASSIC, cellNumber, changed, NEEDS_CHAIN, SOLUTION, TWO_WAYS } from "./puzzles.mjs";

const rows = CLASSIC.match(/.{9}/g);

function candidateLine(sets) {
  const places = (set) => [..."123456789"].map((digit) => (set.includes(digit) ? digit : "."));
  return sets.flatMap(places).join("");
}

async function drop(visit, name, bytes) {
  const file = join(scratch(), name);
  writeFileSync(file, bytes);
  const session = await visit.page.createCDPSession();
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
}

inChromium("paste and drop", (test) => {
  test("pasted text goes through the library's reader", {}, async (visit) => {
    const example = await visit.board();
    const forms = [
      rows.map((row) => row.replace(/(...)(...)(...)/, "$1 | $2 | $3")).join("\r\n"),
      rows.map((row) => [...row].map((cell) => cell.replace(".", "")).join("\t")).join("\n"),
      JSON.stringify(rows.map((row) => [...row].map((cell) => Number(cell) || 0))),
      `https://example.org/nonet.html#p=${CLASSIC}`,
    ];
    for (const form of forms) {
      await visit.paste(form);
      assert.equal(await visit.board(), CLASSIC, form);
      await visit.page.goBack();
      await visit.untilBoard(example);
    }
  });

  test("the launcher of nonet web leads to the page", {}, (_, browser) => followLauncher(browser));

  test("Ctrl+V pastes what was copied", {}, async (visit) => {
    await visit.click("#enter", "#paste");
    await visit.assertAccessible();
    await visit.page.keyboard.sendCharacter(CLASSIC);
    await visit.press("Control+a", "Control+c", "Escape", "Control+v");
    await visit.untilText("#title", /Pasted/);
    await visit.settle();
    assert.equal(await visit.board(), CLASSIC);
  });

  test("a dropped file is a list that outlasts Undo, a repair and a reload", {}, async (visit) => {
    const lines = [CLASSIC, CLASSIC.slice(1), TWO_WAYS, NEEDS_CHAIN];
    await drop(visit, "four.txt", Buffer.from(`\ufeff${lines.join("\r\n")}\r\n`, "utf16le"));
    await visit.untilText("#list-total", /of 4/);
    const number = () => visit.read("#list-number", ({ value }) => value);
    await visit.write("r1c3", "4", "ArrowRight", "6", "Control+z");
    await visit.assertAccessible();
    await visit.page.focus("#next");
    await visit.press("Enter");
    assert.deepEqual([await visit.board(), await number()], [TWO_WAYS, "3"]);
    assert.match(await visit.text(), /Passed over.*Line 2/);
    await visit.press("Enter");
    assert.equal(await visit.board(), NEEDS_CHAIN, "Next keeps the focus");
    await visit.click("#previous", ".offers button");
    await visit.reload();
    assert.equal(await number(), "3");
    await visit.page.focus("#list-number");
    await visit.press("2", "Enter");
    assert.match(await visit.text(), /Puzzle 2 could not be read/);
    await visit.press("Backspace", "1", "Enter");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4 }));
  });

  test("pasted marks are the player's when the puzzle needs none", {}, async (visit) => {
    const sets = [...CLASSIC].map((digit, cell) => (digit === "." ? "123456789" : SOLUTION[cell]));
    sets[cellNumber("r1c3")] = "12";
    await visit.paste(candidateLine(sets));
    assert.equal(await visit.cell("r1c3"), "empty, marks 1 2, struck 4");
    await visit.click("#mistake");
    assert.deepEqual(await visit.cellsWith("mistake"), ["r1c3"]);
    await visit.click("#reset");
    assert.deepEqual(await visit.cellsWith("marks"), []);
  });

  test("what cannot be read is explained, only as text", { puzzle: CLASSIC }, async (visit) => {
    await visit.paste(`# a title\n${CLASSIC.slice(1)}`);
    assert.match(await visit.text(), /Line 2: .*80/);
    await visit.paste("<img src=x>");
    assert.match(await visit.text(), /cannot be opened/);
    await drop(visit, "scan.pdf", "%PDF-1.7\n");
    await visit.untilText("#status", /PDF/);
    assert.equal(await visit.board(), CLASSIC);
    await drop(visit, "<img src=x>.txt", TWO_WAYS);
    await visit.untilText("#title", /^<img src=x>\.txt$/);
    assert.equal(await visit.page.$("img"), null);
  });

  test("pencil marks keep their eliminations, in a link too", {}, async (visit) => {
    const sets = [...TWO_WAYS].map((digit) => (digit === "." ? "13" : digit));
    // Only the missing 3 in r4c6 gives this one solution.
    sets[cellNumber("r4c6")] = "12";
    await visit.paste(candidateLine(sets));
    assert.equal(await visit.cell("r4c6"), "empty, marks 1 2");
    await visit.click("#share");
    const link = await visit.read("#share-text", ({ value }) => value);
    await visit.page.evaluate(() => localStorage.clear());
    await visit.page.goto("about:blank");
    await visit.page.goto(link);
    await visit.settle();
    await visit.click("#hint", "#hint", "#hint");
    assert.equal((await visit.cellsWith("solver’s")).length, 1);
    await visit.click("#solve");
    assert.equal(await visit.board(), SOLUTION);
    assert.doesNotMatch(await visit.text(), /Several/);
  });
});
