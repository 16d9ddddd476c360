// Makes the package's one module, with the WebAssembly and the workers' script inside it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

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
  const parts = resolve(`${outfile}.parts`);
  mkdirSync(parts, { recursive: true });
  esbuild("worker.ts", join(parts, "worker.txt"), "--minify");
  for (const name of ["nonet.wasm", "scanner.wasm"]) {
    writeFileSync(join(parts, name), gzipSync(readFileSync(join(folder, name)), { level: 9 }));
  }
  esbuild("index.ts", outfile, `--alias:built=${parts}`, "--loader:.wasm=base64");
  rmSync(parts, { recursive: true });
}
