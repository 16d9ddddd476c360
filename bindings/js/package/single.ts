// The calls that take one puzzle. The library checks their options, and words the errors.
import { ask, askAll } from "../src/ask";
import type { Timed } from "../src/bridge";
import { read as readRecords } from "../src/read";
import type * as results from "../src/results";
import { begin, limitOf, randomSeed } from "./begin";
import { InputError, TimeoutError } from "./errors";
import { contentOf, type PuzzleLike, textOf } from "./input";

/** A whole result, or a short one in which the other members may be asked for, and are undefined. */
type Either<Whole, Short> =
  Whole | (Short & { [Name in Exclude<keyof Whole, keyof Short>]?: never });

/** A puzzle as it was read. Any call takes it as its puzzle. */
export type Puzzle = results.Sudoku;
export type Report = Either<results.Verdict, { puzzle: string; status: "timeout" }>;
export type Rating = Either<results.Rating, results.Unrated>;

export interface Canon {
  puzzle: string;
  canonical: string;
}

export interface LimitOptions extends Timed {
  /** Stop at this many solutions; 0 or Infinity for no limit. */
  limit?: number;
}

export interface RateOptions extends Timed {
  /** Gets a lower bound whenever that rises. */
  onProgress?(bound: results.Rating): void;
}

export interface HintOptions extends Timed {
  /** Where the player has got: digits, pencil marks or a whole position. */
  position?: PuzzleLike;
}

export interface ExplainOptions extends Timed {
  /** False takes the rating's path in place of the teacher's. */
  teach?: boolean;
}

export interface StepsOptions extends HintOptions {
  /** Ids from the catalogue. By default, all. */
  techniques?: string | readonly string[];
  /** At most this many steps of each technique. */
  most?: number;
}

/** Every puzzle of a text or of a file's bytes. */
export async function read(source: PuzzleLike): Promise<Puzzle[]> {
  await begin({});
  const content = contentOf(source);
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const puzzles = Array.from(readRecords(bytes), ({ line, ...record }) => {
    if ("error" in record) throw new InputError(`line ${line}: ${record.error}`);
    return record;
  });
  // With none, this throws the library's error.
  return puzzles.length > 0 ? puzzles : [ask("convert", {}, content)];
}

/** Solves a puzzle, and looks for a second solution. */
export async function solve(puzzle: PuzzleLike, options: Timed = {}): Promise<results.Solution> {
  await begin(options, "timeout");
  return ask("solve", {}, contentOf(puzzle), options);
}

/** Counts solutions, by default up to 100,000. */
export async function count(
  puzzle: PuzzleLike,
  options: LimitOptions = {},
): Promise<results.Count> {
  await begin(options, "limit", "timeout");
  return ask("count", { limit: limitOf(options.limit) }, contentOf(puzzle), options);
}

/** Lists solutions, by default up to 1,000. Throws a TimeoutError when time runs out. */
export async function solutions(puzzle: PuzzleLike, options: LimitOptions = {}): Promise<string[]> {
  await begin(options, "limit", "timeout");
  const limit = limitOf(options.limit);
  const found: string[] = [];
  const { status } = ask<results.Solution, { solution: string }>(
    "solutions",
    { limit },
    contentOf(puzzle),
    {
      timeout: options.timeout,
      listener: ({ solution }) => found.push(solution),
    },
  );
  if (status === "timeout") throw new TimeoutError("not all the solutions were listed in time");
  return found;
}

/** Says whether a puzzle is proper, and if not, which change to one cell would mend it. */
export async function check(
  puzzle: PuzzleLike,
  options: Timed & { /** Count up to this many solutions: 2 or more. */ limit?: number } = {},
): Promise<Report> {
  await begin(options, "limit", "timeout");
  return ask("check", { limit: options.limit }, contentOf(puzzle), options);
}

/** Marks a proposed solution, or a whole reply that holds one, "right" or "wrong". */
export async function verify(
  puzzle: PuzzleLike,
  reply: PuzzleLike | null | undefined,
): Promise<results.Verification> {
  await begin({});
  return ask("verify", { reply: textOf(reply ?? "") }, contentOf(puzzle));
}

/** Rates a puzzle as Sudoku Explainer does. One that runs out of time gets a lower bound. */
export async function rate(puzzle: PuzzleLike, options: RateOptions = {}): Promise<Rating> {
  await begin(options, "timeout", "onProgress");
  const { timeout, onProgress } = options;
  const listener = onProgress && ((bound: results.Rating): void => void onProgress(bound));
  return ask<Rating, results.Rating>("rate", {}, contentOf(puzzle), { timeout, listener });
}

/** What is wrong in the player's digits or pencil marks, or how to find one more digit. */
export async function hint(puzzle: PuzzleLike, options: HintOptions = {}): Promise<results.Hint> {
  await begin(options, "position", "timeout");
  return ask("hint", { position: textOf(options.position) }, contentOf(puzzle), options);
}

/** Every step to the solution: a teacher's or, with `teach: false`, those that are rated. */
export async function explain(
  puzzle: PuzzleLike,
  options: ExplainOptions = {},
): Promise<results.Explanation> {
  await begin(options, "teach", "timeout");
  return ask("explain", { teach: options.teach }, contentOf(puzzle), options);
}

/** Every step that applies in a position, simplest first. */
export async function steps(
  puzzle: PuzzleLike,
  options: StepsOptions = {},
): Promise<results.Explanation> {
  await begin(options, "position", "techniques", "most", "timeout");
  const { position, techniques, most } = options;
  const technique = techniques?.length ? techniques : undefined;
  return ask("steps", { position: textOf(position), technique, most }, contentOf(puzzle), options);
}

/** The catalogue of techniques, in the order in which they are best learnt. */
export async function techniques(): Promise<results.Technique[]> {
  await begin({});
  return askAll("techniques");
}

/** The canonical form (minlex), which equivalent puzzles share. */
export async function canon(puzzle: PuzzleLike): Promise<Canon> {
  await begin({});
  return ask("canon", {}, contentOf(puzzle));
}

/** A puzzle's solution, number of givens, rating and canonical form. */
export async function describe(
  puzzle: PuzzleLike,
  options: Timed = {},
): Promise<results.Description> {
  await begin(options, "timeout");
  return ask("describe", {}, contentOf(puzzle), options);
}

/** `n` random equivalent puzzles; by default, one. */
export async function shuffle(
  puzzle: PuzzleLike,
  options: { n?: number; seed?: number | bigint } = {},
): Promise<results.Shuffled[]> {
  await begin(options, "n", "seed");
  const { n: number, seed = randomSeed() } = options;
  return askAll("shuffle", { number, seed }, contentOf(puzzle));
}

/** A minimal puzzle with the same solution and no new given. */
export async function minimize(
  puzzle: PuzzleLike,
  options: Timed & { seed?: number | bigint } = {},
): Promise<results.Minimized> {
  await begin(options, "seed", "timeout");
  return ask("minimize", { seed: options.seed }, contentOf(puzzle), options);
}
