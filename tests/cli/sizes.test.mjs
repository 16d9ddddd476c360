// Other sizes and rules, as people type and save them. tests/unit/written.c has what Nonet writes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet } from "../support/nonet.mjs";
import { easy as A, asLines, easySolved as S } from "../support/samples.mjs";

const json = JSON.stringify;
const lines = (...parts) => asLines(parts.flat());
const upTo = (count, draw) => Array.from({ length: count }, (_, i) => draw(i));
const symbols = ".123456789ABCDEFGHIJKLMNOP";
const convert = (input, ...args) => nonet(["convert", ...args], { input });

/** Two cells in five of a full grid with boxes of that height. */
const rowsOf = (size, height) =>
  upTo(size, (r) =>
    upTo(size, (c) => {
      const shift = (r % height) * (size / height) + Math.floor(r / height);
      return (r * 7 + c * 3) % 5 < 2 ? 1 + ((c + shift) % size) : 0;
    }),
  );
const drawn = (rows, cell, between) => rows.map((row) => row.map(cell).join(between));
const lineOf = (rows) => drawn(rows, (d) => symbols[d], "").join("");

const forms = {
  "a line": lineOf,
  "a line of zeros among ids": (rows) => `a7 ${lineOf(rows).replaceAll(".", "0")} easy`,
  "rows between slashes": (rows) => drawn(rows, (d) => symbols[d], "").join("/"),
  "packed rows": (rows) =>
    lines(
      "Grid 1",
      drawn(rows, (d) => symbols[d], ""),
    ),
  "small letters": (rows) => lines(drawn(rows, (d) => symbols[d].toLowerCase(), " ")),
  numbers: (rows) => lines(drawn(rows, (d) => String(d || ".").padStart(3), "")),
  "numbers and zeros": (rows) => lines(drawn(rows, String, " ")),
  "numbers on one line": (rows) => `size,puzzle\n${rows.length},"${rows.flat().join(" ")}"`,
  "a sheet": (rows) => lines(drawn(rows, (d) => d || "", ";")),
  "a sheet of letters": (rows) => lines(drawn(rows, (d) => (d ? symbols[d] : ""), "\t")),
  "a Markdown table": (rows) =>
    lines(drawn(rows, (d) => (d ? symbols[d] : " "), " | ").map((row) => `| ${row} |`)),
  "a sheet from pandas": (rows) =>
    lines(
      `,${upTo(rows.length, String)}`,
      rows.map((row, i) => `${i},${row}`),
    ),
  "a sheet with a heading": (rows) => lines(`${upTo(rows.length, String)}`, rows.map(String)),
  "a sheet that starts at B2": (rows) =>
    lines(
      ",".repeat(rows.length),
      drawn(rows, (d) => d || "", ",").map((row) => `,${row}`),
    ),
  "one list": (rows) => json(rows.flat()),
  lists: (rows) => `board = ${json(rows)}`,
  "lists in an object": (rows) => json({ id: 1, grid: rows }),
  "one list in an object": (rows) => json({ puzzle: rows.flat() }),
  "strings in an object": (rows) => json({ puzzle: drawn(rows, (d) => symbols[d], "") }),
  "a prompt": (rows) =>
    json({ question: `Solve this:\n${lines(drawn(rows, (d) => d || "_", " "))}Thanks` }),
};
for (const [name, write] of Object.entries(forms)) {
  test(`every size: ${name}`, () => {
    for (const [size, height] of [
      [4, 2],
      [6, 2],
      [8, 2],
      [12, 3],
      [16, 4],
      [25, 5],
    ]) {
      const rows = rowsOf(size, height);
      const { lines: read, stderr } = convert(write(rows));
      assert.deepEqual(read, [lineOf(rows)], `${size}: ${stderr}`);
    }
  });
}

test("letters from A, and hexadecimal beside any other blank", () => {
  const rows = rowsOf(16, 4);
  for (const alphabet of [
    ".ABCDEFGHIJKLMNOP",
    ...[...".-_*x"].map((blank) => `${blank}0123456789ABCDEF`),
  ]) {
    for (const between of alphabet[0] === "." ? ["", "\n"] : [""]) {
      assert.deepEqual(convert(drawn(rows, (d) => alphabet[d], "").join(between)).lines, [
        lineOf(rows),
      ]);
    }
  }
});

test("numbers past 9 with none below are not letters from A", () => {
  const [read] = convert(json({ puzzle: [12, 10, ...Array(142).fill(0)] })).lines;
  assert.equal(read, `${"CA".padEnd(144, ".")} box=3x4`);
});

