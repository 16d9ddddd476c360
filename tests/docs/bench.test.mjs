// The benchmark must notice a peer that disagrees. Its times are not tested.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { program, root, run, scratch } from "../support/nonet.mjs";
import { asLines, easy, easySolved, hard } from "../support/samples.mjs";

const file = join(scratch(), "two.txt");
writeFileSync(file, asLines([easy, hard]));
const compare = (...args) => run(join(root, "bench/compare.py"), ["--runs", "1", ...args, file]);

test("agrees with a peer that is right, in each task", () => {
  for (const task of ["solve", "count", "rate"]) {
    const { lines, status } = compare("--task", task, "--peer", `${program} ${task} {} -o {out}`);
    assert.match(lines[2], /^\| two \| 2 \| nonet \|.* agree \|$/);
    assert.equal(status, 0);
  }
});

test("counts wrong answers and missing ones", () => {
  for (const answers of [[easySolved, easySolved], [easySolved]]) {
    const { lines, status } = compare("--peer", `echo ${answers.join(" ")}`);
    assert.match(lines[2], / 1 differ \|$/);
    assert.equal(status, 1);
  }
});

test("takes other sizes as JSON lines, and a peer's own time", () => {
  const small = join(scratch(), "small.jsonl");
  const puzzle = { size: 4, box: [2, 2], puzzle: "12343412214343..", rules: [] };
  writeFileSync(small, `${JSON.stringify(puzzle)}\n`);
  const peer = "printf '1234341221434321\\nseconds 2.5\\n'";
  const { lines, status } = run(join(root, "bench/compare.py"), ["--peer", peer, small]);
  assert.match(lines[2], /^\| small \| 1 \| printf \| [\d.]+ \| 2500000.000 \|.* agree \|$/);
  assert.equal(status, 0);
});
