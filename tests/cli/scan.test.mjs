// nonet scan, and pictures as inputs. The pictures are drawn here, from what `nonet print` makes.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, program, run, scratch } from "../support/nonet.mjs";
import { easy, easySolved } from "../support/samples.mjs";
import { must } from "../support/shell.mjs";

const cwd = scratch();
const inFolder = (args, options) => nonet(args, { cwd, ...options });
const convert = (line) => must("convert", line.split(" "), { cwd });
const json = (...args) => JSON.parse(inFolder([...args, "--format", "json"]).stdout);

// Pango keeps its caches until the program ends.
inFolder(["print", easy, "--dpi", "80", "-o", "page.png"], {
  env: { LSAN_OPTIONS: "detect_leaks=0" },
});
convert(
  "page.png -virtual-pixel gray -distort Perspective " +
    "0,0,50,40,660,0,610,10,660,935,650,900,0,935,15,860 -blur 0x0.8 " +
    "( -size 662x936 gradient:white-gray50 ) -compose multiply -composite photo.jpg",
);
convert("-size 300x200 gradient:red-blue sky.png");

test("a photo in each kind of file gives its puzzle", () => {
  convert("photo.jpg photo.webp");
  convert("photo.jpg -rotate 90 turned.png");
  must("heif-enc", ["-p", "preset=ultrafast", "photo.jpg", "-o", "photo.heic"], { cwd });
  const files = ["page.png", "photo.jpg", "photo.webp", "photo.heic", "turned.png"];
  const { lines, status } = inFolder(["scan", "-j3", ...files]);
  assert.deepEqual([lines, status], [files.map(() => easy), 0]);
});

test("JSON and CSV have the position, the doubtful cells and the corners", () => {
  const { corners, ...rest } = json("scan", "page.png");
  assert.deepEqual(rest, { puzzle: easy, status: "unique", position: easy, doubtful: [] });
  assert.equal(corners.length, 4);
  assert.deepEqual(inFolder(["scan", "--format", "csv", "page.png"]).lines, [
    "puzzle,status,position,doubtful",
    `${easy},unique,${easy},`,
  ]);
});

test("any command takes a picture, by name or through a pipe, among other inputs", () => {
  assert.deepEqual(inFolder(["solve", easy, "photo.jpg", easy]).lines, Array(3).fill(easySolved));
  const input = readFileSync(join(cwd, "photo.jpg"));
  assert.deepEqual(inFolder(["convert"], { input }).lines, [easy]);
  assert.deepEqual(inFolder(["scan"], { input }).lines, [easy]);
  assert.deepEqual(json("hint", "photo.jpg"), json("hint", easy));
});

test("every picture's doubtful cells are named, however many pictures there are", () => {
  // Paint over the top third of the page, but for the lines.
  convert(
    "page.png ( +clone -morphology Close Rectangle:41x1 ( page.png -morphology Close " +
      "Rectangle:1x41 ) -compose darken -composite -crop 100%x42%+0+0 +repage ) " +
      "-compose over -composite -resize 50% thinned.png",
  );
  const { doubtful, status } = json("scan", "thinned.png");
  assert.ok(doubtful.length > 0 && status === "multiple");
  for (const [command, count] of Object.entries({ scan: 21, convert: 1 })) {
    const { stderr } = inFolder([command, ...Array(count).fill("thinned.png")]);
    const warnings = stderr.split("\n").filter((line) => line.includes(doubtful[0]));
    assert.equal(warnings.length, count);
  }
});

test("a picture that gives no puzzle keeps its place, and says why", () => {
  for (const name of ["page.png", "photo.jpg"]) {
    const bytes = readFileSync(join(cwd, name));
    writeFileSync(join(cwd, `cut-${name}`), bytes.subarray(0, bytes.length / 2));
  }
  writeFileSync(join(cwd, "words.txt"), "no picture\n");
  const causes = {
    "sky.png": /grid/,
    "cut-page.png": /decoded/,
    "cut-photo.jpg": /decoded|outside/,
  };
  for (const command of ["scan", "convert"]) {
    for (const [name, cause] of Object.entries(causes)) {
      const { lines, status, stderr } = inFolder([command, name, "page.png"]);
      assert.deepEqual([lines, status], [["-\tinvalid", easy], 2]);
      assert.match(stderr, cause);
    }
  }
  assert.equal(json("scan", "sky.png").cause, "no grid");
  assert.match(inFolder(["scan", "words.txt"]).stderr, /no kind of picture/);
  assert.match(inFolder(["scan", "none.png"]).stderr, /none.png: No such file/);
});

test("a picture past 100 megapixels is refused from its header", () => {
  const jpeg = readFileSync(join(cwd, "photo.jpg"));
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUInt16BE(30000, frame + 5);
  jpeg.writeUInt16BE(30000, frame + 7);
  const { stdout, status } = nonet(["scan", "--format", "json"], { input: jpeg });
  assert.deepEqual([JSON.parse(stdout).cause, status], ["too large", 2]);
});

test("without the companion, the message says what to install", () => {
  const alone = join(scratch(), "nonet");
  copyFileSync(program, alone);
  const { stderr, status } = run(alone, ["hint", "photo.jpg"], { cwd });
  assert.match(stderr, /install pkgconf, libgdk-pixbuf-2.0-dev and libexif-dev/);
  assert.equal(status, 2);
});
