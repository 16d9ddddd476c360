// The input's state machine, away from any browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { logic } from "./logic.mjs";
import { randomNumbers } from "./puzzles.mjs";

const { AT_REST, COLOUR_TOOLS, nextInput } = logic;
const PLAYING = {
  size: 9,
  entering: false,
  chooser: "ring",
  autoMarks: false,
  isLocked: (cell) => cell === 40,
};
const ENTERING = { entering: true, isLocked: () => false };

const tap = (cell) => [{ type: "press", cell }, { type: "release" }];
const pad = (digit) => ({ type: "pad", digit });
const keys = (text) =>
  [...text].map((key) =>
    key === "\n" ? { type: "end row" } : { type: "key", digit: Number(key) },
  );

/** The last state, and each act as "tool digit cells". */
function run(setting, ...events) {
  let state = AT_REST;
  const acts = [];
  for (const event of events.flat()) {
    const outcome = nextInput(state, event, { ...PLAYING, ...setting });
    state = outcome.state;
    if (outcome.act) acts.push(`${outcome.act.tool} ${outcome.act.digit} ${outcome.act.cells}`);
  }
  return { ...state, acts };
}

test("a cell that is chosen twice stays chosen, and the pad writes there", () => {
  const { acts, held } = run(
    { ...ENTERING, chooser: "pad" },
    { type: "move", cell: 0 },
    tap(0),
    pad(5),
    tap(1),
    tap(1),
    pad(3),
  );
  assert.deepEqual([acts, held], [["digit 5 0", "digit 3 1"], null]);
});

test("a key is held only with digit first, and then never writes by itself", () => {
  assert.deepEqual(run({ chooser: "pad" }, pad(5), tap(3)).acts, []);
  const events = [{ type: "move", cell: 0 }, pad(5), tap(3), pad(6), tap(4), pad(6), tap(5)];
  assert.deepEqual(run({ chooser: "digit first" }, ...events).acts, ["digit 5 3", "digit 6 4"]);
});

test("a drag chooses cells, but goes to the ring for a digit, and writes no held digit", () => {
  const drag = [
    { type: "press", cell: 1 },
    { type: "drag", cell: 2 },
    { type: "drag", cell: 1 },
    { type: "release" },
  ];
  const mark = { type: "tool", tool: "mark" };
  assert.deepEqual(run({}, drag).selection, [1]);
  assert.deepEqual(run({}, mark, drag, { type: "ring", digit: 7 }).acts, ["mark 7 2,1"]);
  assert.deepEqual(run({ chooser: "pad" }, drag, pad(0)).acts, ["digit 0 2,1"]);
  assert.deepEqual(run({ chooser: "digit first" }, pad(7), drag, mark, drag).acts, ["mark 7 2,1"]);
});

test("with auto-filled marks the pencil is the strike", () => {
  const { ring, acts } = run({ autoMarks: true }, { type: "tool", tool: "mark" }, tap(2), {
    type: "ring",
    digit: 4,
  });
  assert.deepEqual([ring, acts], ["strike", ["strike 4 2"]]);
});

test("typing goes on through an open ring, and Enter skips an empty row", () => {
  const { acts } = run({ ...ENTERING, size: 4 }, tap(0), keys("0123\n\n4\n1"));
  assert.deepEqual(acts.slice(3), ["digit 3 3", "digit 4 8", "digit 1 12"]);
  assert.deepEqual(run({ ...ENTERING, size: 4 }, tap(0), keys("\n2")).acts, ["digit 2 4"]);
});

test("whatever is pressed, an act is where and what the state showed, and the tool is the player's", () => {
  const random = randomNumbers(25);
  const pick = (items) => items[random(items.length)];
  const types = "press press release release move drag ring pad key tool cancel escape".split(" ");
  for (const chooser of ["ring", "pad", "digit first"]) {
    for (const entering of [false, true]) {
      const setting = { ...PLAYING, chooser, ...(entering && ENTERING) };
      let [state, acts] = [AT_REST, 0];
      for (let count = 0; count < 5000; count++) {
        const event = {
          type: pick([...types, "open ring", "close ring"]),
          cell: 36 + random(6),
          digit: random(10),
          tool: pick(["digit", "digit", "mark", "strike", ...COLOUR_TOOLS]),
          adds: random(9) === 0,
        };
        const { state: next, act } = nextInput(state, event, setting);
        assert.equal(next.tool, event.type === "tool" ? event.tool : state.tool);
        if (chooser !== "digit first") assert.equal(next.held, null);
        if (chooser !== "ring") assert.equal(next.ring, null);
        if (act) {
          acts++;
          assert.ok(
            act.cells.length > 0 && act.cells.every((cell) => state.selection.includes(cell)),
          );
          assert.equal(act.digit, event.type === "release" ? state.held : event.digit);
          assert.equal(act.tool, entering ? "digit" : state.tool);
        }
        state = next;
      }
      assert.ok(acts > 200);
    }
  }
});
