// The command and both packages give the same JSON and the same errors, on seeded cases.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, nonet, root, scratch } from "../support/nonet.mjs";
import { must } from "../support/shell.mjs";
import { randomNumbers } from "../web/puzzles.mjs";
import { bundled } from "./bundled.mjs";

const SEED = process.env.NONET_SEED ?? "22";
const below = randomNumbers(Number(SEED));
const anyOf = (items) => items[below(items.length)];
const cwd = scratch();

const library = await bundled();

// A case is [name, arguments, options], with the packages' names. Its outcome is { answer } or
// { error }.
const FLAGS = { n: "number", techniques: "technique" };
const GIVES_LINES = ["solutions", "generate"];
const GIVES_MANY = ["shuffle", "read"];
const COMMANDS = { solutions: ["solve", "--all"], read: ["convert"] };

const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));

function flagsOf([name, value]) {
  const flag = FLAGS[name] ?? name;
  if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
  if (name === "position" && typeof value !== "string") {
    writeFileSync(join(cwd, "position"), asText(value));
    return "--position=position";
  }
  return `--${flag}=${[value].flat().join(["rating", "givens"].includes(name) ? "-" : ",")}`;
}

function fromCommand([name, [puzzle, reply], options]) {
  const format = GIVES_LINES.includes(name) ? "line" : "json";
  const words = [...(COMMANDS[name] ?? [name]), ...Object.entries(options).map(flagsOf)];
  const input = asText(name === "verify" ? { puzzle, reply } : (puzzle ?? ""));
  const { lines, stderr } = nonet([...words, "--format", format], { cwd, input });
  if (lines.length === 0) return { complaint: stderr };
  if (format === "line") return { answer: lines.filter((line) => !line.endsWith("unsolvable")) };
  // Only the command marks a record, and so has a field to name.
  const results = lines.map((line) => JSON.parse(line.replace('"field":"reply"', '"field":null')));
  if (results[0].status === "invalid") return { error: results[0].error };
  return { answer: GIVES_MANY.includes(name) ? results : results[0] };
}

function fromPython(cases) {
  const env = { PYTHONPATH: join(build, "python"), PYTHONDONTWRITEBYTECODE: "1" };
  const script = join(root, "tests/packages/answer.py");
  const { lines } = must("python3", [script], { env, input: JSON.stringify(cases) });
  return lines.map((line) => JSON.parse(line));
}

async function fromJavaScript([name, values, options]) {
  try {
    return { answer: await library[name](...values, options) };
  } catch (error) {
    if (error instanceof library.InputError || error instanceof RangeError) {
      return { error: error.message };
    }
    throw error;
  }
}

/** Returns the outcomes. */
async function assertAgreement(cases) {
  const outcomes = fromPython(cases);
  for (const [i, one] of cases.entries()) {
    const about = (front) => `${front} and Python differ on ${JSON.stringify(one)}`;
    assert.deepEqual(await fromJavaScript(one), outcomes[i], about("JavaScript"));
    const { complaint, ...outcome } = fromCommand(one);
    if (complaint === undefined) {
      assert.deepEqual(outcome, outcomes[i], about("the command"));
    } else {
      // The command adds dashes before an option, the place of a fault, its name and some advice.
      const isSame = complaint.replace(/--|<argument>:1: /g, "").includes(outcomes[i].error);
      assert.ok(isSame, `${about("the command")}:\n${complaint}${JSON.stringify(outcomes[i])}`);
    }
  }
  return outcomes;
}

const proper = nonet(["generate", "-n2", "-d", "easy,medium,hard", "--seed", SEED]).lines;
const solutionOf = (puzzle) => nonet(["solve", puzzle]).lines[0];
const someCell = (grid, isWanted) => anyOf([...grid].flatMap((it, i) => (isWanted(it) ? [i] : [])));
const withCell = (grid, cell, digit) => `${grid.slice(0, cell)}${digit}${grid.slice(cell + 1)}`;
const thinned = (grid, odds) => grid.replace(/\d/g, (digit) => (below(odds) ? digit : "."));
const slipped = (grid) =>
  withCell(
    grid,
    someCell(grid, (cell) => cell === "."),
    1 + below(9),
  );
const rowsOf = (grid) => grid.match(/.{9}/g).map((row) => [...row].map((it) => Number(it) || 0));

/** Some of the solution's digits, as a player enters them. */
const played = (puzzle, solution) =>
  puzzle.replace(/\./g, (empty, cell) => (below(3) ? empty : solution[cell]));

/** Nine characters a cell, with some candidates struck, but never the solution's. */
const marked = (puzzle, solution) =>
  [...puzzle]
    .flatMap((given, cell) =>
      [..."123456789"].map((digit) =>
        digit === solution[cell] || (given === "." && below(3)) ? digit : ".",
      ),
    )
    .join("");

const SHAPES = [
  (puzzle) => puzzle,
  (puzzle) => rowsOf(puzzle),
  (puzzle) => thinned(puzzle, 12),
  (puzzle) => slipped(puzzle),
  (puzzle, solution) => marked(puzzle, solution),
  (puzzle, solution) => marked(thinned(puzzle, 5), solution),
  (puzzle, solution) => ({ puzzle, position: played(puzzle, solution) }),
];

