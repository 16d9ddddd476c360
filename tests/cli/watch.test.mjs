import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet, program, run } from "../support/nonet.mjs";
import { clashing, easy, easySolved, hard, multiple, unsolvable } from "../support/samples.mjs";

const known = [
  ["backtrack", easy, { place: 621, reject: 4748, remove: 570 }],
  ["backtrack", hard, { place: 1897907, reject: 15183012, remove: 1897847 }],
  ["propagate", easy, { force: 51, guess: 0, "dead-end": 0, restore: 0 }],
  ["propagate", hard, { force: 12882, guess: 928, "dead-end": 922, restore: 922 }],
];

const watch = (method, format, ...rest) => nonet(["watch", "-m", method, "-f", format, ...rest]);
const indexOf = (cell) => 9 * (cell[1] - 1) + (cell[3] - 1);

for (const [method, puzzle, counts] of known) {
  const name = `${method} on the ${puzzle === easy ? "easy" : "hard"} puzzle`;

  test(`${name}: the summary in each format`, () => {
    const summary = (format) => watch(method, format, "--summary", puzzle).lines;
    const fields = Object.entries(counts).map((pair) => pair.join(" "));
    assert.deepEqual(summary("line"), [["solved", ...fields].join("\t")]);
    assert.deepEqual(JSON.parse(summary("json")), { puzzle, method, status: "solved", ...counts });
    assert.deepEqual(summary("csv"), [
      `puzzle,status,${Object.keys(counts)}`,
      `${puzzle},solved,${Object.values(counts)}`,
    ]);
  });

  if (counts.reject > 1e6) continue;
  test(`${name}: the events add up to the summary, in each format`, () => {
    const { status, lines } = watch(method, "json", puzzle);
    const events = lines.map((line) => JSON.parse(line));
    assert.equal(status, 0);
    assert.deepEqual(events.at(-1), { event: "solved" });
    for (const [kind, count] of Object.entries(counts)) {
      assert.equal(events.filter(({ event }) => event === kind).length, count);
    }
    assert.deepEqual(
      nonet(["watch", "--method", method, puzzle]).lines,
      events.map((event) => Object.values(event).join("\t")),
    );
    assert.deepEqual(watch(method, "csv", puzzle).lines, [
      "event,cell,digit,clash",
      ...events.map(({ event, cell, digit, clash }) => [event, cell, digit, clash].join(",")),
    ]);
  });
}

test("replaying backtrack's events solves the puzzle, and every reject names a real clash", () => {
  const board = [...easy];
  for (const line of watch("backtrack", "json", easy).lines) {
    const { event, cell, digit, clash } = JSON.parse(line);
    if (event === "place") board[indexOf(cell)] = `${digit}`;
    if (event === "remove") board[indexOf(cell)] = ".";
    assert.equal(clash && board[indexOf(clash)], event === "reject" ? `${digit}` : undefined);
  }
  assert.equal(board.join(""), easySolved);
});

test("a dead end has a cell and no digit", () => {
  const line = watch("propagate", "json", hard).lines.find((event) => event.includes("dead-end"));
  assert.match(line, /^\{"event":"dead-end","cell":"r\dc\d"\}$/);
});

test("a piped grid is the last board with the counters", () => {
  const { stdout } = watch("backtrack", "sheet", easy);
  const [board, remark] = stdout.split("#");
  assert.equal(board.replace(/\D/g, ""), easySolved);
  assert.equal(remark.trim(), "solved, place 621, reject 4748, remove 570");
});

test("clashing givens are refused before the first step", () => {
  const { status, lines, stderr } = nonet(["watch", clashing]);
  assert.deepEqual([status, lines], [1, ["unsolvable"]]);
  assert.match(stderr, /:1: r1c1 and r1c3 both hold 5 in row 1/);
});

test("each record has its line of summary, and the worst decides the status", () => {
  const summarise = (...puzzles) => {
    const input = puzzles.join("\n");
    const { status, lines } = nonet(["watch", "-m", "propagate", "--summary"], { input });
    return [status, ...lines.map((line) => line.split("\t")[0])];
  };
  assert.deepEqual(summarise(unsolvable, clashing, easy), [
    1,
    "unsolvable",
    "unsolvable",
    "solved",
  ]);
  assert.deepEqual(summarise(multiple), [1, "solved"]);
  assert.deepEqual(summarise(easy, easy.slice(1), multiple), [2, "solved", "-", "solved"]);
});

test("threads do not mix the events of several puzzles", () => {
  const events = (threads) => watch("propagate", "line", "-j", threads, hard, easy, hard).stdout;
  assert.equal(events("3"), events("1"));
});

test("a closed pipe ends a long search quietly", () => {
  const { lines, stderr } = run("sh", ["-c", '"$0" watch "$1" | head -n 1', program, hard]);
  assert.deepEqual([lines, stderr], [["place\tr2c1\t1"], ""]);
});

for (const args of [
  ["--method", "guess"],
  ...["0", "-1", "nan", "1e99", "fast", ""].map((speed) => ["--speed", speed]),
]) {
  test(`refuses ${args.join(" ")}`, () => {
    const { status, stdout, stderr } = nonet(["watch", ...args, easy]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, new RegExp(`^nonet: ${args[0]} takes `));
  });
}

test("a puzzle of pencil marks is searched within them", () => {
  const sets = [...easySolved].map((digit, cell) => [digit, String((cell % 9) + 1)]);
  const marks = sets.map((set) => "123456789".replace(/./g, (d) => (set.includes(d) ? d : ".")));
  for (const method of ["backtrack", "propagate"]) {
    const { lines, stderr, status } = watch(method, "sheet", marks.join(""));
    assert.deepEqual([status, stderr], [0, ""]);
    assert.equal(lines.slice(0, 9).join("").replaceAll(",", ""), easySolved);
  }
});

test("a puzzle with other rules names what rejects a digit", () => {
  const input = ".............3.. cages=aabb/cdbe/cdfe/ggff:3/8/5/5/5/7/7\n";
  const { lines } = nonet(["watch"], { input });
  assert.equal(lines[1], "reject\tr2c1\t1\tr1c1\tcolumn 1");
  assert.equal(lines[6], "reject\tr3c1\t4\t-\tthe cage at r2c1");
  assert.equal(lines.at(-1), "solved");
  assert.equal(nonet(["watch", "-f", "csv"], { input }).lines[7], "reject,r3c1,4,");
  assert.match(nonet(["watch", "--summary"], { input }).stdout, /^solved\tplace \d+\treject/);
});
