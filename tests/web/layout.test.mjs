import assert from "node:assert/strict";
import { join } from "node:path";
import { run, scratch } from "../support/nonet.mjs";
import { DESKTOP, inChromium, PHONE } from "./browser.mjs";
import { CLASSIC, NEEDS_CHAIN, SLIPPED } from "./puzzles.mjs";

const puzzle = CLASSIC;

/** The board and the controls that are off the screen, cut short or under something else. */
function misplaced() {
  const shown = [...document.querySelectorAll("#grid, header button, aside button, aside input")];
  const faulty = shown.filter((element) => {
    if (!element.checkVisibility()) return false;
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return outside || !element.contains(onTop) || element.scrollWidth > element.clientWidth + 1;
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls =
    scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
  return [...faulty.map((element) => element.outerHTML.slice(0, 60)), ...scrolls];
}

inChromium("the page", (test) => {
  for (const screen of [DESKTOP, PHONE]) {
    for (const theme of ["light", "dark"]) {
      test(`fits ${screen.width}x${screen.height}, and is accessible in ${theme}`, {
        screen,
        theme,
      }, async (visit) => {
        const states = [
          [],
          ["#hint", "#hint"],
          ["#tab-watch", "#forward"],
          ["#tab-play", "#enter"],
        ];
        for (const presses of states) {
          await visit.click(...presses);
          assert.deepEqual(await visit.page.evaluate(misplaced), [], `after ${presses}`);
          await visit.assertAccessible();
        }
        const [paper] = (await visit.scanLine(8.5)).at(-20);
        assert.equal(paper > 128, theme === "light");
      });
    }
  }

  test("small screens keep every button in view, and words clear of offers", {
    puzzle: SLIPPED,
  }, async (visit) => {
    const eachScreen = async (check) => {
      for (const [width, height] of [
        [640, 360],
        [568, 320],
        [360, 640],
        [800, 600],
      ]) {
        await visit.page.setViewport({ width, height });
        await check(height);
      }
    };
    await eachScreen(async () => {
      const [advice, offer] = [await visit.box("#status .line"), await visit.box(".offers button")];
      assert.ok(advice.bottom <= offer.top);
    });
    await visit.click("#paste");
    await eachScreen(async (height) => assert.ok((await visit.box("#read")).bottom < height - 8));
    await visit.press("Escape");
    await visit.paste(NEEDS_CHAIN);
    for (const presses of [[], ["#options", "#digitPad", "#options-dialog .close"]]) {
      await visit.click(...presses);
      await eachScreen(async () => assert.deepEqual(await visit.page.evaluate(misplaced), []));
    }
  });

  test("a phone that is held sideways shows every way to get a puzzle", {
    screen: { ...PHONE, width: 640, height: 360 },
  }, async (visit) => {
    await visit.tap("#new");
    const [last, dialog] = [await visit.box("#levels > :last-child"), await visit.box("dialog")];
    assert.ok(last.bottom < dialog.bottom);
  });

  test("on a phone a hint has room, and its button stays put", {
    puzzle,
    screen: PHONE,
  }, async (visit) => {
    const button = await visit.box("#hint");
    await visit.tap("#hint", "#hint");
    assert.deepEqual(await visit.box("#hint"), button);
    assert.ok((await visit.box("#status")).height > 8 * 18, "eight lines");
  });

  test("Close stays in view in a dialog that scrolls", {
    screen: { ...PHONE, width: 640, height: 320 },
  }, async (visit) => {
    await visit.tap("#options");
    await visit.read("#options-dialog", (dialog) => dialog.scrollTo(0, 1e4));
    await visit.tap("#options-dialog .close");
    assert.equal(await visit.isShown("#options-dialog"), false);
  });

  test("the first screen has the camera, among no more than 17 buttons", {
    screen: PHONE,
  }, async (visit) => {
    const shown = await visit.page.$$eval("button", (all) =>
      all.filter((at) => at.checkVisibility()).map(({ id }) => id),
    );
    assert.ok(shown.length <= 17 && shown.includes("open-camera"), `${shown}`);
  });

  test("a first visit shows a proper example with its level", {}, async (visit) => {
    await visit.untilText("#level", /Easy|Medium/);
    assert.equal(await visit.text("#title"), "Example puzzle");
    assert.equal((await visit.cells()).length, 81);
  });

  test("the board is sharp at any density", { puzzle }, async (visit) => {
    for (const deviceScaleFactor of [1, 1.25, 3]) {
      // As zooming does, this changes the window's size in CSS pixels too.
      const [across, down] = [1800, 1200].map((pixels) => pixels / deviceScaleFactor);
      await visit.page.setViewport({ width: across, height: down, deviceScaleFactor });
      const { width } = await visit.box("#canvas");
      const fits = (pixels) => Math.abs(document.getElementById("canvas").width - pixels) <= 1;
      await visit.page.waitForFunction(fits, {}, width * deviceScaleFactor);
      const line = (await visit.scanLine(0.15))
        .slice(15 * deviceScaleFactor, -15 * deviceScaleFactor)
        .map(String);
      const colours = [...new Set(line)];
      assert.equal(colours.length, 3, `paper and two kinds of rule, not ${colours.join(" ")}`);
    }
  });

  test("it prints the puzzle alone, on one sheet", { puzzle, theme: "dark" }, async (visit) => {
    await visit.untilText("#level", /Easy/);
    await visit.click("#tab-watch", "#forward");
    const path = join(scratch(), "page.pdf");
    await visit.page.pdf({ path, format: "A4" });
    const { stdout } = run("pdftotext", ["-layout", path, "-"]);
    const [heading, ...grid] = stdout.trim().split("\n");
    assert.match(heading, /^Shared puzzle +Easy 1\.2$/);
    assert.equal(grid.join("").replace(/\s/g, ""), CLASSIC.replaceAll(".", ""));
    assert.equal(stdout.match(/\f/g).length, 1);

    await visit.click("#options", "#autoMarks");
    await visit.page.pdf({ path, format: "A4" });
    const digits = run("pdftotext", [path, "-"]).stdout.replace(/\D/g, "");
    await visit.click("#options-dialog .close", "#tab-play");
    const shown = `${await visit.text("#level")} ${await visit.cells()}`.replace(/\D/g, "");
    assert.equal(digits.length, shown.length, "auto-filled marks are printed too");
  });
});
