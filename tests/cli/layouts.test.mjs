// Files whose cells or rules are not where they seem: each gives its own puzzle, or says why not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import { easy as A, asLines } from "../support/samples.mjs";

const json = JSON.stringify;
const lines = (...parts) => asLines(parts.flat());
const rowsOf = (line) => line.match(new RegExp(`.{${Math.sqrt(line.length)}}`, "g"));
const numbers = (line) => rowsOf(line.replaceAll(".", "0")).map((row) => [...row].map(Number));
const read = (input) =>
  nonet(["convert", "--format", "json"], { input }).lines.map((line) => JSON.parse(line));
const reads = (input, ...puzzles) =>
  assert.deepEqual(
    read(input).map((record) => record.puzzle ?? record.error),
    puzzles,
    input,
  );
const refuses = (input, cause) => assert.match(read(input).at(-1).error ?? "", cause, input);
const moved = (from) => [...A].map((_, i) => A[from(Math.floor(i / 9), i % 9)]).join("");
const beside = (left, right, gap) => left.map((row, i) => row + gap + right[i]);

const open = A.slice(0, 54).padEnd(81, ".");
const four = "4..2.3.41.2.3..1";
const six = "2...3...6...5...6..4...1...2...5...3";
const seven = ".1.......12.6.5643.1.32...71.3.6127.7.14.......5.";
const eight = "...2.....37.5.....1.78..67.....55.....63..43.1.....7.34.....1...";
const sheetOf = (line, top = 0, left = 0) => [
  ...Array(top).fill(",".repeat(Math.sqrt(line.length) + left - 1)),
  ...rowsOf(line).map((row) => ",".repeat(left) + [...row].join().replaceAll(".", "")),
];

test("a sheet's margin does not make its grid larger", () => {
  for (const line of [four, six, seven, eight, A]) {
    for (const margin of [1, 2, 3]) {
      reads(lines(sheetOf(line, margin, margin)), line);
    }
  }
  reads(lines(sheetOf(eight, 1, 2)), eight);
  reads(lines(sheetOf(six, 1, 1).map((row) => `${row},`)), six);
  refuses(lines(sheetOf(six.replace(/(.....)./g, "$1."), 1, 1)), /grid from its margin/);
  const sparse = `${".".repeat(40)}5${".".repeat(40)}`;
  reads(lines(sheetOf(sparse)), sparse);
});

test("four 4x4s two by two are no larger grid", () => {
  const pair = beside(rowsOf(four), rowsOf(four), "  ");
  refuses(lines(pair, "", pair), /4x4 grids side by side/);
  const sheet = beside(sheetOf(four), sheetOf(four), ",,");
  refuses(lines(sheet, ",,,,,,,,", sheet), /4x4 grids side by side/);
});

test("MATLAB's apostrophe transposes, and one that ends a string does not", () => {
  const rows = numbers(moved((r, c) => c * 9 + r)).map((row) => row.join(" "));
  reads(`A = [${rows.join("; ")}]';`, A);
  reads(`A = [${rows.join("\n")}].'`, A);
  reads(lines("A = [", rows, "]';"), A);
  reads(`A = [\n${rows.join("\n")}]';`, A);
  refuses(`A = [${numbers(six).join(";")}]'`, /only a 9x9/);
  reads(`s = '[${numbers(A).join(";")}]'`, A);
  reads(
    `s = '${numbers(A)
      .map((row) => json(row))
      .join("\n")}'`,
    A,
  );
  reads(`v = [${numbers(A).flat().join(" ")}]'`, A);
});

test("lists written box by box", () => {
  const third = (n) => Math.floor(n / 3);
  const boxes = numbers(moved((b, i) => (third(b) * 3 + third(i)) * 9 + (b % 3) * 3 + (i % 3)));
  reads(json({ boxes }), A);
  reads(json({ puzzle: { blocks: boxes } }), A);
  reads(`boxes = ${json(boxes)}`, A);
  reads(json({ blocks: numbers(A) }), A);
  refuses(json(boxes), /clash as rows, and fit as boxes/);
  const clashing = `11${A.slice(2)}`;
  reads(json(numbers(clashing)), clashing);
});

test("cell objects go where their index says", () => {
  const order = [...A].map((_, i) => (i * 7) % 81);
  const value = (cell) => Number(A[cell]) || 0;
  reads(json(order.map((index) => ({ index, value: value(index) }))), A);
  reads(json(order.map((cell) => ({ id: cell + 1, value: value(cell) }))), A);
  reads(json(order.map((id, cell) => ({ id, value: value(cell) }))), A);
});

test("a map of regions is not passed over", () => {
  const nine = "AAABBBBCCAAABBBCCCAADBBECCCADDEEEFFCDDDEEEFFFDDDEEHFFFGGGHHHIIFGGGHHIIIIGGGHHHIII";
  for (const [line, map] of [
    [A, nine],
    [six, "AAABBBAACBBBACCDDDCCCDDDEEEEFFEEFFFF"],
  ]) {
    refuses(lines(rowsOf(line), "", rowsOf(map)), /jigsaw/);
    refuses(lines(beside(rowsOf(line), rowsOf(map), "   ")), /jigsaw/);
    refuses(lines(line, map), /jigsaw/);
    refuses(json({ puzzle: line, blocks: rowsOf(map) }), /jigsaw/);
  }
  const plain = rowsOf("AAABBBAAABBBCCCDDDCCCDDDEEEFFFEEEFFF");
  reads(lines(rowsOf(six), "", plain), six);
  reads(json({ puzzle: six, blocks: plain }), six);
});

test("cages need no heading to be noticed", () => {
  for (const cage of ["15: r1c1 r1c2", "A1 + A2 = 15", "15 (0,0) (0,1)", "cage 15 r1c1 r1c2"]) {
    refuses(lines(cage, cage, rowsOf(open)), /killer/);
    refuses(lines(rowsOf(open), cage, cage), /killer/);
  }
  reads(lines(rowsOf(open), "r1c1, r1c2 = 5", "r2c1, r2c2 = 7"), open);
});

test("a rule with no sign, or in any column, is not passed over", () => {
  refuses(`${open} thermo r1c1-r1c2`, /thermo/);
  refuses(`${open} arrow r1c1 r1c2 r1c3`, /arrow/);
  const turned = [...six].map((_, i) => six[(i % 6) * 6 + Math.floor(i / 6)]).join("");
  refuses(`${turned} box 3x2`, /box 3x2/);
  reads(`${open} naked quad r1c1 r1c2`, open);
  for (const extra of ["thermo=r1c1-r1c2", "anti-knight", "diagonals"]) {
    refuses(lines("puzzle,extra", `${A},`, `${A},`, `${open},${extra}`), /variant/);
    refuses(lines(json({ puzzle: open, extra })), /variant/);
  }
  reads(lines("puzzle,symmetry,rating", `${open},anti-diagonal,killer`), open);
});

test("a title that only has a variant's word in it changes no command's answer", () => {
  for (const command of ["count", "check", "convert"]) {
    const answer = (input) => nonet([command], { input }).lines;
    const plain = answer(lines(open));
    for (const title of ["Killer puzzles of the week", "Sudoku X-wing examples", "By Ann King"]) {
      assert.deepEqual(answer(lines(title, open)), plain, title);
      assert.deepEqual(answer(lines("title,puzzle", `${title},${open}`)), plain, title);
    }
  }
});
