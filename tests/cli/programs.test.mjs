// Other programs' files: each is read whole, or refused by name.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet } from "../support/nonet.mjs";

const A = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const B = [...A].reverse().join("");
const [solved] = nonet(["solve", A]).lines;
const json = JSON.stringify;
const lines = (...parts) => `${parts.flat().join("\n")}\n`;
const cells = (draw, line = A) => [...line].map((digit, cell) => draw(Number(digit) || 0, cell));
const nine = (list) => Array.from({ length: 9 }, (_, r) => list.slice(9 * r, 9 * r + 9));
const read = (input) =>
  nonet(["convert", "--format", "json"], { input }).lines.map((line) => JSON.parse(line));

// The player has put a wrong 1 in r1c3, and has something in r1c4, whose candidates are 2 and 6.
const played = `${A.slice(0, 2)}1${A.slice(3)}`;
const inR1c4 = (digits) => cells((_, cell) => (cell === 3 ? digits : ""));
const entered = { puzzle: A, position: played };
const noted = { ...entered, eliminated: inR1c4(""), notes: inR1c4("26") };
const struck = { ...entered, eliminated: inR1c4("2") };

const byColumns = (line) =>
  cells((_, i) => "_bcdefghij"[Number(line[(i % 9) * 9 + Math.floor(i / 9)]) || 0]).join("");
const ksudoku = (history, graph = '<graph order="9" type="sudoku" specific-type="Plain"/>') =>
  lines(
    "<!DOCTYPE ksudoku>\n<ksudoku>\n<game had-help='0'>\n<puzzle>",
    graph,
    `<values>${byColumns(A)}</values><solution>${byColumns(solved)}</solution>`,
    `</puzzle><history>${history}</history></game></ksudoku>`,
  );
const event = (index, change) => `<simple-event index="${index}" ${change}/>`;

const ipuz = (more) =>
  json({
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/sudoku#1"],
    puzzle: nine(cells(Number)),
    ...more,
  });
const styled = (style) => nine(cells((given, cell) => (cell ? given : { given, style })));

const fpuzzles = (more, changes = {}) =>
  json({
    size: 9,
    grid: nine(cells((value, cell) => changes[cell] ?? (value ? { value, given: true } : {}))),
    ...more,
  });

const barred = (line) =>
  line
    .match(/.{9}/g)
    .flatMap((row, i) => [
      ...(i === 3 || i === 6 ? ["---+---+---"] : []),
      row.match(/.../g).join("|"),
    ]);
const frame = (line) => [
  "*-----------*",
  ...barred(line).map((row) => `|${row}|`),
  "*-----------*",
];
const marks = [
  `*${"-".repeat(60)}*`,
  ...nine(cells((digit, cell) => digit || (cell === 3 ? 6 : 123456789), played)).map(
    (row) => `| ${row.join(" ")} |`,
  ),
  `*${"-".repeat(60)}*`,
];

const description = A.replace(/\.+/g, (run) => String.fromCharCode(96 + run.length)).replace(
  /(\d)(?=\d)/g,
  "$1_",
);
const soloSave = (parameters, position, ...moves) =>
  lines(
    [
      ["SAVEFILE", "Simon Tatham's Portable Puzzle Collection"],
      ["GAME", "Solo"],
      ["PARAMS", parameters],
      ["DESC", description],
      ["STATEPOS", `${position}`],
      ...moves.map((move) => ["MOVE", move]),
    ].map(([key, value]) => `${key.padEnd(8)}:${value.length}:${value}`),
  );

const openSudoku = (version, more = "") =>
  `<opensudoku version="2"><folder name="Easy"><game data="version: ${version}&#10;${cells(
    (digit, cell) => `${Number(played[cell]) || 0}|${cell === 3 ? 34 : 0}|${+!digit}|`,
  ).join("")}${more}" command_stack="${"c4|0|0|6|0|".repeat(60)}"/></folder></opensudoku>`;

