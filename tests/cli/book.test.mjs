// What a publisher asks of `nonet print`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import { assertSound, printIn, readGrids, readPages } from "../support/print.mjs";
import { asLines, easy, easySolved, hard } from "../support/samples.mjs";
import { must } from "../support/shell.mjs";

const puzzles = nonet(["generate", "-n", "5", "-d", "easy,medium,hard", "--seed", "1"]).lines;

const print = (name, args, options) =>
  printIn(name, args.split(" ").filter(Boolean), { input: asLines(puzzles), ...options });

function book(args, options) {
  const { status, stderr, path } = print("a.pdf", args, options);
  assert.deepEqual([status, stderr.replace(/^.* the spine is .*\n/, "")], [0, ""]);
  assertSound(path);
  return path;
}

const textOf = ({ words }) => words.map(({ text }) => text).join(" ");
const pageTexts = (path) => readPages(path).map(textOf);

/** The file with its pages unpacked, and the numbers that a pattern finds in it. */
const unpacked = (path) => must("qpdf", ["--qdf", path, "-"], { encoding: "latin1" }).stdout;
const numbers = (path, pattern) => [...unpacked(path).matchAll(pattern)].map(([, n]) => Number(n));
const smallestType = (path) => Math.min(...numbers(path, /([\d.]+) 0 0 -[\d.]+ \S+ \S+ Tm$/gm));
const finestLine = (path) => Math.min(...numbers(path, /([\d.]+) w$/gm));

test("sections sort the puzzles, and the contents and the feet lead to the right pages", () => {
  const mixed = [4, 3, 2, 1, 0].flatMap((i) => [10, 0, 5].map((first) => puzzles[first + i]));
  const sorted = [0, 5, 10].flatMap((first) => puzzles.slice(first, first + 5).reverse());
  const solutions = nonet(["solve", ...sorted]).lines;
  for (const first of [1, 100]) {
    const path = book(`--book --per-page 2 --first-page ${first}`, { input: asLines(mixed) });
    const pages = readPages(path);
    const page = (number) => pages[number - first];
    const contents = must("pdftotext", ["-layout", path, "-"])
      .stdout.split("\f")
      .find((text) => text.includes("Contents"));
    const listed = [...contents.matchAll(/^(\w[\w ]*?) {2,}(\d+)$/gm)];
    assert.deepEqual(
      listed.map(([, , number]) => textOf(page(number)).slice(0, 22)),
      [
        "How to play Fill the e",
        "Easy Puzzles 1–5",
        "Medium Puzzles 6–10",
        "Hard Puzzles 11–15",
        "Answers Puzzles 1–15",
      ],
    );
    assert.ok(listed.every(([, name, number]) => textOf(page(number)).startsWith(name)));
    assert.ok(listed.slice(1).every(([, , number]) => number % 2 === 1));
    assert.equal((first + pages.length) % 2, 1);

    const grids = pages.flatMap(readGrids).map(({ cells }) => cells);
    assert.deepEqual(grids, [...sorted, ...solutions]);
    const pointing = pages.filter((one) => /on page/.test(textOf(one)));
    assert.equal(pointing.length, 9);
    for (const one of pointing) {
      const named = textOf(one).match(/on pages? ([\d–]+)/)[1];
      const answered = named.split("–").flatMap((number) => readGrids(page(number)));
      for (const { number } of readGrids(one)) assert.ok(answered.some((a) => a.number === number));
    }
  }
});

test("the author is on the title page and in the metadata, or else in the head", () => {
  const path = book("--title Winter --subtitle Two --author Émile", { input: easy });
  assert.equal(pageTexts(path)[0], "Winter Two Émile");
  assert.match(must("pdfinfo", [path]).stdout, /^Author: +Émile$/m);
  assert.match(pageTexts(book("--title Winter --author Émile"))[0], /^Winter · Émile /);
});

test("a long title is whole on the title page", () => {
  const title = "long ".repeat(50).trim();
  const { path } = printIn("a.pdf", ["--title-page", "--title", title], { input: easy });
  assert.equal(pageTexts(path)[0], `${title} One easy puzzle`);
});

