import { ask } from "../src/ask";
import type { Timed } from "../src/bridge";
import type { Generated, Level } from "../src/results";
import { begin, randomSeed } from "./begin";
import { TimeoutError } from "./errors";
import { type PuzzleLike, textOf } from "./input";

/** One value, or the lowest and the highest. */
type Bounds = number | readonly [number, number];

/** The options of `nonet generate`. */
export interface GenerateOptions extends Timed {
  /** How many, of each level if there are several. */
  n?: number;
  difficulty?: Level | readonly Level[];
  /** By default, a random one. */
  seed?: number | bigint;
  start?: number | bigint;
  /** ER, such as 7.2, in place of a level. */
  rating?: Bounds;
  symmetry?: "none" | "rotational" | "quarter" | "mirror" | "diagonal";
  minimal?: boolean;
  givens?: Bounds;
  /** A puzzle, or its cells with x for a given and . for none. */
  pattern?: PuzzleLike;
  /** The id of a technique that each puzzle needs. */
  technique?: string;
  /** The default is 2. Recipe 1 is for stored seeds. */
  recipe?: 1 | 2;
  /** The grids to try for each puzzle. */
  effort?: number;
}

/** As the library takes it, such as "2.5-4", with nothing for an open end. */
function rangeOf(bounds: Bounds | undefined): string | undefined {
  // Rounding makes 2.7 of 2.6 + 0.1.
  const shown = (end: number): number | string =>
    end === Infinity ? "" : typeof end === "number" ? Number(end.toPrecision(15)) : end;
  return bounds === undefined ? bounds : [bounds].flat().map(shown).join("-");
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
  const { n, seed, rating, givens, pattern, timeout, ...rest } = options;
  const asked = { ...rest, number: n, seed: seed ?? randomSeed(), pattern: textOf(pattern) };
  const puzzles: string[] = [];
  const { status, error } = ask<{ status?: string; error?: string }, Generated>(
    "generate",
    { ...asked, rating: rangeOf(rating), givens: rangeOf(givens) },
    undefined,
    { timeout, listener: ({ puzzle }) => puzzles.push(puzzle) },
  );
  if (status === "timeout") throw new TimeoutError("not all the puzzles were found in time");
  if (error) throw new Error(error);
  return puzzles;
}
