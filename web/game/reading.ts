// The position that a puzzle of the library's reader stands for.
import { ask, type GameView, type Sudoku } from "nonet";
import { geometryOf } from "../base/geometry";
import {
  type Digits,
  parseDigits,
  parseSet,
  type Sets,
  setOf,
  withoutGivens,
  writeSet,
} from "../base/grid";
import { candidatesLeft } from "./moves";
import { begin, libraryPosition, type Position } from "./position";

/** The candidates of a puzzle that needs them, as they were written if they were. */
function allowedBy({ puzzle, excluded, candidates }: Sudoku, givens: Digits): Sets | undefined {
  if (!excluded?.some(Boolean)) return undefined;
  const { cells, size } = geometryOf({ givens });
  if (candidates)
    return cells.map((cell) => parseSet(candidates.slice(size * cell, size * (cell + 1))));
  const left = candidatesLeft({ puzzle, excluded });
  return givens.map((given, cell) => (given ? setOf(given) : left[cell]));
}

export function positionOf(record: Sudoku, title: string): Position {
  const givens = parseDigits(record.puzzle);
  const puzzle = begin({ givens, allowed: allowedBy(record, givens) }, title);
  if (!record.position) return puzzle;

  const player = withoutGivens(parseDigits(record.position), givens);
  const struck = record.eliminated?.map(parseSet) ?? puzzle.struck;
  if (puzzle.allowed && !record.eliminated && !player.some(Boolean)) return puzzle;

  const known = libraryPosition({ ...puzzle, player }, struck);
  // A grid of candidates marks every cell, even if it has ruled nothing out.
  const notes =
    record.notes ?? (record.candidates ? candidatesLeft(known).map(writeSet) : undefined);
  const start = notes ? "noted" : "unnoted";
  const { marks } = ask<GameView>("game", { start }, { ...known, notes });
  return { ...puzzle, player, struck, marks: marks.map(parseSet) };
}
