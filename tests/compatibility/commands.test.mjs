// Holds the command to the options, outputs and seeds of each release.
import assert from "node:assert/strict";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { kernels, nonet, scratch } from "../support/nonet.mjs";
import * as samples from "../support/samples.mjs";
import { commandNames, lostNames } from "./names.mjs";
import { records } from "./releases.mjs";

/** Entries of "$ ARGUMENTS", the output, and "[status N]". A sample's name stands for it. */
function transcript(record) {
  const entries = [...record.matchAll(/^\$ (.*)\n([\s\S]*?)^\[status (\d)\]$/gm)];
  assert.equal(entries.length, record.match(/^\$ /gm).length);
  const named = new Map(Object.entries(samples));
  const expand = (text) => text.replace(/<(\w+)>/g, (_, sample) => named.get(sample));
  return entries.map(([, line, output, status]) => {
    return { line, args: expand(line).split(" "), output: expand(output), status: Number(status) };
  });
}

/** Objects may gain members. The record has "*" for wording, which may change, and "#" for a number
 * that may. */
function assertCovers(found, recorded, where) {
  if (recorded === "*") return assert.equal(typeof found, "string", where);
  if (recorded === "#") return assert.equal(typeof found, "number", where);
  if (recorded === null || typeof recorded !== "object")
    return assert.equal(found, recorded, where);
  assert.equal(found?.length, recorded.length, where);
  for (const key of Object.keys(recorded))
    assertCovers(found[key], recorded[key], `${where} ${key}`);
}

/** The rows, with "*" for each field that is not empty and is recorded as that. */
const withStars = (rows, recorded) =>
  rows.map((row, i) => row.map((field, j) => (field && recorded[i]?.[j] === "*" ? "*" : field)));

function assertCoversLines(found, recorded, where) {
  const [now, then] = [found, recorded].map((text) => text.split("\n").map((it) => it.split("\t")));
  assert.deepEqual(withStars(now, then), then, where);
}

/** Rows may gain columns at the end, as many in each as in the header. */
function assertCoversTable(found, recorded, where) {
  const rows = (text) =>
    text.split("\n").map((row) => (row ? row.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/) : []));
  const [now, then] = [rows(found), rows(recorded)];
  const added = now[0].length - then[0].length;
  const released = now.map((row) => row.slice(0, row.length - Math.max(added, 0)));
  assert.deepEqual(withStars(released, then), then, where);
}

test("a table may gain columns at the end, and change in no other way", () => {
  const recorded = "a,b\n1,2\n";
  assertCoversTable('a,b,c\n1,2,"3,4"\n', recorded);
  for (const changed of ["a\n1\n", "a,c,b\n1,3,2\n", "a,b,c\n1,2\n", "a,b\n1,22\n", "a,b\n"]) {
    assert.throws(() => assertCoversTable(changed, recorded), changed);
  }
});

test("a star stands for one field, which must be there", () => {
  const recorded = "a\t*\n";
  assertCoversLines("a\tany words\n", recorded);
  for (const changed of ["a\t\n", "a\n", "b\tc\n", "a\tb\tc\n", "a\tb\nc\n"]) {
    assert.throws(() => assertCoversLines(changed, recorded), changed);
  }
});

for (const { version, text } of records("commands.txt")) {
  test(`the commands, options and choices of ${version}`, () => {
    assert.deepEqual(lostNames(commandNames(), text.trim().split("\n")), []);
  });
}

/** To the output, each file that is written adds "[wrote NAME]". */
function runIn(cwd, args) {
  const before = readdirSync(cwd);
  const { status, stdout } = nonet(args, { cwd, input: "" });
  const written = readdirSync(cwd).filter((name) => !before.includes(name));
  for (const name of written) rmSync(join(cwd, name));
  return { status, stdout: stdout + samples.asLines(written.sort().map((it) => `[wrote ${it}]`)) };
}

for (const { version, text, folder } of records("outputs.txt")) {
  test(`the output formats and exit statuses of ${version}`, () => {
    const objects = (lines) => JSON.parse(`[${lines.trimEnd().split("\n")}]`);
    const cwd = scratch();
    cpSync(folder, cwd, { recursive: true });
    for (const { line, args, output, status } of transcript(text)) {
      const found = runIn(cwd, args);
      assert.equal(found.status, status, line);
      if (output.startsWith("{")) assertCovers(objects(found.stdout), objects(output), line);
      else if (args.includes("csv")) assertCoversTable(found.stdout, output, line);
      else assertCoversLines(found.stdout, output, line);
    }
  });
}

for (const { version, text } of records("seeds.txt")) {
  test(`the seeds of ${version} give the same puzzles`, () => {
    for (const kernel of kernels()) {
      for (const { line, args, output } of transcript(text)) {
        assert.equal(nonet(args, { env: { NONET_KERNEL: kernel } }).stdout, output, line);
      }
    }
  });
}
