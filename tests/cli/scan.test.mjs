// nonet scan, and pictures as inputs. The pictures are drawn here, from what `nonet print` makes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { nonet, program, run, scratch } from "../support/nonet.mjs";
import { easy, easySolved } from "../support/samples.mjs";
import { must } from "../support/shell.mjs";

const cwd = scratch();
const inFolder = (args, options) => nonet(args, { cwd, ...options });
const convert = (line) => must("convert", line.split(" "), { cwd });
const json = (...args) => JSON.parse(inFolder([...args, "--format", "json"]).stdout);

// Pango keeps its caches until the program ends.
const leaky = { env: { LSAN_OPTIONS: "detect_leaks=0" } };
inFolder(["print", easy, "--dpi", "80", "-o", "page.png"], leaky);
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
    "cut-page.png": /cut short/,
    "cut-photo.jpg": /cut short/,
  };
  for (const command of ["scan", "convert"]) {
    for (const [name, cause] of Object.entries(causes)) {
      const { lines, status, stderr } = inFolder([command, name, "page.png"]);
      assert.deepEqual([lines, status], [["-\tinvalid", easy], 2]);
      assert.match(stderr, cause);
    }
  }
  assert.equal(json("scan", "sky.png").cause, "no grid");
  assert.match(inFolder(["scan", "words.txt"]).stderr, /no picture or PDF/);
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

test("every grid of a page is a record, in reading order", () => {
  const puzzles = nonet(["generate", "-n", "6", "--seed", "3"]).lines;
  inFolder(["print", ...puzzles, "--per-page", "6", "--dpi", "110", "-o", "six.png"], leaky);
  for (const command of ["scan", "convert"]) {
    assert.deepEqual(inFolder([command, "six.png", "page.png"]).lines, [...puzzles, easy]);
  }
  const { grid, grids } = JSON.parse(inFolder(["scan", "-f", "json", "six.png"]).lines[4]);
  assert.deepEqual([grid, grids], [5, 6]);
});

test("a page with a grid of another size is refused as that", () => {
  for (const size of ["6", "10", "12", "16"]) {
    const input = nonet(["generate", "--size", size, "-d", "easy", "--seed", "1"]).stdout;
    inFolder(["print", "--dpi", "100", "-o", "size.png"], { ...leaky, input });
    assert.equal(json("scan", "size.png").cause, "other size", size);
  }
});

test("larger grids beside a puzzle are not read as 9x9", () => {
  const larger = ["10", "11", "12"].map(
    (size) => nonet(["generate", "--size", size, "-d", "easy", "--seed", "2"]).stdout,
  );
  const input = `${easy}\n${larger.join("")}`;
  inFolder(["print", "--per-page", "4", "--dpi", "130", "-o", "mixed.png"], { ...leaky, input });
  assert.deepEqual(inFolder(["scan", "mixed.png"]).lines, [easy]);
});

test("bold digits that fill their cells are givens", () => {
  const puzzle = easySolved.replace(/(....)./g, "$1.");
  const lines = Array.from({ length: 10 }, (_, i) => 20 + 60 * i).map(
    (at) => `line ${at},20 ${at},560 line 20,${at} 560,${at}`,
  );
  const digits = [...puzzle].map((digit, cell) =>
    digit === "."
      ? ""
      : `text ${26 + 60 * (cell % 9)},${75 + 60 * Math.floor(cell / 9)} '${digit}'`,
  );
  const font = must("fc-match", ["-f", "%{file}", "DejaVu Sans:bold"]).stdout;
  const drawing = ["-size", "580x580", "xc:white", "-font", font, "-pointsize", "68"];
  must("convert", [...drawing, "-draw", [...lines, ...digits].join(" "), "bold.png"], { cwd });
  assert.equal(json("scan", "bold.png").puzzle, puzzle);
});

test("orientation tags apply in PNG and WebP", () => {
  const tag = `from PIL import Image
tags = Image.Exif()
tags[0x0112] = 7
page = Image.open("page.png").transpose(Image.TRANSVERSE)
for name in ("tagged.png", "tagged.webp"): page.save(name, exif=tags, lossless=True)`;
  must("/usr/bin/python3", ["-c", tag], { cwd });
  for (const name of ["tagged.png", "tagged.webp"]) {
    assert.deepEqual(json("scan", name), json("scan", "page.png"));
  }
});

test("a cut file of any kind is refused as one", () => {
  const kinds = ["png", "jpg", "webp", "bmp", "gif", "tiff"];
  for (const kind of kinds) convert(`photo.jpg whole.${kind}`);
  convert("photo.jpg -interlace plane progressive.jpg");
  for (const name of [...kinds.map((kind) => `whole.${kind}`), "progressive.jpg", "photo.heic"]) {
    const bytes = readFileSync(join(cwd, name));
    assert.deepEqual(nonet(["convert"], { input: bytes }).lines, [easy], name);
    for (const share of [0.85, 0.99]) {
      const { lines, stderr } = nonet(["convert"], {
        input: bytes.subarray(0, bytes.length * share),
      });
      assert.deepEqual(lines, ["-\tinvalid"], name);
      assert.match(stderr, /cut short/, name);
    }
  }
});

test("the size of a HEIC or a WebP is seen before it is decoded", () => {
  const heic = readFileSync(join(cwd, "photo.heic"));
  for (const offset of [8, 12]) heic.writeUInt32BE(20000, heic.indexOf("ispe") + offset);
  const webp = readFileSync(join(cwd, "photo.webp"));
  for (const offset of [14, 16]) webp.writeUInt16LE(16000, webp.indexOf("VP8 ") + offset);
  for (const input of [heic, webp]) {
    assert.equal(JSON.parse(nonet(["scan", "-f", "json"], { input }).stdout).cause, "too large");
  }
});

test("an endless picture is refused", () => {
  const line = `(head -c 30 photo.webp; cat /dev/zero) | "${program}" solve`;
  const { stderr, status } = run("sh", ["-c", line], { cwd });
  assert.match(stderr, /more than 200 MB/);
  assert.equal(status, 2);
});

test("the decoder ends when nonet does, and not when its work is done", async () => {
  const draw = 'from PIL import Image; Image.new("1", (9900, 9900)).save("vast.png")';
  must("/usr/bin/python3", ["-c", draw], { cwd });
  const parent = spawn(program, ["solve", "vast.png"], { cwd, stdio: "ignore" });
  const proc = (path) => readFileSync(`/proc/${path}`, "utf8");
  let decoder = "";
  // Its second thread starts once it has the whole file.
  while (!decoder || !/Threads:\s+[2-9]/.test(proc(`${decoder}/status`))) {
    await setTimeout(2);
    const tasks = readdirSync(`/proc/${parent.pid}/task`);
    decoder = tasks
      .map((task) => proc(`${parent.pid}/task/${task}/children`))
      .join("")
      .trim();
  }
  parent.kill("SIGKILL");
  let peak = 0;
  for (; ; await setTimeout(2)) {
    const held = /VmHWM:\s+(\d+)/.exec(run("cat", [`/proc/${decoder}/status`]).stdout);
    if (!held) break;
    peak = Number(held[1]);
  }
  assert.ok(peak < 250_000, "it never held the 290 MB of pixels");
});

test("without the companion, the message says what to install", () => {
  const alone = join(scratch(), "nonet");
  copyFileSync(program, alone);
  const { stderr, status } = run(alone, ["hint", "photo.jpg"], { cwd });
  assert.match(stderr, /install pkgconf, libgdk-pixbuf-2.0-dev and libexif-dev/);
  assert.equal(status, 2);
});
