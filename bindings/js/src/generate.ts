// New puzzles.
import { answer, enumerator, run, type Status, type Timed, uint64 } from "./bridge";
import { LEVELS, type Level } from "./rate";

export interface GenerateOptions extends Timed {
  seed: number | bigint;
  /** Which of the seed's puzzles, from 0. */
  number?: number;
  difficulty?: Level;
}

export interface Generated {
  puzzle: string;
  seed: string;
  number: number;
}

/** One puzzle, as `nonet generate` makes it; or "timeout", or "stuck" if none was found. */
export function generateOne(options: GenerateOptions): Generated | { status: Status } {
  const { seed, number = 0, difficulty } = options;
  const level = difficulty === undefined ? -1 : enumerator(LEVELS, difficulty);
  const status = run("generate", options, level, uint64("seed", seed), uint64("number", number));
  return answer() ?? { status };
}
