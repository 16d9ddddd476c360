// Whose game a link opens, and what Back does.
import assert from "node:assert/strict";
import { address, inChromium, PHONE } from "./browser.mjs";
import { CLASSIC, changed, NEEDS_CHAIN, SOLUTION } from "./puzzles.mjs";

const puzzle = CLASSIC;
const FRIENDS = `#p=${CLASSIC.replaceAll(".", "0")}&v=2&s=46${"0".repeat(49)}`;

async function positionLink(visit) {
  await visit.click("#share", "#share-position");
  const link = await visit.read("#share-text", ({ value }) => value);
  await visit.click("#share-dialog .close");
  return link;
}

async function openAsStranger(visit, link) {
  await visit.page.evaluate(() => localStorage.clear());
  await visit.page.goto("about:blank");
  await visit.page.goto(link);
  await visit.settle();
}

async function back(visit) {
  await visit.page.evaluate(() => history.back());
  await visit.until(() => !document.querySelector("dialog[open]"));
  await visit.settle();
}

/** As Safari does. */
function limitHistory() {
  let calls = 0;
  for (const name of ["pushState", "replaceState"]) {
    const call = history[name].bind(history);
    history[name] = (...values) => {
      if (++calls > 100) throw new DOMException("too many calls", "SecurityError");
      call(...values);
    };
  }
}

inChromium("where a game came from", (test) => {
  test("a puzzle link never opens a friend's digits", { url: address + FRIENDS }, async (visit) => {
    await visit.write("r1c6", "8");
    await visit.follow(`#p=${CLASSIC}`);
    assert.deepEqual(
      [await visit.board(), /had begun/.test(await visit.text("#notes"))],
      [CLASSIC, false],
    );
    await visit.write("r9c1", "3");
    await visit.follow(FRIENDS);
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4, r1c4: 6, r1c6: 8 }));
    await visit.follow(`#p=${CLASSIC}`);
    assert.equal(await visit.board(), changed(CLASSIC, { r9c1: 3 }));
  });

  test("a position keeps its title, who wrote each digit, and its mistakes", {}, async (visit) => {
    await visit.click(
      "#options",
      "#autoMarks",
      "#options-dialog .close",
      "#hint",
      "#hint",
      "#hint",
    );
    await visit.write("r1c1", "5");
    await visit.write("r1c2", "x", "1", "7", "8");
    const seen = async () => {
      await visit.click("#mistake");
      return [
        await visit.text(),
        ...(await visit.cells()).map((text) => text.replace(/, marks[ \d]+/, "")),
      ];
    };
    const senders = await seen();
    assert.equal((await visit.cellsWith("solver’s")).length, 1);
    await openAsStranger(visit, `${await positionLink(visit)}.`);
    assert.deepEqual(await seen(), senders);
    assert.equal(await visit.text("#title"), "Example puzzle, shared");
  });

  const nearlyDone = changed(SOLUTION, { r1c1: ".", r1c2: ".", r1c3: "." });
  test("digits that came in a link are not called the player's work", {
    puzzle: nearlyDone,
  }, async (visit) => {
    await visit.write("r1c1", "5", "ArrowRight", "3");
    await openAsStranger(visit, await positionLink(visit));
    await visit.write("r1c3", "4");
    assert.match(
      await visit.text(),
      /You filled 1 cell, with 2 digits that came with the position/,
    );
  });

  test("a link may end a sentence", {}, async (visit) => {
    await visit.follow(`#p=${CLASSIC}.`);
    assert.equal(await visit.board(), CLASSIC);
    await visit.paste(`https://example.org/nonet.html#p=${NEEDS_CHAIN.replaceAll(".", "0")}.`);
    assert.equal(await visit.board(), NEEDS_CHAIN);
  });

  test("Back closes a dialog and nothing else, and a closed one leaves no entry", {
    puzzle,
  }, async (visit) => {
    await visit.follow(`#p=${NEEDS_CHAIN}`);
    for (const presses of [["#share"], ["#new"], ["#new", "#new-picture"], ["#learn"]]) {
      await visit.click(...presses);
      await back(visit);
      assert.equal(await visit.board(), NEEDS_CHAIN, `${presses}`);
    }
    await visit.click("#options", "#options-dialog .close", "#new", "#new-easy");
    for (const board of [NEEDS_CHAIN, CLASSIC]) {
      await back(visit);
      await visit.untilBoard(board);
    }
    await visit.page.goto("about:blank");
    await visit.page.goto(address);
    await visit.settle();
    assert.equal(await visit.board(), CLASSIC, "a fresh visit opens the game that Back led to");
  });

  const list = Array.from({ length: 130 }, (_, index) =>
    index % 7 === 6 ? NEEDS_CHAIN : CLASSIC,
  ).join("\n");
  test("a button that ends the typing of a number acts on that puzzle", {
    screen: PHONE,
  }, async (visit) => {
    await visit.paste(list);
    await visit.tap("#list-number");
    await visit.press("Control+a", "7");
    assert.equal(await visit.isShown("#list-go"), true);
    await visit.tap("#solve");
    await visit.untilText("#status", /Solved/);
    assert.ok((await visit.board()).startsWith("62"));
    await visit.tap("#list-number");
    await visit.press("Control+a", "8");
    await visit.tap("#list-go");
    await visit.untilBoard(CLASSIC);
  });

  test("Next, held down, stays within Safari's limit on history calls", {
    first: limitHistory,
  }, async (visit) => {
    await visit.paste(list);
    await visit.page.focus("#next");
    for (let count = 0; count < 105; count++) await visit.press("Enter");
    assert.equal(await visit.read("#list-number", ({ value }) => value), "106");
  });
});