test("a sheet's margins are no cells", () => {
  const rows = rowsOf(6, 2);
  const sheet = drawn(rows, (d) => d || "", ",");
  for (const input of [
    lines(
      ",,,,,,,",
      ",,,,,,,",
      sheet.map((row) => `,,${row}`),
    ),
    lines(sheet.map((row) => `${row},`)),
  ]) {
    assert.deepEqual(convert(input).lines, [lineOf(rows)], input);
  }
  const eight = "...2.....37.5.....1.78..67.....55.....63..43.1.....7.34.....1...";
  const fromB2 = eight.match(/.{8}/g).map((row) => ["", ...row].join().replaceAll(".", ""));
  assert.deepEqual(convert(lines(",".repeat(8), fromB2)).lines, [eight]);
});

test("a Solo id as long as a 16x16 line is still Solo's", () => {
  const code = `1_2b${"1a".repeat(126)}`;
  assert.deepEqual(convert(`4x4:${code}`).lines, [`12..${"1.".repeat(126)} box=4x4`]);
});

test("a small grid may have empty rows, or be empty", () => {
  assert.deepEqual(convert(lines("_ _ _ _", "_ 2 1 _", "3 _ _ 4", "_ 4 _ _")).lines, [
    ".....21.3..4.4..",
  ]);
  assert.deepEqual(nonet(["count"], { input: ".".repeat(16) }).lines, ["288"]);
});

test("a 9x9 that is cut or damaged never becomes another size", () => {
  const sparse = `1.2${".".repeat(30)}3.4${".".repeat(45)}`;
  const cuts = [16, 25, 36, 49, 64].flatMap((size) =>
    [A, sparse].map((line) => line.slice(0, size)),
  );
  assert.deepEqual(
    convert(
      lines(
        A,
        cuts.flatMap((cut) => [cut, A]),
      ),
    ).lines.filter((line) => line !== A),
    cuts.map(() => "-\tinvalid"),
  );
  assert.deepEqual(convert(A + A.slice(0, 19)).lines, ["-\tinvalid"]);
  const rows = A.match(/.{9}/g);
  const labelled = rows.map((row, i) => `${"ABCDEFGHI"[i]} ${[...row].join(" ")}`);
  for (const damaged of [
    rows.slice(1).map((row) => row.slice(1)),
    [". 1 2 3 4 5 6 7 8 9", ...labelled.map((row) => row.replace("8 . 3", "8 O 3"))],
  ]) {
    assert.deepEqual(convert(lines(damaged)).lines, ["-\tinvalid"]);
  }
});

test("rules may be typed as a newspaper shows them", () => {
  const typed =
    "4X4 Regions=1112/1322/3342/3444 cages=aa../..../..b./..b.:3/? thermo=R1C1R2C1 diagonal";
  const { box, rules } = JSON.parse(convert(typed, "-f", "json").stdout);
  assert.equal(box, null);
  assert.deepEqual(rules.slice(3, 7), [
    { type: "region", cells: ["r3c3", "r4c2", "r4c3", "r4c4"] },
    { type: "cage", cells: ["r1c1", "r1c2"], sum: 3 },
    { type: "cage", cells: ["r3c3", "r4c3"] },
    { type: "thermo", cells: ["r1c1", "r2c1"] },
  ]);
  assert.equal(rules.length, 9);
});

test("commas, semicolons and tabs among the rules lose none", () => {
  const rules = "cage=10:r1c3-r1c4 anti-king diagonals";
  const rows = A.match(/.{9}/g).map((row) => [...row]);
  for (const typed of [
    `${A} cage=10:r1c3,r1c4,anti-king,diagonals`,
    `${A}, cage=10:r1c3, r1c4; anti-king; diagonals, 7.2`,
    `${[...A].join(" ")} ${rules}`,
    `[code]${A} ${rules.toUpperCase()}[/code]`,
    `${A}\t${rules.replaceAll(" ", "\t")}`,
    lines("rules: 9x9 cage=10:r1c3,r1c4, anti-king, diagonals", "", drawn(rows, String, " ")),
    lines(
      `"rules: 9x9 ${rules}";;;;;;;;`,
      drawn(rows, (c) => c.replace(".", ""), ";"),
    ),
  ]) {
    assert.deepEqual(convert(typed).lines, [`${A} ${rules}`], typed);
  }
});

