// C and C++ programs that reach the library in each of the three ways.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, root, scratch } from "../support/nonet.mjs";
import { easy, easySolved } from "../support/samples.mjs";
import { cloneableCheckout, codeBlocks, install, must } from "../support/shell.mjs";

const prefix = install();
const version = nonet(["--version"]).stdout.split(" ")[1];
const strict = "-Wall -Wextra -Wpedantic -Werror";
const installed = must("find", [prefix, "-name", "pkgconfig", "-printf", "%h"]).stdout;

function newProject() {
  const folder = scratch();
  copyFileSync(join(root, "examples/solve.c"), join(folder, "caller.c"));
  copyFileSync(join(root, "tests/install/caller.cpp"), join(folder, "caller.cpp"));
  return folder;
}

function assertCallersWork(folder, env) {
  const solved = must(join(folder, "app"), [easy], { env }).stdout;
  assert.equal(solved.replace(/\D/g, ""), easySolved);
  assert.deepEqual(must(join(folder, "app++"), [], { env }).lines, [`${version} multiple`]);
}

const linksShared = (path) =>
  /NEEDED.*\[libnonet\.so\.2\]/.test(must("readelf", ["-d", path]).stdout);

for (const linking of ["", "-static"]) {
  test(`pkg-config ${linking}`, () => {
    const cwd = newProject();
    const env = { PKG_CONFIG_PATH: join(installed, "pkgconfig"), LD_LIBRARY_PATH: installed };
    const flags = `${strict} ${linking} $(pkg-config --cflags --libs nonet)`;
    const script = `cc -std=c99 caller.c ${flags} -o app && c++ -std=c++11 caller.cpp ${flags} -o app++`;
    must("sh", ["-c", script], { cwd, env });
    assertCallersWork(cwd, env);
    assert.equal(linksShared(join(cwd, "app")), !linking);
    assert.deepEqual(must("pkg-config", ["--modversion", "nonet"], { env }).lines, [version]);
  });
}

/** The manual's own lines make `app`, and `app++` takes the shared library. */
function buildWithCMake(keyword, rewrite, ...options) {
  const cwd = newProject();
  const { code } = codeBlocks("docs/install.md").find(
    (block) => block.language === "cmake" && block.code.includes(keyword),
  );
  const lists = `cmake_minimum_required(VERSION 3.21)
    project(Caller C CXX)
    add_executable(app caller.c)
    ${rewrite(code)}
    add_executable(app++ caller.cpp)
    target_link_libraries(app++ PRIVATE Nonet::shared)`;
  writeFileSync(join(cwd, "CMakeLists.txt"), lists);
  must("cmake", ["-B", "out", ...options], { cwd });
  must("cmake", ["--build", "out", "--parallel", "2"], { cwd });
  const out = join(cwd, "out");
  assertCallersWork(out);
  assert.deepEqual([linksShared(join(out, "app")), linksShared(join(out, "app++"))], [false, true]);
  return out;
}

test("find_package", () => {
  buildWithCMake("find_package", String, `-DCMAKE_PREFIX_PATH=${prefix}`);
});

test("FetchContent from a git URL builds only the library", () => {
  const cwd = cloneableCheckout();
  const out = buildWithCMake("FetchContent", (code) => code.replace("/path/to/nonet", cwd));
  assert.ok(existsSync(join(out, "_deps/nonet-build/libnonet.a")));
  assert.ok(!existsSync(join(out, "_deps/nonet-build/nonet")));
});
