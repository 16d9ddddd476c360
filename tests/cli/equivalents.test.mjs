// canon, dedupe, shuffle and minimize.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, scratch } from "../support/nonet.mjs";
import { asLines, easy, easySolved, hard, multiple, solves } from "../support/samples.mjs";

const folder = scratch();
function file(name, puzzles) {
  writeFileSync(join(folder, name), asLines(puzzles));
  return join(folder, name);
}
const disguised = (puzzle, count = 1) =>
  nonet(["shuffle", "--seed", "1", "-n", `${count}`, puzzle]).lines;

/** A puzzle with no givens, whose first cell has only these candidates. */
const marked = (first) => first.padEnd(9, ".") + "123456789".repeat(80);

test("a seed's shuffles and minimal puzzles never change", () => {
  assert.deepEqual(disguised(easy), [
    ".85....3.4..671...19..8.......714..3....9..24.3....81.2...3...83...5...97..8.2..6",
  ]);
  assert.deepEqual(nonet(["minimize", easy]).lines, [
    "5...........195....98....6.8...6...34..8....1....2.....6....28....419..5.......7.",
  ]);
});

test("shuffles differ, and share one canonical form", () => {
  const copies = nonet(["shuffle", "--seed", "2", "--number", "3", easy, easy]).lines;
  assert.equal(new Set(copies).size, 6);
  assert.equal(new Set(nonet(["canon", easy, ...copies]).lines).size, 1);
  const drawn = nonet(["shuffle", easy]);
  const [, seed] = drawn.stderr.match(/seed (\d+)/);
  assert.equal(nonet(["shuffle", "--seed", seed, easy]).stdout, drawn.stdout);
});

test("dedupe keeps the first of each as it came, on any number of threads", () => {
  const distinct = nonet(["generate", "-n", "300", "--seed", "1"]).stdout;
  const shuffled = (threads) =>
    nonet(["shuffle", "-n", "20", "--seed", "1", "-j", threads], { input: distinct }).lines;
  const copies = shuffled("1");
  assert.deepEqual(shuffled("5"), copies);
  for (const threads of ["1", "5"]) {
    const dedupe = (...args) =>
      nonet(["dedupe", "-j", threads, ...args], { input: asLines(copies) }).lines;
    assert.deepEqual(
      dedupe(),
      copies.filter((_, i) => i % 20 === 0),
    );
    assert.deepEqual(
      dedupe("--duplicates"),
      copies.filter((_, i) => i % 20 !== 0),
    );
    assert.deepEqual(dedupe("--exact", "-", file("again", copies)), copies);
  }
});

test("every --against counts, and one that cannot be read stops the run", () => {
  const against = [easy, hard].flatMap((one, i) => ["--against", file(`${i}`, disguised(one))]);
  assert.deepEqual(nonet(["dedupe", ...against, easy, multiple, hard]).lines, [multiple]);
  const none = nonet(["dedupe", ...against, "-f", "csv", easy]);
  assert.deepEqual([none.stdout, none.status], ["puzzle\n", 0]);

  const output = join(folder, "clean");
  const missing = nonet(["dedupe", "--against", join(folder, "no.txt"), "-o", output, easy]);
  assert.deepEqual([missing.status, existsSync(output)], [2, false]);
  assert.match(nonet(["dedupe", "--against", "-"], { input: easy }).stderr, /cannot be both/);

  const flawed = nonet(["dedupe", "--against", file("bad", [easy, hard.slice(1)]), easy, hard]);
  assert.deepEqual([flawed.lines, flawed.status], [[hard], 2]);
});

test("puzzles made of pencil marks are not taken for their givens", () => {
  const input = asLines([marked("12"), marked("123")]);
  const { stdout, stderr } = nonet(["dedupe"], { input });
  assert.equal(stdout, input);
  assert.match(stderr, /not compared/);
  assert.match(nonet(["canon"], { input }).stderr, /without the pencil marks/);
  const gone = nonet(["shuffle"], { input }).lines.map((line) => line.match(/\./g).length);
  assert.deepEqual(gone, [7, 6]);
});

test("minimize leaves no given that check calls redundant", () => {
  const results = ["1", "2"].map(
    (seed) => nonet(["minimize", "--seed", seed, easySolved]).lines[0],
  );
  assert.notEqual(results[0], results[1]);
  for (const minimal of results) {
    assert.ok(solves(minimal, easySolved));
    assert.match(nonet(["check", "--redundant", minimal]).stdout, /proper.*It is minimal/);
  }
  const report = JSON.parse(nonet(["check", "-f", "json", easySolved]).stdout);
  assert.deepEqual([report.redundant.length, report.minimal], [81, false]);
  const [header, row] = nonet(["check", "--redundant", "-f", "csv", easySolved]).lines;
  assert.equal(row.split(",")[header.split(",").indexOf("redundant")], report.redundant.join(" "));
  const { lines, status } = nonet(["minimize", multiple]);
  assert.deepEqual([lines, status], [[`${multiple}\tmultiple`], 1]);
});

test("the new puzzle is the one that the next command reads", () => {
  for (const args of [["shuffle", "--seed", "1"], ["minimize"]]) {
    for (const format of ["csv", "json", "grid", "sheet"]) {
      const input = nonet([...args, "-f", format, easy]).stdout;
      assert.equal(nonet(["convert"], { input }).stdout, nonet([...args, easy]).stdout, format);
    }
  }
});
