// The games are the player's: keeping them, taking them to another device, and timing them.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "../support/nonet.mjs";
import { inChromium, Visit } from "./browser.mjs";
import { logic, MemoryStorage, newTab } from "./logic.mjs";
import { CLASSIC, changed, emptyCells, NEEDS_CHAIN, randomNumbers, SOLUTION } from "./puzzles.mjs";

const { begin, mergeArchive, newGame, parseDigits, play, writeArchive, writeDigits } = logic;
const NONE = { added: 0, advanced: 0, known: 0, unreadable: 0, unsaved: 0 };

function device(...puzzles) {
  const memory = new MemoryStorage();
  const tab = newTab(memory);
  for (const puzzle of puzzles) tab.game.open(newGame(begin({ givens: parseDigits(puzzle) }, "T")));
  const write = (cell, digit) => tab.game.move(play(tab.game.position, "write", cell, digit));
  const takeFrom = (other) => mergeArchive(tab.store, writeArchive(other.store));
  const boards = () => tab.store.all().map(({ position }) => writeDigits(logic.boardOf(position)));
  return { ...tab, memory, write, takeFrom, boards };
}

test("a game goes to another device whole, and comes back further on", () => {
  const [phone, laptop] = [device(CLASSIC), device(NEEDS_CHAIN)];
  const list = { title: "L", whole: true, entries: [phone.game.position] };
  phone.game.open({
    ...phone.game.record,
    seconds: 70,
    source: { list: phone.store.saveList(list), index: 0 },
  });
  phone.write("r1c3", 4);
  phone.write("r1c4", 6);
  phone.game.undo();
  assert.deepEqual(laptop.takeFrom(phone), { ...NONE, added: 1 });
  assert.deepEqual(laptop.takeFrom(phone), { ...NONE, known: 1 });
  const come = laptop.store.all().find(({ source }) => source);
  assert.equal(come.seconds, 70);
  assert.equal(laptop.store.list(come.source.list).title, "L");

  laptop.game.open(come);
  laptop.game.redo();
  laptop.write("r1c6", 8);
  assert.deepEqual(phone.takeFrom(laptop), { ...NONE, added: 1, advanced: 1 });
  phone.game.follow();
  assert.deepEqual(phone.game.position.player, laptop.game.position.player);

  phone.write("r1c7", 9);
  laptop.write("r1c8", 1);
  assert.deepEqual(phone.takeFrom(laptop), { ...NONE, added: 1, known: 1 });
  assert.equal(phone.boards().length, 3);
});

test("however two devices play and merge, no board that either can reach is lost", () => {
  const below = randomNumbers(25);
  const pair = [device(CLASSIC), device(CLASSIC)];
  const reachable = ({ store }) =>
    store.all().flatMap((game) => {
      let at = game;
      while (at.past.length > 0) at = logic.undo(at);
      const boards = [at.position];
      while (at.future.length > 0) {
        at = logic.redo(at);
        boards.push(at.position);
      }
      return boards.map(({ player }) => writeDigits(player));
    });
  for (let turn = 0; turn < 150; turn++) {
    const [one, other] = below(2) ? pair : [...pair].reverse();
    const act = below(8);
    if (act < 4) one.write(emptyCells(CLASSIC)[below(6)], 1 + below(9));
    else if (act === 4) one.game.undo();
    else if (act === 5) one.game.open(one.store.all()[below(one.store.all().length)]);
    else {
      const before = [...reachable(one), ...reachable(other)];
      one.takeFrom(other);
      one.game.follow();
      const after = new Set(reachable(one));
      assert.ok(before.every((board) => after.has(board)));
      const { added, advanced } = one.takeFrom(other);
      assert.equal(added + advanced, 0);
    }
  }
});

test("a file that is cut, damaged, later or too large for the storage is said to be so", () => {
  const [from, to] = [device(NEEDS_CHAIN, CLASSIC), device()];
  const text = writeArchive(from.store);
  assert.throws(() => mergeArchive(to.store, text.slice(0, -9)), /cut short/);
  assert.throws(() => mergeArchive(to.store, CLASSIC), /not one/);
  assert.throws(() => mergeArchive(to.store, text.replace('"version":1', '"version":2')), /later/);
  assert.equal(to.memory.length, 0);
  to.memory.room = 10;
  const damaged = text.replace('"givens":"', '"givens":"x');
  assert.deepEqual(mergeArchive(to.store, damaged), { ...NONE, unreadable: 1, unsaved: 1 });
});

