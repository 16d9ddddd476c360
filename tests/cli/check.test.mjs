import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet, root } from "../support/nonet.mjs";

const proper = readFileSync(join(root, "examples/puzzle.txt"), "utf8").match(/[\d.]{81}/)[0];
const name = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
const changed = (cell, digit) => proper.slice(0, cell) + digit + proper.slice(cell + 1);
const reports = (input) =>
  nonet(["check", "--format", "json"], { input }).lines.map((line) => JSON.parse(line));
const lists = (report, cell, digit) =>
  report.repairs.some((repair) => repair.cell === cell && repair.digit === digit);

test("a proper puzzle passes", () => {
  const { status, stdout } = nonet(["check", proper]);
  assert.deepEqual([status, stdout], [0, "The puzzle is proper: it has exactly one solution.\n"]);
  const [{ status: verdict, clashes, repairs }] = reports(proper);
  assert.deepEqual([verdict, clashes, repairs], ["unique", [], []]);
});

test("a given typed twice is named, with its removal", () => {
  const given = proper.search(/\d/);
  const empty = proper.indexOf(".", given - (given % 9));
  const broken = changed(empty, proper[given]);
  const pair = [given, empty].sort((a, b) => a - b).map(name);
  const [report] = reports(broken);
  assert.equal(report.status, "unsolvable");
  assert.ok(report.clashes.some((clash) => String(clash) === String(pair)));
  assert.ok(lists(report, name(empty), 0));
  const { status, lines } = nonet(["check", broken]);
  assert.equal(status, 1);
  assert.match(lines[0], new RegExp(`${pair.join(" and ")} clash.* To mend it`));
});

test("a given left out is among the repairs", () => {
  const cells = [...proper].flatMap((digit, cell) => (digit === "." ? [] : [cell]));
  const all = reports(cells.map((cell) => changed(cell, ".")).join("\n"));
  assert.ok(all.some((report) => report.status === "multiple"));
  for (const [i, report] of all.entries()) {
    const isBroken = report.status === "multiple";
    assert.equal(lists(report, name(cells[i]), Number(proper[cells[i]])), isBroken);
    assert.equal(report.differing.includes(name(cells[i])), isBroken);
  }
});

test("puzzles that people retyped get their repairs", needsCollections, () => {
  const all = reports(readFileSync(join(collections, "puzzles/reported.txt")));
  assert.ok(lists(all[1], "r6c3", 5));
  assert.ok(lists(all[2], "r9c1", 3));
});
