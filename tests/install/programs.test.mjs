// The installed programs and the Debian package, away from the checkout.
import assert from "node:assert/strict";
import { existsSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, scratch } from "../support/nonet.mjs";
import { easy, easySolved } from "../support/samples.mjs";
import { install, must, terminal } from "../support/shell.mjs";

const prefix = join(scratch(), "moved prefix");
renameSync(install(), prefix);

function assertWorks(program, under) {
  const cwd = scratch();
  const nonet = (...args) => must(program, args, { cwd, env: { BROWSER: "false", HOME: cwd } });
  assert.deepEqual(nonet("solve", easy).lines, [easySolved]);
  nonet("print", easy, "-o", "a.pdf");
  must("qpdf", ["--check", "a.pdf"], { cwd });
  nonet("print", easy, "--dpi", "60", "-o", "a.png");
  assert.deepEqual(nonet("solve", "a.png").lines, [easySolved]);
  assert.deepEqual(nonet("solve", "a.pdf").lines, [easySolved]);
  writeFileSync(join(cwd, "a.gz"), gzipSync(easy));
  assert.deepEqual(nonet("solve", "a.gz").lines, [easySolved]);
  const save = `import openpyxl; book = openpyxl.Workbook(); book.active["A1"] = "${easy}"; book.save("a.xlsx")`;
  must("/usr/bin/python3", ["-c", save], { cwd });
  assert.deepEqual(nonet("solve", "a.xlsx").lines, [easySolved]);
  nonet("web", "--site", "site");
  assert.ok(existsSync(join(cwd, "site/service-worker.js")));
  nonet("web", "-o", "a.html");
  assert.deepEqual(readFileSync(join(cwd, "a.html")), readFileSync(join(build, "nonet.html")));
  assert.equal(fileURLToPath(nonet("web").lines[0]), join(under, "share/nonet/nonet.html"));
}

test("solve, print, the decoders and web work after the prefix has moved", () => {
  assertWorks(join(prefix, "bin/nonet"), prefix);
});

test("and through a symbolic link", () => {
  const link = join(scratch(), "sudoku");
  symlinkSync(join(prefix, "bin/nonet"), link);
  assertWorks(link, prefix);
});

test("watch finds its companion", async (context) => {
  const screen = terminal(context, [join(prefix, "bin/nonet"), "watch", "--speed", "0.1", easy]);
  await screen.shows(/Ready to begin/);
});

test("the command loads nothing but the C library", () => {
  const { stdout } = must("readelf", ["--dynamic", join(prefix, "bin/nonet")]);
  const needed = [...stdout.matchAll(/NEEDED.*\[(\w+)/g)].map(([, name]) => name);
  assert.deepEqual(
    needed.filter((name) => name !== "libpthread"),
    ["libc"],
  );
});

test("the Debian package names what it needs, has no lintian error, and its programs work", () => {
  const folder = scratch();
  const { stdout } = must("cpack", ["--config", join(build, "CPackConfig.cmake"), "-B", folder]);
  const [, deb] = stdout.match(/package: (.*\/nonet_[\d.]+_\w+\.deb) generated/);
  const depends = must("dpkg-deb", ["--field", deb, "Depends"]).stdout;
  const names = depends.split(",").map((entry) => entry.trim().split(" ")[0]);
  for (const name of ["libc6", "libcairo2", "libpangocairo-1.0-0", "libncursesw6", "fonts-inter"]) {
    assert.ok(names.includes(name), `${name} is not in ${depends}`);
  }
  assert.doesNotMatch(depends, /-dev|node|clang/);
  assert.match(must("dpkg-deb", ["--info", deb, "shlibs"]).stdout, /^libnonet 2 nonet/);
  must("lintian", ["--no-cfg", "--fail-on", "error", deb]);

  const usr = join(folder, "files/usr");
  must("dpkg-deb", ["--extract", deb, join(folder, "files")]);
  assertWorks(join(usr, "bin/nonet"), usr);
  for (const file of ["man/man1/nonet.1.gz", "doc/nonet/copyright", "zsh/vendor-completions"]) {
    assert.ok(existsSync(join(usr, "share", file)), file);
  }
});