const OPTIONS = {
  read: () => ({}),
  solve: () => ({}),
  solutions: () => ({ limit: 1 + below(5) }),
  count: () => anyOf([{}, { limit: 1 + below(50) }]),
  check: () => anyOf([{}, { limit: 2 + below(50) }]),
  rate: () => ({}),
  describe: () => ({}),
  canon: () => ({}),
  shuffle: () => ({ n: 1 + below(3), seed: below(1000) }),
  minimize: () => ({ seed: below(1000) }),
  candidates: () => ({}),
  hint: () => ({}),
  steps: () => ({ techniques: ["hidden-single", anyOf(["pointing", "naked-pair"])], most: 3 }),
  explain: () => anyOf([{}, { teach: false }, { compact: true }]),
};

test("on puzzles of every shape", async () => {
  const cases = SHAPES.flatMap((shape) => {
    const puzzle = anyOf(proper);
    const input = shape(puzzle, solutionOf(puzzle));
    return Object.entries(OPTIONS).map(([name, options]) => [name, [input], options()]);
  });
  assert.ok((await assertAgreement(cases)).every(({ answer }) => answer));
});

test("on other sizes and rules", async () => {
  const kinds = [
    { size: 4 },
    { size: 6, variant: ["killer"] },
    { size: 6, variant: ["jigsaw", "thermo"] },
  ];
  const made = await assertAgreement(
    kinds.map((kind) => ["generate", [], { ...kind, seed: below(1000) }]),
  );
  const cases = made.flatMap(({ answer: [line] }) => {
    const object = JSON.parse(nonet(["convert", "--format", "json"], { input: line }).stdout);
    return Object.entries(OPTIONS).map(([name, options]) => [
      name,
      [anyOf([line, object])],
      options(),
    ]);
  });
  for (const [i, { error }] of (await assertAgreement(cases)).entries()) {
    assert.equal(Boolean(error), ["canon", "shuffle"].includes(cases[i][0]), error);
  }
});

test("on positions", async () => {
  const cases = proper.flatMap((puzzle) => {
    const solution = solutionOf(puzzle);
    const digits = played(puzzle, solution);
    const positions = [digits, slipped(digits), rowsOf(digits), marked(puzzle, solution)];
    return [...positions, { puzzle, position: digits }].map((position) => {
      const name = anyOf(["hint", "steps"]);
      return [name, [puzzle], { ...OPTIONS[name](), position }];
    });
  });
  assert.ok((await assertAgreement(cases)).every(({ answer }) => answer));
});

test("on replies", async () => {
  const puzzle = anyOf(proper);
  const solution = solutionOf(puzzle);
  const wrong = [...solution].reverse().join("");
  const marks = [
    ["right", solution],
    ["right", rowsOf(solution)],
    ["right", `Let me see.\n${puzzle}\n<answer>${solution}</answer>`],
    ["right", `First ${wrong}, but no:\n\n${solution.match(/.{9}/g).join("\n")}\n`],
    ["wrong", `First ${solution}, but no: ${wrong}`],
    ...[wrong, solution.slice(1), played(puzzle, solution), "I cannot.", "", null, []].map(
      (reply) => ["wrong", reply],
    ),
  ];
  const outcomes = await assertAgreement(marks.map(([, reply]) => ["verify", [puzzle, reply], {}]));
  assert.deepEqual(
    outcomes.map(({ answer }) => answer.status),
    marks.map(([mark]) => mark),
  );
});

test("on new puzzles", async () => {
  const cases = [
    {},
    { recipe: 1, difficulty: "medium" },
    { difficulty: ["easy", "hard"], start: below(9) },
    { rating: [2.3, 3], symmetry: "mirror" },
    { givens: [25, 27], minimal: true },
    { technique: "pointing" },
    { pattern: proper[0] },
  ].map((options) => ["generate", [], { n: 3, seed: below(1000), ...options }]);
  assert.ok((await assertAgreement(cases)).every(({ answer }) => answer.length >= 3));
});

test("on bad puzzles and bad options", async () => {
  const puzzle = anyOf(proper);
  const unreadable = [puzzle.slice(1), `${puzzle}1`, "hello", rowsOf(puzzle).slice(1)];
  const names = ["solve", "count", "check", "rate", "describe", "canon", "hint", "explain"];
  const cases = [
    ...unreadable.flatMap((input) => [1, 2].map(() => [anyOf(names), [input], {}])),
    ...[
      ["count", { limit: -1 }],
      ["count", { limit: 1.5 }],
      ["solutions", { limit: "many" }],
      ["check", { limit: 1 }],
      ["shuffle", { n: -2, seed: 1 }],
      ["minimize", { seed: -1 }],
      ["steps", { techniques: ["y-thing"] }],
      ["steps", { most: -1 }],
      ["hint", { position: puzzle.slice(1) }],
    ].map(([name, options]) => [name, [puzzle], options]),
    ...[
      { n: -1 },
      { difficulty: "tricky" },
      { difficulty: ["easy", "easy"] },
      { difficulty: ["easy", "hard"], recipe: 1 },
      { difficulty: "easy", rating: 2.5 },
      { rating: [4, 3] },
      { rating: "high" },
      { givens: 12 },
      { symmetry: "spiral" },
      { technique: "y-thing" },
      { pattern: "x.x" },
      { recipe: 3 },
    ].map((options) => ["generate", [], { seed: 1, ...options }]),
  ];
  assert.ok((await assertAgreement(cases)).every(({ error }) => error));
});
