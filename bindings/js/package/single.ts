// The calls that take one puzzle.
import { answerText, CELLS, call, run, type Timed, uint64, wasm } from "../src/bridge";
import * as catalogue from "../src/catalogue";
import * as checking from "../src/check";
import * as collection from "../src/collection";
import * as explaining from "../src/explain";
import * as hints from "../src/hint";
import * as ratings from "../src/rate";
import type * as reader from "../src/read";
import * as solver from "../src/solve";
import { begin, limitOf, randomSeed } from "./begin";
import { InputError, TimeoutError } from "./errors";
import {
  handOver,
  type Invalid,
  latest,
  mustRead,
  type PuzzleLike,
  positionOf,
  progressIn,
  textOf,
  tryRead,
  useLatest,
} from "./puzzle";

/** A whole result, or a short one in which the other members may be asked for, and are undefined. */
type Either<Whole, Short> =
  Whole | (Short & { [Name in Exclude<keyof Whole, keyof Short>]?: never });

/** A puzzle as it was read. Any call takes it as its puzzle. */
export type Puzzle = Omit<Exclude<reader.PuzzleRecord, { status: "invalid" }>, "line">;
export type Report = Either<checking.Verdict, { puzzle: string; status: "timeout" }>;
export type Rating = Either<ratings.Rating, ratings.Unrated>;
export type Canon = ReturnType<typeof collection.canon>;

export interface LimitOptions extends Timed {
  /** Stop at this many solutions; 0 or Infinity for no limit. */
  limit?: number;
}

export interface HintOptions extends Timed {
  /** Where the player has got: digits, pencil marks or a whole position. */
  position?: PuzzleLike;
}

export type StepsOptions = HintOptions & catalogue.StepsOptions;

/** Every puzzle of a text or of a file's bytes. */
export async function read(source: PuzzleLike): Promise<Puzzle[]> {
  await begin({});
  const records: (Puzzle | Invalid)[] = [];
  const onProgress = (record: Puzzle | Invalid): void => void records.push(record);
  run("puzzle_read_all", { onProgress }, handOver(source));
  const last = records.at(-1);
  if (!last) throw new InputError("no puzzle found");
  if ("error" in last) throw new InputError(`line ${wasm.puzzle_line()}: ${last.error}`);
  return records;
}

/** Solves a puzzle, and looks for a second solution. */
export async function solve(puzzle: PuzzleLike, options: Timed = {}): Promise<solver.Solution> {
  await begin(options, "timeout");
  // Copying a position out and in again would take longer than solving it.
  mustRead(puzzle);
  useLatest("candidates");
  return call("solve", options);
}

/** Counts solutions, by default up to 100,000. */
export async function count(puzzle: PuzzleLike, options: LimitOptions = {}): Promise<solver.Count> {
  await begin(options, "limit", "timeout");
  const limit = limitOf(options.limit);
  return solver.count(positionOf(puzzle, "candidates"), { ...options, limit });
}

/** Lists solutions, by default up to 1,000. Throws a TimeoutError when time runs out. */
export async function solutions(puzzle: PuzzleLike, options: LimitOptions = {}): Promise<string[]> {
  await begin(options, "limit", "timeout");
  mustRead(puzzle);
  if (run("solutions", options, uint64("limit", limitOf(options.limit ?? 1000))) === "timeout") {
    throw new TimeoutError("not all the solutions were listed in time");
  }
  const lines = answerText();
  return Array.from({ length: lines.length / CELLS }, (_, i) =>
    lines.slice(i * CELLS, (i + 1) * CELLS),
  );
}

/** Says whether a puzzle is proper, and if not, which change to one cell would mend it. */
export async function check(
  puzzle: PuzzleLike,
  options: Timed & { /** Count up to this many solutions: 2 or more. */ limit?: number } = {},
): Promise<Report> {
  await begin(options, "limit", "timeout");
  const { limit = limitOf() } = options;
  if (limit < 2) throw new RangeError("limit must be 2 or more");
  return checking.check(positionOf(puzzle, "candidates"), { ...options, limit });
}

/** Marks a proposed solution "right" or "wrong", with the reason. */
export async function verify(
  puzzle: PuzzleLike,
  solution: PuzzleLike,
): Promise<collection.Verification> {
  await begin({});
  const position = positionOf(puzzle, "candidates");
  // A grid in any form is marked as its line, and anything else as it is.
  if (tryRead(solution)) return collection.verify(position, textOf(solution));
  const cells = Array.from(latest("candidates").givens, (digit) => digit || ".");
  return collection.verify(position, cells.join(""));
}

/** Rates a puzzle as Sudoku Explainer does. One that runs out of time gets a lower bound. */
export async function rate(puzzle: PuzzleLike, options: ratings.RateOptions = {}): Promise<Rating> {
  await begin(options, "timeout", "onProgress");
  return ratings.rate(positionOf(puzzle, "marks"), options);
}

/** What is wrong in the player's digits or pencil marks, or how to find one more digit. */
export async function hint(puzzle: PuzzleLike, options: HintOptions = {}): Promise<hints.Hint> {
  await begin(options, "position", "timeout");
  return hints.hint(progressIn(puzzle, options.position), options);
}

/** Every step to the solution: those that are rated or, with `teach`, a teacher's. */
export async function explain(
  puzzle: PuzzleLike,
  options: explaining.ExplainOptions = {},
): Promise<explaining.Explanation> {
  await begin(options, "teach", "timeout");
  return explaining.explain(positionOf(puzzle, "position"), options);
}

/** Every step that applies in a position, simplest first. */
export async function steps(
  puzzle: PuzzleLike,
  options: StepsOptions = {},
): Promise<explaining.Explanation> {
  await begin(options, "position", "techniques", "most", "timeout");
  const techniques = options.techniques && [options.techniques].flat();
  return catalogue.steps(progressIn(puzzle, options.position), { ...options, techniques });
}

/** The catalogue of techniques, in the order in which they are best learnt. */
export async function techniques(): Promise<catalogue.Technique[]> {
  await begin({});
  return catalogue.techniques();
}

/** The canonical form (minlex), which equivalent puzzles share. */
export async function canon(puzzle: PuzzleLike): Promise<Canon> {
  await begin({});
  return collection.canon(positionOf(puzzle, "candidates"));
}

/** A puzzle's solution, number of givens, rating and canonical form. */
export async function describe(
  puzzle: PuzzleLike,
  options: Timed = {},
): Promise<collection.Description> {
  await begin(options, "timeout");
  return collection.describe(positionOf(puzzle, "candidates"), options);
}

/** `n` random equivalent puzzles; by default, one. */
export async function shuffle(
  puzzle: PuzzleLike,
  options: { n?: number; seed?: number | bigint } = {},
): Promise<collection.Shuffled[]> {
  await begin(options, "n", "seed");
  const { n = 1, seed = randomSeed() } = options;
  const position = positionOf(puzzle, "marks");
  return Array.from({ length: Number(uint64("n", n)) }, (_, copy) =>
    collection.shuffle(position, { seed, copy }),
  );
}

/** A minimal puzzle with the same solution and no new given. */
export async function minimize(
  puzzle: PuzzleLike,
  options: Timed & { seed?: number | bigint } = {},
): Promise<collection.Minimized> {
  await begin(options, "seed", "timeout");
  return collection.minimize(positionOf(puzzle, "candidates"), options);
}
