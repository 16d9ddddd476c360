// How options may be written, and the table that describes them.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, scratch } from "../support/nonet.mjs";
import { easy, easySolved } from "../support/samples.mjs";

test("a value may be attached or apart, before or after the inputs", () => {
  const csv = ["puzzle,status,solution", `${easy},unique,${easySolved}`];
  for (const words of [["-fcsv"], ["-f", "csv"], ["--format=csv"], ["-j3", "--format", "CSV"]]) {
    assert.deepEqual(nonet(["solve", ...words, easy]).lines, csv);
    for (const env of [{}, { POSIXLY_CORRECT: "1" }]) {
      assert.deepEqual(nonet(["solve", easy, ...words], { env }).lines, csv);
    }
  }
});

test("a puzzle may start with dashes, and so may a file after --", () => {
  for (const puzzle of [`-${easy.slice(1)}`, `--${easy.slice(2)}`]) {
    const dashed = puzzle.replaceAll(".", "-");
    const { lines } = nonet(["convert", dashed, "-j1", dashed]);
    assert.deepEqual(lines, Array(2).fill(puzzle.replaceAll("-", ".")));
  }
  const cwd = scratch();
  writeFileSync(join(cwd, "--all"), easy);
  assert.deepEqual(nonet(["solve", "--", "--all"], { cwd }).lines, [easySolved]);
});

test("wrong usage is named as it was typed, and abbreviations are refused", () => {
  for (const [words, cause] of [
    [["--form", "csv"], "unknown option '--form'"],
    [["--form"], "unknown option '--form'"],
    [["--t=1"], "unknown option '--t=1'"],
    [["--hel"], "unknown option '--hel'"],
    [["-x"], "unknown option '-x'"],
    [["-:"], "unknown option '-:'"],
    [["-j"], "-j needs a value"],
    [["--limit"], "--limit needs a value"],
    [["-all"], "--all takes no value"],
    [["--all=1"], "--all takes no value"],
    [["--format=", "csv"], "--format takes line, grid, csv, sheet or json, not ''"],
    [["--timeout", "-1"], "--timeout takes a number above 0 and up to 1e+12, not '-1'"],
  ]) {
    const { status, stdout, stderr } = nonet(["solve", easy, ...words]);
    assert.deepEqual(
      [status, stdout, stderr],
      [2, "", `nonet: ${cause}; see 'nonet solve --help'\n`],
    );
  }
});

test("the table has each command's options and choices", () => {
  const rows = (...words) => nonet([...words, "--help=table"]).lines.map((row) => row.split("\t"));
  const commands = rows().map((row) => row[1]);
  assert.ok(commands.includes("solve") && commands.includes("web"));
  for (const command of commands) {
    const help = nonet([command, "--help"]).stdout.matchAll(/^ {2}(?:-., | {4})--([a-z-]+)/gm);
    const options = rows(command).filter(([kind]) => kind === "option");
    assert.ok(options.every((row) => row.length === 7));
    assert.deepEqual(
      options.map((row) => row[3]),
      [...help].map((found) => found[1]),
    );
  }
  const format = rows("solve").find((row) => row[3] === "format");
  assert.deepEqual(format.slice(2, 6), ["f", "format", "FORMAT", "line grid csv sheet json"]);
});

test("a list of variants may come in parts, none of which is dropped", () => {
  for (const command of [
    ["convert", easy],
    ["generate", "--size", "6", "--seed", "1"],
  ]) {
    const other = command[0] === "convert" ? "anti-king" : "killer";
    const { stdout } = nonet([...command, "--variant", other, "--variant", "diagonal"]);
    assert.equal(stdout, nonet([...command, "--variant", `${other},diagonal`]).stdout);
    assert.match(stdout, /^(?=.*diagonals)(?=.*(anti-king|cages=))/);
  }
});

test("a puzzle that the shell has cut into words is refused, not answered in part", () => {
  for (const words of [[easy, "diagonals"], ["4x4", "thermo=r1c1-r1c2"], easy.match(/.{9}/g)]) {
    const { status, stdout, stderr } = nonet(["solve", ...words]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /must be in quotes/);
  }
  const { lines, stderr } = nonet(["solve", easy, "missing"], { cwd: scratch() });
  assert.deepEqual([lines, stderr], [[easySolved], "nonet: missing: No such file or directory\n"]);
});

test("a slip in the use of a command is told what to do instead", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "a.txt"), easy);
  for (const [words, advice] of [
    ["-j2 solve a.txt", /a command comes before its options/],
    ["generate --seed 1 -o a.PDF", /a.PDF will hold plain text; only 'nonet print'/],
    [`verify a.txt ${easySolved}`, /on its puzzle's line or row/],
    ["scan a.txt", /no picture or PDF; try 'nonet convert'/],
  ]) {
    assert.match(nonet(words.split(" "), { cwd }).stderr, advice);
  }
  const input = `${easy} ${easySolved}\n`;
  assert.equal(nonet(["verify", "a.txt", "-"], { cwd, input }).stderr, "");
});