test("rules may follow a set of candidates for each cell", () => {
  const input = `12 34 ${"1234 ".repeat(14)}diagonals\tmultiple`;
  assert.deepEqual(nonet(["count"], { input }).lines, ["16"]);
});

test("a rule that is out of its place is an error", () => {
  for (const input of [
    `${A} 7.2 arrow=r1c3:r1c4-r1c5`,
    `renban=r1c3-r1c4 ${A}`,
    `${A} odd = r1c3`,
    `box=3x2 ${lineOf(rowsOf(6, 3))}`,
    lines(A, "zipper=r1c3-r1c4"),
    lines(".".repeat(81), `cages=${"ab".repeat(40)}c:1/2/3`),
    lines(A.match(/.{9}/g), "Cages:", "15 A1 A2"),
    json({ puzzle: A, lines: [{ type: "renban", cells: [1, 2] }] }),
    `<pre>${withRules([{ type: "region", cells: ["r1c1"] }])}</pre>`,
    json({ puzzle: A, oddCells: [2, 3] }),
    json({ puzzle: lineOf(rowsOf(4, 2)), regions: "1112132233423444" }),
  ]) {
    assert.match(convert(input).stderr, /marks this as a variant/, input);
  }
  assert.deepEqual(convert(lines(`${A} # odd=r1c3`, "# odd=r1c3", A)).lines, [A, A]);
  const map = upTo(9, (r) => upTo(9, (c) => (c < 8 ? r : (r + 1) % 9) + 1).join(""));
  assert.match(convert(lines(A.match(/.{9}/g), "", map)).stderr, /a jigsaw's map/);
});

test("boxes that are drawn or named keep their shape", () => {
  const rows = rowsOf(6, 3);
  const puzzle = lineOf(rows);
  const barred = drawn(rows, (d, c) => `${c && c % 2 === 0 ? "| " : ""}${symbols[d]}`, " ");
  const spaced = drawn(rows, (d) => symbols[d], " ");
  for (const input of [
    lines(barred),
    lines(barred.map((row) => `> | ${row} |`)),
    lines(spaced.slice(0, 3), "", spaced.slice(3)),
    json({ puzzle, boxWidth: 2, boxHeight: 3 }),
    json({ puzzle, box: { rows: 3, cols: 2 } }),
    `puzzle,box\n${puzzle},3x2`,
  ]) {
    assert.deepEqual(convert(input).lines, [`${puzzle} box=3x2`], input);
  }
});

test("rows under their rules may have numbers past 9", () => {
  const rows = rowsOf(12, 3);
  assert.deepEqual(convert(lines("rules: 12x12 anti-king", drawn(rows, String, " "))).lines, [
    `${lineOf(rows)} anti-king`,
  ]);
});

test("what explain writes reads back as its puzzle", () => {
  const made = nonet(["generate", "--seed", "5", "--variant", "thermo,kropki"]).stdout;
  const { lines: read, stderr } = convert(nonet(["explain", "-f", "grid"], { input: made }).stdout);
  assert.deepEqual([read, stderr], [convert(made).lines, ""]);
});

const cage = { type: "cage", cells: ["r1c1", "r1c2"], sum: 8 };
const withRules = (rules, more) => json({ puzzle: A, rules, ...more });
test("a record with rules has fields, a position and a reply like any other", () => {
  const line = `${A} cage=8:r1c1-r1c2`;
  assert.deepEqual(convert(withRules([cage], { name: "Killer Sudoku 3", type: "killer" })).lines, [
    line,
  ]);
  assert.deepEqual(convert(json({ rules: [cage], grid: A.match(/.{9}/g) })).lines, [line]);
  assert.deepEqual(convert(json({ size: 9, rules: [cage] })).lines, [
    line.replace(A, ".".repeat(81)),
  ]);
  assert.deepEqual(
    nonet(["count", "--keep"], { input: withRules([cage], { id: 7, size: 9 }) }).lines,
    ["7\t1"],
  );
  const played = `534${A.slice(3)}`;
  for (const input of [
    withRules([cage], { current: played }),
    lines(`Puzzle: ${line}`, `Current: ${played}`),
  ]) {
    assert.equal(JSON.parse(convert(input, "-f", "json").stdout).position, played);
  }
  const small = ["1..4.4..2..3..2.", "1234341221434321"];
  const replies = [
    withRules([cage], { response: S }),
    `${line} ${S}`,
    lines(line, S),
    small.join(),
    lines(small),
  ];
  for (const input of replies)
    assert.deepEqual(nonet(["verify"], { input }).lines, ["right"], input);
});

test("the page's saved game keeps its shape and its position", () => {
  const saved = readFileSync(new URL("../web/saved-game-3.json", import.meta.url), "utf8");
  const game = JSON.parse(saved)["nonet.game.killer"];
  for (const input of [json(game), json({ "nonet.game.killer": game })]) {
    const { puzzle, rules, position, notes, eliminated } = JSON.parse(
      convert(input, "-f", "json").stdout,
    );
    assert.deepEqual(
      [puzzle, rules, position, notes[2], eliminated[2]],
      [game.position.givens, game.position.shape.rules, "14.....12..34...", "23", "2"],
    );
  }
  const position = { shape: { size: 9, box: null, rules: [] }, givens: A };
  assert.deepEqual(convert(json({ version: 3, position, past: [] })).lines, [`${A} box=none`]);
});

test("check does not wait for every digit that a large, open variant can take", () => {
  const line = (name) => upTo(16, (i) => name(i + 1)).join("");
  const input = `16x16 cage=42:r1c1r1c2r1c3r1c4 thermo=r8c1r8c2r8c3r8c4r8c5 x-sum=105:${line((i) => `r${17 - i}c9`)} skyscraper=11:${line((i) => `r12c${i}`)} sandwich=0:${line((i) => `r${i}c7`)}`;
  const { stdout } = nonet(["check", "--limit", "2"], { input });
  assert.match(stdout.replaceAll(/\s+/g, " "), /at least 2 solutions/);
  assert.ok(Number(stdout.match(/differ in (\d+)/)[1]) < 256, stdout);
});

const refused = [
  [withRules([{ type: "lockout", cells: [] }]), /unknown type 'lockout'/],
  [withRules([{ ...cage, cells: ["r1c1", "r10c1"] }]), /'r10c1', which is no cell/],
  [withRules([{ ...cage, sum: "many" }]), /'many', which is no whole number/],
  [withRules([{ ...cage, total: 8 }]), /unknown key 'total'/],
  [withRules([cage, "anti-knight"]), /no type/],
  [withRules([{ cells: cage.cells, sum: 8 }], { box: [3, 3] }), /rule with no type/],
  [withRules([cage], { antiknight: true }), /'antiknight' marks/],
  [withRules([{ type: "region", cells: upTo(9, (i) => `r1c${i + 1}`) }]), /do not tile/],
  [withRules(Array(10_001).fill(cage)), /more than 10000 rules/],
  [withRules([cage], { size: 6 }), /size is '6'.*81 cells/],
  [withRules([], { box: [2, 3] }), /box must be/],
  [json({ size: 9, box: [3, 3], puzzle: A.slice(1), rules: [cage] }), /80 cells/],
  [`${A} anti-knight anti-kign`, /unknown type 'anti-kign'/],
  [`${A} termo=r1c1-r1c2`, /unknown type 'termo'/],
  [`${A.slice(1)} anti-knight`, /80 cells/],
  ["4x4 cages=aabbaabbccddccdd:10/10/10", /4 cages, but there are 3 sums/],
  [lines("rules: 4x4 box=none", "1 . . .", ". . 5 .", ". . . .", ". . . ."), /row 2/],
];
for (const [input, cause] of refused) {
  test(`refused: ${cause.source}`, () => {
    const { lines: read, stderr } = convert(input);
    assert.deepEqual(read, ["-\tinvalid"]);
    assert.match(stderr, cause);
  });
}

test("published variants read back from every format", needsCollections, () => {
  const folder = join(collections, "variants");
  const shapes = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ size = 9, box = [3, 3], puzzle, rules = [] }) => ({ size, box, puzzle, rules }));
  const input = readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("");
  for (const format of ["json", "line", "grid", "csv", "sheet"]) {
    assert.deepEqual(
      shapes(convert(convert(input, "-f", format).stdout, "-f", "json").stdout),
      shapes(input),
      format,
    );
  }
});

test("a sheet holds the rules without a warning, and no solution leaves no candidates", () => {
  const puzzle = "11.............. diagonals";
  const sheet = nonet(["convert", "-f", "sheet", puzzle]);
  assert.equal(sheet.stderr, "");
  assert.match(nonet(["convert"], { input: sheet.stdout }).stdout, /^11\.{14} .*diagonals\n$/);
  assert.match(nonet(["candidates", "-f", "csv", puzzle]).lines[1], /,unsolvable,$/);
});
