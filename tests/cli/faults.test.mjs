// What happens when the world does not cooperate.
import assert from "node:assert/strict";
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, program, run, scratch, startNonet } from "../support/nonet.mjs";
import { asLines, easy, easySolved } from "../support/samples.mjs";
import { eventually } from "../support/shell.mjs";

const many = asLines(Array(5000).fill(easy));
const shell = (script, options) => run("bash", ["-c", script, program], options);

function folderWith(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

function assertHolds(folder, files) {
  const read = (name) => [name, readFileSync(join(folder, name), "utf8")];
  assert.deepEqual(Object.fromEntries(readdirSync(folder).map(read)), files);
}

test("a full disk is an error for every command", () => {
  const commands = ["solve", "count", "check", "rate", "hint", "explain", "watch", "convert"];
  for (const command of [...commands, "generate --seed 1", "--help"]) {
    const { stderr, status } = shell(`"$0" ${command} >/dev/full`, { input: easy });
    assert.match(stderr, /^nonet: standard output: cannot write: No space left/, command);
    assert.equal(status, 2, command);
  }
});

test("a write that fails midway leaves the earlier file", () => {
  const cwd = folderWith({ "out.txt": "earlier" });
  const { stderr, status } = shell(`ulimit -f 100; "$0" solve -o out.txt`, { input: many, cwd });
  assert.match(stderr, /^nonet: out.txt: cannot write: File too large/);
  assert.equal(status, 2);
  assertHolds(cwd, { "out.txt": "earlier" });
});

test("so does a missing input, or one with no puzzle", () => {
  const files = { "out.txt": "earlier", "good.txt": easy, "empty.txt": "" };
  const cwd = folderWith(files);
  for (const bad of ["missing.txt", "empty.txt"]) {
    assert.equal(nonet(["solve", "good.txt", bad, "-o", "out.txt"], { cwd }).status, 2);
    assertHolds(cwd, files);
  }
});

test("-o may name the input, keeps its mode, and writes through a link", () => {
  const cwd = folderWith({ "a.txt": many });
  chmodSync(join(cwd, "a.txt"), 0o640);
  symlinkSync("a.txt", join(cwd, "link"));
  assert.equal(nonet(["solve", "a.txt", "-o", "link"], { cwd }).status, 0);
  assert.ok(readFileSync(join(cwd, "a.txt"), "utf8") === many.replaceAll(easy, easySolved));
  assert.equal(statSync(join(cwd, "a.txt")).mode & 0o777, 0o640);
  assert.ok(lstatSync(join(cwd, "link")).isSymbolicLink());
});

test("an output that cannot be made is named", () => {
  for (const path of ["nowhere/out.txt", "."]) {
    const { stderr, status } = nonet(["solve", easy, "-o", path], { cwd: scratch() });
    assert.ok(stderr.startsWith(`nonet: ${path}: cannot write: `), stderr);
    assert.equal(status, 2);
  }
});

test("a closed pipe ends the run quietly, even when its signal is ignored", () => {
  for (const before of ["", "trap '' PIPE;"]) {
    for (const command of [`yes ${easy} 2>&- | "$0" solve`, `"$0" generate -n 999999 --seed 1`]) {
      const { lines, stderr } = shell(`${before} ${command} | head -n 1`);
      assert.deepEqual([lines.length, stderr], [1, ""]);
    }
  }
});

test("the good files around an unreadable one, a missing one and a folder are answered", () => {
  const cwd = folderWith({ "a.txt": easy, "locked.txt": easy, "z.txt": easy });
  chmodSync(join(cwd, "locked.txt"), 0);
  // Root may read anything, so it runs a copy of the command as nobody.
  chmodSync(cwd, 0o755);
  copyFileSync(program, join(cwd, "nonet"));
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  const inputs = ["a.txt", "locked.txt", "missing.txt", ".", "z.txt"];
  const { lines, stderr, status } = run("./nonet", ["solve", ...inputs], { cwd, ...user });
  assert.deepEqual([lines, status], [[easySolved, easySolved], 2]);
  assert.match(stderr, /^nonet: locked.txt: .*Permission denied\n/);
  assert.match(stderr, /\nnonet: missing.txt: .*No such file.*\nnonet: \.: .*directory/i);
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  test(`${signal} in the middle of a write leaves only whole lines`, async () => {
    const cwd = folderWith({ "in.txt": many.repeat(4) });
    const { child, ended } = startNonet(["solve", "in.txt"], { cwd });
    // The pipe holds far less than one write, so the writer is still in it.
    child.stdout.once("data", () => child.kill(signal));
    const result = await ended;
    assert.equal(result.signal, signal);
    assert.equal(result.stdout.replaceAll(`${easySolved}\n`, ""), "");
  });

  test(`${signal} leaves no partial file`, async () => {
    const cwd = folderWith({ "out.txt": "earlier" });
    const { child, ended } = startNonet(["solve", "-o", "out.txt"], { cwd });
    child.stdin.write(many);
    await eventually(
      () => readdirSync(cwd).some((name) => statSync(join(cwd, name)).size > 1000),
      () => "nothing was written",
    );
    child.kill(signal);
    assert.equal((await ended).signal, signal);
    assertHolds(cwd, { "out.txt": "earlier" });
  });
}

test("absurd options are refused by name, before any work", () => {
  const huge = "99999999999999999999999";
  const refused = [
    ["solve -j 0", /--threads/],
    ["solve -j 100000", /--threads/],
    ["solve -j", /-j needs a value/],
    ["solve --format xml", /line, grid, csv, sheet or json/],
    ["solve --limit 5", /--all/],
    ["solve --all=yes", /takes no value/],
    ["solve --frobnicate", /unknown option/],
    ["count --limit -1", /--limit/],
    ["count --limit 1e3", /--limit/],
    [`count --limit ${huge}`, /--limit/],
    ["rate --timeout nan", /--timeout/],
    ["rate --timeout -3", /--timeout/],
    ["generate -n 0", /--number/],
    [`generate --seed ${huge}`, /--seed/],
    ["generate --difficulty fiendish", /easy, medium, hard, expert or extreme/],
    ["generate --rating 9-2", /no rating lies/],
    ["generate --rating 0-0.5", /no rating lies/],
    [`generate --rating 1-${huge}`, /--rating/],
    ["generate --rating 2.55", /--rating/],
    ["generate --rating 2-3 --difficulty hard", /not both/],
    ["generate -n 2 --start 18446744073709551615", /--start/],
    ["generate puzzles.txt", /unexpected argument/],
    ["frobnicate", /unknown command/],
  ];
  for (const [line, cause] of refused) {
    const { stdout, stderr, status } = nonet(line.split(" "), { input: easy });
    assert.match(stderr, cause, line);
    assert.deepEqual([stdout, status], ["", 2], line);
  }
});