test("a typed puzzle that is undone to the empty board is still listed", () => {
  const { game, store } = device();
  game.open(newGame(logic.EMPTY));
  assert.equal(store.listed().length, 0);
  game.move(logic.setGiven(game.position, 0, 5));
  game.undo();
  assert.equal(store.listed()[0].future.length, 1);
});

/** The page's clock goes only as far as `pass` moves it. */
function stopClock() {
  let now = 0;
  const ticks = [];
  performance.now = () => now;
  window.setInterval = (tick) => ticks.push(tick);
  window.pass = (seconds) => {
    for (let i = 0; i < seconds; i++) {
      now += 1000;
      for (const tick of ticks) tick();
    }
  };
}

function refuseToKeep() {
  navigator.storage.persisted = async () => false;
  navigator.storage.persist = async () => {
    window.wasAsked = true;
    return false;
  };
  // In place of a download.
  URL.createObjectURL = new Proxy(URL.createObjectURL, {
    apply(make, _, [blob]) {
      window.latestBlob = blob;
      return make(blob);
    },
  });
  HTMLAnchorElement.prototype.click = () => {};
}

const puzzle = CLASSIC;

inChromium("keeping games", (test) => {
  test("the browser is asked, and the games go by a file", {
    puzzle,
    first: refuseToKeep,
  }, async (visit) => {
    const { page } = visit;
    assert.equal(await page.evaluate(() => window.wasAsked), undefined);
    await visit.write("r1c3", "4");
    await visit.untilText("#notes", /may delete your games/);
    await visit.choose("Save to a file");
    const file = join(scratch(), "games.json");
    writeFileSync(file, await page.evaluate(() => window.latestBlob.text()));
    await visit.reload();
    await visit.write("r1c4", "6");
    assert.doesNotMatch(await visit.text("#notes"), /may delete/);

    await page.evaluate(() => localStorage.clear());
    await visit.follow(`#p=${NEEDS_CHAIN}`);
    await visit.click("#options");
    await visit.untilText("#keeping", /may delete/);
    await (await page.$("#games-file")).uploadFile(file);
    await visit.untilText("#status", /1 game added/);
    await visit.paste(readFileSync(file, "utf8"));
    await visit.untilText("#status", /1 game here already/);
    await visit.follow(`#p=${CLASSIC}`);
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4 }));
  });

  test("a tab is told when its game is deleted", { puzzle }, async (visit, browser) => {
    await visit.write("r1c3", "4");
    const other = await Visit.open(browser, { puzzle: NEEDS_CHAIN });
    await other.click("#new");
    await other.page.click("#earlier [aria-label^=Delete]");
    await visit.page.bringToFront();
    await visit.untilText("#notes", /deleted in another tab/);
    await visit.choose("Keep it");
    assert.equal(await visit.text("#notes"), "");
    await visit.reload();
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4 }));
  });

  test("a full storage keeps no earlier game", { puzzle }, async (visit) => {
    await visit.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await visit.write("r1c3", "4");
    await visit.follow(`#p=${NEEDS_CHAIN}`);
    assert.match(await visit.text("#notes"), /storage is full.*as long as this tab/);
  });

  test("the timer counts only play", { puzzle, first: stopClock }, async (visit) => {
    const after = async (seconds) => {
      await visit.page.evaluate((passed) => window.pass(passed), seconds);
      return visit.text("#timer");
    };
    const hide = (value) =>
      visit.page.evaluate((hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await visit.write("r1c3", "4");
    assert.equal(await after(65), "1:05");
    await hide(true);
    assert.equal(await after(600), "1:05");
    await hide(false);
    await visit.write("r1c4", "6");
    await visit.follow(`#p=${NEEDS_CHAIN}`);
    assert.equal(await after(3), "0:03");
    await visit.choose("Go back");
    assert.equal(await after(2), "1:07");
    await visit.reload();
    assert.equal(await after(0), "1:07");

    await visit.click("#options", "#showTimer");
    await visit.press("Escape");
    await after(30);
    assert.equal(await visit.isShown("#timer"), false);
    await visit.click("#options", "#showTimer");
    await visit.press("Escape");
    await visit.click("#solve");
    await visit.untilBoard(SOLUTION);
    assert.equal(await after(30), "1:07");
  });
});
