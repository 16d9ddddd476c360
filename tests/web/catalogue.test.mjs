// The catalogue in bindings/js.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, nonet, root, run, scratch } from "../support/nonet.mjs";
import { CLASSIC, TWO_WAYS } from "./puzzles.mjs";

const bundle = join(scratch(), "nonet.mjs");
const source = join(root, "bindings/js/src/index.ts");
assert.equal(run("esbuild", [source, "--bundle", "--format=esm", `--outfile=${bundle}`]).status, 0);
const library = await import(bundle);
library.load(new WebAssembly.Module(readFileSync(join(build, "parts/bindings/js/nonet.wasm"))));

const digits = (line) => [...line].map((character) => Number(character) || 0);
const puzzle = (line) => ({ givens: digits(line) });
const printed = (...args) => JSON.parse(nonet([...args, "--format", "json"]).lines[0]);

test("the techniques and the steps are the command's", () => {
  const listed = nonet(["steps", "--list", "--format", "json"]).lines;
  assert.deepEqual(
    library.techniques(),
    listed.map((line) => JSON.parse(line)),
  );
  for (const line of [CLASSIC, TWO_WAYS]) {
    assert.deepEqual(library.steps(puzzle(line)), printed("steps", line));
  }
  assert.deepEqual(
    library.steps(puzzle(CLASSIC), { techniques: ["pointing", "naked-pair"], most: 2 }),
    printed("steps", "--technique", "pointing,naked-pair", "--most", "2", CLASSIC),
  );
});

test("practice opens where the basics stall and the technique applies", () => {
  const line = "8.....1..5...1..7..31...2.8.....23.44.......7...5......1..8.7...79...4.3....64...";
  const { need, position, eliminated } = library.practice(puzzle(line), "skyscraper");
  assert.equal(need, "enough");
  const sets = eliminated.map((gone) => digits(gone).reduce((set, d) => set | (1 << (d - 1)), 0));
  const stalled = { ...puzzle(line), entries: digits(position), eliminated: sets };
  const ids = library.steps(stalled, { most: 1 }).steps.map(({ id }) => id);
  assert.ok(ids.includes("skyscraper") && !ids.includes("pointing"));
  assert.equal(library.practice(puzzle(CLASSIC), "skyscraper").need, "none");
  assert.equal(library.practice(puzzle(TWO_WAYS), "skyscraper").status, "multiple");
});

test("wrong options throw", () => {
  assert.throws(() => library.steps(puzzle(CLASSIC), { techniques: ["guess"] }), /"guess"/);
  assert.throws(() => library.steps(puzzle(CLASSIC), { most: 0 }), RangeError);
  assert.throws(() => library.practice(puzzle(CLASSIC), "nishio"), RangeError);
});
