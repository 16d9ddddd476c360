// Ratings against Sudoku Explainer's, on puzzles of our own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, root } from "../support/nonet.mjs";

test("ER, EP and ED equal Sudoku Explainer's all along the ladder", () => {
  const path = join(root, "tests/fixtures/ratings.txt");
  const expected = readFileSync(path, "utf8").match(/^[.\d]{81} .*/gm);
  assert.ok(expected.length > 300);
  const found = nonet(["rate", path]).lines.map((line) => line.split("\t", 2).join(" "));
  assert.deepEqual(found, expected);
});
