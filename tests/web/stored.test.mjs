// Saved games and links. What version 1 wrote must open for ever, so its samples here never change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, inChromium, Visit } from "./browser.mjs";
import { CLASSIC, changed, SOLUTION, TWO_WAYS } from "./puzzles.mjs";

const SAVED_1 = readFileSync(new URL("saved-game-1.json", import.meta.url), "utf8");
const LINK_1 =
  "#p=530070000600195000098000060800060003400803001700020006060000280000419005000080079";

const puzzle = CLASSIC;
const begun = changed(CLASSIC, { r1c3: 4 });

const storage = (visit) => visit.page.evaluate(() => ({ ...localStorage }));

async function reloadWith(visit, text) {
  await visit.page.evaluate((saved) => localStorage.setItem("nonet", saved), text);
  await visit.reload();
}

inChromium("saved games", (test) => {
  test("a reload keeps the game and its undo", { puzzle }, async (visit) => {
    await visit.write("r1c3", "4", "ArrowRight", "Shift+Digit6");
    const cells = await visit.cells();
    await visit.reload();
    assert.deepEqual(await visit.cells(), cells);
    await visit.click("#undo", "#undo");
    assert.equal(await visit.board(), CLASSIC);
  });

  test("a game of version 1 opens, and is written the same", {}, async (visit) => {
    await reloadWith(visit, SAVED_1);
    const firstRow = ["given 5", "given 3", "your 4", "solver’s 6", "given 7", "empty, marks 2 8"];
    assert.deepEqual((await visit.cells()).slice(0, 6), firstRow);
    assert.equal(await visit.text("#title"), "Shared puzzle");
    await visit.click("#redo");
    assert.equal(await visit.cell("r9c1"), "your 3");
    await visit.click("#undo");
    assert.deepEqual(JSON.parse((await storage(visit)).nonet), JSON.parse(SAVED_1));
    await visit.click("#new", "#earlier button");
    assert.equal(await visit.board(), TWO_WAYS);
    assert.equal(await visit.cell("r4c6"), "empty, marks 1 2");
  });

  test("a damaged game is set aside, and the player is told", {}, async (visit) => {
    const example = await visit.board();
    const damaged = [SAVED_1.slice(0, 300), "null", SAVED_1.replace("53..7", "53.7")];
    for (const text of damaged) {
      await reloadWith(visit, text);
      assert.match(await visit.text("#notes"), /damaged/);
      assert.equal(await visit.board(), example);
    }
    await visit.assertAccessible();
    await visit.click("#solve");
    const kept = Object.values(await storage(visit));
    assert.equal(kept.length, damaged.length + 1);
    for (const text of damaged) assert.ok(kept.includes(text));
  });

  test("a later version's game is left alone", {}, async (visit) => {
    await reloadWith(visit, '{"version":2}');
    await visit.click("#solve");
    assert.match(await visit.text("#notes"), /later version/);
    assert.deepEqual(await storage(visit), { nonet: '{"version":2}' });
  });

  const refusals = {
    forbidden() {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("forbidden", "SecurityError");
        },
      });
    },
    full() {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    },
  };
  for (const [name, refusal] of Object.entries(refusals)) {
    test(`the page works when storage is ${name}`, {
      puzzle,
      first: `(function ${refusal})()`,
    }, async (visit) => {
      await visit.click("#solve");
      assert.equal(await visit.board(), SOLUTION);
      assert.match(await visit.text("#notes"), /not letting Nonet save/);
    });
  }

  test("two tabs do not lose each other's games", { puzzle }, async (visit, browser) => {
    await visit.write("r1c3", "4");
    const other = await Visit.open(browser, { puzzle: TWO_WAYS });
    await other.page.close();
    await visit.page.waitForFunction((givens) => localStorage.nonet.includes(givens), {}, TWO_WAYS);
    await visit.write("r1c4", "6");
    await visit.reload();
    assert.equal(await visit.board(), changed(begun, { r1c4: 6 }));
    await visit.click("#new", "#earlier button");
    assert.equal(await visit.board(), TWO_WAYS);
  });
});

inChromium("links", (test) => {
  test("a link of version 1 opens, and is written the same", {
    url: address + LINK_1,
  }, async (visit) => {
    assert.equal(await visit.board(), CLASSIC);
    await visit.write("r1c3", "4");
    await visit.click("#share");
    await visit.assertAccessible();
    assert.equal(await visit.page.$eval("#share-text", ({ value }) => value), address + LINK_1);
    await visit.click("#copy");
    await visit.untilText("#copied", /Copied/);
  });

  test("opening a link keeps the game in progress", { puzzle }, async (visit) => {
    await visit.write("r1c3", "4");
    await visit.page.goto(`${address}#p=${TWO_WAYS}`);
    await visit.untilText("#notes", /earlier game is kept/);
    await visit.reload();
    assert.equal(await visit.board(), TWO_WAYS);
    await visit.click("#undo");
    assert.equal(await visit.board(), begun);
    await visit.reload();
    assert.equal(await visit.board(), begun, "the link does not come back");
  });

  test("a bad link changes nothing, and is never markup", { puzzle }, async (visit) => {
    await visit.write("r1c3", "4");
    for (const fragment of ["p=<img src=x>", "p=%E0%A4%A", `p=${TWO_WAYS}1`, `v=2&p=${TWO_WAYS}`]) {
      await visit.page.goto(`${address}#${fragment}`);
      await visit.reload();
      assert.match(await visit.text(), /This link cannot be opened/, fragment);
      assert.equal(await visit.board(), begun);
      assert.equal(await visit.page.$("img"), null);
    }
  });
});
