// The examples of each release, against this build.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { bundleTo } from "../packages/bundled.mjs";
import { build, root, scratch } from "../support/nonet.mjs";
import { asLines, easy, easySolved, multiple } from "../support/samples.mjs";
import { codeBlocks, install, must } from "../support/shell.mjs";
import { records } from "./releases.mjs";

/** A copy of examples/ that asks for the library of `version`. It must have the recorded bytes, so
 * write a new example in place of changing one. */
function releasedExamples(version, hashes) {
  const folder = scratch();
  const [major] = version.split(".");
  cpSync(join(root, "examples"), folder, { recursive: true });
  for (const name of ["CMakeLists.txt", "batch.py"]) {
    const text = readFileSync(join(folder, name), "utf8");
    writeFileSync(join(folder, name), text.replace(/(?<=\(Nonet |\.so\.)\d+/, major));
  }
  for (const [, hash, name] of hashes.matchAll(/^(\w+) +(.+)$/gm)) {
    const bytes = readFileSync(join(folder, name));
    assert.equal(createHash("sha256").update(bytes).digest("hex"), hash, name);
  }
  return folder;
}

for (const { version, text } of records("examples.sha256")) {
  test(`the programs in examples/ of ${version} build against the installed library, and run`, () => {
    const cwd = releasedExamples(version, text);
    const strict = "-DCMAKE_C_FLAGS=-Wall -Wextra -Wpedantic -Werror";
    must("cmake", ["-B", "out", `-DCMAKE_PREFIX_PATH=${install()}`, strict], { cwd });
    must("cmake", ["--build", "out"], { cwd });

    assert.equal(must("out/solve", [easy], { cwd }).stdout.replace(/\D/g, ""), easySolved);
    assert.match(must("out/hint", [], { cwd }).stdout, /^Mistake in r1c3\nHidden single/);
    const input = asLines([easy, multiple]);
    for (const [program, ...args] of [
      ["out/batch"],
      ["python3", "batch.py", join(build, "libnonet.so")],
    ]) {
      assert.deepEqual(must(program, args, { cwd, input }).lines, [easySolved, "multiple"]);
    }
  });
}

for (const { version, path } of records("examples.md")) {
  const blocks = codeBlocks(relative(root, path));
  const written = (language) =>
    blocks.filter((it) => it.language === language).map((it) => it.code);

  test(`the Python examples of ${version} run`, () => {
    // Debian's NumPy and pandas are for this one.
    const python = process.env.NONET_PYTHON ?? "/usr/bin/python3";
    const env = { PYTHONPATH: join(build, "python"), PYTHONDONTWRITEBYTECODE: "1" };
    const { stdout } = must(python, ["-m", "doctest", "-v", "-o", "ELLIPSIS", path], { env });
    assert.match(stdout, /\d\d passed/);
    const [script] = written("python");
    assert.match(must(python, ["-c", script], { env }).stdout, /^[1-9]{81} \d\.\d \w/);
  });

  test(`the JavaScript examples of ${version} print what their comments say`, () => {
    const flags = [
      "--bundle",
      "--format=esm",
      `--alias:nonet=${bundleTo(join(scratch(), "nonet.js"))}`,
    ];
    assert.notEqual(written("js").length, 0);
    for (const code of written("js")) {
      const input = must("esbuild", flags, { input: code }).stdout;
      const { lines } = must(process.execPath, ["--input-type=module"], { input });
      assert.equal(lines.length, code.match(/console\.log/g).length);
      for (const [i, shown] of (code.match(/(?<=; \/\/ ).*/g) ?? []).entries()) {
        assert.equal(
          shown.endsWith("...") ? `${lines[i].slice(0, shown.length - 3)}...` : lines[i],
          shown,
        );
      }
    }
  });
}
