// Digits and sets of digits, and the text that the library has for them.

/** A digit for each cell, or 0 for an empty one. Cells are numbered from 0 along the rows. */
export type Digits = readonly number[];

/** A set of digits for each cell: bit d - 1 stands for digit d. */
export type Sets = readonly number[];

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

export const symbolOf = (digit: number): string => SYMBOLS[digit];
export const setOf = (digit: number): number => 1 << (digit - 1);
export const countFilled = (digits: Digits): number => digits.filter(Boolean).length;

/** A zero for each of these cells. */
export const blank = (cells: readonly number[]): number[] => cells.map(() => 0);

export function digitsIn(set: number): number[] {
  const digits = [];
  for (let digit = 1; setOf(digit) <= set; digit++) if (set & setOf(digit)) digits.push(digit);
  return digits;
}

/** Reads one character a cell, from text that Nonet wrote. All other text goes to the library. */
export function parseDigits(text: string): Digits {
  return [...text].map((symbol) => Math.max(SYMBOLS.indexOf(symbol), 0));
}

/** Reads digits side by side, such as "157" or "1...5.7..". */
export function parseSet(text: string): number {
  return parseDigits(text).reduce((set, digit) => (digit ? set | setOf(digit) : set), 0);
}

export const writeDigits = (digits: Digits): string => digits.map(symbolOf).join("");
export const writeSet = (set: number): string => writeDigits(digitsIn(set));

/** The digits that were added to a puzzle, given those and the givens together. */
export function withoutGivens(digits: Digits, givens: Digits): Digits {
  return digits.map((digit, cell) => (givens[cell] ? 0 : digit));
}
