// verify, describe and --keep.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, scratch } from "../support/nonet.mjs";
import { asLines, clashing, easy, easySolved, hard, solves, twoWays } from "../support/samples.mjs";

const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const objects = (args, input) =>
  nonet([...args, "-f", "json"], { input }).lines.map((line) => JSON.parse(line));

/** The rows of the command's CSV, which must all be as long as its header. */
function table(args, input) {
  const rows = [[]];
  const { stdout } = nonet([...args, "-f", "csv"], { input });
  for (const [, inner, bare, end] of stdout.matchAll(/(?:"((?:[^"]|"")*)"|([^,"\n]*))([,\n])/gy)) {
    rows.at(-1).push(bare ?? inner.replaceAll('""', '"'));
    if (end === "\n") rows.push([]);
  }
  const [names, ...body] = rows.slice(0, -1);
  assert.equal(new Set(names).size, names.length);
  for (const row of body) assert.equal(row.length, names.length, `${args}: ${row}`);
  return body.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));
}

test("verify marks the prediction, not the solution beside it", () => {
  const changed = (cell, digit) => easySolved.slice(0, cell) + digit + easySolved.slice(cell + 1);
  const predictions = [easySolved, changed(0, ""), changed(0, "4"), changed(2, "5"), easy, ""];
  const rows = predictions.map((prediction) => `${easy},${easySolved},${prediction}`);
  const input = asLines(["puzzle,solution,prediction", ...rows]);
  const flaws = table(["verify"], input).map(({ status, flaw }) => `${status} ${flaw}`);
  assert.deepEqual(flaws, [
    "right ",
    "wrong length",
    "wrong given",
    "wrong clash",
    "wrong empty",
    "wrong missing",
  ]);
  const { lines, status } = nonet(["verify"], { input });
  assert.deepEqual(
    [lines[0], lines[2], status],
    ["right", "wrong\tr1c1 is 4, but the given is 5", 1],
  );
  assert.equal(nonet(["verify"], { input: `${twoWays} ${easySolved}\n` }).status, 0);
});

test("verify takes a puzzle and its proposal as two arguments", () => {
  const verify = (...args) => nonet(["verify", ...args]).lines.map((line) => line.split("\t")[0]);
  assert.deepEqual(verify(easy, easySolved), ["right"]);
  for (const wrong of [easy, hard, easySolved.replace("4", "5")]) {
    assert.deepEqual(verify(easy, wrong), ["wrong"], wrong);
  }
  assert.deepEqual(verify(`${easy} ${easySolved}`, `${hard} ${easySolved}`), ["right", "wrong"]);
});

test("describe agrees with the commands that it stands for", () => {
  const input = asLines([easy, hard.replace("8..", "812"), easySolved, twoWays, clashing]);
  const [rows, described, solved, rated, forms] = [
    table(["describe"], input),
    ...["describe", "solve", "rate", "canon"].map((name) => objects([name], input)),
  ];
  assert.match(
    `${Object.keys(rows[0])}`,
    /^puzzle,status,solution,givens,er,ep,ed,level,canonical/,
  );
  for (const [i, facts] of described.entries()) {
    assert.deepEqual({ ...facts, ...solved[i], ...rated[i], ...forms[i] }, facts);
    assert.equal(facts.givens, facts.puzzle.match(/\d/g).length);
    for (const [name, text] of Object.entries(rows[i])) {
      assert.equal(typeof facts[name] === "number" ? Number(text) : text, facts[name] ?? "", name);
    }
  }
  const { lines, status } = nonet(["describe"], { input });
  assert.equal(
    lines[0],
    [easy, easySolved, 30, "1.2/1.2/1.2", "easy", forms[0].canonical].join("\t"),
  );
  assert.equal(lines[4], [clashing, "-", 31, "-", "unsolvable", forms[4].canonical].join("\t"));
  assert.equal(status, 1);
});

const KEEPERS = [
  "solve",
  "count",
  "check",
  "rate",
  "verify",
  "describe",
  "canon",
  "dedupe",
  "shuffle",
  "minimize",
];

