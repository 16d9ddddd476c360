import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, program, run, scratch } from "../support/nonet.mjs";
import { assertSound, printIn, readGrids, readPages } from "../support/print.mjs";
import { asLines, clashing, easy, hard, multiple, unsolvable } from "../support/samples.mjs";
import { must } from "../support/shell.mjs";

const levels = ["easy", "medium", "hard", "expert"];
const generate = (level) =>
  nonet(["generate", "-n", "3", "--difficulty", level, "--seed", "1", "--recipe", "2"]);
const puzzles = [...levels.flatMap((level) => generate(level).lines), hard];
const solutions = nonet(["solve", ...puzzles]).lines;
const papers = { a4: [595, 842], letter: [612, 792], "6x9": [432, 648] };

const print = (name, args, { input = asLines(puzzles), env } = {}) =>
  printIn(name, args, { input, env });

for (const [paper, size] of Object.entries(papers)) {
  for (const perPage of [1, 2, 4, 6]) {
    test(`${perPage} to a page on ${paper}: every digit reads back from its cell`, () => {
      const made = print("book.pdf", ["--paper", paper, "--per-page", `${perPage}`, "--answers"]);
      assert.deepEqual([made.status, made.stdout, made.stderr], [0, "", ""]);
      assertSound(made.path);

      const pages = readPages(made.path);
      const grids = pages.map(readGrids);
      assert.equal(grids[0].length, perPage);
      assert.deepEqual(
        grids.flat().map(({ number, level, cells }) => [number, level, cells]),
        [puzzles, solutions].flatMap((part) =>
          part.map((cells, i) => [i + 1, levels[Math.floor(i / 3)] ?? "extreme", cells]),
        ),
      );
      pages.forEach(({ size: actual, words }, i) => {
        const lowest = Math.max(...words.map(({ bottom }) => bottom));
        const foot = words.filter(({ bottom }) => bottom > lowest - 2);
        const outermost = foot.sort((a, b) => a.left - b.left).at(i % 2 ? 0 : -1);
        assert.deepEqual([actual, outermost.text], [size, `${i + 1}`]);
        assert.ok(words.every(({ left, right }) => left > 35 && right < size[0] - 35));
      });

      const pointer = pages[0].words.findIndex(({ text }) => text === "page");
      const answers = grids[pages[0].words[pointer + 1].text - 1];
      assert.equal(answers[0].cells, solutions[0]);
    });
  }
}

test("the gutter lies at the binding", () => {
  const lefts = (...args) =>
    readPages(print("a.pdf", args).path).map((page) => readGrids(page)[0].left);
  const [odd, even] = lefts("--gutter", "20");
  assert.equal(Math.round(((odd - even) / 72) * 25.4), 20);
  assert.equal(new Set(lefts("--gutter", "0").map((left) => left.toFixed(1))).size, 1);
  const byDefault = lefts();
  assert.ok(byDefault[0] > byDefault[1] + 15);
});

test("with a title page each part opens on the right", () => {
  const args = ["--title-page", "--per-page", "6", "--answers", "--first-number", "101"];
  const pages = readPages(print("a.pdf", args).path);
  const firsts = pages.map((page) => readGrids(page)[0]?.number ?? 0);
  assert.deepEqual(firsts, [0, 0, 101, 107, 113, 0, 101, 113]);
  const words = pages[0].words.map(({ text }) => text).join(" ");
  assert.equal(words, "Sudoku 13 puzzles with answers, easy to extreme");
});

test("answers set the givens in bold", () => {
  const { path } = print("a.pdf", ["--answers", "--page", "2"], { input: easy });
  const xml = must("pdftohtml", ["-xml", "-stdout", "-i", path]).stdout;
  const bold = [...xml.matchAll(/<b>([\d ]+)<\/b>/g)].flatMap(([, digits]) => digits.match(/\d/g));
  // The page number is bold too.
  assert.equal(bold.join(""), `${easy.replaceAll(".", "")}2`);
});

for (const title of ["<b>&amp;</b> %s (a\\", "Судоку Σουντόκου", "数独 스도쿠", "סודוקו", "सुडोकू"]) {
  test(`the title ${title} is set as text`, () => {
    const { status, stderr, path } = print("a.pdf", ["--title", title], { input: easy });
    assert.deepEqual([status, stderr], [0, ""]);
    assertSound(path);
    assert.equal(must("pdfinfo", [path]).lines[0].replace(/^Title: +/, ""), title);
    const letters = (text) => [...text.replace(/[\s\p{Cf}]/gu, "")].sort().join("");
    assert.equal(letters(must("pdftotext", [path, "-"]).lines[0]), letters(title));
  });
}

