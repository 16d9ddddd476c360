// What happens when the world does not cooperate.
import assert from "node:assert/strict";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { nonet, program, run, sanitized, scratch, startNonet } from "../support/nonet.mjs";
import { asLines, clashing, easy, easySolved } from "../support/samples.mjs";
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

const NOBODY = 65534;
const isRoot = process.getuid() === 0;
const needsRoot = { skip: !isRoot && "only root can make another user's file" };

/** Root may do anything, so it runs a copy of the command as nobody. */
function unprivileged(args, cwd) {
  const folder = scratch();
  chmodSync(folder, 0o755);
  copyFileSync(program, join(folder, "nonet"));
  return run(join(folder, "nonet"), args, { cwd, ...(isRoot && { uid: NOBODY, gid: NOBODY }) });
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

test("so does an input that was not read to its end", () => {
  for (const obstacle of ["\0".repeat(40), "[[1,".repeat(600), "z".repeat(17 << 20)]) {
    const content = asLines([easy, easy, obstacle, easy]);
    const cwd = folderWith({ "a.txt": content });
    assert.equal(nonet(["convert", "a.txt", "-o", "a.txt"], { cwd }).status, 2);
    assert.ok(readFileSync(join(cwd, "a.txt"), "utf8") === content);
  }
  const cwd = folderWith({ "out.txt": "earlier" });
  for (const input of [gzipSync(""), gzipSync(many).subarray(0, -20)]) {
    assert.equal(nonet(["solve", easy, "-", easy, "-o", "out.txt"], { cwd, input }).status, 2);
    assertHolds(cwd, { "out.txt": "earlier" });
  }
});

test("an input that is also standard output is refused", () => {
  const cwd = folderWith({ "a.txt": many });
  for (const words of ["solve a.txt", "convert < a.txt", "solve a.txt -o a.txt"]) {
    const { stderr, status } = shell(`ulimit -f 2000; "$0" ${words} >> a.txt`, { cwd });
    assert.match(stderr, /^nonet: (a.txt|<stdin>): this input is also the output/);
    assert.deepEqual([status, statSync(join(cwd, "a.txt")).size], [2, many.length]);
  }
});

test("no file takes the place of a closed standard stream", () => {
  const cwd = scratch();
  for (const closed of ["2>&-", ">&- 2>&-", "<&- >&- 2>&-"]) {
    assert.equal(shell(`"$0" solve ${clashing} -o out.txt ${closed}`, { cwd }).status, 1);
    assertHolds(cwd, { "out.txt": `${clashing}\tunsolvable\n` });
  }
  for (const words of ["solve -o out.txt <&-", `solve ${easy} >&-`]) {
    const { stderr, status } = shell(`"$0" ${words}`, { cwd });
    assert.match(stderr, /Bad file descriptor/);
    assert.equal(status, 2);
  }
});

test("-o makes the file that dangling links lead to", () => {
  const cwd = scratch();
  mkdirSync(join(cwd, "inner"));
  symlinkSync(join(cwd, "inner/second"), join(cwd, "first"));
  symlinkSync("made.txt", join(cwd, "inner/second"));
  assert.equal(nonet(["solve", easy, "-o", "first"], { cwd }).status, 0);
  const solved = asLines([easySolved]);
  assertHolds(join(cwd, "inner"), { "made.txt": solved, second: solved });
  assert.ok(lstatSync(join(cwd, "first")).isSymbolicLink());
  symlinkSync("loop", join(cwd, "loop"));
  assert.match(nonet(["solve", easy, "-o", "loop"], { cwd }).stderr, /symbolic links/);
});

test("-o keeps the owner and group of another user's file", needsRoot, () => {
  for (const write of [(args, cwd) => nonet(args, { cwd }), unprivileged]) {
    const cwd = folderWith({ "a.txt": many + easy });
    chmodSync(cwd, 0o1777);
    chownSync(join(cwd, "a.txt"), 1234, 5678);
    chmodSync(join(cwd, "a.txt"), 0o666);
    assert.equal(write(["solve", easy, "-o", "a.txt"], cwd).status, 0);
    const { uid, gid, mode } = statSync(join(cwd, "a.txt"));
    assert.deepEqual([uid, gid, mode & 0o777], [1234, 5678, 0o666]);
    assertHolds(cwd, { "a.txt": asLines([easySolved]) });
  }
});

test("a read-only folder is blamed for itself, and a read-only file for itself", (context) => {
  const cwd = folderWith({ "open.txt": "earlier", "locked.txt": "earlier" });
  chmodSync(join(cwd, "open.txt"), 0o666);
  chmodSync(join(cwd, "locked.txt"), 0o444);
  chmodSync(cwd, 0o555);
  context.after(() => chmodSync(cwd, 0o755));
  const complaint = (name) => unprivileged(["solve", easy, "-o", name], cwd).stderr;
  assert.ok(complaint(`${cwd}/open.txt`).endsWith(`in the folder ${cwd}/: Permission denied\n`));
  assert.equal(complaint("locked.txt"), "nonet: locked.txt: cannot write: Permission denied\n");
});

test("a name reaches the terminal with no control character and no broken UTF-8", () => {
  const shown = (bytes) => shell(`"$0" solve $'a${bytes}z'`).stderr.match(/a(.*)z: No such/)[1];
  const controls = ["1b", "7f", "80", "9b", "9f", "c280", "c29b", "c29f"];
  const broken = ["e9", "e282", "c09b", "e0829b", "eda09b", "f490809b", "f89b9b9b", "ff"];
  for (const hex of [...controls, ...broken]) {
    assert.equal(shown(hex.replace(/../g, "\\x$&")), "?".repeat(hex.length / 2), hex);
  }
  assert.equal(shown("Û数独😛"), "Û数独😛");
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

test("-o never replaces an input that has an unreadable record", () => {
  const table = asLines(["id,puzzle", `A,${easy}`, `B,${easy.slice(1)}`]);
  for (const line of [
    "dedupe --keep -f csv t.csv -o t.csv",
    "solve good.txt t.csv -o link",
    "convert -o ./t.csv < t.csv",
    "dedupe --against t.csv good.txt -o t.csv",
  ]) {
    const cwd = folderWith({ "t.csv": table, "good.txt": easy });
    symlinkSync("t.csv", join(cwd, "link"));
    const { status, stderr } = shell(`"$0" ${line}`, { cwd });
    assert.match(stderr, /:3: 80 cells.*\n.* is left as it was/, line);
    assert.deepEqual([status, readFileSync(join(cwd, "t.csv"), "utf8")], [2, table]);
    assert.equal(readdirSync(cwd).length, 3);
  }
  const cwd = folderWith({ "t.csv": table, "good.txt": easy });
  assert.equal(nonet(["convert", "good.txt", "t.csv", "-o", "good.txt"], { cwd }).status, 2);
  assert.equal(readFileSync(join(cwd, "good.txt"), "utf8"), asLines([easy, easy, "-\tinvalid"]));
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

test("a long output runs ahead of a reader that is late", () => {
  const cwd = folderWith({ "in.txt": many });
  const late = "timeout 20 sh -c 'until [ -e done ]; do sleep 0.05; done' && cat";
  const { stdout } = shell(`{ "$0" solve in.txt; touch done; } | { ${late}; }`, { cwd });
  assert.ok(stdout === `${easySolved}\n`.repeat(5000));
});

test("the good files around an unreadable one, a missing one and a folder are answered", () => {
  const cwd = folderWith({ "a.txt": easy, "locked.txt": easy, "z.txt": easy });
  chmodSync(join(cwd, "locked.txt"), 0);
  chmodSync(cwd, 0o755);
  const inputs = ["a.txt", "locked.txt", "missing.txt", ".", "z.txt"];
  const { lines, stderr, status } = unprivileged(["solve", ...inputs], cwd);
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
}

// A sanitizer keeps the signals of a crash for itself.
const crashes = sanitized() ? [] : ["ABRT", "BUS", "FPE", "ILL", "SEGV", "SYS", "TRAP"];
const endings = "INT TERM HUP QUIT ALRM PIPE USR1 USR2 XCPU VTALRM PROF IO PWR".split(" ");
for (const signal of [...endings, ...crashes].map((name) => `SIG${name}`)) {
  test(`${signal} leaves no partial file`, async () => {
    const cwd = folderWith({ "out.txt": "earlier" });
    const { child, ended } = startNonet(["solve", "-o", join(cwd, "out.txt")], { cwd: scratch() });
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

test("a signal that ends no program does not end this one", async () => {
  const cwd = scratch();
  const { child, ended } = startNonet(["solve", "-o", "out.txt"], { cwd });
  await eventually(
    () => readdirSync(cwd).length > 0,
    () => "nothing was opened",
  );
  for (const signal of ["SIGWINCH", "SIGCHLD", "SIGURG", "SIGCONT"]) child.kill(signal);
  child.stdin.end(easy);
  assert.equal((await ended).status, 0);
  assertHolds(cwd, { "out.txt": asLines([easySolved]) });
});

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
    [easy, /a command comes first, as in 'nonet solve 53/],
  ];
  for (const [line, cause] of refused) {
    const { stdout, stderr, status } = nonet(line.split(" "), { input: easy });
    assert.match(stderr, cause, line);
    assert.deepEqual([stdout, status], ["", 2], line);
  }
});
