import type { Level } from "../src/results";
import { type PuzzleLike, textOf } from "./input";
import { allow, namesOf, seedOf, type TimedOptions } from "./options";
import { askForLines, together } from "./perform";

/** A few at a time, so that an ordinary request never outlasts its turn on the calling thread. */
const AT_ONCE = 512;

/** One value, or the lowest and the highest. */
type Bounds = number | readonly [number, number];

/** The options of `nonet generate`. */
export interface GenerateOptions extends TimedOptions {
  /** How many, of each level if there are several. */
  n?: number;
  difficulty?: Level | readonly Level[];
  /** The cells in a row; by default, 9. */
  size?: number;
  /** Kinds such as "killer", "jigsaw" and "diagonal", alone or together. */
  variant?: string | readonly string[];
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
  return bounds === undefined || bounds === null ? undefined : [bounds].flat().map(shown).join("-");
}

/**
 * The puzzles that `nonet generate` prints with the same options. One that is not classic is a line
 * of its cells and its rules, which every call takes. Throws a TimeoutError when time runs out, and
 * an Error when `effort` does.
 */
export async function generate(options: GenerateOptions = {}): Promise<string[]> {
  const { n, timeout, signal, worker, ...rest } = allow(
    options,
    ...(["n", "difficulty", "size", "variant", "seed", "start", "rating", "symmetry"] as const),
    ...(["minimal", "givens", "pattern", "technique", "recipe", "effort", "timeout"] as const),
  );
  const asked = {
    ...rest,
    number: n,
    seed: seedOf(rest.seed),
    difficulty: namesOf(rest.difficulty),
    variant: namesOf(rest.variant),
    rating: rangeOf(rest.rating),
    givens: rangeOf(rest.givens),
    pattern: textOf(rest.pattern),
  };
  const forChunk = together(options);
  const puzzles: string[] = [];
  for (let skip = 0; puzzles.length === skip; skip += AT_ONCE) {
    puzzles.push(
      ...(await askForLines("generate", { ...asked, skip, take: AT_ONCE }, [], forChunk())),
    );
  }
  return puzzles;
}
