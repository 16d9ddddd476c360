// What scripts/run installs for each command, with stand-ins for apt, CMake and nonet.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root, scratch } from "../support/nonet.mjs";
import { easy } from "../support/samples.mjs";
import { must } from "../support/shell.mjs";

const cwd = scratch();
cpSync(join(root, "scripts"), join(cwd, "scripts"), { recursive: true });
for (const [path, script] of Object.entries({
  "bin/dpkg-query": "exit 1",
  "bin/apt-cache": "echo Candidate: 1",
  "bin/apt-get": 'echo apt-get "$@"',
  "bin/sudo": 'exec "$@"',
  "bin/cmake": "true",
  "build/nonet": "cat",
})) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}
writeFileSync(join(cwd, "puzzle.txt"), easy);
writeFileSync(join(cwd, "photo"), "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");

const run = (args) =>
  must("bash", ["-c", `scripts/run ${args}`], {
    cwd,
    input: "",
    env: { PATH: `${cwd}/bin:${process.env.PATH}` },
  });

const starts = { book: "%PDF-1.4", sheets: "PK\x03\x04", packed: "\x1f\x8b\x08" };
for (const [name, start] of Object.entries(starts)) writeFileSync(join(cwd, name), start, "latin1");

const telling = {
  core: "libc6-dev",
  watch: "libncurses-dev",
  print: "libcairo2-dev",
  pictures: "libgdk-pixbuf-2.0-dev",
  pdf: "libpoppler-glib-dev",
  workbooks: "python3-openpyxl",
  gzip: "zlib1g-dev",
  page: "wasi-libc",
};

for (const [args, expected] of [
  ["", "core watch print pictures pdf workbooks gzip page"],
  ["solve book sheets - < packed", "core pdf workbooks gzip"],
  ["--help", "core"],
  [`solve ${easy} puzzle.txt`, "core"],
  ["watch puzzle.txt", "core watch"],
  ["print puzzle.txt -o photo", "core print"],
  ["print photo", "core print pictures"],
  ["hint < photo", "core pictures"],
  ["scan", "core pictures"],
  ["web", "core page"],
]) {
  test(`scripts/run ${args} installs for: ${expected}`, () => {
    const installed = run(args)
      .stderr.match(/^apt-get .* install .*/m)[0]
      .split(" ");
    const parts = Object.keys(telling).filter((part) => installed.includes(telling[part]));
    assert.equal(parts.join(" "), expected);
  });
}

test("standard input and output are left to nonet", () => {
  assert.equal(run("solve < puzzle.txt").stdout, easy);
});
