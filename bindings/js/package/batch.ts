// The calls that take many puzzles. wasm/batch.c is the other side.
import { startRequest } from "../src/ask";
import { answer, bytesAt, handOver, run, type Timed, wasm } from "../src/bridge";
import type { Count, Description, Invalid, Solution } from "../src/results";
import { begin, limitOf } from "./begin";
import { InputError } from "./errors";
import { contentOf, type PuzzleLike } from "./input";
import type { Canon, LimitOptions, Rating } from "./single";

/** The solver is at full speed from a few thousand puzzles a call. MOST_GRIDS is the same. */
const SIDE_BY_SIDE = 4096;
const MOST_JOINED = 256;
const LONGEST_JOINED = 1024;
const GRID_SIZE = 81;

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

/** For several calls that share a timeout: gives a function that says how much of it is left. */
function countdown({ timeout = Infinity }: Timed): () => Timed {
  const end = performance.now() + timeout;
  return () => ({ timeout: timeout > 0 ? Math.max(0, end - performance.now()) : timeout });
}

function queueAll(request: number, contents: (string | Uint8Array)[]): void {
  // Handing over a line by itself takes about as long as solving it.
  const isShort = (it: string | Uint8Array): boolean =>
    typeof it === "string" && it.length <= LONGEST_JOINED && !it.includes("\0");
  for (let first = 0; first < contents.length; first += MOST_JOINED) {
    const some = contents.slice(first, first + MOST_JOINED);
    if (some.every(isShort)) wasm.queue_strings(request, handOver(some.concat("").join("\0")));
    else for (const content of some) wasm.queue_text(request, handOver(content));
  }
}

/** The solver takes puzzles together, under one timeout. Other verbs give one to each puzzle. */
function askMany<Result>(
  verb: string,
  puzzles: Iterable<PuzzleLike>,
  options: LimitOptions & BatchOptions,
): Result[] {
  if (typeof puzzles === "string" || ArrayBuffer.isView(puzzles)) {
    throw new TypeError("expected a list of puzzles; read() splits a text into them");
  }
  const throws = throwsErrors(options);
  const together = verb === "solve" || verb === "count";
  const timeLeft = together ? countdown(options) : () => options;
  const request = startRequest(verb, { limit: limitOf(options.limit) }).address;
  const results: Result[] = [];
  const waiting: (string | Uint8Array)[] = [];
  const answerWaiting = (): void => {
    const end = results.length + waiting.length;
    queueAll(request, waiting.splice(0));
    run("prepare_queue", timeLeft(), request);
    while (results.length < end) {
      run("ask_queue", timeLeft(), request);
      for (const result of answer() as (Result & Partial<Invalid>)[]) {
        if (throws && result.error)
          throw new InputError(`puzzle ${results.length}: ${result.error}`);
        results.push(result);
      }
    }
  };
  for (const puzzle of puzzles) {
    if (waiting.push(contentOf(puzzle ?? "")) === SIDE_BY_SIDE || !together) answerWaiting();
  }
  answerWaiting();
  return results;
}

/** The call that answers a verb for each puzzle. */
const forMany =
  <Result, Options extends LimitOptions>(verb: string, ...names: (keyof Options & string)[]) =>
  async <Mode extends Errors = "throw">(
    puzzles: Iterable<PuzzleLike>,
    options = {} as Options & BatchOptions<Mode>,
  ): Promise<Results<Result, Mode>> => {
    await begin(options, ...names, "errors");
    return askMany(verb, puzzles, options);
  };

function solvePacked(digits: Uint8Array, options: Timed & BatchOptions): PackedSolutions {
  if (digits.length % GRID_SIZE) throw new InputError(`each puzzle must be ${GRID_SIZE} bytes`);
  const throws = throwsErrors(options);
  const timeLeft = countdown(options);
  const [grids, solved, verdicts] = [0, 1, 2].map(
    (array) => wasm.grids_address() + array * SIDE_BY_SIDE * GRID_SIZE,
  );
  const solutions = new Uint8Array(digits.length);
  const statuses = new Uint8Array(digits.length / GRID_SIZE);
  for (let first = 0; first < statuses.length; first += SIDE_BY_SIDE) {
    const count = Math.min(SIDE_BY_SIDE, statuses.length - first);
    const [start, size] = [first * GRID_SIZE, count * GRID_SIZE];
    bytesAt(grids).set(digits.subarray(start, start + size));
    run("solve_grids", timeLeft(), count);
    solutions.set(bytesAt(solved, size), start);
    statuses.set(bytesAt(verdicts, count), first);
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
  return askMany("solve", puzzles, options);
}

/** `count` for each puzzle, searched side by side. `timeout` is for the whole call. */
export const countMany = forMany<Count, LimitOptions>("count", "limit", "timeout");

/** `rate` for each puzzle. `timeout` is for each. */
export const rateMany = forMany<Rating, Timed>("rate", "timeout");

/** `describe` for each puzzle. `timeout` is for each. */
export const describeMany = forMany<Description, Timed>("describe", "timeout");

/** `canon` for each puzzle. */
export const canonMany = forMany<Canon, object>("canon");
