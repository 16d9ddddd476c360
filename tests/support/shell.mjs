// For tests that drive other programs: compilers, shells and a terminal.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build, root, run, scratch } from "./nonet.mjs";

// Each scratch folder adds a listener, and these tests make many.
process.setMaxListeners(0);

/** Runs a program that must succeed. */
export function must(command, args, options) {
  const result = run(command, args, options);
  assert.equal(result.status, 0, `${command} ${args.join(" ")}\n${result.stdout}${result.stderr}`);
  return result;
}

/** Installs the build under a new prefix, and returns that. */
export function install() {
  const prefix = join(scratch(), "prefix");
  must("cmake", ["--install", build, "--prefix", prefix]);
  return prefix;
}

/** Polls until `look` gives something that is not null, undefined or false. */
export async function eventually(look, describe) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(25)) {
    const found = look();
    if (found) return found;
  }
  assert.fail(describe());
}

/** A shell in a tmux server of its own, which ends with the test. */
export function terminal(context, shell, env = {}) {
  const folder = scratch();
  const options = {
    cwd: folder,
    env: { PATH: `${build}:${process.env.PATH}`, HOME: folder, LC_ALL: "C.UTF-8", ...env },
  };
  const tmux = (...args) =>
    must("tmux", ["-S", join(folder, "socket"), "-f", "/dev/null", ...args], options).stdout;
  tmux("new-session", "-d", "-x", "80", "-y", "24", ...shell);
  context.after(() => tmux("kill-server"));
  const screen = (...flags) => tmux("capture-pane", "-p", ...flags);
  return {
    screen,
    press: (...keys) => tmux("send-keys", ...keys),
    type: (line) => tmux("send-keys", "-l", "--", line),
    resize: (width, height) => tmux("resize-window", "-x", `${width}`, "-y", `${height}`),
    state: (format) => tmux("display-message", "-p", format).trim(),
    shows: (pattern) =>
      eventually(
        () => screen("-J").match(pattern),
        () => `never saw ${pattern} in:\n${screen()}`,
      ),
  };
}

/** Copies the project's own files, as they are now, to a new folder. */
export function copyOfCheckout() {
  const copy = join(scratch(), "nonet");
  const made = /^(build|build-.*|\.git)$/;
  for (const name of readdirSync(root).filter((entry) => !made.test(entry))) {
    const filter = (path) => basename(path) !== "node_modules";
    cpSync(join(root, name), join(copy, name), { recursive: true, filter });
  }
  return copy;
}

/** The same as a git repository. */
export function cloneableCheckout() {
  const cwd = copyOfCheckout();
  const settings = ["user.name=-", "user.email=-", "commit.gpgsign=no"].flatMap((it) => ["-c", it]);
  const git = (...args) => must("git", [...settings, ...args], { cwd });
  git("init", "--initial-branch=main");
  git("add", ".");
  git("commit", "--quiet", "--message", "Everything");
  return cwd;
}

/** An environment in which a release build takes a quarter of the time, and runs slowly. */
export const unoptimised = { CMAKE_TOOLCHAIN_FILE: join(root, "tests/support/unoptimised.cmake") };

/** The fenced blocks of a Markdown file in the project. */
export function codeBlocks(path) {
  const markdown = readFileSync(join(root, path), "utf8");
  return [...markdown.matchAll(/^ *```(\w*)\n(.*?)^ *```$/gms)].map(([, language, code]) => {
    return { language, code };
  });
}
