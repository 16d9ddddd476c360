// Puzzles of other sizes and rules for the page's tests.
import { library } from "./library.mjs";

/** "11 12" stands for r1c1 and r1c2. */
const named = (cells) => cells.split(" ").map(([row, column]) => `r${row}c${column}`);
const rule = (type, cells, more) => ({ type, ...(cells && { cells: named(cells) }), ...more });
const nine = (...rules) => ({ size: 9, box: [3, 3], rules });
const one = (type, cells, more) => [type, nine(rule(type, cells, more))];

const ROW = "41 42 43 44 45 46 47 48 49";
const COLUMN = "15 25 35 45 55 65 75 85 95";
const LINE = "22 23 34 35 45";
const REGIONS = ["11 12 13 22", "14 23 24 34", "21 31 41 32", "33 42 43 44"];

/** For each type, a size, a box and rules that have solutions. */
export const EVERY_RULE = Object.fromEntries([
  ["region", { size: 4, box: null, rules: REGIONS.map((cells) => rule("region", cells)) }],
  one("diagonal", "11 22 33 44 55 66 77 88 99"),
  one("window", "22 23 24 32 33 34 42 43 44"),
  one("extra-region", "33 34 44 45 55"),
  ...["disjoint-groups", "anti-knight", "anti-king", "non-consecutive"].map((type) => one(type)),
  one("cage", "11 12 22", { sum: 12 }),
  ...["odd", "even"].map((type) => one(type, "11 55")),
  one("quad", "33 34 43 44", { digits: [1, 2, 7] }),
  ...["white-dot", "black-dot", "x", "v", "greater"].map((type) => one(type, "11 12")),
  one("negative", null, { marks: ["v"] }),
  ...["thermo", "slow-thermo", "renban", "between", "zipper", "entropic", "modular"].map((type) =>
    one(type, LINE),
  ),
  one("palindrome", "23 34 45"),
  one("region-sum", "22 23 34 35"),
  one("arrow", "12 23 24", { circle: ["r1c1"] }),
  one("whisper", LINE, { min_difference: 5 }),
  one("little-killer", "13 22 31", { sum: 14 }),
  one("sandwich", ROW, { sum: 12 }),
  one("x-sum", COLUMN, { sum: 15 }),
  one("skyscraper", ROW, { count: 3 }),
]);

/** A solution without its first row, so that it is the only one. */
export function nearlySolved(shape) {
  const { size } = shape;
  const { solution } = library.ask("solve", {}, { ...shape, puzzle: ".".repeat(size * size) });
  return { ...shape, puzzle: solution.slice(size).padStart(size * size, ".") };
}

/** Its one solution is 1234 3412 2143 4321. */
export const KILLER = {
  size: 4,
  box: [2, 2],
  puzzle: "............4...",
  rules: Object.entries({
    "11 12": 3,
    "13 14": 7,
    "21 31": 5,
    "22 32": 5,
    "23 24": 3,
    "41 42": 7,
    "33 43": 6,
    "34 44": 4,
  }).map(([cells, sum]) => rule("cage", cells, { sum })),
};
