// PDF, workbooks and gzip as the input of any command.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { collections, nonet, program, run, scratch } from "../support/nonet.mjs";
import { easy, easySolved } from "../support/samples.mjs";
import { must } from "../support/shell.mjs";

const cwd = scratch();
// Pango keeps its caches until the program ends.
const inFolder = (...args) => nonet(args, { cwd, env: { LSAN_OPTIONS: "detect_leaks=0" } });
const bytesOf = (name) => readFileSync(join(cwd, name));
const puzzles = nonet(["generate", "-n", "7", "--difficulty", "easy", "--seed", "2"]).lines;
const python = (code) => {
  const names = `easy, puzzles = ${JSON.stringify([easy, puzzles])}`;
  must("/usr/bin/python3", ["-c", `${names}\n${code}`], { cwd });
};

function assertRefused(input, cause) {
  const { lines, stderr, status } = nonet(["convert"], { input });
  assert.deepEqual([lines, status], [["-\tinvalid"], 2]);
  assert.match(stderr, cause);
}

test("gzip is read as its text, in any number of members", () => {
  const text = `${puzzles.join("\n")}\n`.repeat(3000);
  const input = Buffer.concat([gzipSync(text.slice(0, 1000)), gzipSync(text.slice(1000))]);
  assert.ok(nonet(["convert"], { input }).stdout === text);
  writeFileSync(join(cwd, "a.csv.gz"), gzipSync(`id,puzzle\nx,${easy}\ny,${easy.slice(1)}\n`));
  const { lines, stderr } = inFolder("solve", "a.csv.gz", easy);
  assert.deepEqual(lines, [easySolved, "-\tinvalid", easySolved]);
  assert.match(stderr, /^nonet: a.csv.gz:3: /);
});

test("gzip that is cut, damaged or a bomb is an error, and gives no half line", () => {
  const whole = gzipSync(`${easy}\n${easy}123`, { level: 0 });
  const damaged = Buffer.from(whole);
  damaged[whole.length - 6] ^= 1;
  const bomb = Buffer.concat(Array(4).fill(gzipSync(`${"#".repeat(9999)}\n`.repeat(1000))));
  for (const [input, cause, lines] of [
    [whole.subarray(0, -11), /cut short/, [easy]],
    [damaged, /damaged/, [easy]],
    [bomb, /more than 500 times/, []],
  ]) {
    const result = nonet(["convert"], { input });
    assert.match(result.stderr, cause);
    assert.deepEqual([result.lines, result.status], [lines, 2]);
  }
});

test("a book gives each puzzle in order, and then its answers", () => {
  inFolder("print", ...puzzles, "--book", "--title", "T", "--per-page", "4", "-o", "book.pdf");
  const { lines, stderr } = inFolder("scan", "book.pdf");
  assert.match(lines[0], /multiple/, "the drawing on the page of rules");
  assert.deepEqual(lines.slice(1), [...puzzles, ...puzzles]);
  assert.doesNotMatch(stderr, /page (?!4\))/);
});

test("a message about a PDF names the page", () => {
  inFolder("print", easy, puzzles[0], puzzles[0], "-o", "twice.pdf");
  const { stderr } = inFolder("print", "twice.pdf", "-o", "again.pdf");
  assert.match(stderr, /twice.pdf \(page 3\):1: .* at twice.pdf \(page 2\):1/);
});

test("a PDF that is cut, locked, too long or without a grid is refused", () => {
  assertRefused(bytesOf("twice.pdf").subarray(0, -300), /cut short/);
  const qpdf = (line) => must("qpdf", line.split(" "), { cwd });
  qpdf("--encrypt secret secret 256 -- twice.pdf locked.pdf");
  assertRefused(bytesOf("locked.pdf"), /password/);
  qpdf(`--empty --pages twice.pdf ${Array(667).fill("1-3")} -- long.pdf`);
  assertRefused(bytesOf("long.pdf"), /2001 pages/);
  qpdf("--empty --pages book.pdf 1-2 -- title.pdf");
  assertRefused(bytesOf("title.pdf"), /no Sudoku grid/);
});

