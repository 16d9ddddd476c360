import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import {
  asLines,
  clashing,
  easy,
  easySolved,
  multiple,
  solves,
  unsolvable,
} from "../support/samples.mjs";

const empty = ".".repeat(81);

test("takes a puzzle as an argument, on standard input, or as '-'", () => {
  for (const [args, input] of [
    [[easy]],
    [[], easy],
    [["-"], easy],
    [[easy.replaceAll(".", "-")]],
  ]) {
    const { stdout, stderr, status } = nonet(["solve", ...args], { input });
    assert.deepEqual([stdout, stderr, status], [`${easySolved}\n`, "", 0]);
  }
});

test("says when there are several solutions or none", () => {
  const { lines, stderr, status } = nonet(["solve", multiple, unsolvable]);
  const [solution, remark] = lines[0].split("\t");
  assert.ok(solves(multiple, solution));
  assert.equal(remark, "multiple");
  assert.deepEqual([lines[1], stderr, status], [`${unsolvable}\tunsolvable`, "", 1]);
});

test("names both cells of a clash, and their unit", () => {
  const { lines, stderr, status } = nonet(["solve"], { input: asLines([easy, clashing]) });
  assert.deepEqual(lines, [easySolved, `${clashing}\tunsolvable`]);
  assert.equal(stderr, "nonet: <stdin>:2: r1c1 and r1c3 both hold 5 in row 1\n");
  assert.equal(status, 1);
});

test("a bad record keeps its line, and outranks an improper puzzle", () => {
  const { lines, stderr, status } = nonet(["solve"], {
    input: asLines([unsolvable, easy.slice(1), easy]),
  });
  assert.deepEqual(lines, [`${unsolvable}\tunsolvable`, "-\tinvalid", easySolved]);
  assert.match(stderr, /^nonet: <stdin>:2: .*80/);
  assert.equal(status, 2);
});

test("says twenty messages, and counts the rest", () => {
  const { lines, stderr } = nonet(["solve"], { input: asLines(Array(3000).fill(clashing)) });
  const messages = stderr.trimEnd().split("\n");
  assert.equal(lines.length, 3000);
  assert.equal(messages.length, 21);
  assert.match(messages[19], /^nonet: <stdin>:20: /);
  assert.match(messages[20], /\b2980\b/);
});

test("--all lists every solution once", () => {
  const puzzle = `${easy.slice(0, 63)}${empty.slice(63)}`;
  const { lines, stderr, status } = nonet(["solve", "--all", "--limit", "0", puzzle]);
  assert.equal(new Set(lines).size, Number(nonet(["count", puzzle]).stdout));
  assert.equal(new Set(lines).size, lines.length);
  assert.ok(lines.length > 2 && lines.every((line) => solves(puzzle, line)));
  assert.deepEqual([stderr, status], ["", 1]);
  assert.equal(nonet(["solve", "--all", easy]).stdout, `${easySolved}\n`);
});

test("--all says when it stops at its limit", () => {
  const { lines, stderr } = nonet(["solve", "--all", empty]);
  assert.equal(lines.length, 1000);
  assert.match(stderr, /limit of 1000/);
  assert.equal(nonet(["solve", "--all", "--limit=7", empty]).lines.length, 7);
});

test("count gives the number, or the limit with a plus, and minds no improper puzzle", () => {
  const { lines, status } = nonet(["count", easy, unsolvable, clashing, empty]);
  assert.deepEqual([lines, status], [["1", "0", "0", "100000+"], 0]);
  assert.deepEqual(nonet(["count", "--limit", "2", easy, multiple]).lines, ["1", "2+"]);
  assert.deepEqual(nonet(["count", "--limit", "1", easy]).lines, ["1+"]);
  assert.match(nonet(["count", "--limit", "0", multiple]).stdout, /^\d+\n$/);
});

test("every command has help with examples", () => {
  const names = [...nonet(["--help"]).stdout.matchAll(/^ {2}([a-z]+) {2,}/gm)].map(([, n]) => n);
  assert.ok(names.length >= 11);
  for (const name of names) {
    const { stdout, status } = nonet([name, "--help"]);
    assert.match(stdout, new RegExp(`^Usage: nonet ${name}.*Examples:.*nonet ${name}`, "s"));
    assert.doesNotMatch(stdout, /.{81}/, "a line is wider than a terminal");
    assert.equal(status, 0);
  }
});

test("--version names the kernel, which NONET_KERNEL forces", () => {
  const version = (name) => nonet(["--version"], { env: { NONET_KERNEL: name } });
  assert.match(version("portable").stdout, /^nonet \d+\.\d+\.\d+ \(kernel: portable\)\n$/);
  assert.match(version("abacus").stderr, /NONET_KERNEL/);
  assert.equal(version("abacus").status, 2);
});
