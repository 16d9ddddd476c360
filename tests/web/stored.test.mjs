// Saved games and links. What a version wrote must open for ever, so its samples here never change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, inChromium } from "./browser.mjs";
import { CLASSIC, changed, SOLUTION, TWO_WAYS } from "./puzzles.mjs";

const sample = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const SAVED_1 = sample("saved-game-1.json");
const LINK_1 =
  "#p=530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const LINK_2 = `${LINK_1}&v=2&s=400000CM000000000000000000000000000000000000000ADae00000`;

const puzzle = CLASSIC;
const begun = changed(CLASSIC, { r1c3: 4 });

const storage = (visit) => visit.page.evaluate(() => ({ ...localStorage }));
const sharedLink = (visit) => visit.read("#share-text", ({ value }) => value);

async function reloadWith(visit, items) {
  await visit.page.evaluate((saved) => void Object.assign(localStorage, saved), items);
  await visit.reload();
}

function forbidStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("forbidden", "SecurityError");
    },
  });
}

inChromium("saved games and links", (test) => {
  test("a reload keeps the game and all of its undo", { puzzle }, async (visit) => {
    await visit.write("r1c3", "4", "ArrowRight", "p");
    await visit.type("123456789".repeat(7));
    const cells = await visit.cells();
    await visit.reload();
    assert.deepEqual(await visit.cells(), cells);
    await visit.press(...Array(63).fill("Control+z"));
    assert.deepEqual([await visit.board(), await visit.cell("r1c4")], [begun, "empty"]);
    await visit.click("#undo");
    assert.equal(await visit.board(), CLASSIC);
  });

  test("a game of version 1 opens with its history and other games", {}, async (visit) => {
    await reloadWith(visit, { nonet: SAVED_1 });
    await visit.reload();
    const firstRow = ["given 5", "given 3", "your 4", "solver’s 6", "given 7"];
    assert.deepEqual((await visit.cells()).slice(0, 5), firstRow);
    assert.match(await visit.cell("r1c6"), /^empty, marks 2 8/);
    assert.equal(await visit.text("#title"), "Shared puzzle");
    await visit.click("#redo");
    assert.equal(await visit.cell("r9c1"), "your 3");
    await visit.click("#undo", "#undo");
    assert.equal(await visit.board(), CLASSIC);
    await visit.click("#new", "#earlier button");
    assert.equal(await visit.board(), TWO_WAYS);
    assert.equal(await visit.cell("r4c6"), "empty, marks 1 2");
  });

  test("a game of version 2 opens with its list", {}, async (visit) => {
    const items = Object.entries(JSON.parse(sample("saved-game-2.json")));
    await reloadWith(
      visit,
      Object.fromEntries(items.map(([key, value]) => [key, JSON.stringify(value)])),
    );
    await visit.paste(CLASSIC);
    assert.deepEqual([await visit.board(), await visit.cell("r2c3")], [begun, "empty, marks 2"]);
    assert.equal(await visit.isShown("#pad"), true);
    await visit.click("#next");
    assert.equal(await visit.board(), TWO_WAYS);
  });

  test("a damaged game is set aside, and the player is told", {}, async (visit) => {
    const example = await visit.board();
    const damaged = [SAVED_1.slice(0, 300), "null", SAVED_1.replace("53..7", "53.7")];
    for (const text of damaged) {
      await reloadWith(visit, { nonet: text });
      assert.match(await visit.text("#notes"), /damaged/);
      assert.equal(await visit.board(), example);
    }
    await visit.assertAccessible();
    await visit.click("#solve");
    const kept = Object.values(await storage(visit));
    for (const text of damaged) assert.ok(kept.includes(text));
  });

  test("a later version's game is left alone", {}, async (visit) => {
    const later = { nonet: '{"version":4}', "nonet.game.example": '{"version":4}' };
    await reloadWith(visit, later);
    await visit.click("#solve");
    assert.match(await visit.text("#notes"), /later version/);
    const stored = await storage(visit);
    assert.deepEqual({ ...stored, ...later }, stored);
  });

  test("the page works when storage is forbidden", {
    puzzle,
    first: forbidStorage,
  }, async (visit) => {
    await visit.click("#solve");
    assert.equal(await visit.board(), SOLUTION);
    assert.match(await visit.text("#notes"), /not letting Nonet save/);
  });

  test("a full storage is said, until the player makes room", {
    puzzle: TWO_WAYS,
  }, async (visit) => {
    await visit.paste(CLASSIC);
    await visit.untilText("#level", /Easy/);
    await visit.page.evaluate(() => {
      for (let power = 22; power >= 0; power--) {
        try {
          localStorage.setItem(power.toString(36), "x".repeat(2 ** power));
        } catch {}
      }
    });
    await visit.write("r1c3", "4");
    assert.match(await visit.text("#notes"), /storage is full/);
    await visit.click("#new", "#earlier .plain");
    assert.equal(await visit.text("#notes"), "");
    await visit.reload();
    assert.equal(await visit.board(), begun);
  });

  test("a link of version 1 opens, and is written the same", {
    url: address + LINK_1,
  }, async (visit) => {
    assert.equal(await visit.board(), CLASSIC);
    await visit.write("r1c3", "4");
    await visit.click("#share");
    await visit.assertAccessible();
    assert.equal(await sharedLink(visit), address + LINK_1);
    await visit.click("#copy");
    await visit.untilText("#copied", /Copied/);
  });

  test("a link of version 2 has the digits, the notes and the strikes", {
    puzzle,
  }, async (visit) => {
    await visit.write("r1c4", "6");
    await visit.follow(LINK_2);
    assert.deepEqual(await Promise.all(["r1c3", "r2c2", "r9c1"].map((cell) => visit.cell(cell))), [
      "your 4",
      "empty, marks 7",
      "empty, marks 1 2, struck 3",
    ]);
    await visit.click("#mistake");
    assert.deepEqual(await visit.cellsWith("mistake"), ["r9c1"]);
    await visit.choose("Go back");
    assert.equal(await visit.cell("r1c4"), "your 6");
  });

  test("a bad link changes nothing, and is never markup", { puzzle }, async (visit) => {
    await visit.write("r1c3", "4");
    const links = ["p=<img src=x>", "p=%E0%A4%A", `p=${TWO_WAYS}1`, `v=4&p=${TWO_WAYS}`];
    for (const fragment of [...links, LINK_2.slice(1, -9)]) {
      await visit.page.goto(`${address}#${fragment}`);
      await visit.reload();
      assert.match(await visit.text(), /This link cannot be opened/, fragment);
      assert.equal(await visit.board(), begun);
      assert.equal(await visit.page.$("img"), null);
    }
  });
});
