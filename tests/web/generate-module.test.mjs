// The module makes the command's puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import { library } from "./library.mjs";

const { generateMany } = library;
const pattern = "xx..x...x.x.x...x...x..xx..x..x..x...x..x..x...x..x..x..xx..x...x...x.x.x...x..xx";

test("every option gives the command's puzzles", () => {
  for (const [options, line] of [
    [{ n: 1100, start: 5, difficulty: "easy" }, "-n 1100 --start 5 -d easy"],
    [{ n: 2, difficulty: ["hard", "easy"] }, "-n 2 -d hard,easy"],
    [{ rating: [2.6, 7.1], recipe: 2, minimal: true }, "--rating 2.6-7.1 --recipe 2 --minimal"],
    [{ givens: [20, 22], symmetry: "mirror" }, "--givens 20-22 --symmetry mirror"],
    [{ pattern }, `--pattern ${pattern}`],
    [{ technique: "skyscraper" }, "--technique skyscraper"],
  ]) {
    const { lines } = nonet(["generate", "--seed", "4", "-f", "json", ...line.split(" ")]);
    const puzzles = lines.map((one) => JSON.parse(one));
    assert.deepEqual(generateMany({ seed: 4, ...options }), { status: "unique", puzzles }, line);
  }
});

test("a limit is reported, and a request that makes no sense throws its cause", () => {
  assert.equal(generateMany({ seed: 1, givens: 17, timeout: 5 }).status, "timeout");
  assert.equal(generateMany({ seed: 1, givens: 17, effort: 5 }).status, "stuck");
  for (const [options, cause] of [
    [{ givens: 16 }, /fewer than 17/],
    [{ givens: 20.5 }, /givens is out of range/],
    [{ pattern: "x." }, /a pattern is/],
    [{ technique: "guess" }, /no technique/],
    [{ difficulty: ["easy", "easy"] }, /none twice/],
    [{ n: -1 }, /n is out of range/],
  ]) {
    assert.throws(() => generateMany({ seed: 1, ...options }), cause);
  }
});
