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
