// One walk through the page from a file, for the browsers that run no other test.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { nonet, scratch } from "../support/nonet.mjs";
import { Visit } from "./browser.mjs";
import { CLASSIC, changed, INKALA, NEEDS_CHAIN, SOLUTION } from "./puzzles.mjs";
import { KILLER } from "./variants.mjs";

/** Through the system's clipboard, by the keys that a person presses. */
async function copyAndPaste(visit, text) {
  await visit.page.evaluate((value) => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.id = "source";
    dialog.append(Object.assign(document.createElement("textarea"), { value }));
    dialog.showModal();
    dialog.firstChild.select();
  }, text);
  await visit.press("Control+c");
  await visit.page.evaluate(() => document.getElementById("source").remove());
  await visit.page.focus("#status");
  await visit.press("Control+v");
}

export async function journey(test, browser) {
  test.after(() => browser.close());
  // Firefox 140 lacks a command that puppeteer sends along with the size of the screen.
  const visit = await Visit.open(browser, { puzzle: INKALA, screen: null });

  await test.test("a link opens its puzzle", async () => {
    assert.equal(await visit.board(), INKALA);
  });

  await test.test("a dropped file opens", async () => {
    await visit.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
    }, NEEDS_CHAIN);
    await visit.untilBoard(NEEDS_CHAIN);
    await visit.settle();
    assert.equal(await visit.text("#title"), "dropped.txt");
  });

  await test.test("a pasted grid opens", async () => {
    await copyAndPaste(visit, CLASSIC.match(/.{9}/g).join("\n"));
    await visit.until(() => /given 5/.test(document.querySelector("[role=gridcell]").ariaLabel));
    await visit.settle();
    assert.equal(await visit.board(), CLASSIC);
  });

  await test.test("digits from the ring and the keys outlast a reload", async () => {
    await visit.page.mouse.click(...(await visit.cellCentre("r1c3")));
    await visit.painted();
    await visit.page.mouse.click(...(await visit.ringCentre(4)));
    await visit.press("ArrowRight", "6");
    await visit.reload();
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4, r1c4: 6 }));
  });

  await test.test("Hint and Solve answer", async () => {
    await visit.click("#hint");
    assert.match(await visit.text(), /Where to look/);
    await visit.click("#solve");
    assert.equal(await visit.board(), SOLUTION);
  });

  await test.test("Watch searches, compares and reasons", async () => {
    await visit.click("#tab-watch", "#forward");
    await visit.press(" ");
    assert.equal(await visit.read("#run", ({ ariaLabel }) => ariaLabel), "Pause");
    await visit.setSpeed("End");
    await visit.untilText("#event", /Solved/);
    assert.deepEqual(await visit.counters(), [621, 4748, 570, 570]);
    for (const [method, ending] of [
      ["compare", /took 52 events and Backtrack 5,940/],
      ["person", /without a guess/],
    ]) {
      await visit.chooseMethod(method);
      await visit.setSpeed("End");
      await visit.click("#run");
      await visit.untilText("#event", ending);
    }
  });

  await test.test("a picture is read, picked from, corrected and played", async () => {
    const sheet = join(scratch(), "sheet.png");
    nonet(["print", CLASSIC, NEEDS_CHAIN, "--per-page", "2", "--dpi", "70", "-o", sheet]);
    await visit.page.evaluate(
      (base64) => {
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([bytes], "sheet.png", { type: "image/png" }));
        document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
      },
      readFileSync(sheet, "base64"),
    );
    await visit.untilText("#camera-status", /2 puzzles/);
    await visit.click("#adjust", "#unadjust", "#grid-1", "#read-r1c3", "#correct-4");
    await visit.untilText("#camera-status", /Read 31 givens/);
    await visit.click("#use");
    await visit.untilBoard(changed(CLASSIC, { r1c3: 4 }));
  });

  await test.test("a killer takes a strike, and Back closes its rules", async () => {
    await copyAndPaste(visit, JSON.stringify(KILLER));
    await visit.untilBoard(KILLER.puzzle);
    await visit.settle();
    await visit.write("r1c1", "x", "2");
    await visit.click("#rules");
    await visit.page.evaluate(() => history.back());
    await visit.until(() => !document.querySelector("dialog[open]"));
    assert.equal(await visit.cell("r1c1"), "empty, struck 2; cage of 2 cells with sum 3");
  });

  await test.test("a new puzzle is made and rated", async () => {
    await visit.click("#tab-play", "#new", "#new-hard");
    await visit.untilText("#level", /Hard/);
    assert.deepEqual(visit.complaints, []);
  });
}
