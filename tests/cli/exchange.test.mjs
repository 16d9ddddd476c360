// Variants as other programs write them, and Nonet's links to them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { collections, needsCollections, nonet } from "../support/nonet.mjs";

const json = JSON.stringify;
const objects = (args, input) =>
  nonet([...args, "--format", "json"], { input }).lines.map((line) => JSON.parse(line));
const read = (input) => objects(["convert"], input);
const range = (count) => [...Array(count).keys()];
const rows = (size, draw) => range(size).map((r) => range(size).map((c) => draw(r * size + c)));

const UNORDERED = /region$|cage|diagonal|window|odd|even|quad|dot|^[xv]$|renban|little/;
/** Each rule as one string, such as "cage 5 r1c1 r1c2", in order. */
const rulesOf = ({ rules = [] }) =>
  rules
    .flatMap((rule) =>
      /odd|even/.test(rule.type) ? rule.cells.map((cell) => ({ ...rule, cells: [cell] })) : rule,
    )
    .map(({ type, cells = [], circle, ...more }) =>
      [
        type,
        ...Object.values(more).map((value) => [value].flat().sort()),
        ...(circle ? [`(${circle})`] : []),
        ...(UNORDERED.test(type) ? [...cells].sort() : cells),
      ].join(" "),
    )
    .sort();

/** lz-string's format, with no code but the one for a new character. */
function packed(text) {
  const bits = [];
  const put = (value, width) => bits.push(...range(width).map((bit) => (value >> bit) & 1));
  const width = (i) => (i ? (2 * i + 2).toString(2).length : 2);
  for (const [i, character] of [...text].entries()) {
    put(0, width(i));
    put(character.charCodeAt(0), 8);
  }
  put(2, width(text.length));
  return base64(bits);
}
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const base64 = (bits) =>
  bits
    .join("")
    .match(/.{1,6}/g)
    .map((six) => ALPHABET[Number.parseInt(six.padEnd(6, "0"), 2)])
    .join("");

const fpuzzles = (more, size = 4) => json({ size, grid: rows(size, () => ({})), ...more });
const boxes = range(16).map((cell) => 2 * (cell >> 3) + ((cell >> 1) & 1));
const maker = (constraints, more) =>
  json({
    formatVersion: "1.5.0",
    puzzle: {
      cells: range(16).map(() => ({})),
      constraints: [{ type: 0 }, { type: 1, regions: boxes }, ...constraints],
      ...more,
    },
  });
const boxPairs = range(4).map((box) =>
  range(16)
    .filter((cell) => boxes[cell] === box)
    .map((cell) => [cell >> 2, cell & 3]),
);
const pad = (more) => `{ce:[[,,,],[,,,],[,,,],[,,,]],re:${json(boxPairs)},${more}}`;
const ipuz = (more) =>
  json({ kind: ["http://ipuz.org/sudoku#1"], puzzle: rows(4, () => 0), ...more });
const ksudoku = (shape, parts) =>
  `<ksudoku><game><puzzle><graph order="4" type="custom" specific-type="${shape}">${parts}</graph>
   <values>${"_".repeat(16)}</values></puzzle></game></ksudoku>`;

const CAGE = "cage 5 r1c1 r1c2";
const FALLING = "diagonal r1c1 r2c2 r3c3 r4c4";
const RISING = "diagonal r1c4 r2c3 r3c2 r4c1";
const ARROW = "arrow (r1c1) r2c2 r3c2";
const CLUES = [
  "little-killer 6 r1c3 r2c2 r3c1",
  "sandwich 0 r1c2 r2c2 r3c2 r4c2",
  "x-sum 7 r3c4 r3c3 r3c2 r3c1",
];
const JIGSAW = [
  "r1c1 r1c2 r1c3 r2c1",
  "r1c4 r2c2 r2c3 r2c4",
  "r3c1 r3c2 r4c1 r4c2",
  "r3c3 r3c4 r4c3 r4c4",
].map((cells) => `region ${cells}`);
const jigsaw = boxes.map((box, cell) => ({ 2: 0, 5: 1 })[cell] ?? box);
const killerCage = { killercage: [{ cells: ["R1C1", "R1C2"], value: "5" }] };

