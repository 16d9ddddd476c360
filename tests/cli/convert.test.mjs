// What the reader makes of particular inputs. tests/unit/forms.c covers the forms at random.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { collections, needsCollections, nonet, program, root } from "../support/nonet.mjs";

const A = readFileSync(join(root, "examples/puzzle.txt"), "utf8").match(/[\d.]{81}/)[0];
const B = [...A].reverse().join("");
const [solvedA, solvedB] = nonet(["solve", A, B]).lines;
const rowsOf = (line) => line.match(/.{9}/g);
const zeros = (line) => line.replaceAll(".", "0");
const numbers = (line) => rowsOf(zeros(line)).map((row) => [...row].map(Number));
const lines = (...parts) => `${parts.flat().join("\n")}\n`;
const fields = (line, between) =>
  rowsOf(line).map((row) => [...row].join(between).replaceAll(".", ""));
const pack = (encode) => [...zeros(A)].map((digit, cell) => encode(Number(digit), cell)).join("");
const convert = (input, ...args) => nonet(["convert", ...args], { input, timeout: 60_000 });
const json = JSON.stringify;

const EMPTY_ROW = ",,,,,,,,";
const counting = `123456789${".".repeat(72)}`;
const solo = A.replace(/\.{1,26}/g, (run) => String.fromCharCode(96 + run.length));
const base62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const exchange = zeros(A).replace(/\d0{0,5}/g, (run) => base62[+run[0] + 10 * (run.length - 1)]);

