// Programs written against each release, in C, Python and TypeScript, against this build.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, root, scratch } from "../support/nonet.mjs";
import { must } from "../support/shell.mjs";
import { lostNames, pythonNames } from "./names.mjs";
import { records } from "./releases.mjs";

const current = join(root, "include");

function compileAndRun(source, headers) {
  const program = join(scratch(), "caller");
  const strict = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror"];
  const linking = [`-L${build}`, `-Wl,-rpath,${build}`, "-lnonet"];
  must("cc", [...strict, `-I${headers}`, source, "-o", program, ...linking]);
  return must(program, []).stdout;
}

const definedIn = (library, ...flags) =>
  must("nm", ["--defined-only", "--format=just-symbols", ...flags, join(build, library)]).lines;
const exported = definedIn("libnonet.so.1", "--dynamic").sort();

test("the libraries export what the header declares, and no name without the prefix", () => {
  const header = readFileSync(join(current, "nonet.h"), "utf8");
  const declared = [...header.matchAll(/^NONET_API\b[^(;]*\b(\w+)\(/gm)].map(([, name]) => name);
  assert.deepEqual(exported, declared.sort());
  const isStranger = (name) => !/^nonet_|^$|:$/.test(name);
  assert.deepEqual(definedIn("libnonet.a", "--extern-only").filter(isStranger), []);
});

for (const { version, text } of records("symbols.txt")) {
  test(`the symbols of ${version} are exported`, () => {
    assert.deepEqual(lostNames(exported, text.match(/\w+/g)), []);
  });
}

for (const { version, path, folder } of records("caller.c")) {
  test(`a caller of ${version} runs, compiled with its own header and with this one`, () => {
    compileAndRun(path, folder);
    compileAndRun(path, current);
  });
}

for (const { version, path } of records("state_caller.c")) {
  test(`a caller of ${version} can ask the reader for states of play`, () => {
    compileAndRun(path, current);
  });
}

test("options structs that have since grown are read only as far as the caller knows them", () => {
  const [{ path, folder }] = records("options_caller.c");
  const [then, now] = [folder, current].map((at) => compileAndRun(path, at).split(" "));
  const hasGrown = now.some((size, i) => Number(size) > Number(then[i]));
  assert.ok(hasGrown, "no struct has grown, so this proves nothing");
});

for (const { version, text } of records("python.txt")) {
  test(`the Python package has the names of ${version}`, () => {
    assert.deepEqual(lostNames(pythonNames(), text.trim().split("\n")), []);
  });
}

for (const { version, path } of records("caller.ts")) {
  test(`a caller of the JavaScript package of ${version} compiles`, () => {
    const project = join(scratch(), "tsconfig.json");
    const sources = join(root, "bindings/js/package");
    const settings = {
      extends: join(root, "tsconfig.json"),
      compilerOptions: { paths: { nonet: [join(sources, "index.ts")] } },
      include: [path, sources],
    };
    writeFileSync(project, JSON.stringify(settings));
    must(join(root, "node_modules/.bin/tsc"), ["--project", project]);
  });
}
