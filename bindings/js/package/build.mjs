// npm's `prepare`: makes build/package, which holds the module, WebAssembly included, and its types.
// NONET_WASM may name a folder in which the WebAssembly is already built.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";

const NEEDS = "cmake make clang lld wasi-libc libclang-rt-dev-wasm32 esbuild";
const here = "bindings/js/package";
const out = "build/package";

function run(command, ...args) {
  // The standard output of `npm pack` is the tarball's name.
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`nonet: ${error?.message ?? `${command} failed`}`);
  console.error(`nonet: building the package takes npm ci, and these Debian packages: ${NEEDS}`);
  process.exit(1);
}

function buildWasm() {
  run("cmake", "-S", ".", "-B", "build/wasm");
  run("cmake", "--build", "build/wasm", "--target", "wasm", "--parallel", `${cpus().length || 1}`);
  return "build/wasm/parts/bindings/js";
}

function declareTypes() {
  run("tsc", "--project", here, "--outDir", `${out}/types`);
  // Under Node's rules, an import names its file in full.
  for (const folder of [`${out}/types/package`, `${out}/types/src`]) {
    for (const file of readdirSync(folder).map((name) => join(folder, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replace(/(?<=from "\.[^"]+)"/g, '.js"'));
    }
  }
}

// npm also prepares a project whenever it installs that project's own tools.
const { npm_command: command, npm_config_local_prefix: project } = process.env;
const isOwnInstall =
  ["ci", "install"].includes(command) && project && realpathSync(project) === realpathSync(".");
if (!isOwnInstall) {
  rmSync(out, { recursive: true, force: true });
  run("esbuild", "--version");
  declareTypes();
  bundle(process.env.NONET_WASM ?? buildWasm(), `${out}/nonet.js`);
}
