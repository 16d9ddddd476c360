// The programs in examples/.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build, nonet, root, run, scratch } from "../support/nonet.mjs";
import { asLines, easy, easySolved, multiple, unsolvable } from "../support/samples.mjs";
import { codeBlocks, must } from "../support/shell.mjs";

const example = (name) => join(build, "parts/examples", name);

test("ask.c", () => {
  const { stdout } = nonet(["count", "--limit", "5", "--format", "json", multiple]);
  assert.equal(must(example("ask"), [multiple, "count", "limit", "5"]).stdout, stdout);
  assert.equal(run(example("ask"), [multiple, "solve"]).status, 1);
  for (const [args, cause] of [
    [[easy.slice(1), "solve"], /80 cells/],
    [[easy, "guess"], /guess/],
    [[easy, "count", "limit", "few"], /limit/],
    [[easy, "count", "limit"], /usage/],
  ]) {
    const { status, stderr } = run(example("ask"), args);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("the program in library.md", () => {
  const [{ code }] = codeBlocks("docs/library.md");
  const program = join(scratch(), "program");
  const linking = ["-xnone", join(build, "libnonet.a"), "-o", program];
  must("cc", ["-Wall", "-Werror", `-I${root}/include`, "-xc", "-", ...linking], { input: code });
  assert.deepEqual(must(program, []).lines, code.match(/(?<=\/\* prints ).*(?= \*\/)/g));
});

test("solve.c", () => {
  assert.equal(must(example("solve"), [easy]).stdout.replace(/\D/g, ""), easySolved);
  const improper = run(example("solve"), [multiple]);
  assert.deepEqual([improper.status, improper.lines], [1, ["multiple"]]);
  const short = run(example("solve"), [easy.slice(1)]);
  assert.deepEqual([short.status, short.stderr], [2, "80 cells, not 81\n"]);
});

test("hint.c", () => {
  const { lines } = must(example("hint"), []);
  assert.equal(lines[0], "Mistake in r1c3");
  assert.match(lines[1], /^Hidden single.*r\dc\d/);
});

// More than the C example's batch holds.
const some = nonet(["generate", "-n", "50", "--seed", "1"]).lines;
const proper = asLines(some).repeat(100);
const answers = [...nonet(["solve"], { input: proper }).lines, "multiple", "unsolvable"];
const input = proper + asLines([multiple, unsolvable]);

test("batch.c", () => {
  assert.equal(answers.length, 5002);
  assert.deepEqual(must(example("batch"), [], { input }).lines, answers);
});

test("batch.py", () => {
  const args = [join(root, "examples/batch.py"), join(build, "libnonet.so")];
  assert.deepEqual(must("python3", args, { input }).lines, answers);
});
