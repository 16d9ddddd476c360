import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inChromium, PHONE } from "./browser.mjs";
import { library } from "./library.mjs";
import { CLASSIC, cellNumber } from "./puzzles.mjs";
import { withhold, withholdCalls } from "./stand-ins.mjs";

const EXAMPLES = JSON.parse(
  readFileSync(new URL("../../web/worker/examples.json", import.meta.url)),
);

/** The technique's steps, from what the board shows. */
async function stepsOnBoard(visit, id, options) {
  const cells = await visit.cells();
  const puzzle = cells.map((text) => /^given (\d)/.exec(text)?.[1] ?? ".").join("");
  const marks = cells.map((text) => /marks ([\d ]+)/.exec(text)?.[1]);
  const eliminated = marks.map((set) =>
    set ? "123456789".replace(RegExp(`[${set}]`, "g"), "") : "",
  );
  const position = { puzzle, position: await visit.board(), eliminated };
  return library.ask("steps", { technique: id, ...options }, position).steps;
}

function startsWithLongChain(puzzle) {
  const [{ family, text }] = library.ask("hint", {}, puzzle).steps;
  return family === "chain" && text.split("\n").length > 4;
}

async function openLesson(visit, id) {
  await visit.click("#learn");
  await visit.page.click(`#learn-${id}`);
  await visit.until(() => document.getElementById("lesson").ariaBusy === "false");
}

async function practise(visit, id) {
  await openLesson(visit, id);
  await visit.click("#practise");
  await visit.untilText("#status", /Your turn/);
}

