// Rows, objects and elements as records: which field is the puzzle, and which is marked.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet } from "../support/nonet.mjs";
import { easy as A, asLines, hard as B, easySolved as S } from "../support/samples.mjs";

const json = JSON.stringify;
const lines = (...parts) => asLines(parts.flat());
const rowsOf = (line) => line.match(/.{9}/g);
const numbers = (line) => rowsOf(line.replaceAll(".", "0")).map((row) => [...row].map(Number));
const upTo = (count, draw) => Array.from({ length: count }, (_, i) => draw(i));
const W = S.replace("534", "536");
const BAD = "-\tinvalid";

const puzzles = {
  "ids that look like comments": [lines("id,puzzle", `#N/A,${A}`, `%1,${B}`, `//,${A}`), A, B, A],
  "a header after #": [lines("# id,puzzle", `1,${A}`, "2,"), A, BAD],
  "a first row with no puzzle": [lines("id,puzzle", "a,n/a", `b,${A}`), BAD, A],
  "a sentence that is no header": [lines("Here are two, enjoy", `${A},${B}`), A, B],
  "a second header": [lines("id,puzzle", `1,${A}`, "puzzle,id", `${B},2`), A, B],
  "a table and then lines": [lines("id,puzzle", `1,${A}`, B, json({ puzzle: A })), A, B, A],
  "R's row names": [lines('"puzzle","level"', `"1","${A}","easy"`), A],
  "a Markdown table": [lines("| n | Grid |", "|-|-|", `| 1 | \`${rowsOf(A).join(" ")}\` |`), A],
  "a column for each cell": [lines(`,${upTo(81, String)}`, `0,${[...A]}`, `1,${[...B]}`), A, B],
  "a column for each cell, and no other": [
    lines(`${upTo(81, (i) => `c${i + 1}`)}`, `${[...A]}`),
    A,
  ],
  "an empty row among wide ones": [lines(",".repeat(80), `${[...A]}`), A],
  "a data frame's schema": [json({ schema: { version: "1.4.0" }, data: [{ puzzle: A }] }), A],
  "a link and a seed": [json({ url: "https://sudokupad.app/a", seed: "7".repeat(40), x: A }), A],
  "a damaged puzzle among its like": [json({ a: A, b: B.slice(1) }), A, BAD],
  "two lists": [json({ puzzles: [A], bonus: [B] }), A, B],
  "JSON in a field": [
    lines("id,data", `1,"${json({ grid: numbers(A) }).replaceAll('"', '""')}"`),
    A,
  ],
  "a Python dict": [`game = {'puzzle': np.array(${json(numbers(A))}), 'done': False}`, A],
  "a damaged item of a list": [`[\n {"puzzle": "${A}" "id": 1},\n {"puzzle": "${B}"}\n]`, BAD, B],
  "an object cut short": [`{"puzzle": "${A}", "type": "kil`, BAD],
  "a one-hot array": [
    json(numbers(A).map((row) => row.map((d) => upTo(9, (i) => +(i + 1 === d))))),
    BAD,
  ],
  "bold cells": [lines(rowsOf(A).map((row) => [...row].join(" ").replace("8", "**8**"))), A],
  "LaTeX that starts on its first line": [
    `\\begin{sudoku}${rowsOf(A.replaceAll(".", " "))
      .map((row) => `|${[...row].join("|")}|.`)
      .join("\n")}\n\\end{sudoku}`,
    A,
  ],
};
for (const [name, [input, ...expected]] of Object.entries(puzzles)) {
  test(name, () => assert.deepEqual(nonet(["convert"], { input }).lines, expected));
}

test("a collection that is read in parts keeps its fields and its lines", () => {
  const results = upTo(9000, (id) => ({ id, puzzle: id === 8000 ? A.slice(1) : A }));
  const input = json({ run: "x", first: [{ id: -1, puzzle: B }], results }, null, 1);
  const { lines: out, stderr } = nonet(["count", "--keep"], { input });
  assert.deepEqual(
    out.map((line) => line.split("\t", 2).join()),
    upTo(9001, (i) => `x,${i - 1}`),
  );
  const line = input.split("\n").findIndex((text) => text.includes(`"${A.slice(1)}"`)) + 1;
  assert.match(stderr, RegExp(`:${line}: 80 cells`));
});

