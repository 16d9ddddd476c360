// Variants, positions, and puzzles in other programs' and languages' spellings.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet, root, scratch } from "../support/nonet.mjs";

const A = readFileSync(join(root, "examples/puzzle.txt"), "utf8").match(/[\d.]{81}/)[0];
const B = [...A].reverse().join("");
const [solved] = nonet(["solve", A]).lines;
const Z = A.replaceAll(".", "0");
const json = JSON.stringify;
const rowsOf = (line) => line.match(/.{9}/g);
const numbers = (line) => rowsOf(line.replaceAll(".", "0")).map((row) => [...row].map(Number));
const rows = (draw, line = A) => rowsOf(line).map((row, i) => draw([...row], i));
const lines = (...parts) => `${parts.flat().join("\n")}\n`;
const bare = (cell) => cell.replace(".", "");
const cells = (draw) => [...Z].map((digit, cell) => draw(Number(digit), cell));
const nine = (list) => Array.from({ length: 9 }, (_, r) => list.slice(9 * r, 9 * r + 9));
const spaced = rows((row) => row.join(" "));
const boxes = cells((_, cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3));
const jigsaw = boxes.map((box, cell) => ({ 2: 1, 21: 0 })[cell] ?? box);
const boxCells = nine([...boxes.keys()].sort((a, b) => boxes[a] - boxes[b]));
const read = (input) => {
  const result = nonet(["convert", "--format", "json"], { input });
  return result.lines.map((line) => JSON.parse(line));
};
const T = cells((_, cell) => Z[(cell % 9) * 9 + Math.floor(cell / 9)]).join("");
const vectors = (line) => rows((row) => `c(${row})`, line).join(",\n");
const withKeys = (keys) => json({ puzzle: A, ...keys });

