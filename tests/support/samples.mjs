// A few puzzles whose nature is known.
export const easy =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const easySolved =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const hard =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const multiple = `.${hard.slice(1)}`;
export const clashing = `535${easy.slice(3)}`;
/** No two givens clash. */
export const unsolvable = `531${easy.slice(3)}`;

export const asLines = (puzzles) => puzzles.map((puzzle) => `${puzzle}\n`).join("");

/** Many different puzzles, each with its solution: `easy` with its digits renamed. */
export function renamedCopies(count) {
  const digits = [..."123456789"];
  return Array.from({ length: count }, (_, index) => {
    const [a, b] = [index % 9, Math.floor(index / 9) % 8];
    [digits[a], digits[b]] = [digits[b], digits[a]];
    const rename = (line) => line.replace(/\d/g, (digit) => digits[digit - 1]);
    return { puzzle: rename(easy), solution: rename(easySolved) };
  });
}

/** The 27 units of an 81-character line. */
function unitsOf(line) {
  const cells = (at) => Array.from({ length: 9 }, (_, i) => line[at(i)]);
  const corner = (box) => 27 * Math.floor(box / 3) + 3 * (box % 3);
  return Array.from({ length: 9 }, (_, n) => [
    cells((i) => 9 * n + i),
    cells((i) => 9 * i + n),
    cells((i) => corner(n) + 9 * Math.floor(i / 3) + (i % 3)),
  ]).flat();
}

export function solves(puzzle, solution) {
  const keepsGivens = new RegExp(`^${puzzle}$`).test(solution);
  return keepsGivens && unitsOf(solution).every((unit) => unit.sort().join("") === "123456789");
}

/** For short output: one puzzle three cells from solved, and one with two solutions. */
export const nearlySolved = `.34.789126.2${easySolved.slice(12)}`;
export const twoWays = `534..8${easySolved.slice(6, 30)}..${easySolved.slice(32)}`;

const rule = (type, cells, more) => ({ type, cells: cells.split(" "), ...more });
const small = (puzzle, rules) => JSON.stringify({ size: 4, box: [2, 2], puzzle, rules });

/** Proper 4x4 puzzles with the same solution; the last two need their rules. */
export const smallSolved = "1234341221434321";
export const smallPlain = small("1.3..4.22.4..3.1", []);
export const smallKiller = small(".2.4.4.221434321", [rule("cage", "r1c1 r1c2", { sum: 3 })]);
export const smallThermo = small(".2.4.4.221434321", [rule("thermo", "r1c1 r1c2")]);
