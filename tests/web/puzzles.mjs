// Puzzles for the page's tests.
/** The number of a cell such as "r4c7". */
export const cellNumber = (name) => 9 * (name[1] - 1) + (name[3] - 1);
export const cellName = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** Needs no guess. */
export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** Arto Inkala's puzzle of 2012. */
export const INKALA =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/** Backtrack places 69,175,316 digits. */
export const MARATHON =
  "......5.......9.....1.4..2....5.......2....14.3.7.........1.....8....7...5....3.9";

export const EMPTY = ".".repeat(81);

/** A grid with some cells changed, such as `{ r1c3: 4 }`. */
export function changed(grid, changes) {
  const cells = [...grid];
  for (const [name, digit] of Object.entries(changes)) cells[cellNumber(name)] = digit;
  return cells.join("");
}

/** The 1s and 3s of these cells can change places. */
export const RECTANGLE = ["r4c6", "r4c9", "r5c6", "r5c9"];
export const TWO_WAYS = changed(SOLUTION, Object.fromEntries(RECTANGLE.map((cell) => [cell, "."])));

/** From Nonet's generator. It cannot be finished without a chain. */
export const NEEDS_CHAIN =
  "62...7....576...8....3.26.....1....7748...1261....4.....14.3....7...931....5...98";

/** Its first hint is an alternating chain. */
export const AT_A_CHAIN =
  "1.8....4.4.2..7.813..148.2.617329854..34651725247819.......6..8...9....7.3.8.42.5";

/** Has five solutions. */
export const FIVE_WAYS =
  "9...1.6.2.4....9..3..7........4.71.8.5.....9.8.96.3........2..4..8....1.4.1.8...9";

/** Copied with a slip: r5c6 should be 4. */
export const SLIPPED =
  ".1...2...39......57.4..598.9.75........218........95.4.729..3.84......92...3...5.";

/** The names of a grid's empty cells. */
export const emptyCells = (grid) =>
  [...grid].flatMap((digit, cell) => (digit === "." ? [cellName(cell)] : []));

/** Gives whole numbers below a bound, the same for each seed. */
export function randomNumbers(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