const classic = {
  "empty variant fields": withKeys({
    cages: [],
    regions: null,
    variant: "",
    thermo: {},
    killer: 0,
  }),
  "fields that say classic": withKeys({
    type: "Default9x9",
    variant: "Classic Sudoku",
    rules: "Normal sudoku rules apply. Put 1 to 9 in every row, column and 3x3 box.",
    constraints: ["row", "column", "box"],
  }),
  "classic rules in other words": withKeys({
    rules: "A dot marks an empty cell. No repeats, even once.",
  }),
  "a solution in an attribute": `<div data-puzzle="${Z}" data-solution="${solved}"></div>`,
  "variant words about other things": withKeys({
    difficulty: "killer",
    diagonal_symmetry: true,
    symmetry: { type: "diagonal" },
    from_magic_book: true,
    region: "Europe",
    title: "A real killer",
    minimum: 17,
  }),
  "regions that are the boxes": withKeys({ regions: nine(boxes), region_map: boxes.join("") }),
  "the boxes as lists of cells": withKeys({ regions: boxCells }),
  "a hash that looks like a number": json({ meta: { id: "12345e67" }, puzzle: A }),
  "typeset quotes in a string": json({ title: "The “best one", puzzle: A }),
  "a classic column": lines("puzzle,variant", `${A},classic`),
  "a sentence round a line": `Can you solve ${Z}. It is hard.`,
  "a sentence round spaced cells": json({ q: `Solve this one: ${[...A].join(" ")} Thanks.` }),
  "a grid in a prompt": json({ q: `Fill the 9x9 grid:\n${lines(spaced)}Use 1 to 9.`, a: solved }),
  "a boxed grid in escapes": json({ q: lines(spaced) }).replaceAll(".", "\\u00b7"),
  "a prompt in a CSV field": lines("id,question", `1,"Solve this:\n${lines(spaced)}Thanks"`),
  "forum tags": `[code]${rowsOf(A).join("\n")}[/code]`,
  "a label and a remark": `Puzzle 12: ${spaced.join("\n")} <-- stuck here`,
  "a Python string": `grid = """${rowsOf(A).join("\n")}"""`,
  "chains below": lines(spaced, "(4)r3c2=(4-2)r5c1-(2=8)r6c3 => -4r3c2", "+4[G7] -2[G8] +2[F8]"),
  "a full stop after a link of dots": `See nonet.html#p=${A}.`,
  "a link in Markdown": `[this one](https://www.sudokuwiki.org/sudoku.htm?bd=${Z}).`,
  "a spreadsheet's clipboard": lines(
    "Version:0.9\nStartHTML:0000000105\n<html><style>\ntd {padding: 0 1 2 3;}\n</style>",
    "<!--StartFragment--><table\n border=0>",
    rows((row) => `<tr>${row.map((c) => `<td\n x=1><b>${bare(c) || "&#160;"}</b></td>`).join("")}`),
    "</table>",
  ),
  "a table of inputs": `<TABLE>${rows((row) => `<TR>${row.map((c) => `<TD><INPUT VALUE="${bare(c)}">`).join("")}`).join("")}</TABLE>`,
  "a table of boxes": `<table><tr>${boxCells.map((box) => `<td><table>${box.map((cell, i) => `${i % 3 ? "" : "<tr>"}<td>${bare(A[cell])}</td>`).join("")}</table></td>`).join("")}</table>`,
  "LaTeX with commands": lines(
    "\\begin{tabular}{|*{9}{c|}}\\hline",
    rows((row) => `${row.map((c) => (bare(c) ? `\\textbf{${c}}` : "~")).join(" & ")} \\\\ \\hline`),
    "\\end{tabular}",
  ),
  "a matrix on one line": `$\\begin{bmatrix}${rows((row) => row.join("&"), Z).join("\\\\")}\\end{bmatrix}$`,
  "R's dput": `structure(c(${cells((_, i) => `${Z[(i % 9) * 9 + Math.floor(i / 9)]}L`).join(", ")}), dim = c(9L, 9L))`,
  "R's matrix": `m <- matrix(c(${[...T]}), 9, 9)`,
  "R's matrix by rows": `m <- matrix(c(\n${rows(String, Z).join(",\n")}\n), nrow = 9,\n byrow = TRUE)`,
  "R's matrix not by rows": `matrix(nrow = 9, byrow = F,\n data = c(${[...T]}))`,
  "R's matrix with an unnamed byrow": `matrix(c(${[...Z]}), 9, 9, T)`,
  "R's matrix of vectors": `matrix(c(${vectors(T)}), 9)`,
  "R's matrix, transposed": `t(matrix(c(${[...Z]}), 9, 9))`,
  "R's matrix, piped": `matrix(c(${[...Z]}), 9) |> t()`,
  "R's matrices in a list": `list(puzzle = matrix(c(${[...T]}), 9), solution = matrix(c(${[...solved]}), 9, byrow = T))`,
  "R's array": `array(c(${[...T]}), dim = c(9, 9))`,
  "R's cbind": `cbind(${vectors(T)})`,
  "R's rbind": `rbind(${vectors(Z)})`,
  "R's rbind, transposed": `t(rbind(${vectors(T)}))`,
  "Julia's reshape": `reshape([${[...T]}], 9, 9)`,
  "Julia's reshape, transposed": `reshape([${[...Z]}], 9, 9)'`,
  "Fortran's reshape with an order": `g = reshape((/ ${[...Z]} /), (/9, 9/), order=(/2, 1/))`,
  "NumPy's reshape": `np.reshape([${[...Z]}], (9, 9))`,
  "NumPy's Fortran order": `np.array([${[...T]}]).reshape((9, 9), order="F")`,
  "NumPy's transpose": `np.array(${json(numbers(T))}).T`,
  "NumPy's matrix": `matrix(${json(numbers(A))})`,
  "PHP's arrays": `$g = array(${rows((row) => `array(${row})`, Z)});`,
  "a list in a string": `text = '${json(numbers(A))}'`,
  "a variant's site with a classic puzzle": `https://killersudoku.example/play?p=${Z}`,
  "a second grid that is no puzzle": `${A} ${".".repeat(27)}${A.slice(27)}`,
  "MiniZinc with leading bars": `x = [| ${rows((row) => row.join(", "), Z).join("\n     | ")} |];`,
  "rows with holes": `[${rows((row) => `[${row.map(bare)}]`).join(",\n")}]`,
  "objects as rows": json(numbers(A).map((row) => ({ ...row }))),
  "cells with their places": json({
    cells: cells((value, i) => ({ row: 1 + Math.floor(i / 9), col: 1 + (i % 9), value })).reverse(),
  }),
  "rows under keys in any order": json(
    Object.fromEntries(
      rowsOf(A)
        .map((row, i) => [`row${i + 1}`, row])
        .reverse(),
    ),
  ),
  "a list of columns": json({ columns: numbers(T) }),
  "rows after bullets": lines(spaced.map((row) => `- ${row}`)),
  emoji: lines(rows((row) => row.map((c) => (c === "." ? "⬜" : `${c}\ufe0f\u20e3`)).join(""))),
  "a seed in a remark": `${A} # 3x3#42`,
  "a variant's word in a sentence": lines("The Times Killer 8123", spaced),
  "a level after the cells": `${A} killer`,
  "a symmetry after the cells": `7,${A},diagonal`,
  "a flag that is off": lines("antiknight: false", "thermo = []", A),
  "a column of flags that are off": lines("puzzle,anti_knight", `${A},0`),
  "a level as a heading": lines("Killer", spaced),
  "a full stop after dots": `Try this one: ${A}.`,
  "the boxes under any key": withKeys({ blocks: boxes }),
  "MiniZinc's absent value": `x = [${cells((digit) => digit || "<>")}];`,
  "what describe writes": nonet(["describe", "--format", "json", A]).stdout,
};
for (const [name, input] of Object.entries(classic)) {
  test(`classic: ${name}`, () => assert.deepEqual(read(input), [{ puzzle: A }]));
}

