// --timeout, on work that would take far longer without it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import { easy, easySolved } from "../support/samples.mjs";

const empty = ".".repeat(81);

// Five rows may hold 1 to 4 only in four columns and three other cells, which is one place too few.
// A search looks at the clock many times before it finds that out.
const slow = Array.from({ length: 81 }, (_, cell) => {
  const inRows = [0, 1, 3, 4, 6].includes(Math.floor(cell / 9));
  const isAllowed = [0, 1, 3, 6].includes(cell % 9) || [14, 40, 58].includes(cell);
  return inRows && !isAllowed ? "....56789" : "123456789";
}).join("");

// This has run out by the first look, on any machine.
const instant = "0.000001";
const limited = (args, input, seconds = "0.03") =>
  nonet([...args, "--timeout", seconds], { input, timeout: 60_000 });

test("a count that runs out is a lower bound, and its neighbours are still exact", () => {
  const input = [easy, empty, easy.slice(1), easy].join("\n");
  const count = (format) => limited(["count", "--limit", "0", "-f", format], input);
  assert.match(count("line").stdout, /^1\n\d+\+\ttimeout\n-\tinvalid\n1\n$/);
  const csv = count("csv").lines.map((row) => row.replace(/,\d+\+/, ",N+"));
  assert.deepEqual(csv, [
    "puzzle,count,status",
    `${easy},1,`,
    `${empty},N+,timeout`,
    "-,invalid,",
    `${easy},1,`,
  ]);
  const [exact, bound] = count("json").lines.map((line) => JSON.parse(line));
  assert.deepEqual(exact, { puzzle: easy, count: 1, limit_reached: false });
  assert.deepEqual([bound.status, bound.limit_reached], ["timeout", true]);
});

test("solve --all lists what it found, and then says that time ran out", () => {
  const { status, lines } = limited(["solve", "--all", "--limit", "0"], `${empty}\n${easy}\n`);
  assert.deepEqual(lines.slice(-2), [`${empty}\ttimeout`, easySolved]);
  assert.ok(lines.slice(0, -2).every((line) => /^[1-9]{81}$/.test(line)));
  assert.equal(status, 1);
});

for (const command of ["solve", "count", "check", "rate", "hint", "explain", "steps"]) {
  test(`${command} marks pencil marks that it cannot settle in time, in every format`, () => {
    for (const format of ["line", "grid", "sheet", "csv", "json"]) {
      const { status, stdout, stderr, lines } = limited([command, "-f", format], slow, instant);
      assert.deepEqual([status, stderr], [0, "nonet: <stdin>:1: stopped at the time limit\n"]);
      assert.match(stdout, /timeout|time limit/);
      if (format === "json") assert.equal(JSON.parse(stdout).status, "timeout");
      if (format === "csv") {
        const [header, row] = lines.map((line) => line.split(","));
        assert.equal(row.length, header.length);
        assert.equal(row[header.indexOf("status")], "timeout");
      }
    }
  });
}

test("puzzles that share a batch with a slow one get their usual answers", () => {
  const others = nonet(["generate", "-n", "300", "--seed", "1", "-d", "easy"]).lines;
  for (const command of ["solve", "count"]) {
    const usual = nonet([command], { input: others.join("\n") }).lines;
    const input = [slow, ...others].join("\n");
    const [first, ...rest] = limited([command], input, instant).lines;
    assert.match(first, /\ttimeout$/);
    assert.deepEqual(rest, usual);
  }
});

test("the warning about a position's eliminations is not searched for past the time", () => {
  const gone = [...slow].flatMap((mark, i) =>
    mark === "." ? `${(i % 9) + 1}${Math.floor(i / 81) + 1}${(Math.floor(i / 9) % 9) + 1}` : [],
  );
  const input = `:0000:x:${empty}:${gone.join(" ")}:::\n`;
  assert.match(nonet(["solve"], { input }).stderr, /eliminations the puzzle has no solution/);
  assert.doesNotMatch(limited(["solve"], input, instant).stderr, /eliminations/);
});
