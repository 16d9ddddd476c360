// The positions on either side of a step of reasoning, as the library takes them.
import type { Step, Sudoku } from "nonet";
import { geometryOf } from "../base/geometry";
import { type Digits, parseDigits, parseSet, setOf } from "../base/grid";
import { libraryBoard, type Puzzle } from "./position";

export function boardAfter(puzzle: Puzzle, step: Step): Digits {
  const board = [...parseDigits(step.grid)];
  for (const { cell, digit } of step.placements) board[geometryOf(puzzle).numberOf(cell)] = digit;
  return board;
}

export function positionAfter(puzzle: Puzzle, step: Step): Sudoku {
  const { allDigits, numberOf } = geometryOf(puzzle);
  const eliminated = step.candidates.map((digits) => (digits ? allDigits & ~parseSet(digits) : 0));
  for (const { cell, digit } of step.eliminations) eliminated[numberOf(cell)] |= setOf(digit);
  return libraryBoard(puzzle, boardAfter(puzzle, step), eliminated);
}

export function positionBefore(puzzle: Puzzle, step: Step): Sudoku {
  return positionAfter(puzzle, { ...step, placements: [], eliminations: [] });
}