/** Each case is an input and its records: a puzzle, or a pattern for "LINE: message". */
const cases = {
  "a Solo id": [`3x3:${solo.replace(/(\d)(?=\d)/g, "$1_")}`, A],
  "a short Sudoku Exchange link": [`https://sudokuexchange.com/play/?s=${exchange}&d=3`, A],
  "a newer SudokuWiki link": [
    `sudokuwiki.org/sudoku.htm?bd=S9B${pack((d, cell) => (d ? `0${d}` : ["0c", "5y"][cell % 2]))}`,
    A,
  ],
  "an older SudokuWiki link": [
    `https://x.org/?bd=${pack((d) => (d ? 2 ** d + 1 : 1022).toString(32).padStart(2, "0"))}`,
    A,
  ],
  "a link with more after the puzzle": [`nonet.html#p=${A}&e=${solvedA}`, A],
  "a saved OpenSudoku game": [
    `<game data="version: 1&#10;${pack((d) => (d ? `${d}|-|0|` : "4|1,2,|1|"))}" />`,
    A,
  ],
  "an XML comment": [`<a><!-- <game data="${B}"/>\n--><game data="${A}"/></a>`, A],
  "placed digits": [`:0000:x:${pack((d, cell) => d || `+${solvedA[cell]}`)}:::`, A],
  "several puzzles on a line": [`${A} ${B} ${A}\n`, A, B, A],
  "a solution before its puzzle": [`${solvedA},${A}\n`, A],
  "a solution under its puzzle": [lines(rowsOf(A), "", rowsOf(solvedA), "", rowsOf(B)), A, B],
  "a titled solution": [lines(`Puzzle: ${A}`, `Solution: ${solvedA}`, "", B), A, B],
  "solved lines": [lines(A, solvedA, solvedB), A, solvedA, solvedB],
  "a puzzle column that holds names": [lines("puzzle,grid", `first,${A}`, `2,${B}`), A, B],
  "a spaced puzzle in a field": [lines("id,grid", `1,"${[...zeros(A)].join(",")}"`), A],
  "arrays in fields": [lines("id,a,b", `1,"${json(numbers(A))}","${json(numbers(solvedA))}"`), A],
  "rows under numbered keys": [json({ ...numbers(A) }), A],
  "a matrix with semicolons": [
    `M = [${numbers(A)
      .map((row) => row.join(" "))
      .join(";\n")}];`,
    A,
  ],
  "a title with an open bracket": [lines("stuck :(", fields(A, ",")), A],
  "numbers between dashes": [lines("--- 1 ---", rowsOf(A), "--- 2 ---", rowsOf(B)), A, B],
  "a string too wide for a row": [json(["O".repeat(200), A]), A],
  "rows in one string": [json({ grid: rowsOf(A).join("\n") }), A],
  "data among other lists": [
    json({ size: [9, 9], digits: [1, 2, 3, 4, 5, 6, 7, 8, 9], value: numbers(A), times: [0.5] }),
    A,
  ],
  "NumPy's floats": [
    lines(numbers(A).map((row) => row.map((d) => `${d}.${"0".repeat(18)}e+00`).join(" "))),
    A,
  ],
  "a data frame": [
    lines(
      ",0,1,2,3,4,5,6,7,8",
      fields(A, ",").map((row, i) => `${i},${row.replace(/\d/g, "$&.0")}`),
    ),
    A,
  ],
  "a Markdown table": [
    lines(
      "| | | | | | | | | |",
      "|---".repeat(9),
      fields(A, " | ").map((row) => `| ${row} |`),
    ),
    A,
  ],
  "column numbers alone": [lines("1,2,3,4,5,6,7,8,9", fields(A, ",")), A],
  "a first row that counts": [lines(rowsOf(counting)), counting],
  "empty rows round a sheet": [lines("A title,,,,,,,,", EMPTY_ROW, fields(A, ","), EMPTY_ROW), A],
  "empty rows between sheets": [lines(fields(A, ","), EMPTY_ROW, fields(B, ",")), A, B],
  "a stray empty line": [lines(rowsOf(A).slice(0, 4), "", rowsOf(A).slice(4)), A],
  "a terminal's colours": [lines(rowsOf(A)).replace(/\d/g, "\x1b[1m$&\x1b[0m"), A],
  "a Latin-1 title": [Buffer.from(lines("Grille n°1, très dure", rowsOf(A)), "latin1"), A],
  "UTF-16 with no mark": [Buffer.from(lines(A, B), "utf16le"), /^1: .*save it as UTF-8/],

  "80 cells": [lines(A.slice(1), B), /^1: 80 cells, not 81/, B],
  "80 cells and a digit": [lines(`${A.slice(1)} 1`), /^1: 80 cells/],
  "82 cells beside a solution": [lines(`${A}1,${solvedA}`), /^1: 82 cells/],
  "a line cut short": [lines(B, A.slice(0, 20), B), B, /^2: 20 cells/, B],
  "two lines joined": [A + B, /^1: 162 cells.*line of its own/],
  "a letter O": [`O${zeros(A).slice(1)}`, /^1: r1c1 holds the letter 'O'/],
  "a rounded number": [lines("5.3007E+80,5.34679E+80", B), /^1: a spreadsheet.*5.3007E\+80/, B],
  "an empty puzzle column": [lines("puzzle,solution", `,${solvedA}`), /^2: .*column is empty/],
  "eight rows": [lines(rowsOf(A).slice(1), "", rowsOf(B)), /^1: the grid has 8 rows/, B],
  "ten rows in brackets": [json([...numbers(A), numbers(B)[0]]), /^1: the grid has 10 rows/],
  "a short row": [lines(rowsOf(A)).replace(/.\n/, "\n"), /^1: row 1 has 8 cells/],
  "two digits in a cell": [lines(fields(A, ",")).replace(/\d/, "37"), /^1: r1c\d holds '37'/],
  "a record cut short": [
    lines(`{"puzzle":"${A.slice(0, 50)}`, json({ puzzle: B })),
    /^1: .*no closing quote/,
    B,
  ],
  "a variant": [json({ board: numbers(A), anti_king: true }), /^1: 'anti_king'.*variant/],
  "a Solo seed": ["3x3de#42", /^1: .*seed/],
  "a link to a server": ["https://sudoku.coach/en/s/abcd", /^1: this link does not hold/],
  "gzip twice": [gzipSync(gzipSync(A)), /^1: .*gzip.*zcat/],
  zip: [`PK\x03\x04\n${"\0".repeat(25)}a.txt`, /^1: .*zip/],
  xlsx: [`PK\x03\x04${"\0".repeat(26)}[Content_Types].xml`, /^1: .*damaged/],
  PDF: ["%PDF-1.7\n", /^1: .*PDF/],
  PNG: [Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"), /^1: .*picture/],
  "other binary data": [Buffer.alloc(1 << 20), /^1: .*binary/],
  "control characters": [`${A.slice(0, 80)}\x07`, /^1: r9c9 holds a character that is neither/],
  "a line past the limit": [lines("a".repeat(70_000), A), /^1: .*longer than 65536/, A],
  "a line with no end": ["1".repeat(17 << 20), /^1: .*longer/, /^1: .*16 MiB/],
  "brackets past the limit": ["[".repeat(2000), /^1: .*1000 deep/],
};

for (const [name, [input, ...records]] of Object.entries(cases)) {
  test(name, () => {
    const result = convert(input);
    const faults = records.filter((record) => record instanceof RegExp);
    const expected = records.map((record) => (faults.includes(record) ? "-\tinvalid" : record));
    assert.deepEqual(result.lines, expected, result.stderr);
    const messages = result.stderr.replaceAll("nonet: <stdin>:", "").split("\n");
    for (const [i, fault] of faults.entries()) assert.match(messages[i], fault);
    assert.equal(result.status, faults.length ? 2 : 0);
  });
}

test("an input with no puzzle is an error", () => {
  for (const input of ["", "Dear all,\n\nsee you on 2024-01-15 (room 12).\n-----\n", "{}"]) {
    const { status, stdout, stderr } = convert(input);
    assert.deepEqual([status, stdout, stderr], [2, "", "nonet: <stdin>: no puzzle found\n"]);
  }
});

test("any form may be typed as the argument", () => {
  const typed = [lines(fields(A, ";")), json(numbers(A)), `sudokuwiki.org/sudoku.htm?bd=${A}`];
  assert.deepEqual(convert("", ...typed).lines, [A, A, A]);
});

test("one line of JSON or XML may hold 100,000 puzzles", () => {
  const many = (item) => Array(100_000).fill(item);
  for (const input of [json(many(A)), `<a>${many(`<game data="${A}"/>`).join("")}</a>`]) {
    assert.ok(convert(input).stdout === lines(many(A)));
  }
});

test("Nonet reads back what it writes", () => {
  const puzzles = [A, solvedA, ".".repeat(81), counting, `11${".".repeat(79)}`, B];
  const input = lines(puzzles, A.slice(1), A);
  const expected = [...puzzles, "-\tinvalid", A];
  const solved = nonet(["solve"], { input }).lines.map((line) => line.replace(/(.{81})\t.*/, "$1"));
  for (const format of ["line", "grid", "csv", "sheet", "json"]) {
    const readBack = (command) => convert(nonet([command, "--format", format], { input }).stdout);
    const hasColumns = format === "csv" || format === "json";
    assert.deepEqual(readBack("convert").lines, expected, format);
    assert.deepEqual(readBack("solve").lines, hasColumns ? expected : solved, format);
    if (hasColumns) assert.deepEqual(readBack("count").lines, expected, format);
    if (format !== "line") assert.deepEqual(readBack("check").lines, expected, format);
    assert.deepEqual(readBack("rate").lines, expected, format);
    if (format === "json") {
      for (const command of ["explain", "hint"]) {
        assert.deepEqual(readBack(command).lines, expected, command);
      }
    }
  }
});

test("eliminations are kept, or their loss is told", () => {
  const marks = [...solvedA]
    .map((digit, cell) => {
      const kept = cell % 4 ? [digit, "1", "5"] : [digit];
      return "123456789".replace(/./g, (d) => (cell < 9 || kept.includes(d) ? d : "."));
    })
    .join("");
  for (const format of ["grid", "json"]) {
    const { stdout, stderr } = convert(marks, "--format", format);
    assert.equal(stderr, "");
    for (const text of [stdout, stdout.replaceAll("\n", " ")]) {
      assert.equal(JSON.parse(convert(text, "--format", "json").stdout).candidates, marks);
    }
  }
  for (const format of ["line", "csv", "sheet"]) {
    const { status, stderr } = convert(marks, "--format", format);
    assert.match(stderr, /:1: warning: .*eliminations/);
    assert.equal(status, 0);
  }
});

test("a puzzle alone on a pipe is answered while the pipe is open", {
  timeout: 60_000,
}, async () => {
  const clashing = `11${".".repeat(79)}`;
  const child = spawn(program, ["convert"], { timeout: 60_000 });
  for (const [input, puzzle] of [
    [lines(A), A],
    [lines(rowsOf(B)), B],
    [lines("", rowsOf(clashing)), clashing],
    [lines("", fields(counting, ",")), counting],
    [lines(json({ puzzle: A })), A],
  ]) {
    child.stdin.write(input);
    assert.equal(String(await once(child.stdout, "data")), lines(puzzle));
  }
  child.stdin.end();
  await once(child, "close");
});

test("real files give their puzzles", needsCollections, () => {
  const folder = join(collections, "inputs");
  const names = readdirSync(folder).filter((name) => name.endsWith(".expected"));
  assert.ok(names.length > 0);
  for (const name of names) {
    const { status, stdout } = nonet(["convert", join(folder, name.replace(".expected", ""))]);
    assert.deepEqual([status, stdout], [0, readFileSync(join(folder, name), "utf8")], name);
  }
});
