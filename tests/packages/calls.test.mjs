// The JavaScript package's collections, games and workers. javascript.test.mjs installs it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, scratch } from "../support/nonet.mjs";
import { asLines, clashing, easy, easySolved, hard } from "../support/samples.mjs";
import { must } from "../support/shell.mjs";
import { EMPTY } from "../web/puzzles.mjs";
import { bundled, bundleTo } from "./bundled.mjs";

const library = await bundled();
const generated = (...args) => nonet(["generate", "--seed", "1", ...args]).lines;
const endless = (options) => library.count(EMPTY, { limit: 0, ...options });

test("a slow call lets the calling thread go on, and ends with its signal", async () => {
  const controller = new AbortController();
  const calls = Array.from({ length: 40 }, () => endless({ signal: controller.signal }));
  // None of this would happen if those stayed on this thread.
  await new Promise((resolve) => setTimeout(resolve, 300));
  assert.equal((await library.solve(easy)).solution, easySolved);
  controller.abort(new Error("no longer wanted"));
  for (const { reason } of await Promise.allSettled(calls)) {
    assert.equal(reason, controller.signal.reason);
  }
  await assert.rejects(library.solve(easy, { signal: controller.signal }), /no longer wanted/);
  assert.equal((await library.solve(easy, { worker: true })).solution, easySolved);
  assert.equal((await endless({ timeout: 100 })).status, "timeout");
});

test("a worker gives the same answers, errors and progress", async () => {
  const [puzzle] = generated("-d", "extreme");
  const many = generated("-n", "20");
  const outcomes = async (worker) => {
    const bounds = [];
    const calls = [
      () => library.rate(puzzle, { worker, onProgress: (bound) => bounds.push(bound) }),
      () => library.explain(puzzle, { worker }),
      () => library.generate({ n: 5, seed: 1n, worker }),
      () => library.solveMany([...many, "12"], { errors: "mark", worker }),
      () => library.solveMany(new Uint8Array(162), { worker }),
      () => library.dedupe([...many, many[0]], { against: [many[1]], worker }),
      () => library.read(asLines(many), { worker }),
      () => library.solve(easy.slice(1), { worker }),
      () => library.count(easy, { limit: -1, worker }),
    ];
    return [await Promise.allSettled(calls.map((call) => call())), bounds];
  };
  const [here, there] = [await outcomes(false), await outcomes(true)];
  assert.deepEqual(there, here);
  assert.ok(here[1].length > 1);
  assert.ok(there[0].at(-2).reason instanceof library.InputError);
});

test("a rating that moves to a worker tells each bound once", async () => {
  const bounds = [];
  const onProgress = (bound) => bounds.push(JSON.stringify(bound));
  await library.rate(hard, { timeout: 300, onProgress });
  assert.ok(bounds.length > 0);
  assert.equal(new Set(bounds).size, bounds.length);
});

test("a listener may call the package", async () => {
  const [puzzle] = generated("-d", "extreme");
  const solved = [];
  const onProgress = () => solved.push(library.solve(easy));
  const rating = await library.rate(puzzle, { worker: false, onProgress });
  assert.deepEqual(rating, await library.rate(puzzle));
  assert.equal((await Promise.all(solved))[0].solution, easySolved);
});

test("a program waits for its worker, and then ends", () => {
  const cwd = scratch();
  bundleTo(join(cwd, "nonet.mjs"));
  const input = `import { solve } from "./nonet.mjs";
    solve("${easy}", { worker: true }).then(({ solution }) => console.log(solution));`;
  const { lines } = must(process.execPath, ["--input-type=module"], {
    cwd,
    input,
    timeout: 60_000,
  });
  assert.deepEqual(lines, [easySolved]);
});

test("collections are shuffled, deduplicated and marked as the command does it", async () => {
  const puzzles = generated("-n", "600");
  const solutions = nonet(["solve"], { input: asLines(puzzles) }).lines;
  const shuffled = (lines) =>
    nonet(["shuffle", "-n2", "--seed", "3"], { input: asLines(lines) }).lines;
  assert.deepEqual(
    await library.shuffleMany(puzzles, { n: 2, seed: 3, solutions: [null, ...solutions.slice(1)] }),
    { puzzles: shuffled(puzzles), solutions: [null, null, ...shuffled(solutions).slice(2)] },
  );
  const results = await library.solveMany([easy, clashing]);
  assert.deepEqual(
    (await library.shuffleMany([easy, clashing], { n: 2, seed: 3, solutions: results })).solutions,
    [...shuffled([easySolved]), null, null],
  );
  assert.equal((await library.shuffle(easy, { n: 50_000 })).length, 50_000);
  await assert.rejects(library.shuffleMany([...puzzles, "12"]), /puzzle 600: /);

  const { puzzle: sibling } = await library.minimize(solutions[1]);
  const mixed = [puzzles[2], ...shuffled([puzzles[2], puzzles[0], sibling]), puzzles[3]];
  const against = puzzles.slice(0, 2);
  assert.deepEqual(await library.dedupe(mixed), [0, 3, 5, 7]);
  assert.deepEqual(await library.dedupe(mixed, { against }), [0, 5, 7]);
  assert.deepEqual(await library.dedupe(mixed, { against, solutions: true }), [0, 7]);
  await assert.rejects(library.dedupe(mixed, { against: ["12"] }), /against: puzzle 0: /);

  const replies = [`né\0 <answer>${easySolved}</answer>`, null, easy, [...easySolved].map(Number)];
  const singly = await Promise.all(replies.map((reply) => library.verify(easy, reply)));
  assert.deepEqual(await library.verifyMany(Array(4).fill(easy), replies), singly);
  assert.deepEqual(
    singly.map(({ cells_right }) => cells_right),
    [51, 0, 0, 51],
  );
  await assert.rejects(library.verifyMany([easy], []), RangeError);

  const table = `id,line,error,size,puzzle\nA-1,7,none,small,${easy}\n`;
  assert.deepEqual(await library.read(table, { keep: true }), [
    { id: "A-1", line: "7", error: "none", input_size: "small", puzzle: easy },
  ]);
});

