// Runs `nonet print`, and reads its PDFs back.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nonet, scratch } from "./nonet.mjs";
import { must } from "./shell.mjs";

// These libraries keep their caches until the program ends.
const suppressions = join(scratch(), "leaks");
writeFileSync(suppressions, "leak:libfontconfig\nleak:libpango\nleak:libcairo\n");
process.env.LSAN_OPTIONS = `suppressions=${suppressions}:print_suppressions=0`;

/** Prints in a new folder that holds the `given` files. `files` are the new ones. */
export function printIn(name, args, { input, env, given = {} }) {
  const cwd = scratch();
  for (const [file, content] of Object.entries(given)) writeFileSync(join(cwd, file), content);
  const result = nonet(["print", "-o", name, ...args], { input, cwd, env });
  const files = readdirSync(cwd).filter((file) => !(file in given));
  return { ...result, cwd, path: join(cwd, name), files: files.sort() };
}

/** The size of each page and its words, as poppler reads them. */
export function readPages(path) {
  const xml = must("pdftotext", ["-bbox", path, "-"]).stdout;
  const word = /<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g;
  return [...xml.matchAll(/<page width="(.*?)" height="(.*?)">(.*?)<\/page>/gs)].map((page) => ({
    size: [Math.round(page[1]), Math.round(page[2])],
    words: [...page[3].matchAll(word)].map(([, left, top, right, bottom, text]) => {
      return { text, left: +left, top: +top, right: +right, bottom: +bottom };
    }),
  }));
}

/** A caption is as wide as its grid, but for the dots, so it tells where the cells are. */
export function readGrids({ words }) {
  const sameLine = (a, b) => Math.abs(a.bottom - b.bottom) < 2;
  const after = (word, pattern) =>
    words
      .filter(
        (other) => sameLine(word, other) && other.left > word.left && pattern.test(other.text),
      )
      .sort((a, b) => a.left - b.left)[0];
  const hasDots = !words.some(({ text, top }) => text === "Answers" && top < 100);
  const captions = words.filter(({ text }) => text === "Puzzle");
  const grids = captions.map((caption) => {
    const level = after(caption, /^[A-Z]/);
    const side = level.right - caption.left + (hasDots ? 2.7 * (caption.bottom - caption.top) : 0);
    const cells = Array(81).fill(".");
    for (const { text, left, top, right, bottom } of words) {
      const column = Math.floor((9 * ((left + right) / 2 - caption.left)) / side);
      const row = Math.floor((9 * ((top + bottom) / 2 - caption.bottom - 3)) / side);
      if (Math.min(row, column) >= 0 && Math.max(row, column) < 9) cells[9 * row + column] = text;
    }
    const number = +after(caption, /^\d/).text;
    return { number, level: level.text.toLowerCase(), cells: cells.join(""), left: caption.left };
  });
  return grids.sort((a, b) => a.number - b.number);
}

export function assertSound(path) {
  must("qpdf", ["--check", path]);
  const fonts = must("pdffonts", [path]).lines.slice(2);
  assert.ok(fonts.length > 0);
  for (const font of fonts) assert.match(font, / yes +(yes|no) +(yes|no) +\d+ +\d+$/);
}