const variants = {
  "f-puzzles' flags": [
    fpuzzles({ "diagonal+": true, antiking: true, nonconsecutive: true }),
    [RISING, "anti-king", "non-consecutive"],
  ],
  "f-puzzles' dots, all given": [
    fpuzzles({ difference: [{ cells: ["R1C1", "R1C2"] }], nonconsecutive: true, negative: ["xv"] }),
    ["white-dot r1c1 r1c2", "negative v,white-dot,x"],
  ],
  "f-puzzles' lines": [
    fpuzzles({
      arrow: [{ cells: ["R1C1"], lines: [["R1C1", "R2C2", "R3C2"]] }],
      whispers: [{ lines: [["R4C1", "R4C2"], ["R1C1"]] }],
      regionsumline: [{ lines: [["R1C2", "R1C3", "R2C3", "R2C2", "R1C2"]] }],
      line: [{ lines: [["R4C1", "R4C2"]], fromConstraint: "Whispers" }],
    }),
    [ARROW, "whisper 2 r4c1 r4c2", "region-sum r2c2 r1c2 r1c3 r2c3"],
  ],
  "f-puzzles' clues": [
    fpuzzles({
      littlekillersum: [{ cell: "R0C4", cells: ["R1C3", "R2C2", "R3C1"], value: "6" }],
      sandwichsum: [{ cell: "R0C2", value: "0" }, { cell: "R0C3" }],
      xsum: [{ cell: "R3C5", value: "7" }],
    }),
    CLUES,
  ],
  "f-puzzles' maximums": [
    fpuzzles({ maximum: [{ cell: "R1C1" }, { cell: "R1C2" }] }),
    ["greater r1c1 r2c1", "greater r1c2 r1c3", "greater r1c2 r2c2"],
  ],
  "f-puzzles' regions": [fpuzzles({ grid: rows(4, (cell) => ({ region: jigsaw[cell] })) }), JIGSAW],
  "a link of f-puzzles": [
    `Try [this](https://f-puzzles.com/?load=${packed(fpuzzles(killerCage))}).`,
    [CAGE],
  ],
  "a link with escapes": [
    `https://sudokupad.app/fpuzzles${encodeURIComponent(packed(fpuzzles(killerCage)))}?x=1`,
    [CAGE],
  ],
  SudokuPad: [
    `sudokupad.app/scl${packed(pad("ca:[{v:'title: #1'},{unique:t,ce:[[0,0],[0,1]],v:5,c:#0}]"))}`,
    [CAGE],
  ],
  SudokuMaker: [
    `https://sudokumaker.app/?puzzle=${packed(
      maker([
        { type: 10 },
        { type: 13, disabled: true },
        {
          type: 202,
          clues: [
            { value: 5, edge: 1 },
            { value: 5, edge: 15 },
          ],
          negative: [],
        },
        { type: 303, clues: [{ corner: 6, digits: [1, 2] }] },
        { type: 408, bulbsWithArrows: [{ bulbCells: [0], arrows: [[0, 5, 9]] }] },
        { type: 500, clues: [{ value: 6, outerCell: 4, diagonal: 1 }] },
        { type: 501, clues: [{ value: 0, outerCell: 2 }] },
        { type: 502, clues: [{ value: 7, outerCell: 23 }] },
      ]),
    ).replaceAll("/", "-")}`,
    [FALLING, "v r1c1 r1c2", "v r2c4 r3c4", "quad 1,2 r1c1 r1c2 r2c1 r2c2", ARROW, ...CLUES],
  ],
  ISS: [
    ".Shape~4x4.Cage~5~R1C1~R1C2.Arrow~R1C1~R2C2~R3C2.LittleKiller~6~R1C3.Sandwich~0~C2.XSum~R3~~7",
    [CAGE, ARROW, ...CLUES],
  ],
  "ISS on many lines": [
    `.Shape~4x4\n.NoBoxes\n.Jigsaw~${jigsaw.join("")}\n.GreaterThan~R2C2~R1C2~R2C1\n`,
    [...JIGSAW, "greater r2c2 r1c2", "greater r2c2 r2c1"],
  ],
  "a link of ISS": ["https://example.org/?q=.Shape%7E4x4.Diagonal%7E1", [RISING]],
  "cells and their regions": [`1${".".repeat(15)} ${jigsaw.join("")}`, JIGSAW],
  "a sum as a data frame writes it": [
    `{"size":4,"puzzle":"${".".repeat(16)}","rules":[{"type":"cage","cells":["r1c1","r1c2"],"sum":5.0}]}`,
    [CAGE],
  ],
  "Solo's diagonals": ["2x2x:1o", [FALLING, RISING]],
  "Solo's killer": [`2x2k:p,a${"_".repeat(23)},5o`, [CAGE]],
  ipuz: [
    ipuz({
      cages: [
        {
          cells: [
            [1, 1],
            [2, 1],
          ],
          value: 5,
        },
      ],
      zones: [{ rect: [2, 1, 3, 2] }],
    }),
    [CAGE, "extra-region r1c2 r1c3 r2c2 r2c3"],
  ],
  "KSudoku's killer": [
    ksudoku("KillerSudoku", '<sudokugroups at="0"/><cage operator="4" value="5">0 4</cage>'),
    [CAGE],
  ],
  "KSudoku's jigsaw": [
    ksudoku(
      "Jigsaw",
      `<sudokugroups at="0" withblocks="0"/>${range(4)
        .map((region) => range(16).filter((i) => jigsaw[(i & 3) * 4 + (i >> 2)] === region))
        .map((cells) => `<clique size="4">${cells.join(" ")}</clique>`)
        .join("")}`,
    ),
    JIGSAW,
  ],
  LibreSudoku: [
    json({
      savedGames: [],
      boards: [
        {
          initialBoard: "0".repeat(36),
          type: "Killer6x6",
          killerCages: json([{ sum: 5, cells: [0, 1].map((col) => ({ row: 0, col })) }]),
        },
      ],
    }),
    [CAGE],
  ],
  JSudoku: [`3x3::k:1281:1281:${"0000:".repeat(79)}`, [CAGE]],
  "a forum's killer": [`5<${"0".repeat(7)}0${"<".repeat(8)}${"^".repeat(63)}`, [CAGE]],
  "SudokuWiki's packed killer": [
    `L9B${range(81)
      .map((cell) => ((cell ? 0 : 5) + 64 * (cell < 2 ? 2 : cell % 2)) * 1024 + 529)
      .map((value) => value.toString(36).padStart(4, "0"))
      .join("")}`,
    [CAGE],
  ],
};
for (const [name, [input, rules]] of Object.entries(variants)) {
  test(`variant: ${name}`, () => {
    const [record, ...others] = read(input);
    assert.deepEqual([record.error, others], [undefined, []]);
    assert.deepEqual(rulesOf(record), rules.sort());
  });
}

