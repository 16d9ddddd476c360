// The module in bindings/js, bundled for Node and loaded with the build's WebAssembly.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, nonet, root, scratch } from "../support/nonet.mjs";
import { must } from "../support/shell.mjs";

export const wasmNamed = (name) =>
  new WebAssembly.Module(readFileSync(join(build, `parts/bindings/js/${name}.wasm`)));

/** The module's exports, and those of these files in web/. */
export async function bundled(...names) {
  const input = ["../bindings/js/src/index", ...names]
    .map((name) => `export * from "./${name}";`)
    .join("\n");
  const bundle = join(scratch(), "bundle.mjs");
  const options = ["--bundle", "--format=esm", `--outfile=${bundle}`];
  must("esbuild", options, { input, cwd: join(root, "web") });
  const exported = await import(bundle);
  exported.load(wasmNamed("nonet"));
  return exported;
}

export const library = await bundled();

/** The command's last answer. */
export const printed = (args, input) =>
  JSON.parse(nonet([...args, "--format", "json"], { input }).lines.at(-1));
