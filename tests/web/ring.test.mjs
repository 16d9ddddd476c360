import assert from "node:assert/strict";
import { DESKTOP, inChromium, PHONE } from "./browser.mjs";
import { CLASSIC, changed } from "./puzzles.mjs";

const puzzle = CLASSIC;

async function pressCell(visit, cell, options) {
  await visit.page.mouse.click(...(await visit.cellCentre(cell)), options);
}

async function pressDigit(visit, digit) {
  await visit.page.mouse.click(...(await visit.ringCentre(digit)));
  await visit.settle();
}

async function drag(visit, cell, digit, pointerType = "mouse") {
  const session = await visit.page.createCDPSession();
  const send = (type, [x, y]) =>
    session.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      button: "left",
      clickCount: 1,
      pointerType,
    });
  await send("mousePressed", await visit.cellCentre(cell));
  const target = await visit.ringCentre(digit);
  await send("mouseMoved", target);
  await send("mouseReleased", target);
  await visit.settle();
}

/** The touches carry their own times, so that a busy machine cannot part them. */
async function doubleTap(visit, x, y, pause = 0.06) {
  const session = await visit.page.createCDPSession();
  const start = Date.now() / 1000;
  for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x, y }] : [];
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: start + index * 0.06 + (index > 1 ? pause : 0),
    });
  }
  await visit.settle();
}

