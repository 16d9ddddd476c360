// Seeded careless input in a browser. The oracle is the screen, as it was just before each press.
import assert from "node:assert/strict";
import { inChromium, PHONE } from "./browser.mjs";
import { CLASSIC, cellName, randomNumbers } from "./puzzles.mjs";

const ACTIONS = 70;

/** Runs in the page: the digit that a tap at a point, or else a key, is shown to write, and where. */
function promised(point, key) {
  const one = (selector) => document.querySelector(selector);
  const chosen = [...document.querySelectorAll("#grid [aria-selected=true]")].map(
    (at) => +at.dataset.cell,
  );
  const ring = one("#ring:not([hidden])");
  const writes = ring ? ring.ariaLabel.startsWith("Digit") : one("#pencils").hidden;
  const held = one("#pad:not([hidden]) [aria-pressed=true]");
  const says = (digit, cells) => (writes || digit === "0" ? { digit, cells } : { cells: [] });
  if (one("dialog[open]")) return { cells: [] };
  if (!point) return says(key, chosen);
  const at = document.elementFromPoint(...point);
  if (at.closest(".buttons button:not(#pencil), .card button, dialog button")) return null;
  const button = at.closest("[data-digit]");
  if (button) return button.ariaPressed ? { cells: [] } : says(button.dataset.digit, chosen);
  if (at.closest("#ring")) return { digit: "any", cells: writes ? chosen : [] };
  return held && at.dataset.cell ? says(held.dataset.digit, [+at.dataset.cell]) : { cells: [] };
}

async function beCareless(visit, seed) {
  const random = randomNumbers(seed);
  const session = await visit.page.createCDPSession();
  let [clock, written] = [Date.now() / 1000, 0];

  async function checked(point, key, act) {
    const [promise, before] = [
      await visit.page.evaluate(promised, point, key),
      await visit.board(),
    ];
    await act();
    await visit.settle();
    if (!promise) return;
    for (const [cell, digit] of [...(await visit.board())].entries()) {
      if (digit === before[cell]) continue;
      written++;
      assert.ok(promise.cells.includes(cell), `${cellName(cell)} became ${digit}`);
      if (promise.digit !== "any") assert.equal(digit.replace(".", "0"), promise.digit);
    }
  }
  /** The touches carry their own times, so that the machine's speed makes no difference. */
  const tapAt = (point, pause) =>
    checked(point, null, async () => {
      clock += pause;
      for (const touchPoints of [[{ x: point[0], y: point[1] }], []]) {
        const type = touchPoints.length ? "touchStart" : "touchEnd";
        await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: clock });
      }
    });
  async function tap(point) {
    await tapAt(point, 2);
    const pause = [0.1, 0.5][random(6)];
    if (pause) await tapAt(point, pause);
  }
  const cell = async () => tap(await visit.cellCentre(cellName(random(81))));
  async function digit() {
    const owner = (await visit.isShown("#ring")) ? "#ring" : "#pad";
    if (await visit.isShown(owner))
      await tap(await visit.centre(`${owner} [data-digit="${random(10)}"]`));
    else await cell();
  }
  const key = (name = `${random(10)}`) => checked(null, name, () => visit.press(name));
  const unchanged = (act) => checked([1, 1], null, act);
  async function back() {
    await visit.read("#share", (button) => button.click());
    await visit.until(() => document.querySelector("dialog[open]"));
    await key();
    await unchanged(async () => {
      await visit.page.evaluate(() => history.back());
      await visit.until(() => !document.querySelector("dialog[open]"));
    });
  }
  const actions = [
    ...Array(5).fill(cell),
    ...Array(7).fill(digit),
    () => key(),
    () => key(["ArrowDown", "Escape", "Enter"][random(3)]),
    () => (random(2) ? back() : unchanged(() => visit.reload())),
    async () => (await visit.isShown("#pencil")) && random(2) && key("p"),
  ];
  for (let count = 0; count < ACTIONS; count++) await actions[random(actions.length)]();
  assert.ok(written >= 4, `only ${written} digits were written`);
}

inChromium("careless input", (test) => {
  for (const [seed, [name, option, start]] of [
    ["the ring", null, null],
    ["the pad, while entering", "#digitPad", "#edit"],
    ["digit first", "#digitFirst", null],
  ].entries()) {
    test(`${name} writes only where the screen said`, {
      puzzle: CLASSIC,
      screen: PHONE,
    }, async (visit) => {
      if (option) await visit.click("#options", option, "#options-dialog .close");
      if (start) await visit.click(start);
      await beCareless(visit, seed + 1);
    });
  }
});
