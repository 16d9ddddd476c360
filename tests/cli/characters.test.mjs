// Other encodings, the digits of other scripts, and Solo's short ids.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import { asLines, easy, hard } from "../support/samples.mjs";

function assertReads(input, puzzles) {
  const { status, lines, stderr } = nonet(["convert"], { input });
  assert.deepEqual([status, lines, stderr], [0, puzzles, ""]);
}

const encodings = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};
const zeroOf = { ASCII: 0x30, Arabic: 0x660, Persian: 0x6f0, Devanagari: 0x966, wide: 0xff10 };
const sample = `# Sudoku 🧩\r\n${easy}\r\n\r\n${hard.match(/.{9}/g).join("\r\n")}\r\n`;

for (const [script, zero] of Object.entries(zeroOf)) {
  const written = (text) => text.replace(/\d/g, (digit) => String.fromCodePoint(zero + +digit));
  test(`${script} digits are read in UTF-8, and in UTF-16 with its mark`, () => {
    for (const encode of Object.values(encodings)) {
      assertReads(encode(`\uFEFF${written(sample.replaceAll(".", "0"))}`), [easy, hard]);
    }
    assertReads(written(sample), [easy, hard]);
  });
}

const solo = (line) =>
  line
    .replace(/\.{1,26}/g, (run) => String.fromCharCode(96 + run.length))
    .replace(/\d(?=\d)/g, "$&_");

test("Solo's 3: is 3x3:", () => {
  assertReads(asLines([`3:${solo(easy)}`, `3de:${solo(hard)}`]), [easy, hard]);
  assert.deepEqual(nonet(["convert", `3:${solo(hard)}`]).lines, [hard]);
  assert.match(nonet(["solve", "-f", "json"], { input: `3x:${solo(easy)}` }).stdout, /diagonal/);
  assert.match(nonet(["convert"], { input: `3:${solo(easy)}b` }).stderr, /83 cells/);
});

test("and a line that is numbered 3 is not Solo's", () => {
  for (const blank of ".0x_") assertReads(`3:${easy.replaceAll(".", blank)}\n`, [easy]);
});
