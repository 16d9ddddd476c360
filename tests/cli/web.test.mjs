// `nonet web`, with a stand-in for the page and for every browser.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { program, run, scratch } from "../support/nonet.mjs";
import { easy, multiple } from "../support/samples.mjs";

const folder = join(scratch(), "odd #1 100% 'é' $(name)");
const page = join(folder, "nonet.html");
const content = "<!doctype html>\n".repeat(10_000);
const browsers = scratch();
const log = join(browsers, "log");
mkdirSync(folder);
copyFileSync(program, join(folder, "nonet"));
writeFileSync(page, content);
for (const name of ["mine", "xdg-open", "x-www-browser", "broken"]) {
  const script = `#!/bin/sh\necho "${name} $*" >> ${log}\n[ ${name} != broken ]\n`;
  writeFileSync(join(browsers, name), script, { mode: 0o755 });
}

function web(args, env = {}, input = "") {
  writeFileSync(log, "");
  const bare = { BROWSER: "", DISPLAY: "", WAYLAND_DISPLAY: "", XDG_CURRENT_DESKTOP: "" };
  const options = { env: { ...bare, PATH: browsers, ...env }, input, cwd: browsers };
  const result = run(join(folder, "nonet"), ["web", ...args], options);
  return { ...result, opened: readFileSync(log, "utf8").split("\n").slice(0, -1) };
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

test("uses xdg-open, except where that would lose the puzzle", () => {
  const opener = (args, env) => web(args, { DISPLAY: "none", ...env }).opened;
  assert.deepEqual(opener([]), [`xdg-open ${link}`]);
  assert.deepEqual(opener([easy]), [`x-www-browser ${link}#p=${easy}`]);
  assert.deepEqual(opener([easy], { XDG_CURRENT_DESKTOP: "KDE" }), [`xdg-open ${link}#p=${easy}`]);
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
