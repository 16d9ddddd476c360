import assert from "node:assert/strict";
import { nonet } from "../support/nonet.mjs";
import { inChromium } from "./browser.mjs";
import { library } from "./library.mjs";
import { AT_A_CHAIN, CLASSIC, changed, INKALA, NEEDS_CHAIN, TWO_WAYS } from "./puzzles.mjs";
import { withhold, withholdCalls } from "./stand-ins.mjs";

const puzzle = CLASSIC;

const stepsFor = (line) => library.ask("hint", {}, line).steps;

const sentences = (visit) =>
  visit.page.$$eval("#status .line", (all) => all.map((line) => line.textContent).join("\n"));

/** Whether a blue line passes the middle of a link, which may bow by a third of a cell. */
async function isDrawn(visit, { from, to }) {
  const [start, end] = [from, to].map(({ cell, digit }) => ({
    x: cell[3] - 0.8 + 0.3 * ((digit - 1) % 3),
    y: cell[1] - 0.8 + 0.3 * Math.floor((digit - 1) / 3),
  }));
  const [x, y] = [(start.x + end.x) / 2, (start.y + end.y) / 2];
  const pixels = await visit.pixels({ x: x - 0.33, y: y - 0.33, width: 0.66, height: 0.66 });
  return pixels.some(([red, green, blue]) => red < 60 && green > 70 && blue > 170);
}

