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

test("output formats and exit statuses", () => {
  const objects = (text) => JSON.parse(`[${text.trimEnd().split("\n")}]`);
  for (const { line, args, output, status } of transcript("outputs.txt")) {
    const found = nonet(args, { input: "" });
    assert.equal(found.status, status, line);
    if (args.includes("json")) assertCovers(objects(found.stdout), objects(output), line);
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

test("the libraries export the recorded functions, and no name without the prefix", () => {
  const defined = (library, ...flags) =>
    must("nm", ["--defined-only", "--format=just-symbols", ...flags, join(build, library)]).lines;
  assert.deepEqual(defined("libnonet.so.1", "--dynamic").sort(), read("symbols.txt").match(/\w+/g));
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