const open = ".".repeat(27) + A.slice(27);
const variants = [
  ["diagonal", `${A},Sudoku X`],
  ["diagonal", lines("Diagonal 3", rowsOf(open))],
  ["killer", `killer ${open}`],
  ["jigsaw", `https://example.org/play?p=${open}&j=${jigsaw.join("")}`],
  ["greater", lines(rows((row) => row.join(" ").replace(". .", ". < ."), open))],
  [
    "jigsaw",
    lines(rows((row, i) => row.map((c, k) => (k === 2 + (i % 3) ? `| ${c}` : c)).join(" "), open)),
  ],
  ["diagonal", json({ prompt: lines(rowsOf(open), "Both diagonals hold 1-9 too.") })],
  ["killer", lines("Killer Sudoku by John Smith", open)],
  ["killer", lines("Killer", "1...", "....", "..2.", "....")],
  ["anti-knight", lines("Sudoku 12: Anti-Knight", rowsOf(open))],
  ["anti-knight", lines("Normal rules apply. Cells a knight's move apart differ.", open)],
  ["killer", `${A} variant=killer`],
  ["killer", withKeys({ sums: [{ total: 3, cells: [0, 1] }] })],
  ["killer", json({ puzzle: open, description: "Digits in a cage add up to its total." })],
  ["anti-knight", `${A} # anti-knight`],
  ["jigsaw", `12,jigsaw,${A}`],
  ["jigsaw", withKeys({ groups: jigsaw })],
  ["diagonal", withKeys({ type: "X" })],
  ["diagonal", withKeys({ constraints: { "diagonal+": true } })],
  ["diagonal", lines("# Variant: diagonal", A)],
  ["diagonal", `Sudoku X: ${A}`],
  ["killer", withKeys({ killercage: [{ cells: ["R1C1", "R1C2"], value: "8" }] })],
  ["killer", json({ cages: [{ sum: 3, cells: [0, 1] }], solution: solved })],
  ["killer", `https://example.org/play?puzzle=${Z}&type=killer`],
  ["killer", `https://www.dailykillersudoku.example/play?p=${open}`],
  ["killer", `https://example.org/dailykillersudoku/${open}`],
  ["killer", `${open} https://killersudoku.example/12`],
  ["jigsaw", `https://jigsaw.example.org/${open}`],
  ["diagonal", `sudoku-x.com/${open}`],
  ["killer", lines("Killer Sudoku 12", spaced)],
  ["killer", `<sudoku><grid>${A}</grid><cage sum="3" cells="0 1"/></sudoku>`],
  ["jigsaw", withKeys({ regions: nine(jigsaw) })],
  ["jigsaw", lines("id,puzzle,type", `1,${A},jigsaw`)],
  ["windoku", `<game type="Windoku" data="${Z}"/>`],
  ["anti-knight", withKeys({ rules: "Cells a knight's move apart differ." })],
  ["arrow", withKeys({ arrow: [{ lines: [["R1C1", "R1C2"]] }] })],
  ["Frame", withKeys({ variant: "Frame" })],
];
for (const [i, [name, input]] of variants.entries()) {
  test(`variant ${i + 1}: ${name}`, () => {
    const [record, ...others] = read(input);
    assert.deepEqual([record.puzzle, others], ["-", []]);
    assert.ok(record.error.includes("variant") && record.error.includes(name), record.error);
  });
}

