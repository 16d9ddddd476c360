// The recipes of docs/scaling.md on this host, with the third worker killed while it writes.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, program, run, scratch } from "../support/nonet.mjs";
import { asLines, multiple, unsolvable } from "../support/samples.mjs";
import { codeBlocks, must } from "../support/shell.mjs";

const [hosts, ...blocks] = codeBlocks("docs/scaling.md")
  .filter(({ language }) => language === "sh")
  .map(({ code }) => code);
assert.equal(hosts, "hosts=:\n");

const proper = nonet(["generate", "-n", "600", "--difficulty", "medium", "--seed", "3"]).lines;
const input = asLines([...proper.slice(0, 400), multiple, ...proper.slice(400), unsolvable]);

// The victim never runs out of work, so it is sure to be killed with its output under way.
const worker = `#!/bin/bash
echo "$PARALLEL_SEQ" >> started
if [ "$PARALLEL_SEQ" != 3 ] || ! mkdir killed 2>/dev/null; then exec '${program}' "$@"; fi
if [ "$1" = generate ]; then
    '${program}' "$@" -n 100000000 &
else
    yes '${proper[0]}' | '${program}' "$@" &
fi
until [ "$(awk '/^wchar/ { print $2 }' /proc/$!/io)" != 0 ]; do sleep 0.01; done
kill -KILL $!
wait $!
`;

test("the example's step does not divide its total, so that the last job is tried too", () => {
  const [, total, step] = blocks.join("").match(/total=(\d+) step=(\d+)/);
  assert.notEqual(total % step, 0);
});

for (const [command, result, whole] of [
  ["solve", "solutions.txt", ["solve"]],
  ["rate", "ratings.txt", ["rate"]],
  ["generate", "hard.txt", ["generate", "--difficulty", "hard", "--seed", "7", "-n", "1000"]],
]) {
  test(`${command}, resumed, equals a single run`, () => {
    const cwd = scratch();
    const read = (name) => readFileSync(join(cwd, name), "utf8");
    mkdirSync(join(cwd, "bin"));
    writeFileSync(join(cwd, "bin/nonet"), worker, { mode: 0o755 });
    writeFileSync(join(cwd, "puzzles.txt"), input);
    const options = { cwd, env: { PATH: `${cwd}/bin:${process.env.PATH}`, HOME: cwd } };
    const index = blocks.findIndex((code) => code.includes(`${command}.log`));
    const spread = hosts + blocks[index].replace(/--block \w+/, "--block 8K");

    assert.equal(run("bash", ["-ec", spread], options).status, 1, "one job fails");
    assert.ok(read("started").trim().split("\n").length >= 5);
    writeFileSync(join(cwd, "started"), "");
    must("bash", ["-ec", spread], options);
    assert.equal(read("started"), "3\n", "only that job runs again");

    const sizes = blocks[index].match(/^total=.*\n/)?.[0] ?? "";
    must("bash", ["-ec", sizes + blocks[index + 1].split("\n")[0]], options);
    assert.equal(read(result), nonet(whole, { input }).stdout);
  });
}