/** Each code stands for the one before and a character more, so the text grows as a square. */
function bomb() {
  const bits = [0, 0, 1, 1, 0, 1, 1, 1, 1, 0];
  for (let code = 4; code < 3000; code++) {
    bits.push(...range(code.toString(2).length).map((bit) => (code >> bit) & 1));
  }
  return `https://f-puzzles.com/?load=${base64(bits)}`;
}

const CLASSIC = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const solution = "1234341221434321";
const refused = [
  [/clone/, fpuzzles({ clone: [{ cells: ["R1C1"], cloneCells: ["R4C4"] }] })],
  [/only drawn.*line/, fpuzzles({ ...killerCage, line: [{ lines: [["R3C1", "R3C2"]] }] })],
  [/text.*knight/, fpuzzles({ ...killerCage, ruleset: "Digits a knight's move apart differ." })],
  [/text.*corners/, fpuzzles({ ...killerCage, ruleset: "Cages sum. The corners make 9." })],
  [/more solutions/, fpuzzles({ antiking: false, solution: [...solution] })],
  [/does not fit/, fpuzzles({ ...killerCage, solution: [...solution] })],
  [/'<5'.*no number/, fpuzzles({ killercage: [{ cells: ["R1C1"], value: "<5" }] })],
  [/outside/, fpuzzles({ odd: [{ cell: "R5C1" }] })],
  [/ratio of '3'/, fpuzzles({ ratio: [{ cells: ["R1C1", "R1C2"], value: "3" }] })],
  [/region/, fpuzzles({ grid: rows(4, (cell) => (cell ? {} : { region: 1 })) })],
  [/only drawn.*lines/, `sudokupad.app/scl${packed(pad("l:[{wp:[[0.5,0.5],[1.5,0.5]]}]"))}`],
  [/Fog/, maker([{ type: 1000, definition: { name: "Fog" } }])],
  [/minDigit/, maker([], { minDigit: 0 })],
  [/short link/, "https://sudokupad.app/abc123"],
  [/short link/, "https://f-puzzles.com/?id=abc123"],
  [/cut short/, `https://f-puzzles.com/?load=${packed(fpuzzles(killerCage)).slice(0, 90)}`],
  [/million/, bomb()],
  [/Lockout/, ".Cage~5~R1C1~R1C2.Lockout~4~R1C1~R1C2~R1C3"],
  [/square/, ".Shape~4x6.Cage~5~R1C1~R1C2"],
  [/loop/, `><0${"<".repeat(6)}0${"<".repeat(8)}${"^".repeat(63)}`],
  [/damaged/, "2x2k:p,a___,5o"],
  [/Mathdoku/, ksudoku("Mathdoku", '<sudokugroups/><cage operator="4" value="5">0 4</cage>')],
  [/kept on the site/, `https://www.sudokuwiki.org/Jigsaw.aspx?shape=4&bd=${CLASSIC}`],
  [/cut short/, `nonet.html#p=${CLASSIC}&v=3&b=3&r=86`],
];
for (const [i, [cause, input]] of refused.entries()) {
  test(`refused ${i + 1}: ${cause.source}`, () => {
    const [record, ...others] = read(input);
    assert.deepEqual([record.puzzle, others], ["-", []]);
    assert.match(record.error, cause);
  });
}

