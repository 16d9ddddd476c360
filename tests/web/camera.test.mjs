// From a picture to a game. The pictures are drawn here, by the browser.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../support/nonet.mjs";
import { inChromium, PHONE } from "./browser.mjs";
import { CLASSIC, changed, INKALA, NEEDS_CHAIN } from "./puzzles.mjs";
import { withhold, withholdCalls } from "./stand-ins.mjs";

const [WIDTH, HEIGHT] = [1000, 700];

/** A shaded, slightly turned JPEG. A grid's `yours` are in blue, and its `blot` is inked over. */
async function photo(visit, ...grids) {
  const draw = (width, height, all) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    pen.fillStyle = pen.createLinearGradient(0, 0, width, height);
    pen.fillStyle.addColorStop(0, "#f6f2e8");
    pen.fillStyle.addColorStop(1, "#a8a49c");
    pen.fillRect(0, 0, width, height);
    for (const { digits, yours = "", blot, crossed, caged, x = 60, y = 60, side = 540 } of all) {
      pen.setTransform(side / 900, 0.02, -0.02, side / 900, x, y);
      Object.assign(pen, { fillStyle: "#222", strokeStyle: "#555", lineWidth: 3 });
      for (let line = 0; line <= 9; line++) {
        const weight = line % 3 ? 3 : 8;
        pen.fillRect(100 * line - weight / 2, 0, weight, 900);
        pen.fillRect(0, 100 * line - weight / 2, 900, weight);
      }
      for (let cage = 0; caged && cage < 27; cage++) {
        pen.setLineDash([8, 6]);
        pen.strokeRect(300 * (cage % 3) + 12, 100 * Math.floor(cage / 3) + 12, 276, 76);
      }
      if (crossed) pen.stroke(new Path2D("M0 0L900 900M900 0L0 900"));
      Object.assign(pen, { font: "68px sans-serif", textAlign: "center" });
      [...digits].forEach((given, cell) => {
        const digit = given === "." ? (yours[cell] ?? ".") : given;
        const [left, top] = [100 * (cell % 9), 100 * Math.floor(cell / 9)];
        pen.fillStyle = given === "." ? "#1648e0" : "#222";
        if (cell === blot) pen.fillRect(left + 22, top + 16, 56, 68);
        else if (digit !== ".") pen.fillText(digit, left + 50, top + 75);
      });
    }
    return canvas.toDataURL("image/jpeg").split(",")[1];
  };
  return Buffer.from(await visit.page.evaluate(draw, WIDTH, HEIGHT, grids), "base64");
}

/** `how` is "paste" or "drop". */
function hand(visit, how, bytes, { name = "photo.jpg", type = "image/jpeg", text } = {}) {
  const send = (kind, base64, fileName, fileType, words) => {
    const data = new DataTransfer();
    const content = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    data.items.add(new File([content], fileName, { type: fileType }));
    if (words) data.setData("text/plain", words);
    const event =
      kind === "paste"
        ? new ClipboardEvent(kind, { bubbles: true, clipboardData: data })
        : new DragEvent(kind, { bubbles: true, dataTransfer: data });
    document.activeElement.dispatchEvent(event);
  };
  return visit.page.evaluate(send, how, bytes.toString("base64"), name, type, text);
}

const untilSaid = (visit, pattern) => visit.untilText("#camera-status", pattern);
const untilScreen = (visit, screen) =>
  visit.until((name) => document.querySelector(`.${name}[open] > #abandon[hidden]`), screen);
const labels = (visit, selector) => visit.readAll(selector, (at) => at.ariaLabel);
const reading = async (visit) =>
  (await labels(visit, "#reading button")).map((text) => / (\d)/.exec(text)?.[1] ?? ".").join("");

async function assertFits(visit) {
  const outside = await visit.page.$$eval("#camera button", (all) =>
    all.flatMap((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height - 4);
      return !button.checkVisibility() || button.contains(onTop) ? [] : [button.id];
    }),
  );
  assert.deepEqual(outside, []);
}