test("no option is dropped or rounded in silence", async () => {
  const { count, generate, hint, shuffle, solve, steps } = library;
  assert.deepEqual(
    await generate({ size: 6, variant: new Set(["killer"]), rating: null, effort: null, seed: 1 }),
    generated("--size", "6", "--variant", "killer"),
  );
  const pointing = await steps(easy, { techniques: new Set(["pointing"]) });
  assert.deepEqual([...new Set(pointing.steps.map(({ id }) => id))], ["pointing"]);
  assert.equal((await count(easy, { limit: null })).count, 1);
  assert.notDeepEqual(await shuffle(easy, { seed: null }), await shuffle(easy, { seed: null }));
  assert.deepEqual(await shuffle(easy, { n: 0 }), []);
  await assert.rejects(generate({ seed: 2 ** 60 }), /bigint/);
  for (const timeout of [null, "100", -1]) {
    await assert.rejects(solve(easy, { timeout }), RangeError);
  }
  await assert.rejects(hint(easy, { position: easy.slice(1) }), library.InputError);
  assert.equal((await solve({ ...Array.from(easy), length: 81 })).solution, easySolved);
});

test("a step, its candidates and a list of marks are positions", async () => {
  const [puzzle] = generated("-d", "hard");
  const { steps } = await library.explain(puzzle);
  for (const step of [steps[0], steps.findLast((it) => it.eliminations.length), steps.at(-1)]) {
    const lists = step.candidates.map((marks, i) =>
      marks ? [...marks].map(Number) : Number(step.grid[i]),
    );
    for (const position of [step, step.candidates, lists]) {
      const {
        mistakes,
        steps: [next],
      } = await library.hint(puzzle, { position });
      assert.deepEqual([mistakes, next.grid, next.candidates], [[], step.grid, step.candidates]);
    }
  }
  for (const [none, right, wrong] of [
    [[], [4], new Set([1])],
    ["", "4", "1"],
  ]) {
    const hintWith = (marks) =>
      library.hint(easy, { position: Array.from(easy, (_, i) => (i === 2 ? marks : none)) });
    const [next] = (await hintWith(right)).steps;
    assert.deepEqual([next.grid, next.candidates[2]], [easy, "4"]);
    const { mistakes, text } = await hintWith(wrong);
    assert.deepEqual(mistakes, ["r1c3"]);
    assert.doesNotMatch(text, /The 1 in/);
  }
  await assert.rejects(library.hint(easy, { position: Array(81).fill([10]) }), RangeError);
});

test("a game has moves, marks, strikes and undo", async () => {
  const game = await library.startGame(easy);
  assert.deepEqual((await library.legalCandidates(game)).slice(0, 4), ["", "", "124", "26"]);
  assert.equal(game.write("r1c1", 4), false);
  assert.ok(game.mark("r1c3", 2) && game.mark(2, 4) && game.write("r1c4", 2));
  assert.deepEqual(game.cells[2].marks, [4]);
  assert.deepEqual((await game.hint()).mistakes, ["r1c4"]);
  assert.ok(game.erase("r1c4"));
  assert.deepEqual(game.cells[2].marks, [2, 4]);
  assert.deepEqual((await game.hint()).mistakes, []);

  assert.ok(game.strike("r1c3", 4) && game.write("r1c6", 5));
  assert.deepEqual([game.cells[2].struck, game.cells[5].clashes], [[4], true]);
  assert.deepEqual((await library.startGame(JSON.stringify(game))).cells, game.cells);
  assert.ok(game.undo());
  assert.deepEqual((await game.hint()).mistakes, ["r1c3"]);
  assert.ok(game.redo() && !game.redo() && game.undo() && game.undo());
  game.autoMarks = true;
  assert.deepEqual(game.cells[3].marks, [2, 6]);
  for (const [cell, digit] of [
    ["r0c1", 1],
    [81, 1],
    [2, 10],
  ]) {
    assert.throws(() => game.write(cell, digit));
  }
});

for (const [kind, ...flags] of [
  ["classic", "-d", "hard"],
  ["6x6 killer", "--size", "6", "--variant", "killer"],
]) {
  test(`hints finish a ${kind} game`, async () => {
    const [puzzle] = generated(...flags);
    const game = await library.startGame(puzzle);
    while (!game.isFinished) assert.ok(game.apply(...(await game.hint()).steps));
    assert.equal(game.toJSON().position, (await library.solve(puzzle)).solution);
    assert.equal((await library.verify(puzzle, game)).status, "right");
  });
}
