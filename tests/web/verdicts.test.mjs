// Practise's verdict on every strike, against finders that were written from the lessons.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import { AT_LEAST, AT_MOST, EXACT, WITH_RULES } from "./lessons.mjs";
import { bundled } from "./library.mjs";
import { cellName, cellNumber } from "./puzzles.mjs";

const { ask, findPractice, stepThatMakes } = await bundled("learn/verdict", "worker/learn");
const PUZZLES_EACH = process.env.NONET_PRACTICE_PUZZLES ?? "3";

/** The candidates where practice starts, and the strikes that are called right there. */
function judged(technique, puzzle, anyName = true) {
  const { position, eliminated } = ask("practice", { technique }, puzzle);
  const start = { puzzle, position, excluded: eliminated.map(() => ""), eliminated };
  return judgedAt(start, technique, anyName);
}

function judgedAt(start, technique, anyName) {
  const { steps } = ask("steps", { technique, "any-name": anyName }, start);
  const marks = steps[0].candidates.map((set) => [...set].map(Number));
  const right = marks.flatMap((digits, index) =>
    digits
      .filter((digit) =>
        stepThatMakes(steps, { cell: cellName(index), digit, writes: false }, index),
      )
      .map((digit) => [index, digit]),
  );
  return { steps, marks, right };
}

const named = (items) =>
  [...new Set(items.map(([cell, digit]) => `${digit} in ${cellName(cell)}`))].sort();

for (const [technique, find] of Object.entries({ ...EXACT, ...AT_LEAST })) {
  test(technique, () => {
    const { lines } = nonet([
      "generate",
      "--technique",
      technique,
      "-n",
      PUZZLES_EACH,
      "--seed",
      "1",
    ]);
    let found = 0;
    for (const puzzle of lines) {
      const { steps, marks, right } = judged(technique, puzzle);
      const taught = named([...find(marks)].filter(([cell, digit]) => marks[cell].includes(digit)));
      const accepted = named(right).filter(
        (strike) => technique in EXACT || taught.includes(strike),
      );
      assert.deepEqual(accepted, taught, puzzle);
      const most = named([...(AT_MOST[technique]?.(marks) ?? right)]);
      // A chain that ends where it began settles that cell.
      const settled = steps.filter(
        ({ links }) => links[0] && links[0].from.cell === links.at(-1).to.cell,
      );
      const isSettled = (strike) =>
        settled.some(({ links }) => strike.endsWith(links[0].from.cell));
      assert.deepEqual(
        named(right).filter((strike) => !most.includes(strike) && !isSettled(strike)),
        [],
        puzzle,
      );
      const { solution } = ask("solve", {}, puzzle);
      assert.ok(
        right.every(([cell, digit]) => solution[cell] !== `${digit}`),
        puzzle,
      );
      found += taught.length;
    }
    assert.ok(found > 0);
  });
}

// A worker tells the page how far it has got.
globalThis.postMessage = () => {};

for (const [technique, find] of Object.entries(WITH_RULES)) {
  test(technique, () => {
    for (let seed = 0; seed < PUZZLES_EACH; seed++) {
      const start = findPractice(technique, seed);
      const { marks, right } = judgedAt(start, technique, true);
      const rules = start.rules.map(({ cells, sum }) => ({ cells: cells.map(cellNumber), sum }));
      const found = [...find(marks, rules, start.puzzle)];
      const taught = named(found.filter(([cell, digit]) => marks[cell].includes(digit)));
      assert.ok(taught.length > 0, `seed ${seed}`);
      assert.deepEqual(
        named(right).filter((strike) => taught.includes(strike)),
        taught,
        `seed ${seed}`,
      );
    }
  });
}

test("a wing is an ALS-XZ too, but only in Practise", () => {
  const puzzle =
    "9.7.6.352.5.237...832..5.76....7253.5783.462.32..5...7763589214495126783281743965";
  const isRight = (anyName) => named(judged("als-xz", puzzle, anyName).right).includes("4 in r2c8");
  assert.deepEqual([isRight(true), isRight(false)], [true, false]);
});

test("an X-chain always has something to strike", () => {
  for (const puzzle of nonet(["generate", "--technique", "x-chain", "-n", "40", "--seed", "1"])
    .lines) {
    const { steps } = judged("x-chain", puzzle);
    assert.ok(steps.every((step) => step.eliminations.length > 0 && step.placements.length === 0));
  }
});