inChromium("hints", (test) => {
  test("where to look, then why, then the digit", { puzzle }, async (visit) => {
    const [step] = stepsFor(CLASSIC);
    const [{ cell, digit }] = step.placements;
    await visit.click("#hint");
    assert.equal(await visit.text(), `Where to look ${step.look}`);
    await visit.click("#hint");
    assert.equal(await sentences(visit), step.text);
    assert.equal(await visit.board(), CLASSIC);
    await visit.click("#hint");
    assert.equal(await visit.board(), changed(CLASSIC, { [cell]: digit }));
    await visit.click("#undo");
    assert.equal(await visit.board(), CLASSIC);
  });

  test("Hint alone finishes an extreme puzzle", {
    puzzle: NEEDS_CHAIN,
  }, async (visit) => {
    await visit.untilText("#level", /Extreme/);
    let longHints = 0;
    let presses = 0;
    await visit.page.focus("#hint");
    for (let said = ""; !said.startsWith("Solved"); said = await visit.text()) {
      assert.ok(++presses < 600 && !said.includes("mistake"), said);
      if (said.startsWith("Where to look") && /r\dc\d/.test(said)) {
        assert.deepEqual(await visit.cellsWith("look here"), said.match(/r\dc\d/g).sort());
      }
      if (/step 2 of/.test(said) && longHints++ === 0) await visit.assertAccessible();
      await visit.press("Enter");
    }
    assert.ok(longHints > 0);
    assert.equal(await visit.board(), nonet(["solve", NEEDS_CHAIN]).lines[0]);
  });

  test("a chain is drawn, link by link", { puzzle: AT_A_CHAIN }, async (visit) => {
    const [{ family, links, text }] = stepsFor(AT_A_CHAIN);
    const between = links.filter(({ from, to }) => from.cell !== to.cell);
    assert.ok(family === "chain" && between.length > 4);
    await visit.click("#hint");
    for (const link of between) assert.equal(await isDrawn(visit, link), false, "not given away");
    await visit.click("#hint");
    assert.equal(await sentences(visit), text);
    for (const link of between) {
      assert.ok(await isDrawn(visit, link), `from ${link.from.cell} to ${link.to.cell}`);
    }
    await visit.assertAccessible();
  });

  test("mistakes are pointed out only when asked for", { puzzle }, async (visit) => {
    await visit.write("r1c3", "4");
    await visit.click("#mistake");
    assert.match(await visit.text(), /No mistakes/);
    await visit.write("r1c4", "2");
    await visit.write("r9c1", "x", "3");
    assert.deepEqual(await visit.cellsWith("mistake"), []);
    for (const button of ["#mistake", "#hint"]) {
      await visit.click(button);
      assert.match(await visit.text(), /2 mistakes.*2 in r1c4 is wrong.*marks in r9c1/);
      assert.deepEqual(await visit.cellsWith("mistake"), ["r1c4", "r9c1"]);
    }
    await visit.click("#hint");
    assert.equal(await visit.cell("r1c4"), "your 2, mistake", "a second press erases nothing");
    await visit.choose("Erase them");
    await visit.click("#hint");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4 }));
    assert.match(await visit.text(), /Where to look/);
  });

  test("partial notes change no hint, and a wrong strike can be passed", {
    puzzle,
  }, async (visit) => {
    await visit.click("#hint", "#hint");
    const plain = await visit.text();
    await visit.press("Escape", "p");
    for (const cell of ["r1c3", "r1c4", "r2c2", "r3c1", "r9c2"]) await visit.write(cell, "2");
    await visit.click("#mistake");
    assert.match(await visit.text(), /No mistakes/);
    await visit.click("#hint", "#hint");
    assert.equal(await visit.text(), plain);
    await visit.press("Escape");
    await visit.write("r9c1", "x", "3");
    await visit.click("#hint");
    assert.equal(await visit.text("#hint-label"), "Hint anyway");
    await visit.click("#hint", "#hint");
    assert.equal(await visit.text(), plain);
  });

  test("erasing a wrong digit gives back the marks that it hid", {
    puzzle,
  }, async (visit) => {
    await visit.write("r1c3", "p", "1", "2", "4", "p");
    await visit.write("r2c3", "4");
    await visit.click("#mistake");
    assert.deepEqual(await visit.cellsWith("mistake"), ["r2c3"]);
    await visit.reload();
    await visit.write("r2c3", "Delete");
    assert.equal(await visit.cell("r1c3"), "empty, marks 1 2 4");
  });

  const { steps } = JSON.parse(nonet(["explain", "--format", "json", NEEDS_CHAIN]).stdout);
  const stalled = steps.find(({ eliminations }) => eliminations.length > 0).grid;
  test("a drawn elimination can be made by hand, and later steps show it", {
    puzzle: stalled,
  }, async (visit) => {
    const [{ eliminations }, second] = stepsFor(stalled);
    await visit.click("#hint", "#hint", "#pencil", "#tool-strike");
    for (const { cell, digit } of eliminations) await visit.write(cell, `${digit}`);
    assert.ok((await visit.text()).endsWith(second.look));
    const assertLeft = async () => {
      for (const { cell, digit } of eliminations) {
        assert.match(await visit.cell(cell), RegExp(`struck[ \\d]* ${digit}`));
      }
    };
    await assertLeft();
    await visit.reload();
    await assertLeft();
  });

  test("a step's words outline its cells", { puzzle }, async (visit) => {
    const [{ cell }] = stepsFor(CLASSIC)[0].placements;
    const drawing = async () => String(await visit.scanLine(cell[1] - 0.5));
    await visit.click("#hint", "#hint");
    const plain = await drawing();
    await visit.page.hover(`#status b[data-names="${cell}"]`);
    assert.ok((await drawing()) !== plain, "pointed at");
    await visit.page.hover("#hint");
    assert.ok((await drawing()) === plain, "left again");
  });

  test("a long proof is brief until it is asked for", { puzzle: INKALA }, async (visit) => {
    const { steps, note } = library.ask("hint", { brief: true }, INKALA);
    await visit.click("#hint");
    assert.ok(note && (await visit.text()).endsWith(note));
    await visit.click("#hint");
    const long = steps.find(({ brief }) => brief);
    for (let index = 0; steps[index] !== long; index++) await visit.click("#hint", "#hint");
    assert.equal(await sentences(visit), long.brief);
    await visit.choose("The whole proof");
    assert.equal(await sentences(visit), long.text);
  });

  test("an improper puzzle gets its verdict, not a hint", { puzzle: TWO_WAYS }, async (visit) => {
    await visit.click("#start", "#hint");
    assert.match(await visit.text(), /Hints need exactly one solution.*has 2 solutions/);
    assert.equal(await visit.isShown("#level"), false);
  });

  test("slow work can be cancelled", { first: withholdCalls }, async (visit) => {
    await visit.untilText("#level", /Medium/);
    await withhold(visit, "rate", "hint", "teacherStep");
    await visit.paste(INKALA);
    await visit.until(() => document.getElementById("rate").checkVisibility());
    await visit.page.evaluate(() => {
      const { terminate } = Worker.prototype;
      window.ended = 0;
      Worker.prototype.terminate = function () {
        window.ended++;
        terminate.call(this);
      };
    });
    await visit.click("#rate");
    for (const [tab, start, card] of [
      ["#tab-play", "#hint", "#status"],
      ["#tab-watch", "#forward", "#event"],
    ]) {
      await visit.chooseMethod("person");
      await visit.click(tab);
      await visit.page.click(start);
      await visit.untilText(card, /Looking for/);
      await visit.choose("Cancel");
    }
    assert.equal(await visit.page.evaluate(() => window.ended), 3);

    await withhold(visit);
    await visit.click("#tab-play", "#rate", "#hint");
    assert.match(await visit.text(), /Where to look/);
    await visit.untilText("#level", /^Extreme 10\.\d$/);
  });
});
