// Pictures of a printed page, spoilt in many ways, read by the command and by WebAssembly.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet, scratch } from "../support/nonet.mjs";
import { easy } from "../support/samples.mjs";
import { must } from "../support/shell.mjs";
import { library, wasmNamed } from "./library.mjs";

library.load(wasmNamed("scanner"));

const cwd = scratch();
nonet(["print", easy, "--dpi", "70", "-o", "page.png"], { cwd });

/** Leaves the picture in spoilt.png, and returns its pixels. */
function spoil(steps) {
  const line = `page.png -seed 1 ${steps} +repage -alpha off -depth 8 -write spoilt.png spoilt.ppm`;
  must("convert", line.split(" "), { cwd });
  const bytes = readFileSync(join(cwd, "spoilt.ppm"));
  const [header, width, height] = bytes.toString("latin1", 0, 40).match(/^P6\s(\d+) (\d+)\s255\s/);
  return { width: Number(width), height: Number(height), data: bytes.subarray(header.length) };
}

const SPOILT = {
  "blurred and noisy": "-blur 0x2.5 -attenuate 0.4 +noise Gaussian",
  "curled and askew": "-background gray -wave 22x700 -rotate 25",
  "upside down and small": "-rotate 180 -resize 38%",
  "in a hard shadow": "-fill #0008 -draw polygon\t0,0\t500,0\t0,700 -blur 0x1",
  "light on dark": "-negate +level 12%,70%",
  "beside a smaller puzzle":
    "( +clone -resize 60% -flop ) -background white -gravity center +append",
};

for (const [name, steps] of Object.entries(SPOILT)) {
  test(name, () => {
    const answers = library.scan(spoil(steps));
    const [answer] = answers;
    assert.deepEqual([answer.puzzle, answer.position], [easy, easy]);
    const { lines } = nonet(["scan", "--format=json", "spoilt.png"], { cwd });
    assert.deepEqual(answers, lines.map(JSON.parse));
  });
}

test("corners, the straightened picture, a timeout and refusals", () => {
  const picture = spoil("-rotate 90");
  const [{ corners }] = library.scan(picture);
  const [{ puzzle, straightened }] = library.scan(picture, { corners, straighten: 270 });
  assert.equal(puzzle, easy);
  const [again] = library.scan(straightened);
  assert.ok(again.puzzle === easy && again.corners[0].every((at) => at < 4));

  assert.deepEqual(library.scan(picture, { timeout: 0 }), []);
  assert.equal(library.scan(spoil("-crop 70%x100%+0+0"))[0].cause, "cut off");
  assert.equal(library.scan({ width: 1, height: 1, data: new Uint8Array(4) })[0].cause, "no grid");
  assert.throws(() => library.scan({ ...picture, width: 7 }), RangeError);
  assert.throws(() => library.scan(picture, { corners: corners.slice(1) }), RangeError);
  assert.throws(() => library.scan(picture, { straighten: 5000 }), RangeError);
});
