// Holds the command on another CPU to the very bytes that it prints on this one.
// Usage: node same-answers.mjs EMULATOR [OPTION...] PROGRAM
import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet, run } from "../support/nonet.mjs";

const [emulator, ...emulated] = process.argv.slice(2);

const hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const solved = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

// More than a batch of the widest kernel, with none, one and many solutions among them.
const proper = nonet(["generate", "-n", "300", "--minimal", "--seed", "1"]).lines;
const loose = proper.map((puzzle) => puzzle.replace(/[1-9]/, "."));
const unsolvable = `82${hard.slice(2)}`;
const mixed = [...proper, ...loose, hard, unsolvable];

// Every other diagonal's sum leaves several solutions, which are hard enough to find for the lanes.
function littleKiller(shift, isRising) {
  const rows = [...Array(9).keys()];
  const cells = rows
    .map((row) => [row, shift + (isRising ? 8 - row : row)])
    .filter(([, column]) => column >= 0 && column < 9);
  return {
    type: "little-killer",
    cells: cells.map(([row, column]) => `r${row + 1}c${column + 1}`),
    sum: cells.reduce((sum, [row, column]) => sum + Number(solved[9 * row + column]), 0),
  };
}
const rules = [false, true].flatMap((isRising) =>
  [-7, -5, -3, -1, 1, 3, 5, 7].map((shift) => littleKiller(shift, isRising)),
);
const resisting = JSON.stringify({ puzzle: ".".repeat(81), rules });

test("solves a known puzzle", () => {
  assert.deepEqual(run(emulator, [...emulated, "solve", hard]).lines, [solved]);
});

for (const [args, puzzles] of [
  [["solve"], mixed],
  [["count", "--limit", "50"], mixed],
  [["solve", "--all", "--limit", "20"], loose.slice(0, 20)],
  [["solve", "--all", "--limit", "2"], [resisting]],
  [["canon"], [...mixed, solved, `88${hard.slice(2)}`]],
  [["minimize"], [solved]],
  [["rate"], proper.slice(0, 40)],
  [["explain"], proper.slice(0, 5)],
  [["steps", "--most", "2"], proper.slice(0, 2)],
  [["watch", "--method", "propagate"], [hard]],
  [["generate", "-n", "40", "--minimal", "--seed", "7"], []],
  [["generate", "-n", "5", "--difficulty", "hard", "--seed", "7"], []],
  [["generate", "-n", "3", "--variant", "killer", "--seed", "7"], []],
]) {
  test(args.join(" "), () => {
    const input = puzzles.map((puzzle) => `${puzzle}\n`).join("");
    const here = nonet(args, { input });
    assert.ok(here.status <= 1 && here.lines.length >= Math.max(puzzles.length, 1), here.stderr);
    assert.deepEqual(run(emulator, [...emulated, ...args], { input }), here);
  });
}
