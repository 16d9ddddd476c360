// Solving and counting. Both work on the puzzle, and ignore the player's work.
import { call, type Position, type Status, type Timed, uint64 } from "./bridge";

export interface Solution {
  puzzle: string;
  status: Status;
  solution: string | null;
}

export interface Count {
  puzzle: string;
  count: number;
  limit_reached: boolean;
  status?: "timeout";
}

export function solve(position: Position, options?: Timed): Solution {
  return call("solve", { ...options, position });
}

/** Counts up to `limit`, or without one to the end. */
export function count(position: Position, options?: Timed & { limit?: number }): Count {
  return call("count", { ...options, position }, uint64("limit", options?.limit ?? 0));
}
