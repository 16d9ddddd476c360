// The calls that take one puzzle. The library checks their options, and words the errors.
import type * as results from "../src/results";
import { contentOf, type PuzzleLike, textOf } from "./input";
import {
  allow,
  type CallOptions,
  type LimitOptions,
  limitOf,
  namesOf,
  seedOf,
  type TimedOptions,
} from "./options";
import { answerTo, askForLines, perform } from "./perform";
import { type PositionLike, positionText, rememberSteps } from "./position";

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

export interface Candidates extends results.About {
  status: results.Status;
  /** For each cell, the digits that it holds in some solution, such as "258". */
  candidates: string[] | null;
}

/** An explanation with only each step's technique, place and result. */
export interface Trace extends Omit<results.Explanation, "steps"> {
  steps: { id: string; where: string[]; result: string }[];
}

export interface CheckOptions extends TimedOptions {
  /** Count up to this many solutions: 2 or more. */
  limit?: number;
}

export interface RateOptions extends TimedOptions {
  /** Gets a lower bound whenever that rises. */
  onProgress?(bound: results.Rating): void;
}

export interface HintOptions extends TimedOptions {
  /** Where the player has got. */
  position?: PositionLike;
}

export interface ExplainOptions extends TimedOptions {
  /** False takes the rating's path in place of the teacher's. */
  teach?: boolean;
}

export interface StepsOptions extends HintOptions {
  /** Ids from the catalogue. By default, all. */
  techniques?: string | readonly string[];
  /** At most this many steps of each technique. */
  most?: number;
}

export interface SeedOptions {
  /** Past 2^53 it must be a bigint. */
  seed?: number | bigint;
}

/** Every puzzle of a text or of a file's bytes. With `keep`, each has its record's own fields. */
export async function read<Keep extends boolean = false>(
  source: PuzzleLike,
  options: CallOptions & { keep?: Keep } = {},
): Promise<(Puzzle & (Keep extends true ? Record<string, unknown> : unknown))[]> {
  const { keep } = allow(options, "keep");
  return (await perform("read", [contentOf(source), Boolean(keep)], options)) as never;
}

/** Solves a puzzle, and looks for a second solution. */
export async function solve(
  puzzle: PuzzleLike,
  options: TimedOptions = {},
): Promise<results.Solution> {
  return answerTo("solve", {}, puzzle, allow(options, "timeout"));
}

/** Counts solutions, by default up to 100,000. */
export async function count(
  puzzle: PuzzleLike,
  options: LimitOptions = {},
): Promise<results.Count> {
  const { limit } = allow(options, "limit", "timeout");
  return answerTo("count", { limit: limitOf(limit) }, puzzle, options);
}

/** Lists solutions, by default up to 1,000. Throws a TimeoutError when time runs out. */
export async function solutions(puzzle: PuzzleLike, options: LimitOptions = {}): Promise<string[]> {
  const { limit } = allow(options, "limit", "timeout");
  return askForLines("solutions", { limit: limitOf(limit) }, [contentOf(puzzle)], options);
}

/** The digits that each cell has in some solution, however many solutions there are. */
export async function candidates(
  puzzle: PuzzleLike,
  options: TimedOptions = {},
): Promise<Candidates> {
  return answerTo("candidates", {}, puzzle, allow(options, "timeout"));
}

/** Says whether a puzzle is proper, and if not, which change to one cell would mend it. */
export async function check(puzzle: PuzzleLike, options: CheckOptions = {}): Promise<Report> {
  const { limit } = allow(options, "limit", "timeout");
  return answerTo("check", { limit }, puzzle, options);
}

/** Marks a proposed solution, or a whole reply that holds one, "right" or "wrong". */
export async function verify(
  puzzle: PuzzleLike,
  reply: PuzzleLike | null | undefined,
  options: TimedOptions = {},
): Promise<results.Verification> {
  return answerTo("verify", { reply: textOf(reply ?? "") }, puzzle, allow(options, "timeout"));
}

/** Rates a puzzle as Sudoku Explainer does. One that runs out of time gets a lower bound. */
export async function rate(puzzle: PuzzleLike, options: RateOptions = {}): Promise<Rating> {
  return answerTo("rate", {}, puzzle, allow(options, "timeout", "onProgress"));
}

/** What is wrong in the player's digits or pencil marks, or how to find one more digit. */
export async function hint(puzzle: PuzzleLike, options: HintOptions = {}): Promise<results.Hint> {
  const position = await positionText(puzzle, allow(options, "position", "timeout").position);
  return rememberSteps(await answerTo<results.Hint>("hint", { position }, puzzle, options));
}

/** Every step to the solution: a teacher's or, with `teach: false`, those that are rated. */
export async function explain<Compact extends boolean = false>(
  puzzle: PuzzleLike,
  options: ExplainOptions & { compact?: Compact } = {},
): Promise<Compact extends true ? Trace : results.Explanation> {
  const { teach, compact } = allow(options, "teach", "compact", "timeout");
  return rememberSteps(await answerTo<never>("explain", { teach, compact }, puzzle, options));
}

/** Every step that applies in a position, simplest first. */
export async function steps(
  puzzle: PuzzleLike,
  options: StepsOptions = {},
): Promise<results.Explanation> {
  const { techniques, most } = allow(options, "position", "techniques", "most", "timeout");
  const position = await positionText(puzzle, options.position);
  const asked = { position, technique: namesOf(techniques), most };
  return rememberSteps(await answerTo<results.Explanation>("steps", asked, puzzle, options));
}

/** The catalogue of techniques, in the order in which they are best learnt. */
export async function techniques(): Promise<results.Technique[]> {
  return (await perform("list", ["techniques", {}], {})) as results.Technique[];
}

/** The canonical form (minlex), which equivalent puzzles share. */
export async function canon(puzzle: PuzzleLike, options: CallOptions = {}): Promise<Canon> {
  return answerTo("canon", {}, puzzle, allow(options));
}

/** A puzzle's solution, number of givens, rating and canonical form. */
export async function describe(
  puzzle: PuzzleLike,
  options: TimedOptions = {},
): Promise<results.Description> {
  return answerTo("describe", {}, puzzle, allow(options, "timeout"));
}

/** `n` random equivalent puzzles; by default, one. */
export async function shuffle(
  puzzle: PuzzleLike,
  options: CallOptions & SeedOptions & { n?: number } = {},
): Promise<results.Shuffled[]> {
  const { n, seed } = allow(options, "n", "seed");
  const asked = { number: n, seed: seedOf(seed) };
  const copies =
    n === 0 ? [] : await perform("list", ["shuffle", asked, contentOf(puzzle)], options);
  return copies as results.Shuffled[];
}

/** A minimal puzzle with the same solution and no new given. */
export async function minimize(
  puzzle: PuzzleLike,
  options: TimedOptions & SeedOptions = {},
): Promise<results.Minimized> {
  const { seed } = allow(options, "seed", "timeout");
  return answerTo("minimize", { seed }, puzzle, options);
}
