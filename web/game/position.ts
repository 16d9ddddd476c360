// A game at one moment, and the moves that make the next. A position never changes.
import type * as nonet from "nonet";
import {
  ALL_DIGITS,
  BLANK,
  CELLS,
  cellNamed,
  type Digits,
  parseSet,
  type Sets,
  setOf,
} from "../grid";

export interface Puzzle {
  readonly givens: Digits;
  /** The candidates of a puzzle that came as pencil marks. */
  readonly allowed?: Sets;
}

export interface Position extends Puzzle {
  readonly title: string;
  /** Digits go into the givens. */
  readonly entering: boolean;
  readonly player: Digits;
  readonly solver: Digits;
  /** Pencil marks written by hand. */
  readonly marks: Sets;
  /** Digits taken out of the auto-filled pencil marks. */
  readonly struck: Sets;
}

const OWN_TITLE = "Your puzzle";

export function begin({ givens, allowed }: Puzzle, title: string, entering = false): Position {
  const marks = CELLS.map((cell) => (allowed && !givens[cell] ? allowed[cell] : 0));
  return { title, entering, givens, allowed, player: BLANK, solver: BLANK, marks, struck: BLANK };
}

export const EMPTY: Position = begin({ givens: BLANK }, OWN_TITLE, true);

export function digitAt(position: Position, cell: number): number {
  return position.givens[cell] || position.player[cell] || position.solver[cell];
}

export function digitsOf(position: Position): Digits {
  return CELLS.map((cell) => digitAt(position, cell));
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

export function samePuzzle(one: Puzzle, other: Puzzle): boolean {
  return `${one.givens} ${one.allowed}` === `${other.givens} ${other.allowed}`;
}

/** The cells in which two positions differ. */
export function differences(one: Position, other: Position): number[] {
  const layers = ["givens", "allowed", "player", "solver", "marks", "struck"] as const;
  return CELLS.filter((cell) => layers.some((key) => one[key]?.[cell] !== other[key]?.[cell]));
}

export function restart(position: Position): Position {
  return begin(position, position.title, position.entering);
}

/** Whether anything has been written since the puzzle was opened. */
export function hasProgress(position: Position): boolean {
  return differences(position, restart(position)).length > 0;
}

function put(values: readonly number[], cell: number, value: number): number[] {
  return values.map((old, index) => (index === cell ? value : old));
}

/** Digit 0 empties the cell. The solver's digits go, since they answered another puzzle. */
export function setGiven(position: Position, cell: number, digit: number): Position {
  const { givens, allowed, player, marks } = position;
  const cleared = { ...position, player: put(player, cell, 0), marks: put(marks, cell, 0) };
  if (givens[cell] === digit && !allowed) return cleared;
  return {
    ...cleared,
    title: OWN_TITLE,
    givens: put(givens, cell, digit),
    allowed: allowed && put(allowed, cell, ALL_DIGITS),
    solver: BLANK,
  };
}

/** Writes a digit, and rubs it out of the pencil marks of the cell's peers. */
export function write(
  position: Position,
  layer: "player" | "solver",
  cell: number,
  digit: number,
  peers: readonly number[],
): Position {
  const empty = { player: put(position.player, cell, 0), solver: put(position.solver, cell, 0) };
  const marks = position.marks.map((set, at) => (peers.includes(at) ? set & ~setOf(digit) : set));
  return { ...position, ...empty, [layer]: put(position[layer], cell, digit), marks };
}

/** Takes out the cell's digit or, if it has none, whatever was done to its pencil marks. */
export function erase(position: Position, cell: number): Position {
  const [first, second] = digitAt(position, cell)
    ? (["player", "solver"] as const)
    : (["marks", "struck"] as const);
  return {
    ...position,
    [first]: put(position[first], cell, 0),
    [second]: put(position[second], cell, 0),
  };
}

export function toggleMark(
  position: Position,
  layer: "marks" | "struck",
  cell: number,
  digit: number,
): Position {
  return { ...position, [layer]: put(position[layer], cell, position[layer][cell] ^ setOf(digit)) };
}

/** Fills the board with a solution, in which the player's right digits stay the player's. */
export function fill(position: Position, solution: Digits): Position {
  const player = position.player.map((digit, cell) => (digit === solution[cell] ? digit : 0));
  const solver = solution.map((digit, cell) => (position.givens[cell] || player[cell] ? 0 : digit));
  return { ...position, entering: false, player, solver };
}

/** A cell that loses a candidate is given pencil marks, so that the loss is seen and kept. */
export function applyStep(
  position: Position,
  step: nonet.Step,
  peers: readonly number[][],
): Position {
  const marks = [...position.marks];
  const struck = [...position.struck];
  for (const { cell: name, digit } of step.eliminations) {
    const cell = cellNamed(name);
    const candidates = parseSet(step.candidates[cell]);
    marks[cell] = (marks[cell] || candidates) & ~setOf(digit);
    struck[cell] |= setOf(digit);
  }
  let next: Position = { ...position, marks, struck };
  for (const { cell: name, digit } of step.placements) {
    next = write(next, "solver", cellNamed(name), digit, peers[cellNamed(name)]);
  }
  return next;
}