inChromium("a picture", (test) => {
  test("is chosen, corrected and played up to a hint", { screen: PHONE }, async (visit) => {
    const yours = changed(CLASSIC, { r1c3: 4, r5c5: 5, r9c1: 3 });
    const file = join(scratch(), "photo.jpg");
    // The puzzle has several solutions without its r3c8, so the blue digits count as givens.
    const digits = changed(CLASSIC, { r3c8: "." });
    writeFileSync(file, await photo(visit, { digits, yours: changed(yours, { r3c8: "." }) }));
    await visit.tap("#new", "#new-picture");
    await visit.assertAccessible();
    await visit.press("Escape");
    const [chooser] = await Promise.all([
      visit.page.waitForFileChooser(),
      visit.tap("#open-camera"),
    ]);
    assert.equal(
      await visit.read("#picture-file", (at) => at.getAttribute("capture")),
      "environment",
    );
    await chooser.accept([file]);
    await untilSaid(visit, /marked cell.*several solutions/);
    assert.equal(await reading(visit), changed(yours, { r3c8: "." }));
    await assertFits(visit);
    await visit.assertAccessible();

    await visit.tap("#read-r3c8", "#correct-6");
    await untilSaid(visit, /Read 33 givens/);
    await visit.tap("#read-r1c3", "#correct-0", "#read-r9c1", "#as-yours", "#use");
    await visit.untilBoard(changed(yours, { r1c3: "." }));
    const kinds = await Promise.all(["r3c8", "r5c5", "r9c1"].map((cell) => visit.cell(cell)));
    assert.deepEqual(kinds, ["given 6", "given 5", "your 3"]);
    await visit.click("#hint", "#hint");
    assert.match(await visit.text(), /single/i);
  });

  test("is corrected by keys, and leaves the game alone", { puzzle: INKALA }, async (visit) => {
    await visit.write("r1c2", "1");
    const game = changed(INKALA, { r1c2: 1 });
    await hand(visit, "paste", await photo(visit, { digits: CLASSIC, blot: 1 }));
    await untilScreen(visit, "review");
    assert.match((await labels(visit, "#reading :focus"))[0], /^r1c2: .*doubtful/);
    await visit.press("3", "g", "ArrowRight", "5", "y");
    assert.deepEqual(await labels(visit, "#reading .clash"), [
      "r1c1: given 5, clash",
      "r1c3: your 5, clash",
    ]);
    await visit.press("4", "Escape");
    assert.equal(await visit.board(), game);

    await visit.click("#new", "#new-picture", "#resume");
    assert.equal(await reading(visit), changed(CLASSIC, { r1c3: 4 }));
    await visit.page.mouse.click(...(await visit.centre("#use")), { count: 2 });
    await visit.untilBoard(changed(CLASSIC, { r1c3: 4 }));
    await hand(visit, "drop", await photo(visit));
    await untilSaid(visit, /No Sudoku grid/);
    await visit.settle();
    await visit.page.evaluate(() => history.back());
    await visit.until(() => !document.querySelector("#camera[open]"));
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4 }));
  });

  test("keeps its review through a reload, until it is played", {}, async (visit) => {
    const shown = async () => [
      await labels(visit, "#reading *"),
      await visit.text("#camera-status"),
    ];
    const darkPixels = () =>
      visit.read("#zoom", (zoom) => {
        const { data } = zoom.getContext("2d").getImageData(25, 25, 50, 50);
        return data.filter((value) => value < 100).length / 3;
      });
    await hand(visit, "drop", await photo(visit, { digits: CLASSIC, blot: 1 }));
    await untilScreen(visit, "review");
    await visit.press("3", "g", "ArrowRight", "4", "y", "ArrowLeft");
    await untilSaid(visit, /Read 30 givens and 1 of yours/);
    const before = await shown();
    await visit.reload();
    await untilScreen(visit, "review");
    assert.deepEqual(await shown(), before);
    assert.equal(await darkPixels(), 50 * 50, "the blot is in view");
    assert.equal(await visit.isShown("#adjust"), false);

    await visit.click("#use");
    await visit.untilBoard(changed(CLASSIC, { r1c3: 4 }));
    await visit.page.waitForFunction(() => sessionStorage.length === 0);
  });

  test("has a grid picked, and its corners moved by finger, mouse and keys", {
    screen: { ...PHONE, width: 640, height: 360 },
    theme: "dark",
  }, async (visit) => {
    const small = { digits: NEEDS_CHAIN, x: 630, y: 200, side: 340 };
    await hand(visit, "drop", await photo(visit, { digits: CLASSIC }, small));
    await untilSaid(visit, /2 puzzles/);
    await assertFits(visit);
    await visit.assertAccessible();
    await visit.click("#grid-2");
    assert.equal(await reading(visit), NEEDS_CHAIN);
    await visit.click("#other-grids", "#grid-1");
    assert.equal(await reading(visit), CLASSIC);
    await assertFits(visit);
    await visit.click("#other-grids", "#adjust");
    await assertFits(visit);
    await visit.assertAccessible();

    const { mouse, touchscreen } = visit.page;
    const frame = await visit.box("#frame");
    const at = (x, y) => [
      frame.x + (x * frame.width) / WIDTH,
      frame.y + (y * frame.height) / HEIGHT,
    ];
    await touchscreen.touchStart(...(await visit.centre("#corner-2")));
    await touchscreen.touchMove(...at(970, 218));
    await touchscreen.touchEnd();
    for (const [corner, to] of [
      ["#corner-3", at(952, 558)],
      ["#corner-4", at(612, 540)],
    ]) {
      await mouse.move(...(await visit.centre(corner)));
      await mouse.down();
      await mouse.move(...to);
      await mouse.up();
    }
    await visit.page.focus("#corner-1");
    await visit.press(...Array(11).fill("Shift+ArrowRight"), ...Array(14).fill("ArrowDown"));
    await visit.click("#reread");
    await untilScreen(visit, "review");
    assert.equal(await reading(visit), NEEDS_CHAIN);
  });

  test("keeps its corrections through Corners, Read and a stray paste", {}, async (visit) => {
    await hand(visit, "drop", await photo(visit, { digits: CLASSIC, blot: 1 }));
    await untilScreen(visit, "review");
    await visit.press("3", "g", "ArrowRight", "4", "y");
    await hand(visit, "paste", Buffer.from("junk"), { name: "junk.txt", type: "text/plain" });
    await untilSaid(visit, /no picture/);
    await visit.click("#adjust", "#reread");
    await untilSaid(visit, /Read 30 givens and 1 of yours.*Given.*Yours/);
    assert.equal(await reading(visit), changed(CLASSIC, { r1c3: 4 }));
  });

  test("of a variant says so, also after a reload", {}, async (visit) => {
    const digits = changed(CLASSIC, { r3c8: "." });
    await hand(visit, "drop", await photo(visit, { digits, crossed: true }));
    await untilSaid(visit, /lines across its cells/);
    assert.equal(await reading(visit), digits);
    await visit.reload();
    await untilSaid(visit, /lines across its cells/);
    assert.equal(await visit.text("#use"), "Add rules");
    await visit.click("#use");
    await visit.untilBoard(digits);
    await visit.page.click("#rule-diagonal");
    await visit.press("Escape");
    assert.match(await visit.cell("r1c1"), /given 5.*diagonal/i);
  });

  test("of a killer with no digits goes on to its rules", {}, async (visit) => {
    await hand(visit, "drop", await photo(visit, { digits: ".".repeat(81), caged: true }));
    await untilSaid(visit, /may be a variant/);
    await visit.click("#enter-rules");
    assert.ok(await visit.isShown("#rule-size"));
  });

  for (const [width, height] of [
    [740, 320],
    [360, 640],
  ]) {
    test(`is reviewed whole at ${width}x${height}`, {
      screen: { ...PHONE, width, height },
    }, async (visit) => {
      const yours = changed(CLASSIC, { r1c3: 4, r1c4: 6, r9c1: 3 });
      await hand(visit, "drop", await photo(visit, { digits: CLASSIC, yours }));
      await untilScreen(visit, "review");
      await assertFits(visit);
      assert.ok((await visit.box("#camera-title")).y >= 0);
      assert.ok(await visit.read("#camera", (at) => at.scrollHeight <= at.clientHeight));
    });
  }

  test("that is refused says why", {}, async (visit) => {
    const whole = await photo(visit, { digits: CLASSIC });
    const sized = (side) => {
      const jpeg = Buffer.from(whole);
      const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
      for (const offset of [5, 7]) jpeg.writeUInt16BE(side, frame + offset);
      return jpeg;
    };
    const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic");
    const refusals = [
      [/outside the picture/, await photo(visit, { digits: CLASSIC, x: 600 })],
      [/10001 by 10001 it has more than 100 megapixels/, sized(10001)],
      [/damaged/, whole.subarray(0, 40)],
      [/too few digits/, await photo(visit, { digits: ".".repeat(81) })],
      [/cut short/, whole.subarray(0, whole.length * 0.85)],
      [/cannot decode this HEIC picture/, heic, { name: "photo.heic", type: "" }],
    ];
    for (const [cause, ...picture] of refusals) {
      await hand(visit, "drop", ...picture);
      await untilSaid(visit, cause);
    }
  });

  test("can be cancelled, or overtaken by another", { first: withholdCalls }, async (visit) => {
    const first = await photo(visit, { digits: CLASSIC });
    await withhold(visit, "scan");
    await hand(visit, "drop", first);
    await untilSaid(visit, /Reading/);
    await visit.click("#abandon");
    await untilScreen(visit, "choose");

    await hand(visit, "drop", first);
    const second = await photo(visit, { digits: INKALA });
    await withhold(visit);
    await hand(visit, "paste", second, { text: "https://example.org/today" });
    await untilScreen(visit, "review");
    assert.equal(await reading(visit), INKALA);

    // A spreadsheet's cells come with a picture of themselves.
    await hand(visit, "paste", second, { text: NEEDS_CHAIN });
    await visit.untilBoard(NEEDS_CHAIN);
  });
});
