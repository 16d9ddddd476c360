// A game at one moment. A position never changes: moves.ts makes the next.
import type * as nonet from "nonet";
import { ALL_DIGITS, BLANK, CELLS, type Digits, type Sets } from "../grid";

export interface Puzzle {
  readonly givens: Digits;
  /** The candidates of a puzzle that came as pencil marks. */
  readonly allowed?: Sets;
}

export interface Position extends Puzzle {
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
}

export const DIGIT_LAYERS = ["givens", "player", "solver"] as const;
const SET_LAYERS = ["allowed", "marks", "struck", "hidden"] as const;
export const LAYERS = [...DIGIT_LAYERS, ...SET_LAYERS] as const;
export const FIELDS = ["title", "entering", "copying", "repaired"] as const;

export type Layer = (typeof LAYERS)[number];

export const OWN_TITLE = "Your puzzle";
export const EXAMPLE_TITLE = "Example puzzle";

export function begin({ givens, allowed }: Puzzle, title: string, entering = false): Position {
  const marks = CELLS.map((cell) => (allowed && !givens[cell] ? allowed[cell] : 0));
  const work = { player: BLANK, solver: BLANK, marks, struck: BLANK, hidden: BLANK };
  return { title, entering, copying: false, repaired: null, givens, allowed, ...work };
}

export const EMPTY: Position = { ...begin({ givens: BLANK }, OWN_TITLE, true), copying: true };

export function digitAt(position: Position, cell: number): number {
  return position.givens[cell] || position.player[cell] || position.solver[cell];
}

export function emptyCellCount(position: Position): number {
  return CELLS.filter((cell) => !digitAt(position, cell)).length;
}

export function timesPlaced(position: Position, digit: number): number {
  return CELLS.filter((cell) => digitAt(position, cell) === digit).length;
}

export function isBlank({ givens, allowed }: Puzzle): boolean {
  return !allowed && !givens.some(Boolean);
}

/** The puzzle alone, as the library takes it. */
export function libraryPuzzle({ givens, allowed }: Puzzle): nonet.Position {
  return { givens, excluded: allowed?.map((set) => ALL_DIGITS & ~set) };
}

/** The same with the digits written since. */
export function libraryPosition(position: Position): nonet.Position {
  const { player, solver } = position;
  return { ...libraryPuzzle(position), entries: CELLS.map((cell) => player[cell] || solver[cell]) };
}

/** The cells in which two positions differ. */
export function differences(
  one: Partial<Position>,
  other: Partial<Position>,
  layers: readonly Layer[] = LAYERS,
): number[] {
  // A move leaves most layers as they are.
  const changed = layers.filter((key) => one[key] !== other[key]);
  return CELLS.filter((cell) => changed.some((key) => one[key]?.[cell] !== other[key]?.[cell]));
}

export function samePuzzle(one: Puzzle, other: Puzzle): boolean {
  return differences(one, other, ["givens", "allowed"]).length === 0;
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