test("one long record is never cut up", () => {
  const input = json({ puzzle: A, tokens: Array(200_000).fill("word"), response: S });
  assert.deepEqual(nonet(["convert"], { input }).lines, [A]);
  assert.deepEqual(nonet(["verify"], { input }).lines, ["right"]);
});

test("other bytes than UTF-8 are an error only in a field that is kept", () => {
  const input = Buffer.from(lines("id,puzzle", `café,${A}`), "latin1");
  assert.deepEqual(nonet(["convert"], { input }).lines, [A]);
  assert.match(nonet(["count", "--keep"], { input }).stderr, /:2: .*save the file as UTF-8/);
});

const chat = (reply) => [
  { role: "system", content: `For example: ${B}` },
  { role: "user", content: `Solve ${A}` },
  { role: "assistant", content: reply },
];
const withKey = (more) => json({ puzzle: A, solution: S, ...more });
const marks = {
  "replies with no grid": [
    lines([null, [], {}, "sorry"].map((response) => withKey({ response }))),
    "wwww",
  ],
  "records that lack the reply": [lines(withKey(), withKey({ response: S }), withKey()), "wrw"],
  "an extracted answer": [withKey({ response: S, extracted_answer: W }), "w"],
  "a nested reply": [withKey({ result: { prediction: W } }), "w"],
  "a reply outside the puzzle's object": [json({ item: { puzzle: A, answer: S }, reply: W }), "w"],
  "a chat": [lines([S, W].map((reply) => json({ messages: chat(reply), answer: S }))), "rw"],
  "lists side by side": [json({ puzzles: [A, A], solutions: [S, S], predictions: [W, S] }), "wr"],
  "a field more or fewer": [
    lines("puzzle,solution,prediction", `${A},${S},${W},`, `${A},${S}`),
    "ww",
  ],
  "a comma that moves the key": [
    lines("puzzle,note,solution,prediction", `${A},a,b,${S},${W}`),
    "-",
  ],
  "a reply with no puzzle": [
    json([
      { answer: S, reply: W },
      { puzzle: A, reply: S },
    ]),
    "-r",
  ],
  "two solutions": [withKey({ answer: W }), "-"],
  "a full grid under an unknown name": [withKey({ mystery: W }), "-"],
  "three grids on a line": [`${A},${S},${W}`, "-"],
  "an unfinished second grid": [`${A},.${S.slice(1)}`, "w"],
  "titled grids": [lines(`Puzzle: ${A}`, `Solution: ${S}`, `Prediction: ${W}`), "w"],
};
const verdicts = (input, ...args) =>
  nonet(["verify", ...args], { input })
    .lines.map((line) => line[0])
    .join("");
for (const [name, [input, expected]] of Object.entries(marks)) {
  test(`verify: ${name}`, () => assert.equal(verdicts(input), expected));
}

test("--answer names the field, and is what an unclear record asks for", () => {
  const input = withKey({ mystery: W, meta: { second: S } });
  assert.match(nonet(["verify"], { input }).stderr, /'solution' and 'mystery'.*--answer/);
  const chosen = ["mystery", "meta.second", "absent"].map((name) =>
    verdicts(input, "--answer", name),
  );
  assert.deepEqual(chosen, ["w", "r", "w"]);
  assert.equal(verdicts(`${A},${S},${W}`, "--answer", "field2"), "w");
  assert.equal(verdicts(lines("puzzle,guess", `${A},${S}`), "--answer", "gess"), "-");
});

test("the files of known faults give their puzzles", needsCollections, () => {
  const folder = join(collections, "faults/inputs");
  const names = readdirSync(folder).filter((name) =>
    /(?<!png|pdf|xlsx|hot\.json)\.expected$/.test(name),
  );
  assert.ok(names.length > 0);
  for (const name of names) {
    const { stdout } = nonet(["convert", join(folder, name.replace(".expected", ""))]);
    assert.equal(stdout, readFileSync(join(folder, name), "utf8"), name);
  }
});