test("every sheet of an xlsx or an ods is read", () => {
  python(`
import openpyxl
from odf import opendocument, table, text
short = easy[:72] + "." * 9
cells = lambda puzzle: [[int(c) if c != "." else None for c in puzzle[i:i + 9]] for i in range(0, 81, 9)]
sheets = {"Grid": cells(easy), "Notes": [["Have fun"]], "Empty": [], "Short": cells(short),
          "List": [["note", "puzzle"], ["a, b", puzzles[0]], [], ["c", 5.3007e80], ["d", puzzles[1]]]}
xlsx, ods = openpyxl.Workbook(write_only=True), opendocument.OpenDocumentSpreadsheet()
for name, rows in sheets.items():
    sheet, grid = xlsx.create_sheet(name), table.Table(name=name)
    ods.spreadsheet.addElement(grid)
    for row in rows:
        sheet.append(row)
        line = table.TableRow(parent=grid)
        for value in row:
            number = {"valuetype": "float", "value": value} if isinstance(value, (int, float)) else {}
            text.P(parent=table.TableCell(parent=line, **number), text=value or "")
        table.TableCell(parent=line, numbercolumnsrepeated=16000)
    table.TableCell(parent=table.TableRow(parent=grid, numberrowsrepeated=1000000))
xlsx.save("book.xlsx")
ods.save("book.ods")`);
  const expected = [easy, easy.slice(0, 72).padEnd(81, "."), puzzles[0], "-\tinvalid", puzzles[1]];
  for (const name of ["book.xlsx", "book.ods"]) {
    const { lines, stderr } = inFolder("convert", name);
    assert.deepEqual(lines, expected, stderr);
    assert.match(stderr, /^nonet: book.\w+ \(sheet List\):4: .*rounded[^\n]*\n$/);
    assertRefused(bytesOf(name).subarray(0, -100), /cut short/);
  }
});

test("a lone grid in a sheet keeps its size, wherever it stands and whatever edge is empty", () => {
  const eight = "26.1.........1...73.2..16.2....53....5.24..5.87...4.........6.48";
  const six = "5...1.31....45........56....32.2...1";
  const noNine = easy.replace(/./g, (digit, i) =>
    i < 9 || i % 9 === 0 || digit === "9" ? "." : digit,
  );
  const grids = [
    [eight, 1],
    [eight, 2],
    [eight, 4],
    [six, 2],
    [six.slice(0, 30).padEnd(36, "."), 1],
    [
      easy
        .replace(/(.{8})./g, "$1.")
        .slice(0, 72)
        .padEnd(81, "."),
      1,
    ],
    [noNine, 1],
  ];
  python(`
import math, openpyxl
book = openpyxl.Workbook()
for cells, corner in ${JSON.stringify(grids)}:
    sheet, size = book.create_sheet(), math.isqrt(len(cells))
    for i, digit in enumerate(cells):
        if digit != ".": sheet.cell(corner + i // size, corner + i % size, int(digit))
book.save("sizes.xlsx")`);
  const read = inFolder("convert", "sizes.xlsx").lines.map((line) => line.split(" ")[0]);
  assert.deepEqual(
    read,
    grids.map(([cells]) => cells),
  );
});

test("a formula with no saved value is no empty cell, and other zip files are refused", () => {
  python(`
import openpyxl, shutil, zipfile
book = openpyxl.Workbook()
for i in range(0, 81, 9): book.active.append([None if c == "." else int(c) for c in easy[i:i + 9]])
book.active["E5"] = "=2+3"
book.save("formula.xlsx")
with zipfile.ZipFile("plain.zip", "w") as plain: plain.writestr("a.txt", easy)
with zipfile.ZipFile(shutil.copy("book.ods", "bomb.ods"), "a", zipfile.ZIP_DEFLATED) as bomb:
    bomb.writestr("more.xml", bytes(51 * 10**6))`);
  const { lines, status } = inFolder("convert", "formula.xlsx");
  assert.ok(status === 2 && lines.every((line) => line === "-\tinvalid"));
  assertRefused(bytesOf("plain.zip"), /unpack it first/);
  assertRefused(bytesOf("bomb.ods"), /more than 50 MB/);
});

test("without a companion, the message says what to install", () => {
  const alone = join(scratch(), "nonet");
  copyFileSync(program, alone);
  const needs = { "book.pdf": /libpoppler/, "book.xlsx": /openpyxl/, "a.csv.gz": /zlib1g-dev/ };
  for (const [name, what] of Object.entries(needs)) {
    assert.match(run(alone, ["solve", name], { cwd }).stderr, what);
  }
});

const reported = join(collections, "faults/inputs");
test("the reported PDF and workbook are read", { skip: !existsSync(reported) }, () => {
  for (const name of ["page.pdf", "workbook.xlsx"]) {
    const path = join(reported, name);
    assert.equal(nonet(["convert", path]).stdout, readFileSync(`${path}.expected`, "utf8"));
  }
});
