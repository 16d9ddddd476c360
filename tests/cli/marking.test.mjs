// What `verify` says of a model's raw replies.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet } from "../support/nonet.mjs";

const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const [solution] = nonet(["solve", puzzle]).lines;
const slipped = solution.replace("4", "2");
const rows = (line) => line.match(/.{9}/g).map((row) => [...row].map(Number));
const mark = (record, ...options) => {
  const input = JSON.stringify({ puzzle, ...record });
  return nonet(["verify", "--format", "json", ...options], { input }).lines.map((line) => {
    const { status, flaw, field, cells_right, cells_open } = JSON.parse(line);
    return [status, flaw, field, cells_right, cells_open];
  });
};

test("a reply gets its verdict, its field and its score, whatever key is beside it", () => {
  for (const [response, status, flaw, right] of [
    [
      `Perhaps ${slipped}.\nNo: <answer>\n${rows(solution).join("\n")}\n</answer>`,
      "right",
      null,
      51,
    ],
    [rows(solution), "right", null, 51],
    [{ grid: rows(slipped) }, "wrong", "clash", 50],
    [puzzle, "wrong", "empty", 0],
    [solution.slice(1), "wrong", "length", 0],
    ...[null, "", [], {}, "I give up."].map((reply) => [reply, "wrong", "missing", 0]),
  ]) {
    for (const key of [{}, { solution }, { answer: slipped }]) {
      assert.deepEqual(mark({ ...key, response }), [[status, flaw, "response", right, 51]]);
    }
  }
});

test("--answer names the field", () => {
  const record = { solution, mine: slipped };
  assert.deepEqual(mark(record, "--answer", "mine"), [["wrong", "clash", "mine", 50, 51]]);
  assert.deepEqual(mark(record, "--answer", "solution"), [["right", null, "solution", 51, 51]]);
});

test("only a proper puzzle has a score", () => {
  const record = { puzzle: ".".repeat(27) + puzzle.slice(27), prediction: solution };
  assert.deepEqual(mark(record), [["right", null, "prediction", null, null]]);
});

test("the files of reported faults", needsCollections, () => {
  for (const [name, verdicts] of Object.entries({
    "model-answer.json": "right wrong wrong",
    "null-reply.jsonl": "right wrong",
    "no-grid.jsonl": "wrong wrong wrong",
    "last-grid.jsonl": "right wrong right",
    "trailing-comma.csv": "wrong wrong wrong",
    "fullwidth.csv": "wrong wrong",
    "two-answers.txt": "wrong",
  })) {
    const { lines } = nonet(["verify", join(collections, "faults/inputs", `verify-${name}`)]);
    assert.equal(lines.map((line) => line.split("\t")[0]).join(" "), verdicts, name);
  }
});
