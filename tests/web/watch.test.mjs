import assert from "node:assert/strict";
import { nonet } from "../support/nonet.mjs";
import { inChromium, PHONE } from "./browser.mjs";
import {
  CLASSIC,
  cellNumber,
  changed,
  EMPTY,
  INKALA,
  MARATHON,
  NEEDS_CHAIN,
  SOLUTION,
  TWO_WAYS,
} from "./puzzles.mjs";
import { stopTheClock, withhold, withholdCalls } from "./stand-ins.mjs";

const COUNTS = [
  [CLASSIC, "backtrack", [621, 4748, 570, 570]],
  [CLASSIC, "propagate", [51, 0, 0, 0]],
  [INKALA, "backtrack", [1897907, 15183012, 1897847, 1897847]],
  [INKALA, "propagate", [12882, 928, 922, 922]],
];

const eventsOf = (puzzle, method) =>
  nonet(["watch", "--method", method, "--format", "json", puzzle]).lines.map(JSON.parse);

const step = (visit, keys) => visit.page.focus("#event").then(() => visit.type(keys));
const snapshot = async (visit) => [
  await visit.cells(),
  await visit.counters(),
  await visit.text("#event"),
];

const runLabel = (visit) => visit.read("#run", ({ ariaLabel }) => ariaLabel);
const teachersSteps = (puzzle) =>
  JSON.parse(nonet(["explain", "--teach", "--format", "json", puzzle]).stdout).steps;