inChromium("the ring", (test) => {
  test("a click writes a digit, and erases it", { puzzle }, async (visit) => {
    await pressCell(visit, "r5c5");
    const [ring, cell] = [await visit.centre("#ring"), await visit.cellCentre("r5c5")];
    assert.ok(Math.hypot(ring[0] - cell[0], ring[1] - cell[1]) < 1, "it surrounds the cell");
    await visit.assertAccessible();
    await pressDigit(visit, 5);
    assert.equal(await visit.cell("r5c5"), "your 5");
    assert.equal(await visit.isShown("#ring"), false);
    await pressCell(visit, "r5c5");
    await pressDigit(visit, 0);
    assert.equal(await visit.board(), CLASSIC);
  });

  test("mouse and pen press, drag and release", { puzzle }, async (visit) => {
    await drag(visit, "r1c3", 4);
    await drag(visit, "r9c1", 3, "pen");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4, r9c1: 3 }));
    assert.equal(await visit.isShown("#ring"), false);
  });

  test("a finger taps or drags", { puzzle, screen: PHONE }, async (visit) => {
    const { touchscreen } = visit.page;
    await touchscreen.tap(...(await visit.cellCentre("r9c1")));
    // This digit lies over the panel, which must not hear the tap.
    await touchscreen.tap(...(await visit.ringCentre(5)));
    await touchscreen.touchStart(...(await visit.cellCentre("r1c9")));
    await touchscreen.touchMove(...(await visit.ringCentre(7)));
    await touchscreen.touchEnd();
    await visit.settle();
    assert.equal(await visit.board(), changed(CLASSIC, { r9c1: 5, r1c9: 7 }));
    assert.equal(await visit.isShown("#edit"), true);
  });

  for (const screen of [DESKTOP, PHONE]) {
    test(`it is whole at the corners of ${screen.width} pixels`, { screen }, async (visit) => {
      await visit.click("#enter");
      const pointer = screen.hasTouch ? visit.page.touchscreen : null;
      const press = (point) => (pointer ? pointer.tap(...point) : visit.page.mouse.click(...point));
      for (const [index, corner] of ["r1c1", "r1c9", "r9c1", "r9c9"].entries()) {
        await press(await visit.cellCentre(corner));
        assert.equal(await visit.cell(corner), "empty", "opening it chooses nothing");
        const boxes = await visit.page.$$eval("#ring, #ring button", (all) =>
          all.map((element) => element.getBoundingClientRect().toJSON()),
        );
        assert.equal(boxes.length, 11);
        for (const { left, top, right, bottom, width, height } of boxes) {
          assert.ok(left >= 0 && top >= 0 && right <= screen.width && bottom <= screen.height);
          assert.ok(width >= 44 && height >= 44);
        }
        await press(await visit.ringCentre(index + 1));
        await visit.settle();
        assert.equal(await visit.cell(corner), `given ${index + 1}`);
      }
    });
  }

  test("a second tap or a slide on the same spot changes nothing", {
    puzzle,
    screen: PHONE,
  }, async (visit) => {
    const { touchscreen } = visit.page;
    await visit.click("#edit");
    for (const cell of ["r1c1", "r2c1", "r5c1", "r5c9", "r9c9", "r1c5", "r3c2", "r5c5"]) {
      await visit.tap(cell, cell);
      assert.equal(await visit.isShown("#ring"), false, cell);
      const [x, y] = await visit.cellCentre(cell);
      await touchscreen.touchStart(x, y);
      await touchscreen.touchMove(x + (x < 180 ? 18 : -18), y + 4);
      await touchscreen.touchEnd();
      await visit.press("Escape");
    }
    assert.equal(await visit.board(), CLASSIC);
  });

  const LANDSCAPE = { ...PHONE, width: 640, height: 360 };
  test("no tap goes through it to a button", { puzzle, screen: LANDSCAPE }, async (visit) => {
    await visit.page.evaluate(() => {
      window.clicks = 0;
      document.querySelector("aside").addEventListener("click", () => window.clicks++);
    });
    await visit.tap("r8c8");
    const [x, y] = await visit.ringCentre(3);
    const isOverButton = (...at) =>
      document.elementsFromPoint(...at).some((under) => under.matches("aside button"));
    assert.ok(await visit.page.evaluate(isOverButton, x, y));
    await doubleTap(visit, x, y);
    assert.equal(await visit.board(), changed(CLASSIC, { r8c8: 3 }));
    assert.equal(await visit.page.evaluate(() => window.clicks), 0);
  });

  test("a slow second tap opens no ring, and a button far from it needs one tap", {
    puzzle,
    screen: PHONE,
  }, async (visit) => {
    await visit.tap("r3c5");
    await doubleTap(visit, ...(await visit.ringCentre(4)), 0.5);
    assert.deepEqual([await visit.cell("r3c5"), await visit.isShown("#ring")], ["your 4", false]);
    await visit.tap("r1c3", "#undo");
    assert.deepEqual([await visit.board(), await visit.isShown("#ring")], [CLASSIC, false]);
  });

  test("a double tap opens a dialog, and a later tap outside closes it", {
    puzzle,
    screen: PHONE,
  }, async (visit) => {
    await doubleTap(visit, ...(await visit.centre("#share")));
    assert.equal(await visit.isShown("#share-dialog"), true);
    await visit.tap("#share-title");
    assert.equal(await visit.isShown("#share-dialog"), true);
    await visit.tap("#solve");
    assert.deepEqual([await visit.isShown("#share-dialog"), await visit.board()], [false, CLASSIC]);
  });

  test("it stays on a pinched screen", { puzzle, screen: PHONE }, async (visit) => {
    const session = await visit.page.createCDPSession();
    await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 3 });
    await visit.painted();
    await visit.write("r1c3", "Enter");
    const { left, top, right, bottom } = await visit.box("#ring");
    const seen = await visit.page.evaluate(() => {
      const { offsetLeft: x, offsetTop: y, width, height } = visualViewport;
      return { x, y, width, height };
    });
    assert.equal(seen.width, 120);
    assert.ok(left >= seen.x && right <= seen.x + seen.width && right - left > 60);
    assert.ok(top >= seen.y && bottom <= seen.y + seen.height);
  });

  test("digits that would clash are dimmed but allowed", { puzzle }, async (visit) => {
    await pressCell(visit, "r1c3");
    const dimmed = await visit.page.$$eval("#ring .clashes", (all) =>
      all.map((at) => at.textContent),
    );
    assert.equal(dimmed.join(""), "356789");
    await pressDigit(visit, 7);
    assert.deepEqual(await visit.cellsWith("clashes"), ["r1c3", "r1c5"]);
    assert.match(await visit.text(), /Two 7s in row 1/);
  });

  test("Escape or a press outside closes it, and a given has none", { puzzle }, async (visit) => {
    const closers = [
      () => visit.press("Escape"),
      () => visit.page.mouse.click(5, 700),
      () => pressCell(visit, "r9c1"),
      () => pressCell(visit, "r5c5"),
    ];
    for (const close of closers) {
      await pressCell(visit, "r5c5");
      assert.equal(await visit.isShown("#ring"), true);
      await close();
      assert.equal(await visit.isShown("#ring"), false);
    }
    await pressCell(visit, "r1c1");
    assert.equal(await visit.isShown("#ring"), false);
    assert.equal(await visit.board(), CLASSIC);
  });

  test("it sets pencil marks", { puzzle }, async (visit) => {
    await pressCell(visit, "r9c1", { button: "right" });
    await pressDigit(visit, 3);
    await visit.press("Escape");
    await visit.click("#pencil");
    await pressCell(visit, "r1c3");
    for (const digit of [4, 1, 2, 1]) await pressDigit(visit, digit);
    await visit.assertAccessible();
    assert.equal(await visit.cell("r1c3"), "empty, marks 2 4");
    assert.equal(await visit.cell("r9c1"), "empty, marks 3");
  });

  test("it works from the keyboard", { puzzle }, async (visit) => {
    await visit.write("r1c3", "Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowRight", "6");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 2, r1c4: 6 }));
  });
});
