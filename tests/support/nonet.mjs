// Runs the built programs for the tests that use them as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const build = resolve(process.env.NONET_BUILD ?? join(root, "build"));
export const program = join(build, "nonet");

/** Larger collections that belong to other people; tests that need them are skipped without. */
export const collections = resolve(process.env.NONET_DATA ?? join(root, "../shared"));
export const needsCollections = { skip: !existsSync(collections) && "no puzzle collections" };

/** Runs any program to its end. `lines` is its standard output, split. */
export function run(command, args, { env, ...options } = {}) {
  const result = spawnSync(command, args, {
    encoding: "utf8",
    maxBuffer: 1 << 30,
    timeout: 300_000,
    env: { ...process.env, ...env },
    ...options,
  });
  // A program may rightly stop reading its input.
  if (result.error && result.error.code !== "EPIPE") throw result.error;
  const { status, signal, stdout, stderr } = result;
  return { status, signal, stdout, stderr, lines: String(stdout).split("\n").slice(0, -1) };
}

export function nonet(args, options) {
  return run(program, args, options);
}

/** A new folder, removed when the tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "nonet-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The kernels that this CPU runs. */
export function kernels() {
  const runs = (name) => nonet(["--version"], { env: { NONET_KERNEL: name } }).status === 0;
  return ["portable", "avx2", "avx512"].filter(runs);
}

/** Sanitizers bring an allocator of their own, and a great deal of memory. */
export const sanitized = () => /__[at]san_init/.test(readFileSync(program, "latin1"));

/** Starts the command, for a test that talks to it while it runs. */
export function startNonet(args, options) {
  const child = spawn(program, args, options);
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name]?.setEncoding("utf8").on("data", (text) => {
      seen[name] += text;
    });
  }
  child.stdin?.on("error", () => {});
  const ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...seen }));
  return { child, seen, ended };
}
