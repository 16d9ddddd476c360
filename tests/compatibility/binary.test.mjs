// Programs compiled against the header of release 1.0.0 run against this build's shared library.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build, root, scratch } from "../support/nonet.mjs";
import { must } from "../support/shell.mjs";

const released = join(root, "tests/compatibility/1.0.0");

function compileAndRun(name, headers) {
  const program = join(scratch(), "caller");
  const source = join(root, "tests/compatibility", name);
  const linking = [`-L${build}`, `-Wl,-rpath,${build}`, "-lnonet"];
  must("cc", ["-std=c11", "-Wall", "-Werror", `-I${headers}`, source, "-o", program, ...linking]);
  return must(program, []).stdout;
}

test("a caller compiled against the released header runs", () => {
  compileAndRun("caller.c", released);
});

test("options structs that have since grown are read only as far as the caller knows them", () => {
  const sizes = (headers) => compileAndRun("options_caller.c", headers).split(" ").map(Number);
  const then = sizes(released);
  const now = sizes(join(root, "include"));
  assert.ok(
    now.some((size, i) => size > then[i]),
    "no struct has grown, so this proves nothing",
  );
});
