// The module in bindings/js, bundled and loaded with the build's WebAssembly.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, root, run, scratch } from "../support/nonet.mjs";

const bundle = join(scratch(), "nonet.mjs");
const source = join(root, "bindings/js/src/index.ts");
assert.equal(run("esbuild", [source, "--bundle", "--format=esm", `--outfile=${bundle}`]).status, 0);

export const library = await import(bundle);
library.load(new WebAssembly.Module(readFileSync(join(build, "parts/bindings/js/nonet.wasm"))));