test("every command keeps fields first, on unreadable rows too", () => {
  const input = `id,puzzle,source\n007,${easy},a\n008,123,b\n009,${twoWays},c\n`;
  for (const name of KEEPERS) {
    for (const rows of [table([name, "--keep"], input), objects([name, "--keep"], input)]) {
      assert.deepEqual(
        rows.map(({ id, source }) => id + source),
        ["007a", "008b", "009c"],
        name,
      );
      assert.deepEqual(Object.keys(rows[0]).slice(0, 3), ["id", "source", "puzzle"]);
    }
    const plain = nonet([name, "--seed=1"].slice(0, name === "shuffle" ? 2 : 1), { input })
      .lines[0];
    const kept = nonet([name, "--keep", "--seed=1"].slice(0, name === "shuffle" ? 3 : 2), {
      input,
    });
    assert.equal(kept.lines[0], `007\ta\t${plain}`);
  }
  const all = table(["solve", "--all", "--keep"], input);
  assert.deepEqual(
    all.map(({ id }) => id),
    ["007", "008", "009", "009"],
  );
});

test("no kept name is one of the answer's, or another field's", () => {
  for (const name of KEEPERS) {
    const members = Object.keys(objects([name], easy)[0]).filter((key) => !/puzzle/.test(key));
    const names = [...members, "input_status", "id", "id"];
    const input = `puzzle,${names}\n${easy},${names.map((_, i) => `v${i}`)}\n`;
    for (const [row] of [table([name, "--keep"], input), objects([name, "--keep"], input)]) {
      assert.deepEqual(
        Object.values(row).slice(0, names.length),
        names.map((_, i) => `v${i}`),
        name,
      );
      assert.equal(row.input_status, `v${members.length}`);
    }
  }
});

test("kept text stays text", () => {
  const texts = ['a, "b"', "é 日本", "a\tb", "two\nlines", "C:\\new", "-5", "+1.5e3", "-", "#1"];
  const formulas = ["=1+1", "@SUM(A1)", "-2+3", "+cmd|x"];
  const rows = [...texts, ...formulas].map((text) => `${easy},${quoted(text)}`);
  const input = asLines(["puzzle,=note", ...rows]);
  const json = objects(["count", "--keep"], input).map((row) => row["=note"]);
  assert.deepEqual(json, [...texts, ...formulas]);
  const csv = table(["count", "--keep"], input).map((row) => row["'=note"]);
  assert.deepEqual(csv, [...texts, ...formulas.map((text) => `'${text}`)]);
  const { lines } = nonet(["count", "--keep"], { input });
  assert.deepEqual(lines.slice(2, 5), ["a\\tb\t1", "two\\nlines\t1", "C:\\\\new\t1"]);
  for (const format of ["grid", "sheet"]) {
    const boards = nonet(["rate", "--keep", "-f", format], { input }).stdout;
    assert.equal(nonet(["convert"], { input: boards }).stdout, asLines(rows.map(() => easy)));
  }
});

test("a field that the first record lacks gets a column in a file, and a warning in a pipe", () => {
  const input = `${easy}\n${twoWays} # from a book\n`;
  const path = join(scratch(), "puzzles.txt");
  writeFileSync(path, input);
  assert.deepEqual(
    table(["count", "--keep", path]).map(({ remark }) => remark),
    ["", "from a book"],
  );
  const piped = nonet(["count", "--keep", "-f", "csv"], { input });
  assert.match(piped.stderr, /:2: warning: the header has no column for the field 'remark'/);
});

test("a kept solution is shuffled with its puzzle", () => {
  const rows = table(["shuffle", "-n", "5", "--keep"], `puzzle,solution\n${easy},${easySolved}\n`);
  assert.equal(rows.length, 5);
  for (const { puzzle, solution, original } of rows) {
    assert.deepEqual([solves(puzzle, solution), original], [true, easy]);
  }
});

test("a kept field's control characters reach CSV only as escapes, but for tabs and breaks", () => {
  const input = JSON.stringify({ note: 'a\x1b[2J\x07\x9b"b"\t\n', bare: "\x1b", puzzle: easy });
  const [{ note, bare }] = table(["solve", "--keep"], input);
  assert.deepEqual([note, bare], ['a\\x1b[2J\\x07\\u009b"b"\t\n', "\\x1b"]);
});

test("verify --answer names the field, and the columns say which it was and how much is right", () => {
  const slip = `${easySolved.slice(0, 2)}1${easySolved.slice(3)}`;
  const input = asLines(["puzzle,solution,second", `${easy},${easySolved},${slip}`]);
  const marked = (name) => {
    const [row] = table(["verify", "--answer", name], input);
    return [row.status, row.field, row.cells_right, row.cells_open];
  };
  assert.deepEqual(marked("solution"), ["right", "solution", "51", "51"]);
  assert.deepEqual(marked("second"), ["wrong", "second", "50", "51"]);
});
