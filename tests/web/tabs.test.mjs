// Several games, several tabs, and the browser's own history.
import assert from "node:assert/strict";
import { address, inChromium, Visit } from "./browser.mjs";
import {
  CLASSIC,
  cellNumber,
  changed,
  EMPTY,
  emptyCells,
  NEEDS_CHAIN,
  randomNumbers,
  SOLUTION,
} from "./puzzles.mjs";

const puzzle = CLASSIC;
const begun = changed(CLASSIC, { r1c3: 4 });

async function front(visit) {
  await visit.page.bringToFront();
  return visit;
}

/** The text of each row under New puzzle. */
async function earlierGames(visit) {
  await visit.click("#new");
  const rows = await visit.page.$$eval("#earlier .game", (all) =>
    all.map((row) => row.textContent),
  );
  await visit.press("Escape");
  return rows;
}

inChromium("games", (test) => {
  test(
    "Go back finds the moves that another tab made since",
    { puzzle },
    async (visit, browser) => {
      await visit.write("r1c3", "4");
      const other = await Visit.open(browser, { puzzle: NEEDS_CHAIN });
      await (await front(visit)).write("r1c4", "6");
      await (await front(other)).choose("Go back");
      await other.untilBoard(changed(begun, { r1c4: 6 }));
    },
  );

  test("Undo never leaves a game, and a link resumes one", { puzzle }, async (visit) => {
    await visit.write("r1c3", "4");
    await visit.follow(`#p=${NEEDS_CHAIN}`);
    await visit.click("#undo");
    assert.equal(await visit.board(), NEEDS_CHAIN);
    await visit.choose("Go back");
    await visit.reload();
    await visit.click("#undo", "#undo");
    assert.equal(await visit.board(), CLASSIC);
    await visit.click("#redo", "#enter");
    await visit.follow(`#p=${CLASSIC}`);
    assert.equal(await visit.board(), begun);
    await visit.choose("Start again");
    assert.equal(await visit.board(), CLASSIC);
    assert.match((await earlierGames(visit))[0], /50 cells to go/);
  });

  const nearlyDone = changed(SOLUTION, { r1c1: "." });
  test("a full board with a wrong digit is kept", { puzzle: nearlyDone }, async (visit) => {
    await visit.write("r1c1", "4");
    await visit.click("#new", "#new-easy");
    await visit.reload();
    await visit.click("#new", "#earlier button");
    assert.equal(await visit.board(), changed(SOLUTION, { r1c1: 4 }));
  });

  test(
    "each tab keeps its game, and they share their options",
    { puzzle },
    async (visit, browser) => {
      const other = await Visit.open(browser, { puzzle: NEEDS_CHAIN });
      await other.click("#options", "#autoMarks");
      await other.press("Escape");
      await (await front(visit)).write("r1c3", "4");
      await (await front(other)).write("r1c3", "3");
      await (await front(visit)).reload();
      assert.equal(await visit.board(), begun);
      assert.equal(await visit.cell("r9c1"), "empty, marks 1 2 3");
    },
  );

  test("Enter your own keeps the game, and Back and Forward go between games", {
    puzzle,
  }, async (visit) => {
    await visit.write("r1c3", "4");
    for (let round = 0; round < 2; round++) {
      await visit.click("#enter");
      assert.match(await visit.text("#notes"), /earlier game is kept/);
      await visit.page.goBack();
      await visit.untilBoard(begun);
    }
    await visit.page.goForward();
    await visit.untilBoard(EMPTY);
    await visit.follow(`#p=${NEEDS_CHAIN}`);
    await visit.page.goBack();
    await visit.untilBoard(EMPTY);
  });

  test("earlier games have a level and a date, and go only when told", {}, async (visit) => {
    await visit.follow(`#p=${CLASSIC}`);
    await visit.follow(`#p=${NEEDS_CHAIN}`);
    await visit.click("#enter", "#new");
    await visit.untilText("#earlier", /Extreme · 5\d cells to go · \d+ \w+ \d{4}.*Easy · 51 cells/);
    await visit.assertAccessible();
    await visit.click("#earlier .game:last-child .plain", "#earlier .game:first-child .plain");
    await visit.assertAccessible();
    await visit.page.focus("#earlier .game:last-child .link");
    await visit.press("Enter");
    await visit.reload();
    const [only, ...more] = await earlierGames(visit);
    assert.deepEqual([/51 cells/.test(only), more], [true, []]);
  });

  test("an earlier game that lacks its level is rated once", { puzzle }, async (visit) => {
    await visit.follow(`#p=${NEEDS_CHAIN}`);
    await visit.untilText("#level", /Extreme/);
    await visit.page.evaluate(() => {
      for (const [key, text] of Object.entries(localStorage))
        localStorage[key] = text.replace('"level":"easy",', "");
    });
    await visit.click("#new");
    await visit.untilText("#earlier", /Easy/);
    assert.match(await visit.page.evaluate(() => Object.values(localStorage).join()), /"easy"/);
  });

  test("of many earlier games the latest show first, and the rest on request", {
    puzzle,
  }, async (visit) => {
    await visit.page.evaluate(() => {
      const game = localStorage[`nonet.game.${history.state.game}`];
      for (let copy = 0; copy < 25; copy++) localStorage[`nonet.game.${copy}`] = game;
    });
    const rows = async () => (await visit.page.$$("#earlier .game")).length;
    await visit.click("#new");
    assert.equal(await rows(), 20);
    await visit.choose("Show all 25");
    assert.equal(await rows(), 25);
  });

  test("random actions in two tabs lose no digit", { puzzle }, async (first, browser) => {
    const random = randomNumbers(12);
    /** Each game's boards, and how far along them it is. */
    const games = [CLASSIC, NEEDS_CHAIN].map((givens) => ({ givens, boards: [givens], at: 0 }));
    const tabs = [first, await Visit.open(browser, { puzzle })].map((visit) => ({
      visit,
      game: games[0],
    }));
    const now = (game) => game.boards[game.at];

    async function put({ visit, game }, digit) {
      const cell = emptyCells(game.givens)[random(12)];
      await visit.write(cell, `${digit}`);
      if (now(game)[cellNumber(cell)] === `${digit || "."}`) return;
      const next = changed(now(game), { [cell]: digit || "." });
      game.boards.splice(++game.at, Infinity, next);
    }
    async function step({ visit, game }, by) {
      await visit.press(by < 0 ? "Control+z" : "Control+y");
      if (game.boards[game.at + by]) game.at += by;
    }
    async function turn(tab, open) {
      tab.game = games.find((game) => game !== tab.game);
      await open(tab.game.givens);
    }
    const actions = [
      ...Array(6).fill((tab) => put(tab, 1 + random(9))),
      (tab) => put(tab, 0),
      (tab) => step(tab, -1),
      (tab) => step(tab, 1),
      (tab) => tab.visit.reload(),
      (tab) => turn(tab, (givens) => tab.visit.follow(`#p=${givens}`)),
      (tab) => turn(tab, (givens) => tab.visit.paste(givens)),
    ];
    for (let count = 0; count < 70; count++) {
      const tab = tabs[random(2)];
      await (await front(tab.visit)).untilBoard(now(tab.game));
      await actions[random(actions.length)](tab);
      await tab.visit.untilBoard(now(tab.game));
    }
    await tabs[1].visit.page.close();
    for (const game of games) {
      await first.page.goto("about:blank");
      await first.page.goto(`${address}#p=${game.givens}`);
      await first.settle();
      assert.equal(await first.board(), now(game));
      assert.notEqual(now(game), game.givens);
    }
  });
});
