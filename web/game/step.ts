// The positions on either side of a step of reasoning, as the library takes them.
import type { Position, Step } from "nonet";
import {
  ALL_DIGITS,
  cellNamed,
  type Digits,
  parseDigits,
  parseSet,
  setOf,
  withoutGivens,
} from "../grid";
import { libraryPuzzle, type Puzzle } from "./position";

export function boardAfter(step: Step): Digits {
  const board = [...parseDigits(step.grid)];
  for (const { cell, digit } of step.placements) board[cellNamed(cell)] = digit;
  return board;
}

export function positionAfter(puzzle: Puzzle, step: Step): Position {
  const eliminated = step.candidates.map((digits) => (digits ? ALL_DIGITS & ~parseSet(digits) : 0));
  for (const { cell, digit } of step.eliminations) eliminated[cellNamed(cell)] |= setOf(digit);
  const entries = withoutGivens(boardAfter(step), puzzle.givens);
  return { ...libraryPuzzle(puzzle), entries, eliminated };
}

export function positionBefore(puzzle: Puzzle, step: Step): Position {
  return positionAfter(puzzle, { ...step, placements: [], eliminations: [] });
}
