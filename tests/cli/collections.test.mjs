// The public benchmark sets, when they are at hand, against the answers listed with them.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, kernels, needsCollections, nonet, sanitized } from "../support/nonet.mjs";

const options = { skip: needsCollections.skip || (sanitized() && "too slow under a sanitizer") };
const path = (name) => join(collections, "puzzles", name);
const read = (name) => readFileSync(path(name), "utf8");

/** The files and their hashes in one section of the sets' README. */
function hashesUnder(heading) {
  const section = read("README.md")
    .split(/^#+ /m)
    .find((text) => text.startsWith(heading));
  const listed = [...section.matchAll(/^\| `(.*?)` .*`([0-9a-f]{64})`/gm)];
  assert.notEqual(listed.length, 0);
  return listed;
}

for (const kernel of kernels()) {
  for (const threads of ["1", "3"]) {
    const run = (...args) => nonet([...args, "-j", threads], { env: { NONET_KERNEL: kernel } });
    const how = `${kernel}, ${threads} threads`;

    test(`solutions have the listed hashes (${how})`, options, () => {
      for (const [, name, hash] of hashesUnder("Puzzle sets")) {
        const { stdout, status } = run("solve", path(name));
        assert.equal(createHash("sha256").update(stdout).digest("hex"), hash, name);
        assert.equal(status, 0);
      }
    });

    test(`counts are the listed ones (${how})`, options, () => {
      const [, total] = read("README.md").match(/multiple-serg.* ([\d,]+) in all/);
      const counts = run("count", path("multiple-serg.txt")).lines;
      assert.equal(
        counts.reduce((sum, count) => sum + Number(count), 0),
        Number(total.replaceAll(",", "")),
      );
      for (const name of ["sparse-traps.txt", "reported.txt"]) {
        const expected = [...read(name).matchAll(/^[.\d]{81}\s+(\d+)(\+?)/gm)];
        const found = run("count", path(name)).lines;
        assert.equal(found.length, expected.length);
        expected.forEach(([line, count, orMore], i) => {
          const enough = orMore && Number.parseInt(found[i], 10) >= Math.min(count, 100_000);
          assert.ok(enough || found[i] === count, `${line} counted ${found[i]}`);
        });
      }
    });
  }
}

test("canonical forms have the listed hashes, however the puzzles are shuffled", options, () => {
  for (const [row, name, hash] of hashesUnder("Canonical forms")) {
    const input = nonet(["shuffle", "--seed", "1", path(name)]).stdout;
    const { stdout } = nonet(["canon"], { input });
    assert.equal(createHash("sha256").update(stdout).digest("hex"), hash, name);
    const distinct = Number(row.split("|")[2].replace(",", ""));
    assert.equal(nonet(["dedupe", path(name), "-"], { input }).lines.length, distinct, name);
  }
});

test("puzzles made only of pencil marks have the listed solutions", options, () => {
  const folder = join(collections, "inputs");
  const names = readdirSync(folder).filter((name) => name.endsWith(".solutions"));
  assert.notEqual(names.length, 0);
  for (const name of names) {
    const { stdout } = nonet(["solve", join(folder, name.replace(".solutions", ""))]);
    assert.equal(stdout, readFileSync(join(folder, name), "utf8"), name);
  }
});
