// The position that a record of the library's reader stands for.
import { type PuzzleRecord, startGame, viewGame } from "nonet";
import {
  BLANK,
  type Digits,
  parseCandidateLine,
  parseDigits,
  parseSet,
  type Sets,
  withoutGivens,
} from "../grid";
import { begin, libraryPosition, type Position } from "./position";

type Read = Exclude<PuzzleRecord, { error: string }>;

/** The candidates of a puzzle that needs them, as they were written if they were. */
function allowedBy({ excluded, candidates }: Read, givens: Digits): Sets | undefined {
  if (!excluded) return undefined;
  if (candidates) return parseCandidateLine(candidates);
  const { shown } = viewGame({ givens, excluded: excluded.map(parseSet), autoMarks: true });
  return shown.map((set, cell) => parseSet(set || `${givens[cell] || ""}`));
}

export function positionOf(record: Read, title: string): Position {
  const givens = parseDigits(record.puzzle);
  const puzzle = begin({ givens, allowed: allowedBy(record, givens) }, title);
  if (!record.position) return puzzle;

  const player = withoutGivens(parseDigits(record.position), givens);
  const struck = record.eliminated?.map(parseSet) ?? BLANK;
  if (puzzle.allowed && !record.eliminated && !player.some(Boolean)) return puzzle;

  const known = { ...libraryPosition({ ...puzzle, player }), eliminated: struck };
  // A grid of candidates marks every cell, even if it has ruled nothing out.
  const full = record.candidates ? viewGame({ ...known, autoMarks: true }).shown : undefined;
  const { marks } = startGame(known, (record.notes ?? full)?.map(parseSet));
  return { ...puzzle, player, struck, marks: marks.map(parseSet) };
}
