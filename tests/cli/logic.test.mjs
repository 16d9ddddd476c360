// nonet rate, explain and hint.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet, scratch } from "../support/nonet.mjs";
import {
  asLines,
  clashing,
  easy,
  easySolved,
  hard,
  multiple,
  unsolvable,
} from "../support/samples.mjs";

const json = (args, options) => JSON.parse(nonet([...args, "--format", "json"], options).stdout);
const withCell = (grid, cell, digit) => `${grid.slice(0, cell)}${digit}${grid.slice(cell + 1)}`;

/** A pencil-mark grid of the puzzle, with some cells changed. */
function pencilMarks(puzzle, changes = {}) {
  const { candidates } = json(["hint", puzzle]).steps[0];
  const cells = candidates.map((marks, cell) => {
    return changes[cell] ?? (marks.length === 1 ? "123456789" : marks || puzzle[cell]);
  });
  const path = join(scratch(), "marks.txt");
  writeFileSync(path, cells.map((marks, cell) => marks + (cell % 9 === 8 ? "\n" : " ")).join(""));
  return path;
}

test("rate answers each record on its own line", () => {
  const input = asLines([easy, multiple, unsolvable, clashing, easySolved]);
  const { lines, status, stderr } = nonet(["rate"], { input });
  assert.deepEqual(lines, [
    `${easy}\t1.2/1.2/1.2\teasy\tHidden single`,
    `${multiple}\tmultiple`,
    `${unsolvable}\tunsolvable`,
    `${clashing}\tunsolvable`,
    `${easySolved}\t0.0/0.0/0.0\teasy\tnone`,
  ]);
  assert.equal(status, 1);
  assert.match(stderr, /:4: r1c1 and r1c3 both hold 5/);
});

test("rate writes CSV, JSON and grids", () => {
  assert.deepEqual(nonet(["rate", "--format", "csv", easy, multiple]).lines, [
    "puzzle,status,er,ep,ed,level,technique",
    `${easy},unique,1.2,1.2,1.2,easy,Hidden single`,
    `${multiple},multiple,,,,,`,
  ]);
  assert.deepEqual(json(["rate", easy]), {
    puzzle: easy,
    status: "unique",
    er: 1.2,
    ep: 1.2,
    ed: 1.2,
    level: "easy",
    technique: "Hidden single",
    lower_bound: false,
  });
  assert.match(
    nonet(["rate", "--format", "grid", easy]).stdout,
    /# 1.2\/1.2\/1.2, easy, Hidden single/,
  );
});

test("a rating that times out is marked as a lower bound", () => {
  const limited = ["rate", "--timeout", "0.0001", hard];
  const { stdout, stderr, status } = nonet(limited);
  assert.match(stdout, /\t[\d.]+\+\/[\d.]+\+\/[\d.]+\+\t\w+\ttimeout\n$/);
  assert.match(stderr, /time limit/);
  assert.equal(status, 0);
  const bound = json(limited);
  assert.ok(bound.lower_bound && bound.status === "timeout" && bound.er < 10.7);
});

test("explain's steps fill the grid, and its words number them", () => {
  const { puzzle, steps, status } = json(["explain", easy]);
  let grid = puzzle;
  for (const step of steps) {
    assert.equal(step.grid, grid);
    for (const { cell, digit } of step.placements) {
      grid = withCell(grid, 9 * (cell[1] - 1) + (cell[3] - 1), digit);
    }
  }
  assert.deepEqual([grid, status], [easySolved, "unique"]);
  const { lines } = nonet(["explain", easy]);
  assert.equal(lines.length, steps.length + 1);
  assert.equal(lines[0], " 1. Hidden single (1.2): In box 2, only r1c6 can hold 8.");
});

test("explain and hint give an improper puzzle its verdict", () => {
  for (const command of ["explain", "hint"]) {
    for (const [puzzle, verdict] of [
      [multiple, "multiple"],
      [unsolvable, "unsolvable"],
    ]) {
      const { stdout, status } = nonet([command, puzzle]);
      assert.ok(stdout.includes(verdict) && status === 1, stdout);
      const answer = json([command, puzzle]);
      assert.deepEqual([answer.status, answer.steps], [verdict, []]);
    }
  }
});

test("hint starts from the position, with or without the givens", () => {
  const first = json(["hint", easy]).steps[0].placements;
  assert.deepEqual(first, [{ cell: "r1c6", digit: 8 }]);
  for (const base of [easy, ".".repeat(81)]) {
    const { mistakes, steps } = json(["hint", "--position", withCell(base, 5, 8), easy]);
    assert.deepEqual(mistakes, []);
    assert.equal(steps[0].grid, withCell(easy, 5, 8));
  }
  assert.equal(nonet(["hint", "--position", easySolved, easy]).lines[0], "The puzzle is solved.");
});

test("hint points out wrong entries and lost pencil marks first", () => {
  const wrong = ["hint", "--position", withCell(easy, 2, 1), easy];
  assert.equal(nonet(wrong).lines[0], "The 1 in r1c3 is wrong.");
  const lost = pencilMarks(easy, { 2: "12" });
  for (const args of [["--position", lost, easy], [lost]]) {
    const { mistakes, steps, text } = json(["hint", ...args]);
    assert.deepEqual([mistakes, steps], [["r1c3"], []]);
    assert.equal(text, "The pencil marks in r1c3 have lost the right digit.");
  }
  assert.equal(json(["hint", pencilMarks(easy, { 2: "14" })]).steps[0].candidates[2], "14");
});

test("hint refuses a position that it cannot read", () => {
  const { status, stdout, stderr } = nonet(["hint", "--position", "no-such-file", easy]);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /--position: no-such-file/);
});

test("a nested chain is told link by link, within the width of a terminal", () => {
  const { lines } = nonet(["hint", "--all", "--format", "grid", hard]);
  assert.ok(lines.some((line) => line.endsWith("by this inner chain:")));
  assert.ok(lines.every((line) => line.length <= 80));
});

/** The published ratings of every nth puzzle of a collection, each with ours. */
function compare(name, nth, wanted = () => true) {
  const rows = readFileSync(join(collections, "ratings", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([, rating], index) => index % nth === 0 && wanted(Number.parseFloat(rating)));
  const input = asLines(rows.map(([puzzle]) => puzzle));
  const { lines } = nonet(["rate", "-j3"], { input });
  assert.ok(rows.length > 0 && lines.length === rows.length);
  return rows.filter(([, rating], index) => !lines[index].split("\t")[1].startsWith(rating));
}

test("ratings equal Sudoku Explainer's", needsCollections, () => {
  assert.deepEqual(compare("ladder.txt", 1), []);
  assert.deepEqual(compare("controlled-bias.txt", 5), []);
  assert.deepEqual(
    compare("above-9.txt", 3, (er) => er < 10.8),
    [],
  );
});