const whole = {
  "KSudoku, by columns": [ksudoku(""), { puzzle: A }],
  "KSudoku's history": [
    ksudoku(
      event(18, 'value="4"') +
        event(18, 'value="1"') +
        event(27, 'value="2"') +
        event(27, 'markers="010001000"'),
    ),
    noted,
  ],
  "ipuz with notes": [
    ipuz({ saved: nine(cells((digit, cell) => (cell === 3 ? [2, "6"] : digit), played)) }),
    noted,
  ],
  "ipuz from 0 to 8": [
    ipuz({ charset: "012345678", empty: "-", puzzle: nine(cells((d) => (d ? d - 1 : "-"))) }),
    { puzzle: A },
  ],
  "ipuz in Greek": [
    ipuz({ charset: "αβγδεζηθι", puzzle: nine(cells((digit) => "0αβγδεζηθι"[digit])) }),
    { puzzle: A },
  ],
  "ipuz with a colour": [ipuz({ puzzle: styled({ color: "FF0000" }), zones: [] }), { puzzle: A }],
  "f-puzzles": [
    fpuzzles(
      { title: "One", ruleset: "Normal sudoku rules apply.", antiking: false, arrow: [] },
      { 2: { value: 1 }, 3: { centerPencilMarks: [2], cornerPencilMarks: [6] } },
    ),
    noted,
  ],
  OpenSudoku: [openSudoku(3), noted],
  "HoDoKu's cells and eliminations": [`${played.replace("1", "+1")}:214\n`, struck],
  "eliminations after plain cells": [
    `${A}:214 614\n`,
    { puzzle: A, position: A, eliminated: inR1c4("26") },
  ],
  "a number after the cells": [`${A}:511\n`, { puzzle: A }],
  "HoDoKu's save": [lines(frame(A), "", "", "I021", "E03002"), struck],
  "Simple Sudoku's save": [lines(barred(A), "", "I024", "I021", "E03002"), struck],
  "Simple Sudoku's clipboard": [lines(frame(A), "", frame(played), "", marks), struck],
  "SadMan with marks": [
    lines(
      "[Puzzle]",
      A.match(/.{9}/g),
      "[State]",
      played.match(/.{9}/g),
      "[PencilMarks]",
      nine(inR1c4("26")).map(String),
    ),
    noted,
  ],
  "Solo's save, less what is undone": [
    soloSave("3x3db", 6, "R2,0,1", "P3,0,2", "P3,0,6", "P3,0,9", "P3,0,9", "R2,0,4"),
    noted,
  ],
};
for (const [name, [input, record]] of Object.entries(whole)) {
  test(`read whole: ${name}`, () => {
    assert.deepEqual(read(input), [record]);
    assert.deepEqual(read(input.replaceAll("\n", "\r\n")), [record]);
    assert.deepEqual(read(`${input}\n${B}\n${input}`), [record, { puzzle: B }, record]);
  });
}

const refused = [
  [/XSudoku.*variant/, ksudoku("", '<graph order="9" type="custom" specific-type="XSudoku"/>')],
  [/variant/, ksudoku("", '<graph order="9" type="custom"><clique>0 10</clique></graph>')],
  [/history/, ksudoku(event(81, 'value="1"'))],
  [/worms.*variant/, ipuz({ worms: [[1, 1]] })],
  [/lessthan.*variant/, ipuz({ puzzle: styled({ lessthan: "R" }) })],
  [/barred.*variant/, ipuz({ puzzle: styled("wall"), styles: { wall: { barred: "R" } } })],
  [/crossword/, ipuz({ kind: ["http://ipuz.org/crossword#1"] })],
  [/r1c1.*charset/, ipuz({ charset: "ABCDEFGHI" })],
  [/lockout.*variant/, fpuzzles({ lockout: [{ lines: [["R1C1", "R1C2"]] }] })],
  [/variant/, fpuzzles({ ruleset: "Cells a knight's move apart differ." })],
  [/glow.*variant/, fpuzzles({}, { 2: { glow: true } })],
  [/version/, openSudoku(6)],
  [/damaged/, openSudoku(3, "0|0|1|")],
  [/E81002/, lines(frame(A), "", "E81002")],
  [/290/, `${played.replace("1", "+1")}:214 290\n`],
  [/Regions.*variant/, lines("[Puzzle]", A.match(/.{9}/g), "[Regions]", solved.match(/.{9}/g))],
  [/moves/, soloSave("3x3", 2, "R9,0,1")],
];
for (const [cause, input] of refused) {
  test(`refused: ${cause.source}`, () => {
    const [record, ...others] = read(input);
    assert.deepEqual([record.puzzle, others], ["-", []]);
    assert.match(record.error, cause);
  });
}

test("frames that are not one position stay apart", () => {
  assert.deepEqual(read(lines(frame(A), "", frame(B))), [{ puzzle: A }, { puzzle: B }]);
  assert.equal(read(lines(frame(B), "", marks)).length, 2);
});

test("LibreSudoku's games go with their own boards", () => {
  const board = (uid, line) => ({ uid, initialBoard: line, type: "Default9x9", killerCages: null });
  const game = { uid: 7, currentBoard: played, notes: "0,3,2;0,3,6;" };
  const input = json({ boards: [board(1, A), board(7, A), board(2, B)], savedGames: [game] });
  assert.deepEqual(read(input), [{ puzzle: A }, noted, { puzzle: B }]);
});

test("verify marks a saved game's player, not its solution", () => {
  const verdict = (input) => nonet(["verify"], { input }).lines[0].split("\t")[0];
  const solution = nine(cells(Number, solved));
  assert.equal(verdict(ksudoku(event(18, 'value="1"'))), "wrong");
  assert.equal(verdict(ipuz({ solution, saved: nine(cells(Number, played)) })), "wrong");
  assert.equal(verdict(ipuz({ saved: solution })), "right");
  assert.equal(verdict(ipuz({ solution })), "right");
});

test("the files of reported faults", needsCollections, () => {
  const file = (name) => read(readFileSync(join(collections, "faults/inputs", name)));
  assert.match(file("ksudoku-XSudoku.xml")[0].error, /variant/);
  assert.equal(file("ipuz-zones.ipuz")[0].rules.length, 2);
  assert.match(file("fp-lockout.json")[0].error, /lockout/);
  for (const name of ["hodoku-save.ss", "ss-clipboard.txt", "ipuz-onelist.ipuz"]) {
    assert.deepEqual(
      file(name).map(({ position }) => position.slice(0, 9)),
      ["68253794."],
      name,
    );
  }
  assert.match(file("colon-eliminations.txt")[0].eliminated[79], /5.*9/);
});