test("a long title is cut to its line, and one that no font has is reported", () => {
  const long = print("a.pdf", ["--title", `A\nB ${"word ".repeat(50)}`], { input: easy });
  assert.match(must("pdftotext", [long.path, "-"]).lines[0], /^A B word .*…$/);
  assert.match(long.stderr, /warning: .* ellipsis, first 'A B word/);
  assert.match(print("a.pdf", ["--title", "\u{10FFFD}"], { input: easy }).stderr, /install fonts/);
});

test("the bytes do not depend on threads or on where they go", () => {
  const env = { SOURCE_DATE_EPOCH: "1000000000" };
  const piped = nonet(["print", "-j", "3", "-o", "-", ...puzzles], { env, encoding: "buffer" });
  assert.deepEqual(piped.stdout, readFileSync(print("a.pdf", ["-j", "1"], { env }).path));
});

test("SOURCE_DATE_EPOCH is a date, is empty, or is refused", () => {
  const dated = (epoch) => print("a.pdf", [], { input: easy, env: { SOURCE_DATE_EPOCH: epoch } });
  const date = (epoch) =>
    Date.parse(
      must("pdfinfo", ["-isodates", dated(epoch).path]).stdout.match(/CreationDate: +([\d-]+)/)[1],
    );
  assert.equal(date("1000000000"), Date.parse("2001-09-09"));
  assert.ok(Math.abs(date("") - Date.now()) < 2 * 86_400_000);
  for (const epoch of ["yesterday", "2024-01-01", "1.5", "-1", "999999999999999"]) {
    const { status, stderr, files } = dated(epoch);
    assert.match(stderr, /SOURCE_DATE_EPOCH must be/);
    assert.deepEqual([status, files], [2, []]);
  }
});

test("noncharacters are left out of a title", () => {
  const title = "A\uFFFFB\uFFFEC\uFDD0D\u{1FFFF}E\u{10FFFE}";
  const { status, stderr, path } = print("a.pdf", ["--title", title], { input: easy });
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(must("pdfinfo", [path]).lines[0], /^Title: +ABCDE$/);
});

test("SVG and PNG take a file a page, at the size of the paper", () => {
  const svg = print("a.svg", ["--per-page", "6", "--paper", "letter"]);
  assert.deepEqual(svg.files, ["a-2.svg", "a-3.svg", "a.svg"]);
  assert.match(readFileSync(svg.path, "utf8"), /width="612pt" height="792pt"[\s\S]*<\/svg>\n$/);

  const png = print("a.PNG", ["--paper", "6x9", "--dpi", "100", "--page", "2"]);
  const bytes = readFileSync(png.path);
  const resolution = bytes.readUInt32BE(bytes.indexOf("pHYs") + 4) * 0.0254;
  assert.deepEqual(png.files, ["a.PNG"]);
  assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [600, 900]);
  assert.equal(Math.round(resolution), 100);
});

test("improper puzzles are refused by line, and an earlier file stays", () => {
  const path = join(scratch(), "a.pdf");
  writeFileSync(path, "earlier");
  const input = asLines([easy, multiple, easy, unsolvable, clashing]);
  const { status, stderr } = nonet(["print", "-o", path], { input });
  assert.deepEqual([status, readFileSync(path, "utf8")], [1, "earlier"]);
  assert.match(stderr, /:2: .*several.*\n.*:4: .*no solution\n.*:5: .*r1c1 and r1c3/);
});

for (const [name, args, message, input] of [
  ["a.pdf", [], /<stdin>:2: /, asLines([multiple, easy.slice(1), multiple])],
  ["a.pdf", [], /no puzzle/, ""],
  ["a.pdf", [easy, "absent.txt"], /absent.txt: No such file/],
  ["a.doc", [], /\.pdf, \.svg or \.png/],
  ["absent/a.pdf", [], /cannot write/],
  ["a.pdf", ["--per-page", "3"], /1, 2, 4 or 6/],
  ["a.pdf", ["--paper", "a0"], /a4, a5, letter, or a size/],
  ["a.pdf", ["--page", "14"], /the last is page 13/],
  ["a.pdf", ["--title", "x".repeat(301)], /longer than 300/],
  ["a.png", ["--dpi", "100000"], /--dpi takes/],
]) {
  test(`writes nothing and says ${message}`, () => {
    const { status, stderr, files } = print(name, args, { input });
    assert.deepEqual([status, files], [2, []]);
    assert.match(stderr, message);
  });
}

test("a write that fails midway leaves no file", () => {
  const cwd = scratch();
  const script = 'ulimit -f 8; exec "$0" print -o a.pdf';
  const { status, stderr } = run("sh", ["-c", script, program], { cwd, input: asLines(puzzles) });
  assert.deepEqual([status, readdirSync(cwd)], [2, []]);
  assert.match(stderr, /a.pdf: cannot write/);
});

test("without its companion it still helps, and says what to install", () => {
  const cwd = scratch();
  copyFileSync(program, join(cwd, "nonet"));
  assert.match(must("./nonet", ["print", "--help"], { cwd }).stdout, /--per-page/);
  const { status, stderr } = run("./nonet", ["print", "-o", "a.pdf", easy], { cwd });
  assert.equal(status, 2);
  assert.match(stderr, /install .*libcairo2-dev and libpango1.0-dev/);
});
