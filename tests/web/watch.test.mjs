import assert from "node:assert/strict";
import { nonet } from "../support/nonet.mjs";
import { inChromium } from "./browser.mjs";
import { CLASSIC, changed, INKALA, MARATHON, SOLUTION } from "./puzzles.mjs";

const COUNTS = [
  [CLASSIC, "backtrack", [621, 4748, 570]],
  [CLASSIC, "propagate", [51, 0, 0]],
  [INKALA, "backtrack", [1897907, 15183012, 1897847]],
  [INKALA, "propagate", [12882, 928, 922]],
];

const eventsOf = (puzzle, method) =>
  nonet(["watch", "--method", method, "--format", "json", puzzle]).lines.map(JSON.parse);

const step = (visit, keys) => visit.page.focus("#event").then(() => visit.type(keys));
const snapshot = async (visit) => [
  await visit.cells(),
  await visit.counters(),
  await visit.text("#event"),
];

async function startMarathon(visit) {
  await visit.click("#tab-watch", "#run");
  await visit.untilText("#counters", /\d,\d{3},\d{3}/);
}

/** The colour of the canvas near the edge of a cell, where nothing is drawn over its wash. */
async function washOf(visit, cell) {
  const line = await visit.scanLine(cell[1] - 0.94);
  const [red, green, blue] = line[Math.round(((cell[3] - 0.5) * line.length) / 9)];
  return { [red]: "red", [green]: "green", [blue]: "blue" }[Math.max(red, green, blue)];
}

inChromium("watching", (test) => {
  test("the counters are those of the library", {}, async (visit) => {
    await visit.click("#tab-watch");
    await visit.setSpeed("End");
    for (const [puzzle, method, counts] of COUNTS) {
      await visit.paste(puzzle);
      await visit.chooseMethod(method);
      await visit.click("#run");
      await visit.untilText("#event", /Solved/);
      assert.deepEqual(await visit.counters(), counts);
      assert.equal(await visit.board(), nonet(["solve", puzzle]).lines[0]);
    }
  });

  test("a rejection marks three cells, in words and in colour", {
    puzzle: CLASSIC,
  }, async (visit) => {
    await visit.chooseMethod("backtrack");
    await step(visit, "..");
    assert.match(await visit.text("#event"), /1 cannot go in r7c1: r3c1 holds it/);
    await step(visit, ".");
    assert.match(await visit.text("#event"), /2 cannot go in r7c1: r7c7 holds it/);
    const marked = {
      r7c1: ["being tried", "green"],
      r3c1: ["last placed", "blue"],
      r7c7: ["in the way", "red"],
    };
    for (const [cell, [words, colour]] of Object.entries(marked)) {
      assert.deepEqual(await visit.cellsWith(words), [cell]);
      assert.equal(await washOf(visit, cell), colour);
    }
    await visit.assertAccessible();
  });

  test("propagate shows its candidates and open guesses", { puzzle: INKALA }, async (visit) => {
    const guesses = eventsOf(INKALA, "propagate")
      .slice(0, 6)
      .filter(({ event }) => event === "guess");
    const candidates = async () =>
      (await visit.cells())
        .join()
        .match(/marks[ \d]+/g)
        .join("").length;
    await visit.chooseMethod("propagate");
    await step(visit, ".");
    const atFirst = await candidates();
    await step(visit, ".....");
    assert.ok((await candidates()) < atFirst);
    assert.deepEqual(await visit.cellsWith("open guess"), guesses.map(({ cell }) => cell).sort());
  });

  test("stepping back retraces the run, however far it has gone", {
    puzzle: MARATHON,
  }, async (visit) => {
    await visit.click("#tab-watch", "#forward");
    const first = await snapshot(visit);
    await visit.click("#forward", "#forward", "#back", "#back");
    assert.deepEqual(await snapshot(visit), first);

    await visit.setSpeed("Home");
    await visit.click("#run", "#run");
    assert.equal(await visit.page.$eval("#run", ({ ariaLabel }) => ariaLabel), "Play");
    await visit.click("#run");
    await visit.setSpeed("End");
    await visit.untilText("#counters", /\d,\d{3},\d{3}/);
    await visit.click("#forward");
    const paused = await snapshot(visit);
    await step(visit, ",,,");
    assert.notDeepEqual(await snapshot(visit), paused);
    await step(visit, "...");
    assert.deepEqual(await snapshot(visit), paused);
  });

  test("whatever ends a run leaves a sound board", { puzzle: MARATHON }, async (visit) => {
    const solution = nonet(["solve", MARATHON]).lines[0];
    const begun = changed(MARATHON, { r1c1: solution[0] });
    const endings = [
      [() => visit.click("#stop"), begun],
      [() => visit.click("#tab-play"), begun],
      [() => visit.write("r1c2", solution[1]), changed(begun, { r1c2: solution[1] })],
      [() => visit.click("#solve", "#solve"), solution],
      [() => visit.click("#reset"), MARATHON],
    ];
    await visit.write("r1c1", solution[0]);
    await visit.click("#tab-watch");
    await visit.setSpeed("End");
    for (const [end, board] of endings) {
      await startMarathon(visit);
      await end();
      assert.equal(await visit.board(), board);
      assert.deepEqual(await visit.counters(), []);
    }
  });

  test("clashing givens are refused", { puzzle: changed(CLASSIC, { r1c3: 5 }) }, async (visit) => {
    await visit.click("#tab-watch", "#run");
    await visit.untilText("#status", /cannot be watched.*r1c1 and r1c3 clash/);
    assert.equal(await visit.isShown("#status"), true);
  });

  test("like a person takes the steps of nonet explain", { puzzle: CLASSIC }, async (visit) => {
    const { steps } = JSON.parse(nonet(["explain", "--format", "json", CLASSIC]).stdout);
    await visit.chooseMethod("person");
    await step(visit, "...,");
    assert.ok((await visit.text("#event")).includes(steps[1].text));
    await visit.assertAccessible();
    await visit.setSpeed("End");
    await visit.click("#run");
    await visit.untilText("#event", /Solved/);
    assert.equal((await visit.counters())[0], steps.length);
    assert.equal(await visit.board(), SOLUTION);
  });
});
