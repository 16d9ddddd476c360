// A game at one moment. A position never changes: moves.ts makes the next.

import type { Sudoku } from "nonet";
import { geometryOf, noGivens, type Shape } from "../base/geometry";
import { blank, type Digits, type Sets, writeDigits, writeSet } from "../base/grid";

export interface Puzzle {
  readonly shape?: Shape;
  readonly givens: Digits;
  /** The candidates of a puzzle that came as pencil marks. */
  readonly allowed?: Sets;
}

/** The candidates that have each of the four colours. */
export const MARK_COLOURS = ["markColour1", "markColour2", "markColour3", "markColour4"] as const;

export interface Position extends Puzzle, Readonly<Record<(typeof MARK_COLOURS)[number], Sets>> {
  readonly title: string;
  /** Digits go into the givens. */
  readonly entering: boolean;
  /** The givens are being copied and are not all in, so it is too soon to look for a slip. */
  readonly copying: boolean;
  /** The cell of a repair that has not been compared with the source. */
  readonly repaired: number | null;
  readonly player: Digits;
  readonly solver: Digits;
  /** Pencil marks as they were written. */
  readonly marks: Sets;
  /** The candidates that the player or a hint has ruled out. */
  readonly struck: Sets;
  /** The marks that are out of sight for as long as a peer holds their digit. */
  readonly hidden: Sets;
  /** Each cell's colour, from 1, or 0. */
  readonly cellColours: Digits;
}

export const DIGIT_LAYERS = ["givens", "player", "solver", "cellColours"] as const;
const SET_LAYERS = ["allowed", "marks", "struck", "hidden", ...MARK_COLOURS] as const;
export const LAYERS = [...DIGIT_LAYERS, ...SET_LAYERS] as const;
export const FIELDS = ["title", "entering", "copying", "repaired", "shape"] as const;

export type Layer = (typeof LAYERS)[number];

export const OWN_TITLE = "Your puzzle";
export const EXAMPLE_TITLE = "Example puzzle";

const LONGEST_TITLE = 80;

/** For a file's name, or the title in a link. */
export const titleFrom = (text: string): string =>
  text.replace(/\s/g, " ").slice(0, LONGEST_TITLE).trim();

export function begin(
  { shape, givens, allowed }: Puzzle,
  title: string,
  entering = false,
): Position {
  const marks = givens.map((given, cell) => (allowed && !given ? allowed[cell] : 0));
  const none = blank(givens);
  const layers = Object.fromEntries(LAYERS.map((key) => [key, none])) as Record<Layer, number[]>;
  const fields = { title, entering, copying: false, repaired: null, shape };
  return { ...fields, ...layers, givens, allowed, marks };
}

/** A board to copy a puzzle onto. */
export function emptyPosition(shape?: Shape): Position {
  return { ...begin({ shape, givens: noGivens(shape) }, OWN_TITLE, true), copying: true };
}

export const EMPTY = emptyPosition();

export function digitAt(position: Position, cell: number): number {
  return position.givens[cell] || position.player[cell] || position.solver[cell];
}

export function boardOf(position: Position): Digits {
  return position.givens.map((_, cell) => digitAt(position, cell));
}

export function emptyCellCount(position: Position): number {
  return timesPlaced(position, 0);
}

export function timesPlaced(position: Position, digit: number): number {
  return boardOf(position).filter((held) => held === digit).length;
}

export function isBlank({ shape, givens, allowed }: Puzzle): boolean {
  return !allowed && !shape?.rules.length && !givens.some(Boolean);
}

/** The puzzle alone, as the library takes it. */
export function libraryPuzzle(puzzle: Puzzle): Sudoku {
  const excluded = puzzle.allowed?.map((set) => writeSet(geometryOf(puzzle).allDigits & ~set));
  return { ...puzzle.shape, puzzle: writeDigits(puzzle.givens), excluded };
}

/** The same with the digits written since, and the candidates that are known to be gone. */
export function libraryPosition(position: Position, eliminated?: Sets): Sudoku {
  return libraryBoard(position, boardOf(position), eliminated);
}

/** With `excluded` written out, the library need not search for whose the eliminations are. */
export function libraryBoard(puzzle: Puzzle, board: Digits, eliminated?: Sets): Sudoku {
  const { excluded = eliminated?.map(() => ""), ...givens } = libraryPuzzle(puzzle);
  return {
    ...givens,
    position: writeDigits(board),
    excluded,
    eliminated: eliminated?.map(writeSet),
  };
}

/** The cells in which two positions differ. */
export function differences(
  one: Puzzle & Partial<Position>,
  other: Puzzle & Partial<Position>,
  layers: readonly Layer[] = LAYERS,
): number[] {
  // A move leaves most layers as they are.
  const changed = layers.filter((key) => one[key] !== other[key]);
  const cells = [...one.givens.keys()];
  return cells.filter((cell) => changed.some((key) => one[key]?.[cell] !== other[key]?.[cell]));
}

export function samePuzzle(one: Puzzle, other: Puzzle): boolean {
  return one.shape === other.shape && differences(one, other, ["givens", "allowed"]).length === 0;
}

export function samePosition(one: Position, other: Position): boolean {
  return FIELDS.every((key) => one[key] === other[key]) && differences(one, other).length === 0;
}

export function restart(position: Position): Position {
  const { title, entering, copying, repaired } = position;
  return { ...begin(position, title, entering), copying, repaired };
}

/** Whether anything has been written beside the puzzle. */
export function hasProgress(position: Position): boolean {
  return differences(position, restart(position)).length > 0;
}
