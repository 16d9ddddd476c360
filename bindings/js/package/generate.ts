import { type GenerateManyOptions, generateMany } from "../src/generate";
import { begin, randomSeed } from "./begin";
import { TimeoutError } from "./errors";
import { type PuzzleLike, textOf } from "./puzzle";

/** The options of `nonet generate`. */
export interface GenerateOptions extends Omit<GenerateManyOptions, "seed" | "pattern"> {
  /** By default, a random one. */
  seed?: number | bigint;
  /** A puzzle, or 81 cells with x for a given and . for none. */
  pattern?: PuzzleLike;
}

/**
 * The puzzles that `nonet generate` prints with the same options. Throws a TimeoutError when time
 * runs out, and an Error when `effort` does.
 */
export async function generate(options: GenerateOptions = {}): Promise<string[]> {
  await begin(
    options,
    ...(["n", "difficulty", "seed", "start", "rating", "symmetry", "minimal"] as const),
    ...(["givens", "pattern", "technique", "recipe", "effort", "timeout"] as const),
  );
  const { status, puzzles } = generateMany({
    ...options,
    seed: options.seed ?? randomSeed(),
    pattern: options.pattern === undefined ? undefined : textOf(options.pattern),
  });
  if (status === "unique") return puzzles.map(({ puzzle }) => puzzle);
  const missing = `puzzle ${puzzles.length} was not found`;
  if (status === "timeout") throw new TimeoutError(`${missing} in time`);
  throw new Error(`${missing} within the effort; ask for less, or raise the effort`);
}