inChromium("learning", (test) => {
  test("a lesson has its lines, a drawn example and a key", { screen: PHONE }, async (visit) => {
    const { summary } = library.techniques().find(({ id }) => id === "finned-x-wing");
    await openLesson(visit, "finned-x-wing");
    assert.equal(await visit.text("#lesson-summary"), summary);
    assert.match(await visit.text("#lesson-step"), /cannot be \d.* the fin/);
    assert.equal(await visit.text("#lesson-legend"), "Pattern Fin Removed");
    assert.ok((await visit.box("#lesson-board")).width > 300);
    assert.ok((await visit.box("#practise")).bottom <= PHONE.height);
    await visit.assertAccessible();
    await visit.click("#lesson-all");
    assert.equal(await visit.page.evaluate(() => document.activeElement.id), "learn-finned-x-wing");
    await visit.assertAccessible();
  });

  test("the lessons of killers and jigsaws show their own kind", {
    screen: PHONE,
  }, async (visit) => {
    const lessons = {
      "cage-combination": /The cage at r\dc\d adds up to \d+.*Only \d\+/,
      "rule-of-45": /adds up to 45.*innie/,
      leftovers: /region.*leftovers/,
    };
    for (const [id, words] of Object.entries(lessons)) {
      await openLesson(visit, id);
      assert.match(await visit.text("#lesson-step"), words);
      assert.ok(await visit.isShown("#practise"));
      await visit.assertAccessible();
      await visit.press("Escape");
    }
  });

  test("the rule of 45 is practised by writing an innie or an outie", {}, async (visit) => {
    await practise(visit, "rule-of-45");
    await visit.click("#hint", "#hint");
    const [, cell, digit] = /(?:innie|outie) (r\dc\d) is (\d)/.exec(await visit.text());
    await visit.press("Escape");
    await visit.write(cell, `${(digit % 9) + 1}`);
    assert.match(await visit.text(), /Not that one/);
    await visit.reload();
    await visit.untilText("#status", /Your turn.*write the digit/);
    await visit.write(cell, digit);
    assert.match(await visit.text(), /Yes: Rule of 45/);
    assert.doesNotMatch(await visit.cell(cell), /could hold/);
  });

  test("every technique has an example that shows it", {}, async (visit) => {
    await visit.click("#learn");
    // A real nested chain takes seconds to find, and many hundreds of words.
    const hasExample = ({ id }) => !id.startsWith("nested") && id !== "search";
    for (const { id, name } of library.techniques().filter(hasExample)) {
      await visit.read(`#learn-${id}`, (at) => at.click());
      await visit.until(() => document.getElementById("lesson").ariaBusy === "false");
      assert.ok(await visit.isShown("#lesson-board"), id);
      const shown = await visit.read("#lesson-step", ({ dataset }) => dataset.technique);
      assert.equal(shown, id, name);
    }
  });

  test("Practise opens where the technique is needed, and judges the move", {}, async (visit) => {
    await practise(visit, "skyscraper");
    assert.equal(await visit.text("#title"), "Practice: Skyscraper");
    const all = await stepsOnBoard(visit);
    const basics = /single|pointing|claiming|-pair$|triple/;
    assert.deepEqual(
      all.filter(({ id }) => basics.test(id)),
      [],
    );
    const [step] = all.filter(({ id }) => id === "skyscraper");

    const [{ cell, digit }] = step.eliminations;
    const { solution } = library.ask("solve", {}, await visit.board());
    await visit.write(cell, solution[cellNumber(cell)]);
    assert.match(await visit.text(), /Not that one/);
    await visit.choose("Try again");
    await visit.untilText("#status", /Your turn/);
    await visit.reload();
    await visit.untilText("#status", /Your turn/);
    await visit.write(cell, `${digit}`);
    assert.match(await visit.text(), /Yes: Skyscraper/);
  });

  test("a task outlasts a wrong try and Watch, and leaves a way back", {
    puzzle: CLASSIC,
    screen: { ...PHONE, width: 360, height: 640 },
  }, async (visit) => {
    await visit.write("r1c3", "4");
    await practise(visit, "x-chain");
    assert.match(await visit.text(), /Strike a candidate.*press the cell/);
    assert.ok(await visit.isShown("#notes .note"), "Go back is in view");
    const { solution } = library.ask("solve", {}, await visit.board());
    const [step] = await stepsOnBoard(visit, "x-chain", { "any-name": true });
    const [{ cell, digit }] = step.eliminations;
    await visit.write(cell, solution[cellNumber(cell)]);
    assert.match(await visit.text(), /Not that one/);
    await visit.click("#tab-watch", "#tab-play");
    assert.match(await visit.text(), /Your turn/);
    await visit.write(cell, `${digit}`);
    assert.match(await visit.text(), /Yes: X-chain/);

    await visit.click("#undo");
    await visit.choose("Just play");
    await visit.reload();
    assert.doesNotMatch(await visit.text(), /Your turn/);
    await practise(visit, "pointing");
    await practise(visit, "claiming");
    await visit.untilText("#status", /Claiming/);
    await visit.choose("Just play");
    await visit.click("#new");
    const listed = await visit.read("dialog[open]", (dialog) => dialog.textContent);
    assert.doesNotMatch(listed, /Practice: (X-chain|Pointing)/);
  });

  test("lessons explain their words, and cover their examples", {
    screen: PHONE,
  }, async (visit) => {
    await openLesson(visit, "avoidable-rectangle");
    assert.match(await visit.text("#lesson-step"), /type 2/);
    assert.match(await visit.text("#lesson-summary"), /two corners are still empty/);
    await visit.click("#lesson-all");
    await visit.page.click("#learn-turbot-fish");
    await visit.untilText("#lesson-terms", /A cell sees .* A unit is/);
  });

  test("a single is practised by writing its digit", {}, async (visit) => {
    await practise(visit, "naked-single");
    const [{ cell, digit }] = (await stepsOnBoard(visit, "naked-single"))[0].placements;
    await visit.write(cell, `${digit}`);
    assert.match(await visit.text(), /Yes: Naked single/);
  });

  test("a long search says so, and can be cancelled", {
    puzzle: CLASSIC,
    first: withholdCalls,
  }, async (visit) => {
    await withhold(visit, "findPractice");
    await openLesson(visit, "hidden-quad");
    await visit.click("#practise");
    assert.match(await visit.text("#lesson-progress"), /Looking for a puzzle/);
    await visit.choose("Cancel");
    assert.equal(await visit.text("#lesson-progress"), "");
    await visit.press("Escape");
    assert.equal(await visit.board(), CLASSIC);
    await withhold(visit);
    await practise(visit, "pointing");
  });

  const puzzle = EXAMPLES["xy-wing"].givens;

  test("Other ways lists the steps, draws each and applies one", { puzzle }, async (visit) => {
    const { steps } = library.ask("steps", {}, puzzle);
    const wing = steps.find(({ id }) => id === "xy-wing");
    await visit.click("#hint", "#hint");
    await visit.choose("Other ways");
    await visit.until(() => document.getElementById("ways-dialog").open);
    const names = await visit.page.$$eval("#ways-dialog h3", (all) =>
      all.map((at) => at.textContent),
    );
    for (const { id, technique } of steps) {
      if (steps.find((step) => step.id === id).technique === technique)
        assert.ok(names.includes(technique));
    }
    await visit.assertAccessible();
    await visit.page.click('::-p-xpath(//h3[.="XY-wing"]/following-sibling::div[1]/button)');
    assert.ok((await visit.text()).includes(wing.text));
    await visit.page.click("#status .offers :nth-child(2)");
    assert.ok(!(await visit.text()).includes(wing.text));
    await visit.page.click("#status .offers :nth-child(1)");
    await visit.click("#hint");
    const [{ cell, digit }] = wing.eliminations;
    assert.match(await visit.cell(cell), new RegExp(`struck.* ${digit}`));
  });

  test("on a short screen, Previous and Next of Other ways stay in view", {
    puzzle,
    screen: { ...PHONE, width: 640, height: 320 },
  }, async (visit) => {
    await visit.click("#hint", "#hint");
    await visit.choose("Other ways");
    await visit.until(() => document.getElementById("ways-dialog").open);
    await visit.read("#ways-dialog .chips:last-of-type button", (last) => last.click());
    const isCut = ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight;
    await visit.page.setViewport({ ...PHONE, width: 568, height: 240 });
    assert.ok(await visit.read("#status", isCut));
    assert.ok((await visit.box(".offers button")).bottom <= (await visit.box("#status")).bottom);
  });

  test("a hint leads to its lesson, and is still there after it", { puzzle }, async (visit) => {
    await visit.click("#hint", "#hint");
    const hint = await visit.text();
    await visit.choose("How it works");
    assert.ok(hint.startsWith(await visit.text("#learn-dialog-title")));
    await visit.press("Escape");
    assert.equal(await visit.text(), hint);
  });

  test("on a phone a chain leads with its conclusion, and has room", {
    puzzle: Object.values(EXAMPLES)
      .map(({ givens }) => givens)
      .find(startsWithLongChain),
    screen: PHONE,
  }, async (visit) => {
    const assertReadable = async (card) => {
      const { lines, room } = await visit.read(card, (at) => ({
        lines: [...at.querySelectorAll(".line")].map((line) => line.textContent),
        room: at.clientHeight / Number.parseFloat(getComputedStyle(at).lineHeight),
      }));
      assert.ok(lines.length > 4);
      assert.match(lines[0], /cannot be|must be| is \d/);
      assert.ok(room >= 9.5, `${card} has room for ${room} lines`);
    };
    await visit.click("#hint", "#hint");
    await assertReadable("#status");
    await visit.chooseMethod("person");
    await visit.press(".");
    await assertReadable("#event");
  });
});
