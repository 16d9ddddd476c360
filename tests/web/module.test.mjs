// The module in bindings/js, away from any page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import { library, printed, puzzleOf } from "./library.mjs";
import { CLASSIC, changed, EMPTY, INKALA, MARATHON, NEEDS_CHAIN, TWO_WAYS } from "./puzzles.mjs";

const CLASHING = changed(CLASSIC, { r1c3: 5 });

test("answers are the command's", () => {
  for (const line of [CLASSIC, NEEDS_CHAIN, TWO_WAYS, CLASHING]) {
    for (const name of ["solve", "count", "check", "rate", "hint", "explain"]) {
      assert.deepEqual(library[name](puzzleOf(line)), printed([name, line]), `${name} ${line}`);
    }
  }
  assert.deepEqual(
    library.generateOne({ difficulty: "hard", seed: 7 }),
    printed(["generate", "--difficulty", "hard", "--seed", "7"]),
  );
});

test("an explainer keeps its place while other calls are made", () => {
  const explainer = new library.Explainer();
  assert.equal(explainer.start(puzzleOf(CLASSIC)), "unique");
  for (const step of [...library.explain(puzzleOf(CLASSIC)).steps, null]) {
    library.hint(puzzleOf(NEEDS_CHAIN));
    assert.deepEqual(explainer.next(), { status: "unique", step });
  }
  explainer.free();
  assert.throws(() => explainer.next(), /freed/);
});

test("a scene has the event that the command prints", () => {
  const events = nonet(["watch", "--format", "json", CLASSIC]).lines.slice(0, 200);
  const timeline = new library.Timeline();
  assert.equal(timeline.start(puzzleOf(CLASHING), "backtrack"), false);
  timeline.start(puzzleOf(CLASSIC), "backtrack");
  for (let count = events.length; count > 0; count--) {
    const { event, cell, digit, clash } = timeline.seek(count);
    assert.equal(JSON.stringify({ event, cell, digit, clash }), events[count - 1]);
  }
  timeline.start(puzzleOf(MARATHON), "backtrack");
  assert.equal(timeline.seek(Infinity, { timeout: 5 }).finished, false);
  timeline.free();
});

test("long calls end at their timeout", () => {
  const timeout = 0;
  assert.equal(library.count(puzzleOf(EMPTY), { timeout }).status, "timeout");
  assert.equal(library.generateOne({ difficulty: "extreme", seed: 1, timeout }).status, "timeout");
  for (const name of ["rate", "hint", "explain"]) {
    assert.equal(library[name](puzzleOf(INKALA), { timeout }).status, "timeout", name);
  }
  assert.equal(library.rate(puzzleOf(CLASSIC)).status, "unique");
});

test("bytes are read across chunks, and a record that is cut short can be left out", () => {
  const bytes = Buffer.from(`${CLASSIC}\n`.repeat(900) + CLASSIC.slice(1));
  const records = [...library.read(bytes)];
  assert.equal(records.filter((record) => record.puzzle === CLASSIC).length, 900);
  assert.deepEqual([records[900].line, records[900].status], [901, "invalid"]);
  assert.equal([...library.read(bytes, { partial: true })].length, 900);
});

test("values out of range throw, and are never wrapped into others", () => {
  for (const givens of [undefined, [1, 2], ...[257, -1, 1.5].map((n) => Array(81).fill(n))]) {
    assert.throws(() => library.solve({ givens }), RangeError);
  }
  assert.throws(() => library.generateOne({ seed: -1 }), RangeError);
  assert.throws(() => library.generateOne({ seed: 1, difficulty: "fiendish" }), RangeError);
  assert.throws(() => library.check(puzzleOf(CLASSIC), { limit: 1 }), RangeError);
  assert.throws(() => library.solve(puzzleOf(CLASSIC), { timeout: Number.NaN }), RangeError);
});
