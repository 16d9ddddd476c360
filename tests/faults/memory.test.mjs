// Runs each command with its first allocation failing, then its second, and so on to success.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, root, scratch } from "../support/nonet.mjs";
import { asLines, easy, multiple, unsolvable } from "../support/samples.mjs";
import { must } from "../support/shell.mjs";

const preload = join(scratch(), "failing_malloc.so");
must("cc", ["-shared", "-fPIC", "-o", preload, join(root, "tests/faults/failing_malloc.c")]);

const mixed = asLines([easy, multiple, unsolvable, easy.slice(1)]);
const runs = [
  [["solve"], mixed],
  [["solve", "-j2"], asLines(Array(3000).fill(easy))],
  [["solve", "--all", "--format", "json"], mixed],
  [["count"], mixed],
  [["check"], mixed],
  [["convert", "--format", "csv"], mixed],
  [["rate"], mixed],
  [["dedupe", "--against", multiple], mixed],
  [["describe", "--keep", "--format", "csv"], `id,puzzle\n1,${easy}\n`],
  [["hint"], easy],
  [["explain"], easy],
  [["watch", "--summary"], easy],
  [["generate", "--difficulty", "extreme", "--seed", "1"], ""],
];

for (const [args, input] of runs) {
  test(`${args.join(" ")} either gives its whole answer or says that memory ran out`, () => {
    const folder = scratch();
    const output = join(folder, "out.txt");
    const whole = nonet(args, { input });
    for (let allowed = 0; ; allowed++) {
      const env = { LD_PRELOAD: preload, ALLOCATIONS: `${allowed}` };
      const { status, stderr } = nonet([...args, "-o", output], { input, env });
      if (!/memory/.test(stderr)) {
        assert.deepEqual([status, stderr], [whole.status, whole.stderr]);
        assert.ok(readFileSync(output, "utf8") === whole.stdout);
        assert.notEqual(allowed, 0);
        return;
      }
      assert.equal(status, 2, `with ${allowed} allocations: ${stderr}`);
      assert.deepEqual(readdirSync(folder), []);
    }
  });
}
