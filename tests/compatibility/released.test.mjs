// Holds this build to what has been released. See docs/compatibility.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, kernels, nonet, root, scratch } from "../support/nonet.mjs";
import * as samples from "../support/samples.mjs";
import { must } from "../support/shell.mjs";

const here = (name) => join(root, "tests/compatibility", name);
const read = (name) => readFileSync(here(name), "utf8");

/** Entries of "$ ARGUMENTS", the output, and "[status N]". A sample's name stands for it. */
function transcript(name) {
  const entries = [...read(name).matchAll(/^\$ (.*)\n([\s\S]*?)^\[status (\d)\]$/gm)];
  assert.equal(entries.length, read(name).match(/^\$ /gm).length);
  const named = new Map(Object.entries(samples));
  const expand = (text) => text.replace(/<(\w+)>/g, (_, sample) => named.get(sample));
  return entries.map(([, line, output, status]) => {
    return { line, args: expand(line).split(" "), output: expand(output), status: Number(status) };
  });
}

/** Objects may gain members. The record has "*" for wording, which may change. */
function assertCovers(found, recorded, where) {
  if (recorded === "*") return assert.equal(typeof found, "string", where);
  if (recorded === null || typeof recorded !== "object")
    return assert.equal(found, recorded, where);
  assert.equal(found?.length, recorded.length, where);
  for (const key of Object.keys(recorded))
    assertCovers(found[key], recorded[key], `${where} ${key}`);
}

/** Rows may gain columns at the end, as many in each as in the header. */
function assertCoversTable(found, recorded, where) {
  const rows = (text) =>
    text.split("\n").map((row) => (row ? row.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/) : []));
  const [now, then] = [rows(found), rows(recorded)];
  const added = now[0].length - then[0].length;
  const released = now.map((row) => row.slice(0, row.length - Math.max(added, 0)));
  assert.deepEqual(released, then, where);
}

test("a table may gain columns at the end, and change in no other way", () => {
  const recorded = "a,b\n1,2\n";
  assertCoversTable('a,b,c\n1,2,"3,4"\n', recorded);
  for (const changed of ["a\n1\n", "a,c,b\n1,3,2\n", "a,b,c\n1,2\n", "a,b\n1,22\n", "a,b\n"]) {
    assert.throws(() => assertCoversTable(changed, recorded), changed);
  }
});

test("output formats and exit statuses", () => {
  const objects = (text) => JSON.parse(`[${text.trimEnd().split("\n")}]`);
  for (const { line, args, output, status } of transcript("outputs.txt")) {
    const found = nonet(args, { input: "" });
    assert.equal(found.status, status, line);
    if (args.includes("json")) assertCovers(objects(found.stdout), objects(output), line);
    else if (args.includes("csv")) assertCoversTable(found.stdout, output, line);
    else assert.equal(found.stdout, output, line);
  }
});

test("seeds give the same puzzles", () => {
  for (const kernel of kernels()) {
    for (const { line, args, output } of transcript("seeds.txt")) {
      assert.equal(nonet(args, { env: { NONET_KERNEL: kernel } }).stdout, output, line);
    }
  }
});

test("the libraries export what the header declares, all that was released, and no name without the prefix", () => {
  const defined = (library, ...flags) =>
    must("nm", ["--defined-only", "--format=just-symbols", ...flags, join(build, library)]).lines;
  const exported = defined("libnonet.so.1", "--dynamic").sort();
  const header = readFileSync(join(root, "include/nonet.h"), "utf8");
  const declared = [...header.matchAll(/^NONET_API\b[^(;]*\b(\w+)\(/gm)].map(([, name]) => name);
  assert.deepEqual(exported, declared.sort());
  const lost = read("symbols.txt")
    .match(/\w+/g)
    .filter((name) => !exported.includes(name));
  assert.deepEqual(lost, []);
  const strangers = defined("libnonet.a", "--extern-only").filter(
    (name) => !/^nonet_|^$|:$/.test(name),
  );
  assert.deepEqual(strangers, []);
});

test("a caller of the first header compiles, links and runs", () => {
  const caller = join(scratch(), "caller");
  const strict = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror"];
  const linking = [`-L${build}`, `-Wl,-rpath,${build}`, "-lnonet"];
  must("cc", [...strict, `-I${root}/include`, here("caller.c"), "-o", caller, ...linking]);
  must(caller, []);
});
