// The verbs that reason, on puzzles that are not classic; and hints that stay short.
import assert from "node:assert/strict";
import { test } from "node:test";
import { library, printed } from "./library.mjs";

const { ask, askAll } = library;

function generated(options) {
  return askAll("generate", { seed: 5, ...options }).map(({ size, box, rules, puzzle }) => ({
    size,
    box,
    rules,
    puzzle,
  }));
}

const [killer] = generated({ size: 6, variant: "killer", difficulty: "medium" });
const { solution } = ask("solve", {}, killer);
const wordsIn = (text) => text.split(/\s+/).length;

test("the module and the command take the same path, to the solution", () => {
  const kinds = [
    { size: 6, variant: "killer", difficulty: "expert", number: 6 },
    { size: 7, variant: "jigsaw", difficulty: "hard" },
    { size: 6, variant: "thermo", difficulty: "expert" },
    { size: 12, difficulty: "medium" },
  ];
  for (const puzzle of kinds.flatMap(generated)) {
    const path = ask("explain", {}, puzzle);
    assert.deepEqual(path.steps, printed(["explain"], JSON.stringify(puzzle)).steps);
    assert.equal(path.steps.at(-1).grid.replace(/[^.]/g, ""), ".");
  }
});

test("a hint is the start of the path, and `step` goes along it", () => {
  const { steps } = ask("explain", {}, killer);
  const hint = ask("hint", {}, killer).steps;
  assert.deepEqual(hint, steps.slice(0, hint.length));
  assert.deepEqual(
    hint.map(({ placements }) => placements.length),
    [...Array(hint.length - 1).fill(0), 1],
  );
  for (const number of [0, 7, 3, steps.length - 1, steps.length])
    assert.deepEqual(ask("step", { number }, killer).step, steps[number] ?? null);
});

test("mistakes come first, without the right digit", () => {
  const position = `${(solution[0] % 6) + 1}`.padEnd(36, ".");
  const eliminated = [...solution].map((digit, cell) => (cell === 8 ? digit : ""));
  const hint = ask("hint", {}, { ...killer, position, eliminated });
  assert.deepEqual([hint.mistakes, hint.steps], [["r1c1", "r2c3"], []]);
  assert.match(hint.text, /^The \d in r1c1 is wrong.\nThe pencil marks in r2c3 have lost/);
  assert.deepEqual(ask("mistakes", { position }, killer).mistakes, ["r1c1"]);
  assert.equal(ask("steps", { position }, killer).status, "unsolvable");
});

test("a hint starts from the player's digits, and there is none for a full grid", () => {
  const position = solution.slice(0, 12).padEnd(36, ".");
  assert.equal(ask("hint", { position }, killer).steps[0].grid, position);
  assert.deepEqual(ask("hint", { position: solution }, killer).steps, []);
  assert.throws(() => ask("hint", { position: ".".repeat(81) }, killer), /another puzzle/);
});

test("a rating is a level and a technique, and an improper puzzle has neither", () => {
  const { level, technique, er, canonical } = ask("describe", {}, killer);
  assert.deepEqual([level, er, canonical], ["medium", null, null]);
  assert.equal(ask("rate", {}, killer).technique, technique);
  const open = { ...killer, rules: killer.rules.slice(0, 2) };
  for (const verb of ["rate", "hint", "explain"])
    assert.equal(ask(verb, {}, open).status, "multiple");
});

test("a hint that would fill pages is told by its first step, and says so", () => {
  const hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  const { steps, shown, note } = ask("hint", { brief: true }, hard);
  assert.equal(shown, 1);
  assert.match(note, RegExp(`needs ${steps.length} steps.*short enough for a person`));
  for (const { text, brief } of steps) assert.ok(wordsIn(brief ?? text) <= 150);
  assert.match(steps[0].brief, /^r\dc\d cannot be \d\. Supposing that it is leads to a contra/);
  const short = ask("hint", { brief: true }, killer);
  assert.deepEqual([short.shown, short.note], [short.steps.length, ""]);
});
