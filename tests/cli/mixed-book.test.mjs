// Printing puzzles of other sizes and rules, and sheets for children.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet } from "../support/nonet.mjs";
import { assertSound, printIn, readPages } from "../support/print.mjs";
import { asLines, easy, hard, smallKiller, smallPlain, smallThermo } from "../support/samples.mjs";

const print = (args, puzzles, given) =>
  printIn("a.pdf", args.split(" "), { input: asLines(puzzles), given });
const count = (text, pattern) => text.split(pattern).length - 1;

function texts(args, puzzles, given) {
  const { status, stderr, path } = print(args, puzzles, given);
  assert.equal(status, 0, stderr);
  assertSound(path);
  return readPages(path).map(({ words }) => words.map(({ text }) => text).join(" "));
}

test("rules are stated once for a page that shares them, and otherwise under each grid", () => {
  const [shared, mixed, answers] = texts("--per-page 2 --answers", [
    smallKiller,
    smallKiller,
    smallThermo,
    easy,
  ]);
  assert.deepEqual([count(shared, "Killer:"), count(shared, "each of 1–4")], [1, 1]);
  assert.deepEqual(
    [count(mixed, "Killer:"), count(mixed, "Thermo:"), count(mixed, "each of")],
    [0, 1, 1],
  );
  assert.doesNotMatch(answers, /each of/);
});

test("a book of several kinds has a section for each", () => {
  const pages = texts("--book", [smallKiller, hard, smallPlain, easy]);
  const contents = pages.find((text) => text.startsWith("Contents"));
  assert.match(contents, /Killer 4×4.*Classic.*4×4.*Answers/);
  assert.doesNotMatch(pages.join(" "), /from 1 to 9/);
  const levels = pages
    .slice(0, -2)
    .flatMap((text) => (/Puzzle [23]\b/.test(text) ? (text.match(/Easy|Extreme/) ?? []) : []));
  assert.deepEqual(levels, ["Easy", "Extreme"]);
});

test("puzzles with white dots, black ones or both are one kind", () => {
  const dots = [
    "white-dot=r1c1-r1c2",
    "black-dot=r1c1-r1c2",
    "white-dot=r1c3-r1c4 black-dot=r1c1-r1c2",
  ];
  const pages = texts("--book", [...dots.map((rules) => `1234342143122.43 ${rules}`), easy]);
  assert.match(
    pages.find((text) => text.startsWith("Contents")),
    /Kropki 4×4 (\d+ )?Puzzles 1–3 .*Classic/,
  );
});

test("--symbols stand for the digits, and --name-line asks for a name", () => {
  for (const symbols of ["WXYZ", "W,X,Y,Z,Q"]) {
    const [page, answers] = texts(`--symbols ${symbols} --name-line --answers`, [smallPlain]);
    assert.match(page, /Name.*each of W X Y Z once/s);
    assert.deepEqual(
      [count(page, / W\b/), count(answers, / W\b/), count(answers, "Name")],
      [3, 4, 0],
    );
  }
  for (const [symbols, puzzle, cause] of [
    ["ABC", smallPlain, /fewer than the puzzle has digits/],
    ["🐱🐶🐱🐭", smallPlain, /'🐱' twice/],
    ["ABCA", smallPlain, /'A' twice/],
    ["ABCD", smallKiller, /need numbers/],
  ]) {
    const { status, stderr, files } = print(`--symbols ${symbols}`, [puzzle]);
    assert.deepEqual([status, files], [2, []]);
    assert.match(stderr, cause);
  }
});

test("words for symbols have one size, and commas between them in the rules", () => {
  const { path } = print("--symbols red,green,blue,turquoise", [smallPlain]);
  const [{ words }] = readPages(path);
  assert.match(words.map(({ text }) => text).join(" "), /each of red, green, blue, turquoise once/);
  const inCells = words.filter(({ text }) => /^(red|green|blue)$/.test(text));
  assert.ok(new Set(inCells.map(({ text }) => text)).size > 1);
  assert.equal(new Set(inCells.map(({ top, bottom }) => Math.round(bottom - top))).size, 1);
});

test("a killer for a screen is measured in pixels", () => {
  const bare = (size) => printIn("a.png", ["--bare", "--size", size], { input: smallKiller });
  assert.deepEqual(bare("150").files, ["a.png"]);
  assert.match(bare("90").stderr, /would be 90 pixels across, and its clues need \d+ pixels/);
});

test("--words replaces a rule's name and sentence", () => {
  assert.equal(count(nonet(["print", "--list-words"]).stdout, "\nrule-"), 33);
  const given = { words: "rule-cage = Käfig: Die Summe steht oben.\n" };
  assert.match(texts("--words words", [smallKiller], given)[0], /Käfig: Die Summe steht oben\./);
});

test("clues that would be too small to read are refused", () => {
  const { status, stderr } = print("--large-print --paper 3x6 --gutter 10", [smallKiller]);
  assert.equal(status, 2);
  assert.match(stderr, /:1: the grid would be \d+ mm across, and its clues need \d+ mm/);
});

test("the shared puzzles print, with every word inside the margins", needsCollections, () => {
  const sets = ["sizes", "killer", "jigsaw", "modern"];
  const puzzles = sets.flatMap((set) =>
    readFileSync(join(collections, `variants/${set}.jsonl`), "utf8")
      .trim()
      .split("\n")
      .filter((_, i) => i % 6 === 0),
  );
  const { status, stderr, path } = print("--per-page 2 --answers", puzzles);
  assert.equal(status, 0, stderr);
  for (const { size, words } of readPages(path)) {
    for (const { left, right, top, bottom, text } of words) {
      assert.ok(Math.min(left, top, size[0] - right, size[1] - bottom) > 40, text);
    }
  }
});

test("--timeout leaves out a puzzle that the search cannot finish", needsCollections, () => {
  const [slow] = readFileSync(join(collections, "variants/unfinished.jsonl"), "utf8").split("\n");
  const { status, stderr, path } = print("--timeout 0.3", [easy, slow, hard]);
  assert.deepEqual([status, readPages(path).length], [0, 2]);
  assert.match(stderr, /:2: stopped at the time limit, so the puzzle is left out/);
  const alone = print("--timeout 0.05", [slow]);
  assert.deepEqual([alone.status, alone.files], [2, []]);
});