test("ISS has a puzzle on each line, if each has a shape or is proper", () => {
  const line = ".Shape~4x4.Cage~5~R1C1~R1C2\n";
  assert.deepEqual(read(line.repeat(3)).map(rulesOf), [[CAGE], [CAGE], [CAGE]]);
  const givens = [...CLASSIC].map((digit, cell) =>
    +digit ? `.~R${1 + Math.floor(cell / 9)}C${1 + (cell % 9)}_${digit}` : "",
  );
  assert.equal(read(`${givens.join("")}\n`.repeat(3)).length, 3);
  const wrapped = [0, 27, 54].map((first) => givens.slice(first, first + 27).join(""));
  assert.deepEqual(read(wrapped.join("\n")), [{ puzzle: CLASSIC.replaceAll("0", ".") }]);
});

test("a link of version 3 stays as it is", () => {
  const link = "#p=...3............&v=3&b=2&r=860202&s=53000000000000000&n=6";
  const [record] = read(`${link}&t=Mine`);
  assert.deepEqual([rulesOf(record), record.position], [[CAGE], "1..3............"]);
  for (let end = link.indexOf("&b"); end < link.length; end++) {
    assert.match(read(link.slice(0, end))[0].error, /cut short/);
  }
});

test("verify holds a reply to every rule", () => {
  const mark = (response) => {
    const rules = [{ type: "cage", cells: ["r1c1", "r1c2"], sum: 3 }];
    const input = json({ size: 4, box: [2, 2], puzzle: "1...3.1...4....1", rules, response });
    const [{ status, flaw }] = objects(["verify"], input);
    return flaw ?? status;
  };
  const replies = [
    "So:\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1",
    "1423321421434321",
    "1432321421434321",
    "12343412214343",
  ];
  assert.deepEqual(replies.map(mark), ["right", "clash", "rule", "length"]);
});

test("the shared examples give their puzzles, or are refused", needsCollections, () => {
  const folder = join(collections, "variants/formats");
  const names = readdirSync(folder).filter((name) => !/expected|README/.test(name));
  assert.ok(names.length >= 30);
  for (const name of names) {
    const [record, ...others] = read(readFileSync(join(folder, name)));
    assert.deepEqual(others, [], name);
    if (/drawn|prose/.test(name)) {
      assert.match(record.error, /only drawn|only in its text/, name);
      continue;
    }
    const wanted = JSON.parse(readFileSync(join(folder, name.replace(/\.\w+$/, ".expected.json"))));
    const facts = (puzzle) => [
      puzzle.error,
      puzzle.size,
      puzzle.box,
      puzzle.puzzle,
      rulesOf(puzzle),
    ];
    assert.deepEqual(facts(record), facts(wanted), name);
  }
});

test("a JSudoku string that is wrapped anywhere is one puzzle", () => {
  const whole = `3x3::k:1281:1281:${"0000:".repeat(79)}`;
  const next = `\n1${"0".repeat(80)}\n`;
  for (const width of [9, 60, 81, 100, whole.length - 3, whole.length - 1]) {
    const wrapped = whole.match(new RegExp(`.{1,${width}}`, "g")).join("\n");
    assert.deepEqual(read(wrapped + next).map(rulesOf), [[CAGE], []], wrapped);
  }
  const [cut, ...others] = read(`${whole.slice(0, 100)}\n${whole.slice(100, 300)}${next}`);
  assert.match(cut.error, /damaged/);
  assert.equal(others.length, 1);
  const halves = [whole.slice(0, 200), whole.slice(200)];
  assert.deepEqual(read(halves.join("\n\n")).map(rulesOf), [[CAGE]]);
  assert.equal(read(`Code: ${halves.join("\n")}`).length, 1);
});

test("a size and the names of rules are an empty grid, unless they are a title", () => {
  assert.deepEqual(read("4x4 diagonals\n").map(rulesOf), [[FALLING, RISING]]);
  assert.deepEqual(nonet(["count", "4x4"]).lines, ["288"]);
  assert.deepEqual(nonet(["count", "4x4 diagonals"]).lines, ["48"]);
  assert.equal(read(`4x4\n1...${".".repeat(12)}\n`).length, 1);
  assert.deepEqual(read("9x9 diagonal\nto follow"), []);
});
