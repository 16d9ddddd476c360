// `nonet web`, with a stand-in for the page and for every browser.
import assert from "node:assert/strict";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { program, run, scratch } from "../support/nonet.mjs";
import { easy, multiple } from "../support/samples.mjs";

const folder = join(scratch(), "odd #1 100% 'é' $(name)");
const page = join(folder, "nonet.html");
const content = "<!doctype html>\n".repeat(10_000);
const browsers = scratch();
const home = join(scratch(), 'it\'s "my" $home');
const launchers = join(home, "nonet-web");
const log = join(browsers, "log");
mkdirSync(folder);
mkdirSync(home);
copyFileSync(program, join(folder, "nonet"));
writeFileSync(page, content);
for (const name of ["mine", "xdg-open", "x-www-browser", "broken"]) {
  const script = `#!/bin/sh\necho "${name} $*" >> ${log}\n[ ${name} != broken ]\n`;
  writeFileSync(join(browsers, name), script, { mode: 0o755 });
}

function web(args, env = {}, input = "") {
  writeFileSync(log, "");
  const bare = { BROWSER: "", DISPLAY: "", WAYLAND_DISPLAY: "", HOME: home };
  const options = { env: { ...bare, PATH: browsers, ...env }, input, cwd: browsers };
  const result = run(join(folder, "nonet"), ["web", ...args], options);
  const calls = readFileSync(log, "utf8").split("\n").slice(0, -1);
  return { ...result, calls, opened: calls.map((call) => call.replace(/file:\S+/g, destination)) };
}

/** Where a launcher leads, for an opener that makes a path of its link. */
function destination(launcher) {
  const path = fileURLToPath(launcher);
  return existsSync(path) ? readFileSync(path, "utf8").match(/href="(.*?)"/)[1] : "(removed)";
}

const link = web([]).lines[0];

test("with no browser it prints a link to the page", () => {
  const { status, lines, stderr, opened } = web([]);
  assert.deepEqual([status, lines.map(fileURLToPath), opened], [0, [page], []]);
  assert.match(stderr, /no browser/);
});

test("the puzzle goes in the link, whether typed or piped", () => {
  assert.deepEqual(web([easy.replaceAll(".", "0")]).lines, [`${link}#p=${easy}`]);
  assert.deepEqual(web([], {}, `${easy}\n${multiple}\n`).lines, [`${link}#p=${easy}`]);
});

test("pencil marks keep their eliminations", () => {
  const marks = [...easy].map((given) =>
    given === "." ? "123456789" : "123456789".replace(new RegExp(`[^${given}]`, "g"), "."),
  );
  marks[2] = "...4....9";
  const { status, lines } = web([], {}, `${marks.join("")}\n`);
  assert.deepEqual([status, lines], [0, [`${link}#p=${marks.join("")}`]]);
});

test("tries each command of BROWSER until one works", () => {
  const { stdout, opened } = web([easy], { BROWSER: "absent:broken::mine -a %s -b:xdg-open" });
  assert.deepEqual(opened, [`broken ${link}#p=${easy}`, `mine -a ${link}#p=${easy} -b`]);
  assert.equal(stdout, "");
  assert.deepEqual(web([], { BROWSER: "broken" }).lines, [link]);
});

test("%s is the link inside any quotes, and as often as it comes", () => {
  const { opened } = web([easy], { BROWSER: `mine '%s' "%s" '--app=%s'` });
  const whole = `${link}#p=${easy}`;
  assert.deepEqual(opened, [`mine ${whole} ${whole} --app=${whole}`]);
});

test("the puzzle survives an opener that drops fragments, on any desktop", () => {
  for (const env of [{ DISPLAY: "none" }, { WAYLAND_DISPLAY: "none" }, { BROWSER: "xdg-open" }]) {
    const { calls, opened } = web([easy], env);
    assert.doesNotMatch(calls[0], /#/);
    assert.deepEqual(opened, [`xdg-open ${link}#p=${easy}`]);
  }
});

test("a launcher outlives the next run, but not by more than an hour", () => {
  rmSync(launchers, { recursive: true });
  const launch = () => fileURLToPath(web([easy], { BROWSER: "mine" }).calls[0].split(" ")[1]);
  const [old, recent, notes] = [launch(), launch(), join(launchers, "notes.html")];
  writeFileSync(notes, "");
  for (const path of [old, notes]) utimesSync(path, 1e9, 1e9);
  const kept = [launch(), recent, notes, join(launchers, "nonet-copy.html")];
  assert.deepEqual(
    readdirSync(launchers)
      .map((name) => join(launchers, name))
      .sort(),
    kept.sort(),
  );
  assert.equal(readFileSync(join(launchers, "nonet-copy.html"), "utf8"), content);
});

test("with no home to write in, it prints the link", () => {
  for (const HOME of ["", page]) {
    const { status, lines, opened } = web([easy], { BROWSER: "mine", HOME });
    assert.deepEqual([status, lines, opened], [0, [`${link}#p=${easy}`], []]);
  }
});

test("-o writes the page, and links to it when given a puzzle", () => {
  const copy = join(browsers, "copy.html");
  const { status, stdout, opened } = web(["-o", "copy.html"], { BROWSER: "mine" });
  assert.deepEqual([status, stdout, opened], [0, "", []]);
  assert.equal(readFileSync(copy, "utf8"), content);
  assert.deepEqual(web(["-o", "copy.html", easy]).lines, [`file://${copy}#p=${easy}`]);
  assert.equal(web(["-o", "-", easy]).stdout, content);
  assert.equal(web(["-o", "/dev/full"]).status, 2);
});

test("an improper puzzle opens with status 1, and an unreadable one does not open", () => {
  const improper = web([multiple], { BROWSER: "mine" });
  assert.deepEqual([improper.status, improper.opened.length], [1, 1]);
  assert.match(improper.stderr, /several solutions/);
  for (const args of [[easy.slice(1)], ["absent.txt"], ["-"], [easy, easy]]) {
    const { status, opened } = web(args, { BROWSER: "mine" });
    assert.deepEqual([status, opened], [2, []]);
  }
});

test("without the page it says what to install", () => {
  rmSync(page);
  const { status, stderr } = web(["-o", "none.html"]);
  assert.deepEqual([status, existsSync(join(browsers, "none.html"))], [2, false]);
  assert.match(stderr, /install clang.*esbuild/);
});
