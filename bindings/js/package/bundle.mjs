// Makes the package's one module, with the WebAssembly and the workers' script inside it.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

function esbuild(entry, outfile, ...flags) {
  const source = fileURLToPath(new URL(entry, import.meta.url));
  const usual = ["--bundle", "--format=esm", "--target=es2022", "--log-level=warning"];
  // The standard output of `npm pack` is the tarball's name.
  execFileSync("esbuild", [source, ...usual, ...flags, `--outfile=${outfile}`], {
    stdio: ["ignore", 2, 2],
  });
}

/** `folder` holds nonet.wasm and scanner.wasm. */
export function bundle(folder, outfile) {
  const worker = resolve(`${outfile}.txt`);
  esbuild("worker.ts", worker, "--minify");
  const modules = ["nonet.wasm", "scanner.wasm"];
  const aliases = modules.map((name) => `--alias:built/${name}=${resolve(join(folder, name))}`);
  esbuild(
    "index.ts",
    outfile,
    ...aliases,
    `--alias:built/worker.txt=${worker}`,
    "--loader:.wasm=base64",
  );
  rmSync(worker);
}