test("a remark that only uses a variant's word is no mark", () => {
  for (const remark of [
    "diagonal symmetry",
    "# a real killer",
    "difficulty=killer",
    "https://hypertext.example/sudoku",
    "https://x.example/",
    "X-Wing",
    "x",
  ]) {
    assert.deepEqual(read(`${open} ${remark}`), [{ puzzle: open }], remark);
  }
});

test("rules below an open grid do not pass unnoticed", () => {
  for (const below of [
    "Both diagonals hold 1-9 too.",
    "cages = [\n  (3, 0, 1),\n]",
    "arrows = [[(0, 1)]]",
  ]) {
    assert.match(read(lines(rowsOf(open), below)).at(-1).error, /variant/, below);
  }
  assert.deepEqual(read(lines(rowsOf(A), "That was a real killer.")), [{ puzzle: A }]);
});

test("a sentence speaks only of the grid below it", () => {
  const records = read(lines("This one is a real killer, they say", A, open));
  assert.deepEqual(records, [{ puzzle: A }, { puzzle: open }]);
  const prompt = lines("In this Sudoku, each row must sum to 45.", rowsOf(open));
  assert.deepEqual(read(json({ prompt })), [{ puzzle: open }]);
});

test("rows that are not what they seem are refused", () => {
  const fromZero = numbers(A).map((row) => row.map((digit) => digit - 1));
  for (const [input, cause] of [
    [json(fromZero), /run from 0 to 8/],
    [lines(rows((row, i) => `Column ${i + 1}: ${row.join(" ")}`, T)), /columns or boxes/],
    [lines(rows((row) => row.map(bare).join(" "))), /write \. for an empty cell/],
  ]) {
    assert.match(read(input)[0].error, cause);
  }
});

test("a cell too many does not pass for a full stop", () => {
  const puzzles = nonet(["generate", "--seed", "1", "-n", "40"]).lines;
  const strays = puzzles
    .filter((puzzle) => puzzle.endsWith("."))
    .flatMap((puzzle) =>
      [...puzzle].map((_, at) => [puzzle, `${puzzle.slice(0, at)}.${puzzle.slice(at)}`]),
    );
  assert.ok(strays.length > 500);
  for (const before of ["Try this one: ", "https://example.org/?p="]) {
    const records = read(lines(strays.map(([, stray]) => before + stray)));
    const misread = strays.filter(([puzzle], i) => ![puzzle, "-"].includes(records[i].puzzle));
    assert.deepEqual([records.length, misread], [strays.length, []]);
  }
});

test("a variant spares the classic puzzles beside it", () => {
  const puzzles = (input) => read(input).map((record) => record.puzzle);
  assert.deepEqual(puzzles(json({ killer: [B], classic: [A] })), ["-", A]);
  assert.deepEqual(puzzles(json({ all: [{ grid: B, type: "killer" }, { grid: A }] })), ["-", A]);
  assert.deepEqual(puzzles(json({ mark: A, state: B, puzzle: A })), [A]);
});

test("a collection too long to hold still reports a kind that comes last", () => {
  const records = read(json({ puzzles: Array(3000).fill(A), type: "killer" }));
  assert.match(records.at(-1).error, /variant/);
  const early = read(json({ type: "killer", puzzles: Array(3000).fill(A) }));
  assert.deepEqual([early.length, early.some((record) => record.puzzle === A)], [3000, false]);
});

