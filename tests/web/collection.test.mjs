// The module's calls for collections, against the commands of the same names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, nonet, root, run, scratch } from "../support/nonet.mjs";
import { clashing, easy, easySolved, twoWays } from "../support/samples.mjs";

const bundle = join(scratch(), "nonet.mjs");
const source = join(root, "bindings/js/src/index.ts");
assert.equal(run("esbuild", [source, "--bundle", "--format=esm", `--outfile=${bundle}`]).status, 0);
const library = await import(bundle);
const moduleNamed = (name) =>
  new WebAssembly.Module(readFileSync(join(build, `parts/bindings/js/${name}.wasm`)));
library.load(moduleNamed("nonet"));

const puzzle = (line) => ({ givens: [...line].map((character) => Number(character) || 0) });
const printed = (args, input) => JSON.parse(nonet([...args, "-f", "json"], { input }).lines.at(-1));

test("answers are the command's", () => {
  for (const line of [easy, easySolved, twoWays, clashing]) {
    for (const name of ["canon", "minimize", "describe", "check"]) {
      assert.deepEqual(library[name](puzzle(line)), printed([name, line]), `${name} ${line}`);
    }
    assert.deepEqual(
      library.shuffle(puzzle(line), { seed: 5, number: 1, copy: 2 }),
      printed(["shuffle", "--seed", "5", "-n", "3", easy, line]),
    );
  }
  for (const proposed of [easySolved, easySolved.slice(1), easy]) {
    const input = `puzzle,prediction\n${easy},${proposed}\n`;
    assert.deepEqual(library.verify(puzzle(easy), proposed), printed(["verify"], input));
  }
  assert.equal(library.verify(puzzle(easy), `${easySolved}\0`).flaw, "length");
});

test("the page's module leaves them out", () => {
  const names = WebAssembly.Module.exports(moduleNamed("page")).map(({ name }) => name);
  assert.deepEqual([names.includes("solve"), names.includes("canon")], [true, false]);
});
