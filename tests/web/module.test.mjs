// The bridge in bindings/js, away from any page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import { library, printed } from "./library.mjs";
import {
  CLASSIC,
  changed,
  EMPTY,
  INKALA,
  MARATHON,
  NEEDS_CHAIN,
  SOLUTION,
  TWO_WAYS,
} from "./puzzles.mjs";

const { ask, askAll, InputError, Request } = library;
const CLASHING = changed(CLASSIC, { r1c3: 5 });
const everyLine = (...args) => nonet([...args, "-f", "json"]).lines.map((line) => JSON.parse(line));

test("answers are the command's", () => {
  for (const line of [CLASSIC, NEEDS_CHAIN, TWO_WAYS, CLASHING]) {
    for (const verb of "solve count check rate hint steps canon minimize describe".split(" ")) {
      assert.deepEqual(ask(verb, {}, line), printed([verb, line]), `${verb} ${line}`);
    }
  }
  assert.deepEqual(
    ask("explain", { teach: true }, NEEDS_CHAIN),
    printed(["explain", "--teach", NEEDS_CHAIN]),
  );
  assert.deepEqual(
    ask("steps", { technique: ["pointing", "naked-pair"], most: 2 }, CLASSIC),
    printed(["steps", "--technique", "pointing,naked-pair", "--most", "2", CLASSIC]),
  );
  assert.deepEqual(library.techniques(), everyLine("steps", "--list"));
});

test("a listener hears the command's puzzles", () => {
  const pattern =
    "xx..x...x.x.x...x...x..xx..x..x..x...x..x..x...x..x..x..xx..x...x...x.x.x...x..xx";
  for (const [options, line] of [
    [{ number: 1100, start: 5, difficulty: "easy" }, "-n 1100 --start 5 -d easy"],
    [{ number: 2, difficulty: ["hard", "easy"] }, "-n 2 -d hard,easy"],
    [{ rating: "2.6-7.1", recipe: 1, minimal: true }, "--rating 2.6-7.1 --recipe 1 --minimal"],
    [{ givens: "20-22", symmetry: "mirror" }, "--givens 20-22 --symmetry mirror"],
    [{ pattern }, `--pattern ${pattern}`],
    [{ technique: "skyscraper" }, "--technique skyscraper"],
  ]) {
    const expected = everyLine("generate", "--seed", "4", ...line.split(" "));
    assert.deepEqual(askAll("generate", { seed: 4n, ...options }), expected, line);
  }
});

test("a listener may end the work, or throw", () => {
  let heard = 0;
  ask("solutions", {}, EMPTY, { listener: () => ++heard < 3 });
  assert.equal(heard, 3);
  const listener = () => assert.fail("from the listener");
  assert.throws(() => ask("solutions", {}, EMPTY, { listener }), /from the listener/);
  assert.equal(ask("solve", {}, CLASSIC).solution, SOLUTION);
});

test("the geometry's units and peers agree with the names of cells", () => {
  const { size, box, cells, units, peers } = ask("geometry", {}, EMPTY);
  assert.deepEqual([size, box, cells[33], units.length], [9, [3, 3], "r4c7", 27]);
  assert.deepEqual(units[23], {
    name: "box 6",
    kind: "box",
    cells: [33, 34, 35, 42, 43, 44, 51, 52, 53],
  });
  for (const cell of cells.keys()) {
    const sharing = units.flatMap((unit) => (unit.cells.includes(cell) ? unit.cells : []));
    assert.deepEqual(
      peers[cell],
      [...cells.keys()].filter((other) => other !== cell && sharing.includes(other)),
    );
  }
});

test("practice opens where the basics stall and the technique applies", () => {
  const puzzle =
    "8.....1..5...1..7..31...2.8.....23.44.......7...5......1..8.7...79...4.3....64...";
  const options = { technique: "skyscraper" };
  const { need, position, eliminated } = ask("practice", options, puzzle);
  assert.equal(need, "enough");
  const ids = ask("steps", { most: 1 }, { puzzle, position, eliminated }).steps.map(({ id }) => id);
  assert.ok(ids.includes("skyscraper") && !ids.includes("pointing"));
  assert.equal(ask("practice", options, CLASSIC).need, "none");
  assert.equal(ask("practice", options, TWO_WAYS).status, "multiple");
});

