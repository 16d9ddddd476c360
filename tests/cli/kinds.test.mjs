// Every command on puzzles of other sizes and rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import {
  asLines,
  easy,
  easySolved,
  smallKiller,
  smallPlain,
  smallSolved,
  smallThermo,
  twoWays,
} from "../support/samples.mjs";

const input = asLines([smallKiller, easy, smallPlain, smallThermo]);
const json = (args, text) =>
  nonet([...args, "-f", "json"], { input: text }).lines.map((line) => JSON.parse(line));

test("each command answers a mixed file in every format", () => {
  const commands =
    "solve count candidates check rate describe hint explain steps convert dedupe minimize";
  for (const command of commands.split(" ")) {
    for (const format of ["line", "grid", "csv", "sheet", "json"]) {
      const { status, stdout, stderr } = nonet([command, "-f", format], { input });
      assert.equal(status, 0, `${command} ${format}: ${stderr}`);
      assert.doesNotMatch(stdout, /invalid|-\/-/, `${command} ${format}`);
    }
  }
  assert.deepEqual(nonet(["solve"], { input }).lines, [
    smallSolved,
    easySolved,
    smallSolved,
    smallSolved,
  ]);
});

test("a puzzle keeps its rules through the outputs that hand it on", () => {
  const whole = json(["convert"], input);
  for (const line of [
    "convert",
    "convert -f csv",
    "convert -f grid",
    "rate",
    "rate -f csv",
    "dedupe -f json",
  ]) {
    assert.deepEqual(json(["convert"], nonet(line.split(" "), { input }).stdout), whole, line);
  }
});

test("a puzzle that is not classic has a level, and no rating", () => {
  const [, rating, level] = nonet(["rate", smallKiller]).lines[0].split("\t");
  assert.deepEqual([rating, level], ["-", "easy"]);
});

test("--variant adds its rules to plain lines too", () => {
  const lines = asLines(Array(2000).fill(easy));
  const { stdout, status } = nonet(["solve", "--variant", "anti-king"], { input: lines });
  assert.deepEqual([status, stdout.match(/\tunsolvable\n/g).length], [1, 2000]);
  assert.equal(
    nonet(["count", "--variant", "diagonal"], { input: lines }).stdout,
    "0\n".repeat(2000),
  );
  const empty = JSON.stringify({ size: 4, box: [2, 2], puzzle: ".".repeat(16), rules: [] });
  assert.deepEqual(nonet(["count", empty]).lines, ["288"]);
  assert.deepEqual(nonet(["count", "--variant", "diagonal", empty]).lines, ["48"]);
  const wrong = nonet(["solve", "--variant", "killer", easy]);
  assert.deepEqual([wrong.status, wrong.stdout], [2, ""]);
  assert.match(wrong.stderr, /--variant takes diagonal, .* not 'killer'/);
});

test("candidates gives the digits of the solutions, and its grid reads back", () => {
  const solutions = nonet(["solve", "--all", twoWays]).lines;
  const sets = [...twoWays].map((_, cell) =>
    [...new Set(solutions.map((grid) => grid[cell]))].sort().join(""),
  );
  assert.deepEqual(json(["candidates"], twoWays)[0].candidates, sets);
  assert.deepEqual(nonet(["candidates", twoWays]).lines, [`${sets.join(" ")}\tmultiple`]);
  const grid = nonet(["candidates", "-f", "grid", twoWays]).stdout;
  assert.deepEqual(nonet(["solve", "--all"], { input: grid }).lines.sort(), solutions.sort());
});

test("candidates hands the rules on", () => {
  const puzzle = "1............... diagonals";
  assert.match(nonet(["candidates", puzzle]).stdout, /^1( \d+){15} .*diagonals\tmultiple\n$/);
  for (const format of ["line", "grid", "sheet", "csv", "json"]) {
    const { stdout } = nonet(["candidates", "-f", format, puzzle]);
    assert.deepEqual(nonet(["count"], { input: stdout }).lines, ["12"], format);
  }
});

test("canon and shuffle refuse another kind by name, and go on", () => {
  for (const args of [["canon"], ["shuffle", "--seed", "1"]]) {
    const { status, lines, stderr } = nonet(args, { input });
    assert.deepEqual([status, lines.length, lines[1].length], [2, 4, 81]);
    assert.match(stderr, /:1: .*only classic/);
  }
});

test("a kept field gives way to the members that only such a puzzle has", () => {
  const [line] = nonet(["convert", smallKiller]).lines;
  const [small, classic] = json(["count", "--keep"], `rules,puzzle\nfew,${line}\nnone,${easy}\n`);
  assert.deepEqual([small.input_rules, small.rules.length, classic.rules], ["few", 1, "none"]);
});
