// Runs of plain lines bypass the reader. Lines that end in CR LF never do, and must read the same.
import assert from "node:assert/strict";
import { closeSync, openSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, program, run, scratch } from "../support/nonet.mjs";
import {
  asLines,
  easy,
  multiple,
  renamedCopies,
  twoWays,
  unsolvable,
} from "../support/samples.mjs";

const file = join(scratch(), "puzzles.txt");
const copies = renamedCopies(14_000);
const puzzles = copies.map(({ puzzle }) => puzzle);

function answer(args, text, { piped = false } = {}) {
  writeFileSync(file, text);
  const stdin = openSync(file);
  const { status, stdout, stderr } = nonet(args, piped ? { input: text } : { stdio: [stdin] });
  closeSync(stdin);
  return { status, stdout, stderr };
}

const interruptions = {
  "improper puzzles": [multiple, unsolvable, `11${".".repeat(79)}`],
  "a comment as long as a puzzle": ["#".padEnd(81, "1")],
  "a short line and a long one": [easy.slice(1), `${easy}1`],
  "a grid of nine rows": easy.match(/.{9}/g),
  "a list that holds plain lines": ["[", easy, easy, "]"],
};

for (const [name, lines] of Object.entries(interruptions)) {
  test(`plain lines around ${name} keep their answers, messages and numbers`, () => {
    const all = [...puzzles];
    for (const at of [14_000, 9_217, 4_000]) all.splice(at, 0, ...lines);
    const text = asLines([...all, easy.slice(2)]);
    const expected = answer(["solve", "-j1"], text.replaceAll("\n", "\r\n"));
    assert.match(expected.stderr, new RegExp(`:${all.length + 1}: `));
    for (const [threads, piped] of [
      ["-j1", false],
      ["-j5", false],
      ["-j5", true],
    ]) {
      const result = answer(["solve", threads], text, { piped });
      assert.equal(result.stderr, expected.stderr);
      assert.equal(result.status, expected.status);
      assert.ok(result.stdout === expected.stdout, `${threads}, piped: ${piped}`);
    }
  });
}

test("files follow each other, with or without a last line feed", () => {
  const solutions = asLines(copies.map(({ solution }) => solution));
  for (const text of [asLines(puzzles), puzzles.join("\n")]) {
    writeFileSync(file, text);
    assert.ok(nonet(["solve", "-j3", file, file]).stdout === solutions.repeat(2));
  }
});

test("standard input is read from where it stands, to its end", () => {
  writeFileSync(file, `skip${asLines(puzzles)}`);
  const stdin = openSync(file);
  readSync(stdin, Buffer.alloc(4));
  assert.ok(nonet(["count", "-j3"], { stdio: [stdin] }).stdout === "1\n".repeat(puzzles.length));
  assert.equal(readSync(stdin, Buffer.alloc(1)), 0);
  closeSync(stdin);
});

test("threads that share a pipe and a file of -o keep the order, whatever interrupts them", () => {
  const all = Array(8).fill(puzzles).flat();
  const others = Object.values(interruptions).flat();
  for (let i = 0; i < others.length; i++) all.splice((i * 37_507) % 100_000, 0, others[i]);
  for (const ending of ["", easy, easy.slice(9)]) {
    const text = asLines(all.filter((line) => !"[]".includes(line))) + ending;
    const expected = answer(["solve", "-j1"], text);
    for (const feed of [`cat "$1"`, `dd if="$1" bs=1000 status=none`]) {
      const result = run("bash", ["-c", `${feed} | "$0" solve -j5 -o "$1.out"`, program, file]);
      assert.deepEqual([result.status, result.stderr], [expected.status, expected.stderr]);
      assert.ok(readFileSync(`${file}.out`, "utf8") === expected.stdout, feed);
    }
  }
});

test("a long file is answered as its puzzles are a few at a time, in every format", () => {
  const few = [...puzzles.slice(0, 10), twoWays, unsolvable];
  for (const command of ["solve", "count", "count --limit 1", "convert"]) {
    for (const format of ["line", "csv", "json"]) {
      const args = [...command.split(" "), "-f", format];
      const answers = (times) =>
        answer(args, asLines(few).repeat(times)).stdout.replace(/^puzzle.*\n/, "");
      assert.equal(answers(9), answers(1).repeat(9), `${args}`);
    }
  }
});