// The player has put a wrong 1 in r1c3, and has 2 and 6 left in r1c4.
const played = `${A.slice(0, 2)}1${A.slice(3)}`;
const onlyInR1c4 = (digits) => cells((_, cell) => (cell === 3 ? digits : ""));
const entered = (cell) => Number(played[cell]) || 0;
const notes = { eliminated: onlyInR1c4(""), notes: onlyInR1c4("26") };
const positions = {
  HoDoKu: [`:0000:x:${played.replace("1", "+1")}:214:614::`, { eliminated: onlyInR1c4("2") }],
  SudokuWiki: [
    `S9B${cells((digit, cell) => (digit || ({ 2: 10, 3: 18 + 32 }[cell] ?? 529)).toString(36).padStart(2, "0")).join("")}`,
    { eliminated: onlyInR1c4("2") },
  ],
  "OpenSudoku 4": [
    `version: 4\n${cells((digit, cell) => `${entered(cell)}|${cell === 3 ? "2|32" : "0|0"}|${digit ? 0 : 1}|`).join("")}`,
    notes,
  ],
  LibreSudoku: [
    json({
      savedGames: [{ currentBoard: played, notes: "0,3,2;0,3,6;" }],
      boards: [{ initialBoard: Z, solvedBoard: solved, type: "Default9x9" }],
    }),
    notes,
  ],
  ipuz: [json({ saved: nine(cells((_, cell) => +(cell === 2))), puzzle: numbers(A) }), {}],
  "f-puzzles": [
    json({
      grid: nine(
        cells((value, cell) =>
          value
            ? { value, given: true }
            : ({ 2: { value: 1 }, 3: { centerPencilMarks: [2, 6] } }[cell] ?? {}),
        ),
      ),
    }),
    notes,
  ],
  SadMan: [lines("[Puzzle]", rowsOf(A), "[State]", rowsOf(played)), {}],
  "an unknown key": [json({ working: played, puzzle: A }), {}],
  "an unfinished answer": [withKeys({ guesses: cells((_, cell) => +(cell === 2)) }), {}],
  "a mask of givens": [json({ board: numbers(played), fixed: nine(cells(Boolean)) }), {}],
  "a mask of open cells": [json({ editable: cells((digit) => +!digit), current: played }), {}],
  "a mask in a string": [json({ board: played, given: cells(Math.sign).join("") }), {}],
  "a board column": [lines("puzzle,board", `${A},${played}`), {}],
  "a column of entries": [lines("puzzle,player", `${A},..1${".".repeat(78)}`), {}],
  "a second grid on the line": [`${A} ${played}`, {}],
  "a first grid on the line": [`7,${played},${A},${solved}`, {}],
  "labelled lines": [lines(`Puzzle: ${A}`, `Solution: ${solved}`, `Current: ${played}`), {}],
  "labelled lines, the state first": [lines(`state = "${played}"`, `puzzle = "${A}"`), {}],
  "titled grids": [lines("Puzzle", spaced, "", "My progress so far:", rowsOf(played)), {}],
  "labelled first rows": [`Start: ${lines(rowsOf(A))}Current: ${lines(rowsOf(played))}`, {}],
  variables: [lines(`puzzle = ${json(numbers(A))}`, `board = ${json(numbers(played))}`), {}],
  CSV: [lines("current,puzzle", `${played},${A}`), {}],
};
for (const [name, [input, marks]] of Object.entries(positions)) {
  test(`position: ${name}`, () => {
    assert.deepEqual(read(input), [{ puzzle: A, position: played, ...marks }]);
    assert.match(nonet(["hint"], { input }).stdout, /1 in r1c3/);
    assert.deepEqual(nonet(["solve"], { input }).lines, [solved]);
  });
}

