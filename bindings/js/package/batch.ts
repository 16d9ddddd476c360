// The calls that take many puzzles.
import { bytesAt, CELLS, call, countdown, run, type Timed, uint64, wasm } from "../src/bridge";
import { canon, type Description, describe } from "../src/collection";
import { rate } from "../src/rate";
import { type Count, count, type Solution, solve } from "../src/solve";
import { begin, limitOf } from "./begin";
import { InputError } from "./errors";
import { type Invalid, latest, type PuzzleLike, tryRead } from "./puzzle";
import type { Canon, LimitOptions, Rating } from "./single";

type Errors = "throw" | "mark";

export interface BatchOptions<Mode extends Errors = Errors> {
  /** With "mark", a puzzle that cannot be read gets the status "invalid", and nothing is thrown. */
  errors?: Mode;
}

/** A result for each puzzle, in order. */
export type Results<Result, Mode> = (Result | (Mode extends "mark" ? Invalid : never))[];

/** The statuses of `solveMany` on packed digits. */
export const STATUSES = ["unique", "unsolvable", "multiple", "invalid", "timeout"] as const;

export interface PackedSolutions {
  /** 81 digits for each puzzle: zeros if it has no solution. */
  solutions: Uint8Array;
  /** Indexes into STATUSES, so 0 is "unique". */
  statuses: Uint8Array;
}

function throwsErrors({ errors = "throw" }: BatchOptions): boolean {
  if (errors === "throw" || errors === "mark") return errors === "throw";
  throw new RangeError('errors is "throw" or "mark"');
}

/** Reads each puzzle in turn, and has `answer` store the result for the latest. */
function answerEach<Result>(
  puzzles: Iterable<PuzzleLike>,
  options: BatchOptions,
  answer: (results: unknown[], index: number) => void,
): Result[] {
  if (typeof puzzles === "string" || ArrayBuffer.isView(puzzles)) {
    throw new TypeError("expected a list of puzzles; read() splits a text into them");
  }
  const throws = throwsErrors(options);
  const results: unknown[] = [];
  for (const puzzle of puzzles) {
    const invalid = tryRead(puzzle);
    const index = results.push(invalid) - 1;
    if (!invalid) answer(results, index);
    else if (throws) throw new InputError(`puzzle ${index}: ${invalid.error}`);
  }
  return results as Result[];
}

function oneByOne<Result>(
  puzzles: Iterable<PuzzleLike>,
  options: BatchOptions,
  answer: () => unknown,
): Result[] {
  return answerEach(puzzles, options, (results, index) => {
    results[index] = answer();
  });
}

/** Answers puzzles `together`, a batch at a time, but for those with pencil marks. */
function inBatches<Result>(
  puzzles: Iterable<PuzzleLike>,
  options: BatchOptions,
  together: (size: number) => unknown[],
  alone: () => unknown,
): Result[] {
  const capacity = wasm.batch_capacity();
  const waiting: number[] = [];
  const answerWaiting = (results: unknown[]): void => {
    for (const [place, result] of together(waiting.length).entries()) {
      results[waiting[place]] = result;
    }
    waiting.length = 0;
  };
  const all = answerEach<Result>(puzzles, options, (results, index) => {
    if (!wasm.batch_put(waiting.length)) results[index] = alone();
    else if (waiting.push(index) === capacity) answerWaiting(results);
  });
  if (waiting.length > 0) answerWaiting(all);
  return all;
}

function solvePacked(digits: Uint8Array, options: Timed & BatchOptions): PackedSolutions {
  if (digits.length % CELLS !== 0) throw new InputError(`each puzzle must be ${CELLS} bytes`);
  const throws = throwsErrors(options);
  const timeLeft = countdown(options);
  const capacity = wasm.batch_capacity();
  const solutions = new Uint8Array(digits.length);
  const statuses = new Uint8Array(digits.length / CELLS);
  for (let first = 0; first < statuses.length; first += capacity) {
    const size = Math.min(capacity, statuses.length - first);
    bytesAt(wasm.batch_puzzles()).set(digits.subarray(first * CELLS, (first + size) * CELLS));
    run("batch_solve_grids", timeLeft(), size);
    solutions.set(bytesAt(wasm.batch_solutions(), size * CELLS), first * CELLS);
    statuses.set(bytesAt(wasm.batch_verdicts(), size), first);
  }
  const invalid = throws ? statuses.indexOf(STATUSES.indexOf("invalid")) : -1;
  if (invalid >= 0) throw new InputError(`puzzle ${invalid}: a value is not 0 to 9`);
  return { solutions, statuses };
}

/** `solve` for each puzzle, searched side by side. `timeout` is for the whole call. */
export function solveMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  options?: Timed & BatchOptions<Mode>,
): Promise<Results<Solution, Mode>>;
/** The same for packed digits: 81 for each puzzle, with 0 for an empty cell. */
export function solveMany(
  digits: Uint8Array,
  options?: Timed & BatchOptions,
): Promise<PackedSolutions>;
export async function solveMany(
  puzzles: Iterable<PuzzleLike> | Uint8Array,
  options: Timed & BatchOptions = {},
): Promise<Results<Solution, Errors> | PackedSolutions> {
  await begin(options, "timeout", "errors");
  if (puzzles instanceof Uint8Array) return solvePacked(puzzles, options);
  const timeLeft = countdown(options);
  return inBatches<Solution>(
    puzzles,
    options,
    (size) => call("batch_solve", timeLeft(), size),
    () => solve(latest("candidates"), timeLeft()),
  );
}

/** `count` for each puzzle, searched side by side. `timeout` is for the whole call. */
export async function countMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  options: LimitOptions & BatchOptions<Mode> = {},
): Promise<Results<Count, Mode>> {
  await begin(options, "limit", "timeout", "errors");
  const limit = limitOf(options.limit);
  const timeLeft = countdown(options);
  return inBatches(
    puzzles,
    options,
    (size) => call("batch_count", timeLeft(), size, uint64("limit", limit)),
    () => count(latest("candidates"), { ...timeLeft(), limit }),
  );
}

/** `rate` for each puzzle. `timeout` is for each. */
export async function rateMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  options: Timed & BatchOptions<Mode> = {},
): Promise<Results<Rating, Mode>> {
  await begin(options, "timeout", "errors");
  return oneByOne(puzzles, options, () => rate(latest("marks"), options));
}

/** `describe` for each puzzle. `timeout` is for each. */
export async function describeMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  options: Timed & BatchOptions<Mode> = {},
): Promise<Results<Description, Mode>> {
  await begin(options, "timeout", "errors");
  return oneByOne(puzzles, options, () => describe(latest("candidates"), options));
}

/** `canon` for each puzzle. */
export async function canonMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  options: BatchOptions<Mode> = {},
): Promise<Results<Canon, Mode>> {
  await begin(options, "errors");
  return oneByOne(puzzles, options, () => canon(latest("candidates")));
}
