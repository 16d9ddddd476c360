// bench/pictures.py, and the collection of real pictures when it is there.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet, root, run, scratch } from "../support/nonet.mjs";
import { easy, easySolved } from "../support/samples.mjs";

/** For each folder: pictures, right, refused, wrong in silence, and so on. */
function judge(folder) {
  const { stdout } = run(join(root, "bench/pictures.py"), [folder], {
    timeout: 300_000,
  });
  const rows = [...stdout.matchAll(/^(\S+) +(\d[\d ]+)$/gm)];
  return Object.fromEntries(rows.map(([, name, counts]) => [name, counts.split(/ +/).map(Number)]));
}

test("the judge tells right from wrong", () => {
  const cwd = scratch();
  nonet(["print", easy, "--dpi", "60", "-o", "a.png"], { cwd });
  const labels = [easy, easySolved, `${easy} ${easySolved}`, "cut-off"];
  writeFileSync(join(cwd, "labels.txt"), labels.map((label) => `a.png ${label}\n`).join(""));
  assert.deepEqual(judge(cwd), { ".": [4, 2, 0, 2, 1, 1, 0, 0] });
});

test("real pictures are read, and none wrongly in silence", needsCollections, () => {
  const { newspapers, screens, pen } = judge(join(collections, "pictures"));
  assert.ok(newspapers[1] >= 0.98 * newspapers[0] && screens[1] >= screens[0] - 1);
  assert.deepEqual([newspapers[3], screens[3], pen[3]], [0, 0, 0]);
});