test("front text stays text, however it was saved, and flows over pages", () => {
  const many = Array.from({ length: 1500 }, (_, i) => `w${i}`).join(" ");
  const wrapped = "An editor has wrapped this sentence, which runs on and\non.";
  const text = `© 2026 <b>&amp;</b> %s\nISBN 1\n---\n# Hello\n\n${wrapped}\n\f${many}\n`;
  const made = (front) => book("--title-page --front f", { input: easy, given: { f: front } });
  const path = made(text);
  const pages = must("pdftotext", [path, "-"]).stdout.split("\f");
  assert.match(pages[1], /^© 2026 <b>&amp;<\/b> %s\nISBN 1\s+$/);
  assert.match(pages[2], /^Hello\s+An editor .* runs on and on\.\s+3\s+$/);
  assert.ok(/^w0 /.test(pages[3]) && /^w\d/.test(pages[4]));
  assert.equal(pages.join("").match(/w\d+/g).join(" "), many);
  for (const saved of [`\uFEFF${text.replaceAll("\n", "\r\n")}`, text.replaceAll("\n", "\r")]) {
    assert.deepEqual(readPages(made(saved)), readPages(path));
  }
});

for (const paper of ["letter --per-page 4", "6x9", "a5 --per-page 2", "5x8", "11x8.5"]) {
  test(`large print on ${paper} has nothing under 16 pt, or outside the margins`, () => {
    const given = { f: "# Hello\n\nSome words." };
    const path = book(`--book --front f --large-print --first-number 991 --paper ${paper}`, {
      given,
    });
    assert.equal(smallestType(path), 16);
    for (const { size, words } of readPages(path)) {
      for (const { text, left, right, top, bottom } of words) {
        assert.ok(Math.min(left, top, size[0] - right, size[1] - bottom) > 33, text);
        assert.doesNotMatch(text, /…/);
      }
    }
  });
}

test("a print shop gets no fine line, small type, bookmark, metadata or transparency", () => {
  const args = "--book --title T --author A --paper 5x8 --per-page 4 --first-page 3";
  const unwanted = ["Outlines", "Producer", "CreationDate", "Title", "Author", "Info", "Group"];
  const found = (path) => unwanted.filter((key) => readFileSync(path).includes(`/${key}`));
  const usual = book(args);
  assert.deepEqual([found(usual), finestLine(usual)], [unwanted, 0.5]);
  const path = book(`${args} --print-shop`);
  assert.deepEqual([found(path), finestLine(path)], [[], 0.75]);
  assert.ok(smallestType(path) >= 7);
});

test("a print shop's limits on pages and on the binding are warned of", () => {
  const short = print("a.pdf", "--print-shop");
  assert.match(short.stderr, /binds 24 to 780 pages of this size, and this has 16/);
  assert.equal(short.status, 0);
  const ending = (paper, last) =>
    print("a.pdf", `--print-shop --paper ${paper} --first-page ${last - 15}`).stderr;
  for (const [paper, most] of [
    ["letter", 590],
    ["a4", 780],
    ["8.25x8.25", 800],
    ["6x9", 828],
  ]) {
    assert.doesNotMatch(ending(paper, most), /binds/, paper);
    assert.match(ending(paper, most + 2), new RegExp(`to ${most} pages .* has ${most + 2}`));
  }
  assert.match(ending("6x9", 200), /200 pages: the spine is 0.450 in \(11.4 mm\) .* 0.500 in/);
  for (const paper of ["9x12", "5x5"]) assert.match(ending(paper, 100), /takes paper of 4 to 8.5/);
  const tight = print("a.pdf", "--print-shop --paper 6x9 --gutter 0 --first-page 401");
  assert.match(tight.stderr, /4 mm more --gutter/);
});

test("a record's title, or else its date, is its caption", () => {
  const rows = ["Früh oder spät,May 1", ",May 2", ","].map((own, i) => `${own},${puzzles[i]}`);
  const input = asLines(["Title,date,puzzle", ...rows]);
  const [page, answers] = pageTexts(book("--per-page 4 --answers", { input }));
  for (const text of [page, answers]) {
    for (const caption of ["1 · Früh oder spät", "2 · May 2", "Puzzle 3"]) {
      assert.ok(text.includes(caption), `${caption} in ${text}`);
    }
  }
});

test("paper comes by name, or in any unit", () => {
  for (const [papers, size] of [
    ["A5 148x210 148x210mm 14.8cmx21cm", [420, 595]],
    ['5.5x8.5 5.5X8.5in 5.5"×8.5" 396x612pt', [396, 612]],
  ]) {
    for (const paper of papers.split(" ")) {
      assert.deepEqual(readPages(book(`--paper ${paper}`, { input: easy }))[0].size, size, paper);
    }
  }
});

test("a typeface is used throughout", () => {
  const args = ["--book", "--font", "noto serif"];
  const { path } = printIn("a.pdf", args, { input: easy });
  const fonts = must("pdffonts", [path]).lines.slice(2);
  assert.ok(fonts.length > 0 && fonts.every((font) => font.includes("NotoSerif")), `${fonts}`);
});

