import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { kernels, nonet, sanitized, scratch } from "../support/nonet.mjs";

const generate = (line, options) => nonet(["generate", ...line.split(" ")], options);
const rate = (puzzles) => nonet(["rate"], { input: puzzles }).lines.map((line) => line.split("\t"));

test("nonet rate puts each puzzle in the level or the range asked for", () => {
  for (const level of ["easy", "medium", "hard", "expert", "extreme"]) {
    const levels = rate(generate(`-n 8 --difficulty ${level} --seed 1`).stdout).map(
      (row) => row[2],
    );
    assert.deepEqual(levels, Array(8).fill(level));
  }
  for (const [range, pattern] of [
    ["2.6-3", /^(2\.[6-9]|3\.0)\//],
    ["7.1", /^7\.1\//],
    ["1.0", /^1\.0\//],
  ]) {
    const rows = rate(generate(`-n 5 --rating ${range} --seed 2`).stdout);
    assert.equal(rows.filter((row) => pattern.test(row[1])).length, 5);
  }
});

test("a run split with --start equals the whole, on any kernel and threads", () => {
  const options = "--difficulty medium --seed 3";
  const whole = generate(`${options} -n 300 -j1`).stdout;
  for (const kernel of kernels()) {
    const env = { NONET_KERNEL: kernel };
    const parts = ["-n 1", "--start 1 -n 42 -j2", "--start 43 -n 257 -j5"];
    assert.equal(
      parts.map((part) => generate(`${options} ${part}`, { env }).stdout).join(""),
      whole,
    );
  }
});

test("100,000 puzzles hold no repeat, nor do their solutions", { skip: sanitized() }, () => {
  const { lines, stdout } = generate("-n 100000 --seed 4");
  const solved = nonet(["solve"], { input: stdout });
  assert.equal(solved.status, 0);
  assert.deepEqual([new Set(lines).size, new Set(solved.lines).size], [100_000, 100_000]);
});

test("with no seed it draws one, and reports it", () => {
  const [first, second] = [generate("-n 2"), generate("-n 2")];
  const [, seed] = first.stderr.match(/^nonet: seed (\d+)\n$/);
  assert.notEqual(first.stdout, second.stdout);
  assert.equal(generate(`-n 2 --seed ${seed}`).stdout, first.stdout);
});

test("every format reads back", () => {
  const { stdout } = generate("-n 40 --seed 5");
  for (const format of ["grid", "csv", "sheet", "json"]) {
    const input = generate(`-n 40 --seed 5 --format ${format}`).stdout;
    assert.equal(nonet(["convert"], { input }).stdout, stdout, format);
  }
});

test("a request that is too rare ends with a message, and keeps what was found", () => {
  const cwd = scratch();
  const options = "--difficulty medium --seed 6 -n 100";
  const { stderr, status } = generate(`${options} --effort 8 -j3 -o found.txt`, { cwd });
  const [, found] = stderr.match(
    /^nonet: gave up after ([1-9]\d?) of 100 puzzles: none of 8 .*\n$/,
  );
  assert.equal(status, 2);
  const kept = readFileSync(join(cwd, "found.txt"), "utf8");
  assert.equal(kept, generate(options).stdout.slice(0, 82 * found));
});

test("one that cannot be met ends too, however many were asked for", () => {
  const cwd = scratch();
  const { stderr, status } = generate("--rating 1.3-1.4 -n 1000000 --effort 300 --seed 1 -o x", {
    cwd,
  });
  assert.match(stderr, /gave up after 0 of 1000000/);
  assert.deepEqual([status, readdirSync(cwd)], [2, []]);
});

test("a list of levels gives N of each, with no solution twice", () => {
  const options = "-n 100 --seed 1 --start 3";
  const { stdout } = generate(`${options} --difficulty hard,EASY,medium -j3`);
  const each = ["hard", "easy", "medium"].map((level) => generate(`${options} -d ${level} -j1`));
  assert.equal(stdout, each.map((one) => one.stdout).join(""));
  assert.equal(new Set(nonet(["solve"], { input: stdout }).lines).size, 300);
});

test("one seed's levels share no solution, unless recipe 1 is asked for", () => {
  const solutions = (more) => {
    const input = ["easy", "medium"].map((d) => generate(`-n 100 --seed 42 -d ${d}${more}`).stdout);
    return new Set(nonet(["solve"], { input: input.join("") }).lines).size;
  };
  assert.equal(solutions(""), 200);
  assert.ok(solutions(" --recipe 1") < 200);
  assert.match(generate("--seed 1 --recipe 1 -f csv").stdout, /^puzzle,seed,number\n.{81},1,0\n$/);
});

test("CSV and JSON name the recipe and the level from recipe 2 on", () => {
  const options = "--seed 1 -d easy,hard --format";
  assert.match(
    generate(`${options} csv`).stdout,
    /^puzzle,seed,number,recipe,level\n.{81},1,0,2,easy\n.{81},1,0,2,hard\n$/,
  );
  const { puzzle, ...rest } = JSON.parse(generate(`${options} json`).lines[1]);
  assert.deepEqual(rest, { seed: "1", number: 0, recipe: 2, level: "hard" });
  assert.equal(rate(puzzle)[0][2], "hard");
  assert.equal(JSON.parse(generate("--seed 1 --givens 30 -f json").stdout).level, null);
});

const drawing = "xx..x...x.x.x...x...x..xx..x..x..x...x..x..x...x..x..x..xx..x...x...x.x.x...x..xx";

test("the givens lie on the pattern, however it is written", () => {
  const { lines, stdout } = generate(`--seed 1 -n 4 --pattern ${drawing}`);
  assert.deepEqual(
    lines.map((line) => line.replace(/\d/g, "x")),
    Array(4).fill(drawing),
  );
  assert.equal(nonet(["solve"], { input: stdout }).status, 0);

  const cwd = scratch();
  const rows = drawing.match(/.{9}/g);
  const ruled = nonet(["convert", "--format", "grid", lines[0]]).stdout;
  for (const text of [
    lines[1],
    ruled,
    ruled.replace(/\d/g, "X"),
    drawing.replaceAll("x", "1").replaceAll(".", "0"),
    `\uFEFF${rows.join("\r\n").replaceAll("x", "#").replaceAll(".", "-")}`,
    rows.map((row) => [...row].join(",").replaceAll(".", "")).join("\n"),
  ]) {
    writeFileSync(join(cwd, "pattern"), text);
    assert.equal(generate("--seed 1 -n 4 --pattern pattern", { cwd }).stdout, stdout, text);
  }
});

test("requests that contradict themselves are refused with the cause", () => {
  for (const [line, message] of [
    ["-d easy,,hard", /--difficulty takes/],
    ["-d easy,fiendish", /not 'fiendish'/],
    ["-d easy,easy", /easy twice/],
    ["-d easy,hard --recipe 1", /recipe 1 takes one level/],
    ["--givens 30 --recipe 1", /recipe 1 takes no/],
    ["--givens 16", /fewer than 17/],
    ["--givens 30-20", /runs upwards/],
    ["--givens 20..22", /--givens takes/],
    ["--givens 22 --symmetry quarter", /multiple of 4/],
    ["--technique guess", /x-wing/],
    [`--pattern ${drawing.slice(1)}`, /--pattern takes/],
    [`--pattern ${drawing} --givens 30`, /already fixes/],
    [`--pattern ${".".repeat(18)}${drawing.slice(18)}`, /two rows of one band/],
  ]) {
    const { status, stdout, stderr } = generate(line);
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, message);
  }
});
