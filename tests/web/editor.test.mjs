// Entering other sizes and rules, as from a newspaper.
import assert from "node:assert/strict";
import { nonet } from "../support/nonet.mjs";
import { inChromium, PHONE } from "./browser.mjs";
import { CLASSIC } from "./puzzles.mjs";

const KILLER = [
  [3, "r1c1", "r1c2"],
  [9, "r1c3", "r1c4", "r2c4"],
  [5, "r2c1", "r3c1"],
  [5, "r2c2", "r2c3"],
  [8, "r3c2", "r4c2", "r4c1"],
  [6, "r3c3", "r4c3"],
  [3, "r3c4"],
  [1, "r4c4"],
];
const JIGSAW = [
  ["r2c1", "r1c1", "r1c2", "r1c3"],
  ["r1c4", "r2c4", "r2c3", "r2c2"],
  ["r3c1", "r3c2", "r4c2", "r4c1"],
];

async function begin(visit, size, tool) {
  await visit.tap("#enter", "#edit-rules");
  await visit.page.select("#rule-size", `${size}`);
  await visit.settle();
  await visit.tap(`#draw-${tool}`);
}

async function toggle(visit, selector) {
  await visit.click("#edit-rules");
  await visit.page.click(selector);
  await visit.press("Escape");
}

const typeSum = (visit, sum) =>
  visit.tap(...[...`${sum}`].map((digit) => `[data-number="${digit}"]`));

async function shareLink(visit) {
  await visit.click("#share");
  await visit.until(() => document.querySelector("#share-dialog").open);
  const link = await visit.read("#share-text", ({ value }) => value);
  await visit.press("Escape");
  return link;
}

/** The puzzle of the page's link, as the command reads it. */
const shared = async (visit) =>
  JSON.parse(nonet(["convert", "--format", "json", await shareLink(visit)]).stdout);

/** Finishes it by hints, after bringing it back by a reload and by its link. */
async function finish(visit) {
  await visit.tap("#start");
  const [link, puzzle] = [await shareLink(visit), await shared(visit)];
  await visit.reload();
  assert.deepEqual(await shared(visit), puzzle);
  await visit.choose("Enter your own");
  await visit.follow(new URL(link).hash);
  assert.deepEqual(await shared(visit), puzzle);
  for (let left = 200; left > 0 && (await visit.board()).includes("."); left--)
    await visit.press("h");
  assert.equal(await visit.board(), nonet(["solve", link]).lines[0].slice(0, 16));
  assert.match(await visit.text(), /Solved/);
}

inChromium("the editor", (test) => {
  test("a killer takes a drag and a number for each cage", { screen: PHONE }, async (visit) => {
    await begin(visit, 4, "cage");
    for (const [sum, ...cells] of KILLER) {
      await visit.drag(...cells);
      await typeSum(visit, cells[0] === "r3c3" ? sum + 1 : sum);
    }
    await visit.untilText("#status", /No solution/);
    assert.match(await visit.text(), /r3c3/);
    await visit.assertAccessible();
    await visit.tap("r4c3");
    await typeSum(visit, 6);
    await visit.untilText("#status", /One solution/);
    await finish(visit);
  });

  test("a jigsaw's last region paints itself", { screen: PHONE }, async (visit) => {
    await begin(visit, 4, "region");
    for (const cells of JIGSAW) await visit.drag(...cells);
    const { box, rules } = await shared(visit);
    assert.deepEqual([box, rules.map(({ type }) => type)], [null, Array(4).fill("region")]);
    await visit.page.select("#editor-tool", "");
    await visit.write("r1c1", ..."1230000024");
    await visit.untilText("#status", /One solution/);
    await finish(visit);
  });

  test("lines, marks and clues are drawn, edited and undone", {}, async (visit) => {
    const rules = async () =>
      (await shared(visit)).rules.map((rule) => Object.values(rule).join(" "));
    const take = (type) => visit.page.select("#editor-tool", type);
    await begin(visit, 6, "thermo");
    await visit.drag("r1c1", "r2c2", "r2c4", "r2c3");
    await take("greater");
    const [x, y] = await visit.cellCentre("r5c1");
    const edge = [x + (0.4 * (await visit.box("#grid")).width) / 6, y];
    await visit.page.mouse.click(...edge);
    await visit.page.mouse.click(...edge);
    await take("x-sum");
    await visit.drag("r6c2", "r5c2");
    await visit.type("12");
    await take("cage");
    await visit.write("r3c5", "Shift+ArrowRight", "Enter", "7");
    const all = await rules();
    assert.deepEqual(
      all.map((rule) => rule.replace(/,.*,/, "…")),
      ["thermo r1c1…r2c3", "greater r5c2,r5c1", "x-sum r6c2…r1c2 12", "cage r3c5,r3c6 7"],
    );
    await take("thermo");
    await visit.tap("r2c2", "#editor-remove");
    assert.deepEqual(await rules(), all.slice(1));
    await visit.tap("#undo");
    assert.deepEqual(await rules(), all);
    await take("cage");
    await visit.drag("r4c1", "r4c6", "r5c6");
    assert.match(await visit.text(), /does not fit.*7 cells/);
  });

  test("a quad takes letters, Backspace a digit, and no key a given", {}, async (visit) => {
    await visit.click("#enter", "#edit-rules");
    await visit.page.select("#rule-size", "12");
    await visit.page.select("#draw-other", "quad");
    await visit.write("r1c1", "Enter", "1", "a", "Backspace", "b");
    await visit.click('[data-number="12"]');
    await visit.page.select("#editor-tool", "thermo");
    await visit.write("r5c5", "a", ".");
    const { puzzle, rules } = await shared(visit);
    assert.deepEqual([puzzle, rules.map(({ digits }) => digits)], [".".repeat(144), [[1, 11, 12]]]);
    await visit.page.focus("#editor-tool");
    await visit.press("Control+z");
    assert.equal((await shared(visit)).rules.length, 0);
  });

  test("a reload keeps a sum that might have had another digit", {}, async (visit) => {
    await begin(visit, 6, "cage");
    await visit.write("r1c1", "Shift+ArrowRight", "Enter", "1");
    await visit.reload();
    assert.match(await visit.cell("r1c1"), /sum 1$/);
  });

  test("a new rule takes away the solver's digits, and is a suspect", {
    puzzle: CLASSIC,
  }, async (visit) => {
    await visit.click("#edit", "#solve");
    await toggle(visit, "#rule-anti-king");
    assert.deepEqual([await visit.board(), await visit.text("#title")], [CLASSIC, "Your puzzle"]);
    await visit.choose("Remove the anti-king rule?");
    assert.match(await visit.text(), /One solution, if the repair is right/);
  });

  test("a setter sees the possible digits follow each change", {}, async (visit) => {
    const untilFirst = (words) =>
      visit.until(
        (wanted) => document.querySelector("[role=gridcell]").ariaLabel.includes(wanted),
        words,
      );
    await begin(visit, 4, "thermo");
    await toggle(visit, "#rule-possible");
    await untilFirst("1 2 3 4");
    await visit.drag("r1c1", "r1c3");
    await visit.until(() => /1 2(?! 3)/.test(document.querySelector("[role=gridcell]").ariaLabel));
    await toggle(visit, "#rule-diagonal");
    assert.equal((await shared(visit)).rules.length, 3);
  });
});