test("a step is the explanation's, in whatever order it is asked for", () => {
  const steps = [...ask("explain", {}, NEEDS_CHAIN).steps, null];
  const request = new Request().start("step");
  for (const number of [...steps.keys(), 30, 30, 2]) {
    ask("hint", {}, CLASSIC);
    const { status, step } = request.set({ number }).ask(NEEDS_CHAIN);
    assert.deepEqual([status, step], ["unique", steps[number]]);
  }
  assert.deepEqual(request.ask(CLASSIC).step, ask("explain", {}, CLASSIC).steps[2]);
  assert.equal(request.ask(TWO_WAYS).status, "multiple");
});

test("a scene has the event that the command prints", () => {
  const printedEvents = nonet(["watch", "--format", "json", CLASSIC]).lines.slice(0, 200);
  const request = new Request().start("scene", { method: "backtrack" });
  assert.throws(() => request.ask(CLASHING), /clash/);
  for (let events = printedEvents.length; events > 0; events--) {
    const { event, cell, digit, clash } = request.set({ events }).ask(CLASSIC);
    assert.equal(JSON.stringify({ event, cell, digit, clash }), printedEvents[events - 1]);
  }
  const scene = request.set({ events: 2n ** 60n }).ask(MARATHON, { timeout: 5 });
  assert.deepEqual([scene.puzzle, scene.finished], [MARATHON, false]);
});

test("long calls end at their timeout, or their limit", () => {
  const waiting = { timeout: 0 };
  assert.equal(ask("count", { limit: 0 }, EMPTY, waiting).status, "timeout");
  assert.equal(ask("generate", { givens: 17, seed: 1 }, undefined, waiting).status, "timeout");
  assert.equal(ask("generate", { givens: 17, seed: 1, effort: 5 }).status, "stuck");
  for (const verb of ["rate", "hint", "explain"]) {
    assert.equal(ask(verb, {}, INKALA, waiting).status, "timeout", verb);
  }
  assert.equal(ask("rate", {}, CLASSIC).status, "unique");
});

test("bytes are read across chunks, and a record that is cut short can be left out", () => {
  const bytes = Buffer.from(`${CLASSIC}\n`.repeat(900) + CLASSIC.slice(1));
  const records = [...library.read(bytes)];
  assert.equal(records.filter((record) => record.puzzle === CLASSIC).length, 900);
  assert.deepEqual([records[900].line, records[900].status], [901, "invalid"]);
  assert.equal([...library.read(bytes, { partial: true })].length, 900);
});

test("what cannot be asked throws, and spoils no later call", () => {
  for (const [verb, options, cause] of [
    ["guess", {}, /guess/],
    ["solve", { colour: "red" }, /colour/],
    ["check", { limit: 1 }, /limit/],
    ["count", { limit: "5\0 or so" }, /limit/],
    ["steps", { technique: "guess" }, /guess/],
    ["practice", { technique: "nishio" }, /nishio/],
    ["generate", { seed: -1 }, /seed/],
    ["game", { move: "jump" }, /move/],
    ["game", { hidden: "12,x" }, /hidden/],
  ]) {
    assert.throws(() => ask(verb, options, CLASSIC), cause, verb);
  }
  assert.throws(() => ask("solve", {}, CLASSIC, { timeout: Number.NaN }), RangeError);
  for (const puzzle of ["", CLASSIC.slice(1), `${CLASSIC}\n${CLASSIC}`]) {
    assert.throws(() => ask("solve", {}, puzzle), InputError);
  }
  for (const cell of ["r1c1", "r10c1", undefined]) {
    assert.throws(() => ask("game", { move: "write", cell, digit: 4 }, CLASSIC), InputError);
  }
  assert.equal(ask("solve", {}, CLASSIC).solution, SOLUTION);
});