test("the short path for usual lines reads what the parser reads", () => {
  const input = [
    ...variants.map(([, text]) => text),
    ...Object.values(positions).map(([text]) => text),
    withKeys({ id: 7, solution: solved, level: "very easy", rating: 1.2, ok: true }),
    withKeys({ second: B }),
    withKeys({ id: "3x3#42" }),
    json({ grid: solved }),
    json({ puzzle: "", grid: A }),
    `${withKeys({})} ${B}`,
    `${A} anti-knight`,
    `${A} see 4x4 cage=3:r1c1-r1c2`,
    `${A} or 3x3#42`,
    `7\t${A}\t${solved}\tcafé`,
    `${A} \u001b[1mkiller\u001b[0m sudoku\r`,
  ]
    .filter((text) => !text.includes("\n"))
    .flatMap((text) => [withKeys({}), `1 ${B}`, withKeys({}), text]);
  const readWith = (...options) =>
    nonet(["solve", "--format", "json", ...options], { input: lines(input) })
      .lines.map((line) => JSON.parse(line))
      .map(({ puzzle, error }) => ({ puzzle, error }));
  // Keeping fields turns the short path off.
  assert.deepEqual(readWith(), readWith("--keep"));
  assert.ok(readWith().length >= input.length);
});

test("labels join only the grids that belong together", () => {
  const both = { puzzle: A, position: played };
  const input = lines(`Current: ${played}`, `Puzzle: ${A}`, `Puzzle 2: ${A}`, `Current: ${played}`);
  assert.deepEqual(read(input), [both, both]);
  assert.deepEqual(read(lines(`Puzzle: ${A}`, `Current: ${B}`)), [{ puzzle: A }, { puzzle: B }]);
  assert.deepEqual(read(lines(`Puzzle: ${A}`, played)), [{ puzzle: A }, { puzzle: played }]);
});

test("the page's saved game is its position", () => {
  const [game, ...others] = read(readFileSync(join(root, "tests/web/saved-game-1.json")));
  assert.deepEqual([game.position.slice(0, 5), game.notes[5], others], ["53467", "28", []]);
  const second = read(readFileSync(join(root, "tests/web/saved-game-2.json"))).at(-1);
  assert.deepEqual(
    [second.position, second.notes[6], second.eliminated[6]],
    [`534${second.puzzle.slice(3)}`, "489", "1"],
  );
});

test("explain works on the givens, and a verdict that eliminations change is told", () => {
  const [input] = positions.HoDoKu;
  assert.equal(nonet(["explain"], { input }).stdout, nonet(["explain", A]).stdout);
  assert.equal(nonet(["solve"], { input }).stderr, "");
  const wrong = nonet(["solve"], { input: `:0000:x:${A}:413:::\n` });
  assert.deepEqual([wrong.status, wrong.lines], [0, [solved]]);
  assert.match(wrong.stderr, /only the givens.*no solution/);
});

test("web links to the position", (context) => {
  const page = join(scratch(), "page.html");
  const result = nonet(["web", "-o", page, positions.HoDoKu[0]]);
  if (result.stderr.includes("was not built")) return context.skip("the page was not built");
  assert.deepEqual(read(result.stdout), read(positions.HoDoKu[0]));
});

test("reported files give their puzzles, or name their cause", needsCollections, () => {
  const folder = join(collections, "reported-inputs");
  const names = readdirSync(folder).filter((name) => /\.(expected|refuse)$/.test(name));
  assert.ok(names.length > 0);
  for (const name of names) {
    const wanted = readFileSync(join(folder, name), "utf8");
    const result = nonet(["convert", join(folder, name.replace(/\.\w+$/, ""))]);
    const isUnread = /^(gnome-share|pandas-json)/.test(name);
    if (name.endsWith(".refuse") && wanted.trim() === "variant") {
      const file = join(folder, name.replace(/\.\w+$/, ""));
      const { error, rules } = JSON.parse(nonet(["solve", "--format", "json", file]).lines[0]);
      assert.ok(rules?.length > 0 || /variant/.test(error), name);
    } else if (isUnread || name.endsWith(".refuse")) {
      assert.deepEqual([result.status, result.lines], [2, ["-\tinvalid"]], name);
      assert.match(
        result.stderr.split(":1:")[1],
        RegExp(isUnread ? "export" : wanted.trim()),
        name,
      );
    } else {
      assert.deepEqual([result.status, result.stdout], [0, wanted], name);
    }
  }
});
