// What the library exports, and the names that each release documents in C, Python and TypeScript.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, root, scratch } from "../support/nonet.mjs";
import { must } from "../support/shell.mjs";
import { lostNames, pythonNames } from "./names.mjs";
import { records } from "./releases.mjs";

const current = join(root, "include");

const definedIn = (library, ...flags) =>
  must("nm", ["--defined-only", "--format=just-symbols", ...flags, join(build, library)]).lines;
const exported = definedIn("libnonet.so.2", "--dynamic").sort();

test("the libraries export what the header declares, and no name without the prefix", () => {
  const header = readFileSync(join(current, "nonet.h"), "utf8");
  const declared = [...header.matchAll(/^NONET_API\b[^(;]*\b(\w+)\(/gm)].map(([, name]) => name);
  assert.deepEqual(exported, declared.sort());
  const isStranger = (name) => !/^nonet_|^$|:$/.test(name);
  assert.deepEqual(definedIn("libnonet.a", "--extern-only").filter(isStranger), []);
});

test("there are at most 100 exports, so a new feature is a verb or an option", () => {
  assert.ok(exported.length <= 100, `${exported.length}`);
});

for (const { version, text } of records("names.txt")) {
  test(`the header has every name that the docs of ${version} show`, () => {
    const uses = text.match(/\w+/g).map((name) => `__typeof__(${name}) *use_${name};`);
    const input = ["#include <nonet.h>", ...uses].join("\n");
    must("cc", ["-fsyntax-only", `-I${current}`, "-xc", "-"], { input });
  });
}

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
