// The verdict on a puzzle, and the slip that may have spoilt it.
import { call, type Position, type Timed, uint64 } from "./bridge";
import type { Candidate } from "./step";

export interface Verdict {
  puzzle: string;
  status: "unique" | "unsolvable" | "multiple";
  count: number;
  limit_reached: boolean;
  clashes: [string, string][];
  /** The cells in which solutions differ. */
  differing: string[];
  /** Likeliest first. Digit 0 empties the cell. */
  repairs: Candidate[];
  summary: string;
  advice: string;
  /** The givens of a proper puzzle that can go, each by itself. */
  redundant: string[];
  minimal: boolean;
}

/** Counts solutions up to `limit`, which is 2 or more. */
export function check(
  position: Position,
  options?: Timed & { limit?: number },
): Verdict | { puzzle: string; status: "timeout" } {
  return call("check", { ...options, position }, uint64("limit", options?.limit ?? 0));
}