test("every printed word can be replaced", () => {
  const listed = nonet(["print", "--list-words"]).stdout;
  const args = "--book --per-page 4 --first-page 9";
  const texts = (words) => pageTexts(book(`${args} --words w`, { given: { w: words } }));
  assert.deepEqual(texts(listed), pageTexts(book(args)));
  const russian = listed.replace(/= .*/g, (line) => `= слово ${line.match(/{\w+}/g) ?? ""}`);
  const printed = texts(russian);
  assert.doesNotMatch(printed.join(""), /[a-z{}]/i);
  assert.match(printed[0], /^слово слово 15,слово,слово$/);
});

test("repeats are warned of with both lines, and still printed", () => {
  const renamed = easy.replace(/\d/g, (digit) => `${10 - digit}`);
  const empty = easy.indexOf(".");
  const fuller = easy.slice(0, empty) + easySolved[empty] + easy.slice(empty + 1);
  const given = { a: asLines([hard, easy]), b: asLines([renamed, fuller, hard]) };
  const { status, stderr, files } = print("a.pdf", "--sections a b", { given });
  assert.deepEqual([status, files], [0, ["a.pdf"]]);
  assert.match(
    stderr,
    /^.*b:1: .*equivalent.* a:2\n.*b:2: .*same solution.* a:2\n.*b:3: .*same as.* a:1\n$/,
  );
});

test("a full grid has no level", () => {
  const [title, , page] = pageTexts(book("--title-page", { input: easySolved }));
  assert.equal(title, "Sudoku One puzzle");
  assert.deepEqual(page.match(/[a-z]+/gi), ["Puzzle"]);
});

test("a bare grid is square, of the size asked for, with its answer in a second file", () => {
  const pngSize = (path) => [16, 20].map((at) => readFileSync(path).readUInt32BE(at));
  for (const [args, side] of [
    ["", 1200],
    ["--size 501", 501],
    ["--size 640px --dpi 96", 640],
    ["--size 2in --dpi 150", 300],
  ]) {
    const { files, path, stderr } = print("a.png", `--bare --answers ${args}`, { input: easy });
    assert.deepEqual([files, pngSize(path), stderr], [["a-2.png", "a.png"], [side, side], ""]);
  }
  const svg = print("a.svg", "--bare --size 300", { input: easy });
  assert.match(readFileSync(svg.path, "utf8"), /width="300px" height="300px"/);

  const pdf = print("a.pdf", "--bare --answers --size 127mm", { input: asLines([easy, hard]) });
  const grids = ["a.pdf", "a-2.pdf", "a-3.pdf"].map((name) => {
    const [{ size, words }, ...more] = readPages(join(pdf.cwd, name));
    assert.deepEqual([size, more], [[360, 360], []]);
    const cells = Array(81).fill(".");
    for (const { text, left, top, right, bottom } of words) {
      cells[9 * Math.floor((top + bottom) / 80) + Math.floor((left + right) / 80)] = text;
    }
    return cells.join("");
  });
  assert.deepEqual([grids, pdf.files.length], [[easy, easySolved, hard], 4]);
});

for (const [args, message, f = ""] of [
  ["--paper 6x", /a size such as 6x9/],
  ["--paper 6x9ft", /a size such as 6x9/],
  ["--paper 2x9", /3 to 48 inches/],
  ["--paper 40x40 --dpi 1200 -o a.png", /pixels across/],
  ["--large-print --paper 6x9 --per-page 4", /16 pt need .*lower --per-page/],
  ["--large-print --answers-per-page 12", /lower --answers-per-page/],
  ["--font Nonesuch", /no typeface called 'Nonesuch'/],
  ["--front absent", /absent: No such file/],
  ["--front f", /f: the file has no text/, " \n"],
  ["--front f", /not plain text in UTF-8/, Buffer.from("caf\xe9", "latin1")],
  ["--front f", /larger than 100 KB/, "a ".repeat(60_000)],
  ["--words f", /f:2: no word is called 'ansers'/, "\nansers = x"],
  ["--words f", /f:1: a line should read like/, "answers: x"],
  ["--words f", /'puzzle' needs {n}/, "puzzle = Rätsel"],
  ["--words f", /only the places/, "puzzle = Rätsel {number}"],
  ["--bare --title x", /--bare draws no page/],
  ["--bare --size 20", /--size takes/],
  ["--size 600", /--size is for --bare/],
]) {
  test(`${args} writes nothing and says ${message}`, () => {
    const { status, stderr, files } = print("a.pdf", args, { given: { f } });
    assert.deepEqual([status, files], [2, []]);
    assert.match(stderr, message);
  });
}
