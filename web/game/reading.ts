// The position that a record of the library's reader stands for.
import type { PuzzleRecord } from "nonet";
import { parseCandidateLine, parseDigits } from "../grid";
import { begin, type Position } from "./position";

export function positionOf(
  record: Exclude<PuzzleRecord, { error: string }>,
  title: string,
): Position {
  const allowed = record.candidates ? parseCandidateLine(record.candidates) : undefined;
  return begin({ givens: parseDigits(record.puzzle), allowed }, title);
}
