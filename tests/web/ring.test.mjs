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
      await visit.click("#clear");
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
    await visit.write("r1c3", "Enter", "ArrowRight", "Enter", "ArrowRight", "6");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 2, r1c4: 6 }));
  });
});
