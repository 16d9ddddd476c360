import assert from "node:assert/strict";
import { nonet } from "../support/nonet.mjs";
import { inChromium } from "./browser.mjs";
import { CLASSIC, changed, INKALA, NEEDS_CHAIN, TWO_WAYS } from "./puzzles.mjs";

const puzzle = CLASSIC;

/** Makes ratings and hints as slow as a test needs: while `holding`, workers never get them. */
function holdSlowWork() {
  Object.assign(window, { holding: true, ended: 0 });
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const slow = ["rate", "hint", "explainNext"].includes(message.name);
    if (!(slow && window.holding)) postMessage.call(this, message);
  };
  Worker.prototype.terminate = function () {
    window.ended++;
    terminate.call(this);
  };
}

inChromium("hints", (test) => {
  test("where to look, then why, then the digit", { puzzle }, async (visit) => {
    const [step] = JSON.parse(nonet(["hint", "--format", "json", CLASSIC]).stdout).steps;
    const [{ cell, digit }] = step.placements;
    await visit.click("#hint");
    assert.equal(await visit.text(), `Where to look ${step.look}`);
    await visit.click("#hint");
    assert.ok((await visit.text()).endsWith(step.text));
    assert.equal(await visit.board(), CLASSIC);
    await visit.click("#hint");
    assert.equal(await visit.board(), changed(CLASSIC, { [cell]: digit }));
    await visit.click("#undo");
    assert.equal(await visit.board(), CLASSIC);
  });

  test("Hint alone finishes a puzzle that needs a chain", {
    puzzle: NEEDS_CHAIN,
  }, async (visit) => {
    await visit.untilText("#level", /Extreme/);
    let chains = 0;
    let targeted = 0;
    let presses = 0;
    await visit.page.focus("#hint");
    for (let said = ""; !said.startsWith("Solved"); said = await visit.text()) {
      assert.ok(++presses < 600 && !said.includes("mistake"), said);
      if (said.startsWith("Where to look") && /r\dc\d/.test(said)) {
        assert.deepEqual(await visit.cellsWith("look here"), said.match(/r\dc\d/g).sort());
        targeted++;
      }
      if (/^\S+ (chain|cycle)/.test(said) && chains++ === 0) {
        const lines = await Promise.all(
          [1, 2, 3, 4, 5, 6, 7, 8].map((y) => visit.scanLine(y + 0.06)),
        );
        const isLink = ([red, green, blue]) => red < 60 && green > 70 && blue > 170;
        assert.ok(lines.flat().some(isLink), "links cross from cell to cell");
        await visit.assertAccessible();
      }
      await visit.press("Enter");
    }
    assert.ok(chains > 0 && targeted > 0);
    assert.equal(await visit.board(), nonet(["solve", NEEDS_CHAIN]).lines[0]);
  });

  test("mistakes are pointed out only when asked for", { puzzle }, async (visit) => {
    await visit.write("r1c3", "4");
    await visit.click("#mistake");
    assert.match(await visit.text(), /No mistakes/);
    await visit.write("r1c4", "2");
    await visit.write("r9c1", "p", "1", "2");
    assert.deepEqual(await visit.cellsWith("mistake"), []);
    for (const button of ["#mistake", "#hint"]) {
      await visit.click(button);
      assert.match(await visit.text(), /2 mistakes.*2 in r1c4 is wrong.*marks in r9c1/);
      assert.deepEqual(await visit.cellsWith("mistake"), ["r1c4", "r9c1"]);
    }
    await visit.click("#hint", "#hint");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4 }));
    assert.match(await visit.text(), /Where to look/);
  });

  test("an improper puzzle gets its verdict, not a hint", { puzzle: TWO_WAYS }, async (visit) => {
    await visit.click("#start", "#hint");
    assert.match(await visit.text(), /Hints need exactly one solution.*has 2 solutions/);
    assert.equal(await visit.isShown("#level"), false);
  });

  test("slow work can be cancelled", { puzzle: INKALA, first: holdSlowWork }, async (visit) => {
    await visit.until(() => document.getElementById("rate").checkVisibility());
    const ended = () => visit.page.evaluate(() => window.ended);
    const atFirst = await ended();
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
    assert.equal(await ended(), atFirst + 3);

    await visit.page.evaluate(() => Object.assign(window, { holding: false }).holding);
    await visit.click("#tab-play", "#rate", "#hint");
    assert.match(await visit.text(), /Where to look/);
    await visit.untilText("#level", /^Extreme 10\.\d$/);
  });
});