async function runToTheEnd(visit, method, ending) {
  await visit.chooseMethod(method);
  await visit.setSpeed("End");
  await visit.click("#run");
  await visit.untilText("#event", ending);
}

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
    for (const [puzzle, method, counts] of COUNTS) {
      await visit.paste(puzzle);
      await runToTheEnd(visit, method, /Solved/);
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
    assert.equal(await runLabel(visit), "Play");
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

  test("the line of pseudo-code that made the event is lit", { puzzle: INKALA }, async (visit) => {
    const lit = () => visit.text("#code [aria-current=true]");
    await visit.chooseMethod("backtrack");
    assert.equal(await lit(), "solve():");
    await step(visit, ".");
    assert.match(await lit(), /place it/);
    await step(visit, ".");
    assert.match(await lit(), /reject it/);
    await visit.chooseMethod("propagate");
    await step(visit, ".");
    assert.match(await lit(), /and guess/);
    await visit.paste(CLASSIC);
    await visit.chooseMethod("person");
    await step(visit, ".");
    assert.match(await lit(), /a single: place it/);
  });

  test("Compare runs both searches on one clock", { puzzle: INKALA }, async (visit) => {
    const sides = () =>
      visit.page.$$eval(".side", (all) =>
        all.map((side) =>
          [...side.querySelectorAll("dd")].map((at) => +at.textContent.replaceAll(",", "")),
        ),
      );
    await visit.chooseMethod("compare");
    await step(visit, ".......,");
    assert.deepEqual(
      (await sides()).map(([events]) => events),
      [6, 6],
    );
    await visit.assertAccessible();
    await visit.setSpeed("End");
    await visit.click("#run");
    await visit.untilText("#event", /Propagate took 15,655 events and Backtrack 18,978,767/);
    const [backtrack, propagate] = await sides();
    assert.deepEqual([backtrack.slice(1), propagate.slice(1)], [COUNTS[2][2], COUNTS[3][2]]);
    await visit.click("#tab-play");
    assert.deepEqual(
      [await visit.isShown("#board"), await visit.isShown("#compare")],
      [true, false],
    );
  });

  test("a step back shows the struck candidates again", { puzzle: INKALA }, async (visit) => {
    const drawing = async () => {
      await visit.painted();
      return visit.read("#canvas", (canvas) => canvas.toDataURL());
    };
    await visit.chooseMethod("propagate");
    await step(visit, "..");
    const forwards = await drawing();
    assert.notDeepEqual(await visit.cellsWith("struck"), []);
    await step(visit, ".,");
    assert.ok((await drawing()) === forwards);
  });

  test("nothing on the Watch tab changes the game", { puzzle: MARATHON }, async (visit) => {
    await visit.write("r1c1", "9");
    await visit.click("#tab-watch");
    assert.equal(await visit.board(), MARATHON);
    for (const id of ["#solve", "#reset", "#clear"]) assert.equal(await visit.isShown(id), false);
    await visit.setSpeed("End");
    await startMarathon(visit);
    await visit.write("r1c2", "4", "Delete", "Control+z", "p", "h");
    assert.equal(await runLabel(visit), "Pause");
    await visit.click("#stop");
    assert.deepEqual(await visit.counters(), [0, 0, 0, 0]);
    await visit.click("#tab-play");
    assert.equal(await visit.board(), changed(MARATHON, { r1c1: 9 }));
  });

  test("Stop does not wait for a busy worker", {
    puzzle: CLASSIC,
    first: withholdCalls,
  }, async (visit) => {
    await visit.click("#tab-watch", "#forward");
    await withhold(visit, "searchSeek");
    await visit.page.click("#stop");
    assert.deepEqual([await visit.counters(), await visit.board()], [[0, 0, 0, 0], CLASSIC]);
  });

  test("its keys erase no given of a puzzle that is being typed", {}, async (visit) => {
    await visit.click("#enter");
    await visit.write("r1c1", "5", "3");
    await visit.click("#tab-watch");
    await visit.write("r1c1", ".", "Escape", " ", "Escape", "Backspace");
    await visit.click("#tab-play");
    assert.equal(await visit.board(), changed(EMPTY, { r1c1: 5, r1c2: 3 }));
  });

  test("a run waits out a visit to the Play tab", { puzzle: CLASSIC }, async (visit) => {
    await visit.click("#tab-watch");
    await step(visit, "...");
    const before = await snapshot(visit);
    await visit.click("#tab-play");
    await visit.write("r1c3", "4");
    await visit.click("#tab-watch");
    assert.deepEqual(await snapshot(visit), before);
  });

  test("Space plays and pauses after a click, and presses a button that Tab reached", {
    puzzle: MARATHON,
  }, async (visit) => {
    for (const clicked of ["#tab-watch", "#forward", "#stop", "#methods [value=backtrack]"]) {
      await visit.click(clicked);
      await visit.press(" ");
      assert.equal(await runLabel(visit), "Pause", clicked);
      await visit.press(" ");
      assert.equal(await runLabel(visit), "Play", clicked);
    }
    await visit.click("#stop", "#back");
    await visit.press("Tab", "Tab", " ", "PageDown");
    assert.match(await visit.text("#event"), /event 2 /);
  });

  test("one of several solutions is called that", { puzzle: TWO_WAYS }, async (visit) => {
    for (const method of ["backtrack", "propagate", "compare"]) {
      await runToTheEnd(visit, method, /One of several solutions/);
    }
    await runToTheEnd(visit, "person", /Like a person needs exactly one.*can still search/);
    assert.equal(await visit.isShown("#event"), true);
  });

  test("the searches keep to a puzzle's own pencil marks", {}, async (visit) => {
    const other = changed(SOLUTION, { r4c6: 3, r4c9: 1, r5c6: 1, r5c9: 3 });
    const marks = (digits) => "123456789".replace(/\d/g, (d) => (digits.includes(d) ? d : "."));
    const cells = [...TWO_WAYS].map((given) => marks(given === "." ? "1234" : given));
    cells[cellNumber("r4c6")] = marks("234");
    await visit.paste(cells.join(""));
    for (const method of ["backtrack", "propagate"]) {
      await runToTheEnd(visit, method, /^Solved/);
      assert.equal(await visit.board(), other);
    }
  });

  test("clashing givens are refused", { puzzle: changed(CLASSIC, { r1c3: 5 }) }, async (visit) => {
    await visit.click("#tab-watch", "#run");
    assert.match(await visit.text("#event"), /givens clash.*r1c1 and r1c3/);
    assert.deepEqual(await visit.cellsWith("clashes"), ["r1c1", "r1c3"]);
  });

  test("like a person takes the teacher's steps", { puzzle: NEEDS_CHAIN }, async (visit) => {
    const steps = teachersSteps(NEEDS_CHAIN);
    await visit.chooseMethod("person");
    await step(visit, "...,");
    assert.ok((await visit.text("#event")).includes(steps[1].text));
    await visit.assertAccessible();
    await runToTheEnd(visit, "person", /Solved/);
    assert.equal((await visit.counters())[0], steps.length);
    assert.equal(await visit.board(), nonet(["solve", NEEDS_CHAIN]).lines[0]);
  });

  test("a step gets time for its words, whatever is done to the speed", {
    puzzle: NEEDS_CHAIN,
    first: stopTheClock,
  }, async (visit) => {
    const steps = teachersSteps(NEEDS_CHAIN);
    const words = steps.map(({ text }) => text.split(/\s+/).length);
    const longest = words.indexOf(Math.max(...words));
    const seconds = words[longest] / 3;
    const pass = async (time) => {
      await visit.page.evaluate((milliseconds) => passTime(milliseconds), 1000 * time);
      await visit.until(() => document.getElementById("event").ariaBusy === "false");
    };
    await visit.chooseMethod("backtrack");
    await visit.setSpeed("End");
    await visit.chooseMethod("person");
    assert.equal(await visit.text("#speed-text"), "Reading pace");
    await step(visit, ".".repeat(longest));
    await visit.press(" ");
    await visit.untilText("#counters", new RegExp(`Steps${longest + 1}E`));
    await pass(0.8 * seconds);
    assert.equal((await visit.counters())[0], longest + 1);
    await visit.setSpeed("ArrowRight");
    await pass(0.2 * seconds);
    await visit.untilText("#counters", new RegExp(`Steps${longest + 2}E`));
  });

  test("Cancel keeps the steps so far", {
    puzzle: CLASSIC,
    first: withholdCalls,
  }, async (visit) => {
    await visit.chooseMethod("person");
    await step(visit, "...");
    const before = await snapshot(visit);
    await withhold(visit, "teacherStep");
    await visit.page.keyboard.press(".");
    await visit.untilText("#event", /Looking for the next step/);
    await withhold(visit);
    await visit.click("#event .offers button");
    assert.deepEqual(await snapshot(visit), before);
    await runToTheEnd(visit, "person", /Solved/);
    assert.equal((await visit.counters())[0], 51);
    assert.equal(await visit.board(), SOLUTION);
  });

  test("on a phone a guess's sentence, the lit line and the slider are in view", {
    puzzle: INKALA,
    screen: PHONE,
  }, async (visit) => {
    await visit.chooseMethod("propagate");
    await step(visit, ".");
    await visit.painted();
    assert.equal(await visit.read("#event", (at) => at.scrollHeight - at.clientHeight), 0);
    const [code, lit] = [await visit.box("#code"), await visit.box("#code [aria-current=true]")];
    assert.ok(lit.top >= code.top - 1 && lit.bottom <= code.bottom + 1);
    await visit.setSpeed("End");
    await visit.press("ArrowLeft");
    assert.equal(await visit.text("#speed-text"), "10M a second");
    assert.ok((await visit.box("#speed")).right <= PHONE.width);
    assert.equal(await visit.read("#speed-text", (at) => at.scrollWidth - at.clientWidth), 0);
  });

  test("at a projector the text grows, and Compare fills the width", {
    puzzle: INKALA,
    screen: { width: 1920, height: 1080 },
  }, async (visit) => {
    await visit.chooseMethod("propagate");
    await step(visit, ".");
    for (const text of ["#event .line", "#code li", "#counters dd", "#legend"]) {
      const size = await visit.read(text, (at) => getComputedStyle(at).fontSize);
      assert.ok(Number.parseFloat(size) >= 18, `${text} is ${size}`);
    }
    await visit.chooseMethod("compare");
    const [boards, panel] = [await visit.box("#compare"), await visit.box("aside")];
    assert.ok(boards.width + panel.width > 0.9 * 1920);
  });

  test("the legend has the dead end and struck candidates", { puzzle: INKALA }, async (visit) => {
    await visit.chooseMethod("propagate");
    assert.equal(await visit.isShown("#legend"), true);
    assert.match(await visit.text("#legend"), /Dead end Struck candidate/);
    assert.match(await visit.text("#counters"), /Dead ends/);
  });
});
