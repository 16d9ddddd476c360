// The vocabulary of the page, and the one place that reads the library's names for it.
// Cells are numbered 0 to 80 along the rows, as in the library.

/** A digit for each cell, or 0 for an empty one. */
export type Digits = readonly number[];

/** A set of digits for each cell: bit d - 1 stands for digit d. */
export type Sets = readonly number[];

export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const BLANK: Digits = CELLS.map(() => 0);
export const ALL_DIGITS = 0x1ff;

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
export const cellNamed = (name: string): number => 9 * (Number(name[1]) - 1) + Number(name[3]) - 1;

export const setOf = (digit: number): number => 1 << (digit - 1);
export const digitsIn = (set: number): number[] => DIGITS.filter((digit) => set & setOf(digit));
export const countFilled = (digits: Digits): number => digits.filter(Boolean).length;

/** Reads digits side by side, such as "157". */
export function parseSet(text: string): number {
  return [...text].reduce((set, digit) => set | setOf(Number(digit)), 0);
}

/** Reads nine characters a cell, each a digit or a dot. */
export function parseCandidateLine(line: string): Sets {
  return CELLS.map((cell) => parseSet(line.slice(9 * cell, 9 * cell + 9).replaceAll(".", "")));
}

/** Reads one character a cell, from text that Nonet wrote. All other text goes to the library. */
export function parseDigits(text: string): Digits {
  return [...text].map((character) => Number(character) || 0);
}

/** The digits that were added to a puzzle, given those and the givens together. */
export function withoutGivens(digits: Digits, givens: Digits): Digits {
  return digits.map((digit, cell) => (givens[cell] ? 0 : digit));
}
