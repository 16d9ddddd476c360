// The position that a puzzle of the library's reader stands for.

import type { Sudoku } from "nonet";
import { geometryOf, shapeOf } from "../base/geometry";
import { type Digits, parseDigits, parseSet, type Sets, setOf, withoutGivens } from "../base/grid";
import { candidatesLeft } from "./moves";
import { begin, libraryPosition, type Position } from "./position";

/** The candidates of a puzzle that needs them, as they were written if they were. */
function allowedBy(record: Sudoku, givens: Digits): Sets | undefined {
  const { puzzle, excluded, candidates } = record;
  const shape = shapeOf(record);
  if (!excluded?.some(Boolean)) return undefined;
  const { cells, size } = geometryOf({ shape });
  if (candidates)
    return cells.map((cell) => parseSet(candidates.slice(size * cell, size * (cell + 1))));
  const left = candidatesLeft({ ...shape, puzzle, excluded });
  return givens.map((given, cell) => (given ? setOf(given) : left[cell]));
}

/** A link of Nonet's own has all the marks that there were, even if that is none. */
export function positionOf(record: Sudoku, title: string, isLink = false): Position {
  const givens = parseDigits(record.puzzle);
  const puzzle = begin(
    { shape: shapeOf(record), givens, allowed: allowedBy(record, givens) },
    title,
  );
  if (!record.position) return puzzle;

  const player = withoutGivens(parseDigits(record.position), givens);
  const struck = record.eliminated?.map(parseSet) ?? puzzle.struck;
  if (puzzle.allowed && !record.eliminated && !player.some(Boolean)) return puzzle;

  const played = { ...puzzle, player, struck };
  if (record.notes) return { ...played, marks: record.notes.map(parseSet) };
  // A grid of candidates marks every cell, and a list of eliminations stands for such a grid.
  if (isLink || (!record.candidates && !struck.some(Boolean))) return played;
  return { ...played, marks: candidatesLeft(libraryPosition(played, struck)) };
}
