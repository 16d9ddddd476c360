// The teacher's path in nonet hint and explain, and the chains of nonet steps.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet, root, run, scratch } from "../support/nonet.mjs";
import { asLines, easy, hard, multiple } from "../support/samples.mjs";
import { terminal } from "../support/shell.mjs";

/** The next digit needs a chain; and a claiming, a grouped chain and a single. */
const oneChain =
  "1.8....4.4.2..7.813..148.2.617329854..34651725247819.......6..8...9....7.3.8.42.5";
const threeSteps =
  ".......727....3...5.2.7136494.1.5.8...........1.6.7.49853.4.716...3..4.84..7.....";

const json = (...args) => JSON.parse(nonet([...args, "--format", "json"]).stdout);
const results = (step) => [
  ...step.placements.map(({ cell, digit }) => `${cell}=${digit}`),
  ...step.eliminations.map(({ cell, digit }) => `${cell}-${digit}`),
];
const numbers = (text) => [...text.matchAll(/^(?:# )? ?(\d+)\. /gm)].map(([, n]) => Number(n));

test("a hint is the start of the teacher's path, conclusion first", () => {
  const { steps } = json("hint", oneChain);
  assert.deepEqual(steps, json("explain", oneChain).steps.slice(0, steps.length));
  assert.deepEqual(json("explain", "--teach", oneChain), json("explain", oneChain));
  assert.notDeepEqual(steps[0], json("explain", "--no-teach", oneChain).steps[0]);
  assert.match(steps[0].text, /^r5c2 cannot be 9\. .*\n(.*\n)+\(9\)r2c2=r2c5 - .*=r5c2$/);
});

test("--step and --nudge give one part of a hint", () => {
  const { steps } = json("hint", threeSteps);
  assert.deepEqual(numbers(nonet(["hint", threeSteps]).stdout), [1, 2, 3]);
  const second = nonet(["hint", "--step", "2", threeSteps]).stdout;
  assert.deepEqual(numbers(second), [2]);
  assert.match(second, /Step 2 of 3\. Add --step 3/);
  assert.doesNotMatch(nonet(["hint", "--step", "3", threeSteps]).stdout, /Add --step/);
  assert.equal(nonet(["hint", "--step", "4", threeSteps]).lines[0], "This hint ends at step 3.");
  assert.equal(nonet(["hint", "--nudge", threeSteps]).stdout.trim(), steps[0].look);
  assert.equal(nonet(["hint", "--nudge", "--step", "2", threeSteps]).stdout.trim(), steps[1].look);
  assert.deepEqual(numbers(nonet(["hint", "--step", "2", "--all", threeSteps]).stdout), [1, 2, 3]);
  for (const wrong of [
    ["--step", "0"],
    ["--nudge", "--format", "json"],
  ]) {
    assert.equal(nonet(["hint", ...wrong, threeSteps]).status, 2);
  }
});

test("on a terminal a long hint stops after its first step", async (context) => {
  const shell = `nonet hint ${threeSteps}; echo ended; exec cat`;
  const screen = terminal(context, ["bash", "-c", shell]);
  await screen.shows(/Step 1 of 3\. Add --step 2[\s\S]*ended/);
  assert.deepEqual(numbers(screen.screen("-S", "-")), [1]);
});

test("a grid shows a step's candidates, and still reads as the puzzle", () => {
  for (const command of [["hint"], ["explain"]]) {
    const { stdout, lines } = nonet([...command, "--format", "grid", oneChain]);
    const labels = lines
      .filter((line) => line.startsWith("# |"))
      .slice(0, 9)
      .flatMap((line) => line.match(/[^#| ]+/g));
    const [step] = json(...command, oneChain).steps;
    const name = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
    const expected = step.candidates.map((digits, cell) => {
      const star = step.cells.some((shown) => shown.cell === name(cell)) ? "*" : "";
      return name(cell) === "r5c2" ? "*8-9" : star + (digits || `(${step.grid[cell]})`);
    });
    assert.deepEqual(labels, expected);
    assert.deepEqual(nonet(["convert"], { input: stdout }).lines, [oneChain]);
  }
});

test("--compact has each step's result, in a tenth of the room", () => {
  for (const args of [[easy], [hard], [oneChain], ["--no-teach", threeSteps], [multiple]]) {
    const whole = nonet(["explain", "--format", "json", ...args]);
    const compact = nonet(["explain", "--compact", ...args]);
    const [full, short] = [JSON.parse(whole.stdout), JSON.parse(compact.stdout)];
    assert.deepEqual(
      [short.puzzle, short.status, compact.status],
      [full.puzzle, full.status, whole.status],
    );
    assert.deepEqual(
      short.steps.map(({ id, result }) => [id, result]),
      full.steps.map((step) => [step.id, results(step).join(" ")]),
    );
    assert.ok(short.steps.every(({ where }) => where.length > 0));
    assert.ok(!full.steps.length || 10 * compact.stdout.length <= whole.stdout.length);
  }
  assert.deepEqual(json("explain", "--compact", easy).steps[0].where, ["box 2"]);
  assert.equal(nonet(["explain", "--compact", "--format", "csv", easy]).status, 2);
});

test("the path is the same on any number of threads", () => {
  const input = nonet(["generate", "-n", "24", "--difficulty", "extreme", "--seed", "1"]).stdout;
  const explain = (threads) => nonet(["explain", threads], { input }).stdout;
  assert.equal(explain("-j3"), explain("-j1"));
});

/** The teacher's column of the benchmark's table. */
function measure(file) {
  const { lines, status } = run(join(root, "bench/teaching.py"), [file]);
  assert.equal(status, 0);
  return lines.slice(2).map((line) => Number.parseFloat(line.split("|")[2]));
}

test("the benchmark counts steps and chains", () => {
  const file = join(scratch(), "two.txt");
  writeFileSync(file, asLines([easy, oneChain]));
  const steps = json("explain", oneChain).steps.filter((s) => s.family !== "single");
  const chains = steps.filter((step) => step.family === "chain");
  assert.deepEqual(measure(file).slice(0, 4), [steps.length / 2, chains.length / 2, 50, 100]);
});

test("the path stays well shorter than HoDoKu's", needsCollections, () => {
  const [steps, chains, noChain, noForcing, words] = measure(
    join(collections, "teaching/paths.tsv"),
  );
  assert.ok(steps <= 9.3 && chains <= 1.3 && words <= 520, `${steps} ${chains} ${words}`);
  assert.ok(noChain >= 27.4 && noForcing >= 95.5, `${noChain} ${noForcing}`);
});

test("a hint stops at 300 words, and --all gives the rest", () => {
  const wall = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
  const words = (...args) =>
    nonet(["hint", ...args])
      .stdout.trim()
      .split(/\s+/).length;
  for (const args of [[wall], ["--step", "2", wall], [hard], [oneChain]]) {
    assert.ok(words(...args) <= 300, args.join(" "));
  }
  assert.match(nonet(["hint", wall]).stdout, /needs \d+ steps.*--all/s);
  assert.ok(words("--all", wall) > 3000);
});
