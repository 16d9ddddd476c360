// Ratings, on the scale of Sudoku Explainer.
import { call, type Position, type Timed } from "./bridge";

/** In the order of nonet_level. */
export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;

export type Level = (typeof LEVELS)[number];

export interface Rating {
  puzzle: string;
  status: "unique" | "timeout" | "stuck";
  er: number;
  ep: number;
  ed: number;
  level: Level;
  technique: string;
  lower_bound: boolean;
}

export interface RateOptions extends Timed {
  /** Gets a lower bound whenever that rises. It must not call the library. */
  onProgress?(bound: Rating): void;
}

/** The puzzle is improper, or the time ran out before that was known. */
export interface Unrated {
  puzzle: string;
  status: "unsolvable" | "multiple" | "timeout";
}

export function rate(position: Position, options?: RateOptions): Rating | Unrated {
  return call("rate", { ...options, position });
}
