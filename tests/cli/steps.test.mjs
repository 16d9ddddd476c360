// nonet steps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet } from "../support/nonet.mjs";
import { asLines, easy, easySolved, hard, multiple, unsolvable } from "../support/samples.mjs";

const objects = (args, options) =>
  nonet([...args, "--format", "json"], options).lines.map((line) => JSON.parse(line));
const json = (args) => objects(args)[0];
const cellOf = (name) => (name[1] - 1) * 9 + (name[3] - 1);

/** A position as a line of HoDoKu's library, where "+" marks a player's digit. */
function positionLine(givens, position, removed) {
  const cells = [...position].map((digit, cell) => (digit === givens[cell] ? digit : `+${digit}`));
  const gone = removed.map((loss) => loss[5] + loss[1] + loss[3]);
  return `:0000:x:${cells.join("")}:${gone.join(" ")}::`;
}

test("steps come simplest first, are right, and have the catalogue's ids", () => {
  const ids = objects(["steps", "--list"]).map(({ id }) => id);
  const answer = json(["steps", easy]);
  assert.deepEqual(Object.keys(answer), ["puzzle", "status", "steps"]);
  const ratings = answer.steps.map(({ rating }) => rating);
  assert.deepEqual(
    ratings,
    [...ratings].sort((a, b) => a - b),
  );
  assert.ok(new Set(answer.steps.map(({ id }) => id)).size > 10);
  for (const { id, placements, eliminations } of answer.steps) {
    assert.ok(ids.includes(id));
    for (const { cell, digit } of placements) assert.equal(easySolved[cellOf(cell)], `${digit}`);
    for (const { cell, digit } of eliminations)
      assert.notEqual(easySolved[cellOf(cell)], `${digit}`);
  }
});

test("--technique and --most choose among them", () => {
  const all = json(["steps", easy]).steps;
  const wanted = all.filter(({ id }) => id === "pointing" || id === "naked-single");
  assert.deepEqual(json(["steps", "--technique", "pointing,naked-single", easy]).steps, wanted);
  const twice = ["--technique", "naked-single", "--technique", "Pointing"];
  assert.deepEqual(json(["steps", ...twice, easy]).steps, wanted);
  const ids = json(["steps", "--most", "1", easy]).steps.map(({ id }) => id);
  assert.deepEqual(ids.sort(), [...new Set(all.map(({ id }) => id))].sort());
  assert.match(nonet(["steps", "--technique", "bug", easy]).stdout, /^No step of that kind/);
  assert.deepEqual(
    json(["steps", "--technique", "direct-pointing", easy]).steps.map(({ id }) => id),
    ["direct-pointing"],
  );
});

test("an unknown id is named", () => {
  for (const ids of ["xwing", "x-wing,", ""]) {
    const { status, stdout, stderr } = nonet(["steps", "--technique", ids, easy]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /no technique has the id '(xwing)?'/);
  }
});

test("a position may be the input or the option", () => {
  const position = easySolved.slice(0, 30) + easy.slice(30);
  const typed = json(["steps", "--position", position, easy]);
  assert.equal(typed.steps[0].grid, position);
  const { cell, digit } = typed.steps.find((step) => step.eliminations.length).eliminations[0];
  const line = positionLine(easy, position, [`${cell}-${digit}`]);
  const carried = json(["steps", line]);
  assert.equal(carried.steps[0].grid, position);
  assert.ok(!carried.steps[0].candidates[cellOf(cell)].includes(digit));
  assert.deepEqual(json(["steps", "--position", line, easy]), carried);
});

test("a mistake, an improper puzzle and a full grid are each named", () => {
  const wrong = nonet(["steps", "--position", `531${easy.slice(3)}`, easy]);
  assert.match(wrong.stdout, /^The 1 in r1c3 is wrong\./);
  assert.equal(wrong.status, 1);
  const answers = objects(["steps"], { input: asLines([multiple, unsolvable, easySolved]) });
  assert.deepEqual(
    answers.map(({ status, steps }) => [status, steps.length]),
    [
      ["multiple", 0],
      ["unsolvable", 0],
      ["unique", 0],
    ],
  );
  assert.equal(nonet(["steps", easySolved]).stdout, "The puzzle is solved.\n\n");
});

test("the output is the same on any number of threads", () => {
  const input = asLines([easy, hard, easy, hard]);
  const [one, four] = ["1", "4"].map((n) => nonet(["steps", "-j", n], { input }).stdout);
  assert.match(one, /^ 1\. Hidden single/);
  assert.equal(one, four);
});

test("every case of HoDoKu's library that is a pattern is found", needsCollections, () => {
  const chains = objects(["steps", "--list"]).filter(({ family }) => family === "chain");
  const rows = readFileSync(join(collections, "teaching/positions.tsv"), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("\t"))
    .filter(([id]) => !chains.some((chain) => chain.id === id));
  assert.ok(rows.length > 700);
  for (const id of new Set(rows.map(([id]) => id))) {
    const cases = rows.filter((row) => row[0] === id);
    const input = asLines(
      cases.map(([, givens, position, gone]) =>
        positionLine(givens, position, gone.match(/\S+/g) ?? []),
      ),
    );
    const answers = objects(["steps", "--technique", id], { input });
    for (const [i, row] of cases.entries()) {
      const found = answers[i].steps.flatMap(({ placements, eliminations }) => [
        ...placements.map(({ cell, digit }) => `${cell}=${digit}`),
        ...eliminations.map(({ cell, digit }) => `${cell}-${digit}`),
      ]);
      for (const result of row[4].split(" ")) assert.ok(found.includes(result), row.join(" "));
    }
  }
});
