// The catalogue in bindings/js.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import { digits, library, printed, puzzleOf } from "./library.mjs";
import { CLASSIC, TWO_WAYS } from "./puzzles.mjs";

test("the techniques and the steps are the command's", () => {
  const listed = nonet(["steps", "--list", "--format", "json"]).lines;
  assert.deepEqual(
    library.techniques(),
    listed.map((line) => JSON.parse(line)),
  );
  for (const line of [CLASSIC, TWO_WAYS]) {
    assert.deepEqual(library.steps(puzzleOf(line)), printed(["steps", line]));
  }
  assert.deepEqual(
    library.steps(puzzleOf(CLASSIC), { techniques: ["pointing", "naked-pair"], most: 2 }),
    printed(["steps", "--technique", "pointing,naked-pair", "--most", "2", CLASSIC]),
  );
});

test("practice opens where the basics stall and the technique applies", () => {
  const line = "8.....1..5...1..7..31...2.8.....23.44.......7...5......1..8.7...79...4.3....64...";
  const { need, position, eliminated } = library.practice(puzzleOf(line), "skyscraper");
  assert.equal(need, "enough");
  const sets = eliminated.map((gone) => digits(gone).reduce((set, d) => set | (1 << (d - 1)), 0));
  const stalled = { ...puzzleOf(line), entries: digits(position), eliminated: sets };
  const ids = library.steps(stalled, { most: 1 }).steps.map(({ id }) => id);
  assert.ok(ids.includes("skyscraper") && !ids.includes("pointing"));
  assert.equal(library.practice(puzzleOf(CLASSIC), "skyscraper").need, "none");
  assert.equal(library.practice(puzzleOf(TWO_WAYS), "skyscraper").status, "multiple");
});

test("wrong options throw", () => {
  assert.throws(() => library.steps(puzzleOf(CLASSIC), { techniques: ["guess"] }), /"guess"/);
  assert.throws(() => library.steps(puzzleOf(CLASSIC), { most: 0 }), RangeError);
  assert.throws(() => library.practice(puzzleOf(CLASSIC), "nishio"), RangeError);
});
