// The calls that take many puzzles. wasm/batch.c is the other side.
import { startRequest } from "../src/ask";
import { answer, bytesAt, handOver, run, type Timed, wasm } from "../src/bridge";
import type { Count, Description, Invalid, Solution } from "../src/results";
import { begin, limitOf } from "./begin";
import { InputError } from "./errors";
import { contentOf, type PuzzleLike } from "./input";
import type { Canon, LimitOptions, Puzzle, Rating } from "./single";

/** The solver is at full speed from a few thousand puzzles a call. */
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

/** Gives the results in order, some at a time. */
function* askQueue<Result>(
  request: number,
  timeLeft: () => Timed,
): Generator<(Result | Invalid)[]> {
  run("prepare_queue", timeLeft(), request);
  for (;;) {
    run("ask_queue", timeLeft(), request);
    const results = answer() as (Result | Invalid)[];
    if (results.length === 0) return;
    yield results;
  }
}

const isInvalid = (result: object): result is Invalid => "error" in result;

/** The solver takes puzzles `together`, under one timeout. Other verbs give one to each puzzle. */
function askMany<Result extends object, Mode>(
  verb: string,
  puzzles: Iterable<PuzzleLike>,
  { limit, ...options }: LimitOptions & BatchOptions,
  { together = false } = {},
): Results<Result, Mode> {
  if (typeof puzzles === "string" || ArrayBuffer.isView(puzzles)) {
    throw new TypeError("expected a list of puzzles; read() splits a text into them");
  }
  const throws = throwsErrors(options);
  const timeLeft = together ? countdown(options) : () => options;
  const request = startRequest(verb, { limit: limitOf(limit) }).address;
  const results: (Result | Invalid)[] = [];
  const answerAll = (contents: (string | Uint8Array)[]): void => {
    queueAll(request, contents);
    for (const some of askQueue<Result>(request, timeLeft)) {
      const at = throws ? some.findIndex(isInvalid) : -1;
      if (at >= 0)
        throw new InputError(`puzzle ${results.length + at}: ${(some[at] as Invalid).error}`);
      results.push(...some);
    }
  };
  const waiting: (string | Uint8Array)[] = [];
  for (const puzzle of puzzles) {
    waiting.push(contentOf(puzzle ?? ""));
    if (!together || waiting.length === SIDE_BY_SIDE) answerAll(waiting.splice(0));
  }
  if (waiting.length > 0) answerAll(waiting);
  return results as Results<Result, Mode>;
}

function solvePacked(digits: Uint8Array, options: Timed & BatchOptions): PackedSolutions {
  if (digits.length % GRID_SIZE) throw new InputError(`each puzzle must be ${GRID_SIZE} bytes`);
  const throws = throwsErrors(options);
  const timeLeft = countdown(options);
  const capacity = wasm.grids_capacity();
  const solutions = new Uint8Array(digits.length);
  const statuses = new Uint8Array(digits.length / GRID_SIZE);
  for (let first = 0; first < statuses.length; first += capacity) {
    const count = Math.min(capacity, statuses.length - first);
    const [start, size] = [first * GRID_SIZE, count * GRID_SIZE];
    bytesAt(wasm.grids_address()).set(digits.subarray(start, start + size));
    run("solve_grids", timeLeft(), count);
    solutions.set(bytesAt(wasm.grids_solutions(), size), start);
    statuses.set(bytesAt(wasm.grids_verdicts(), count), first);
  }
  const invalid = throws ? statuses.indexOf(STATUSES.indexOf("invalid")) : -1;
  if (invalid >= 0) throw new InputError(`puzzle ${invalid}: a value is not 0 to 9`);
  return { solutions, statuses };
}

/** Every puzzle of a text or of a file's bytes. */
export async function read(source: PuzzleLike): Promise<Puzzle[]> {
  await begin({});
  const request = startRequest("convert");
  const line = wasm.queue_records(request.address, handOver(contentOf(source)));
  const records = [...askQueue<Puzzle>(request.address, () => ({}))].flat();
  const last = records.at(-1) ?? request.ask<Puzzle>(""); // which throws the library's error
  if (isInvalid(last)) throw new InputError(`line ${line}: ${last.error}`);
  return records;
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
  return askMany<Solution, Errors>("solve", puzzles, options, { together: true });
}

/** `count` for each puzzle, searched side by side. `timeout` is for the whole call. */
export async function countMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  options: LimitOptions & BatchOptions<Mode> = {},
): Promise<Results<Count, Mode>> {
  await begin(options, "limit", "timeout", "errors");
  return askMany<Count, Mode>("count", puzzles, options, { together: true });
}

/** `rate` for each puzzle. `timeout` is for each. */
export async function rateMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  options: Timed & BatchOptions<Mode> = {},
): Promise<Results<Rating, Mode>> {
  await begin(options, "timeout", "errors");
  return askMany<Rating, Mode>("rate", puzzles, options);
}

/** `describe` for each puzzle. `timeout` is for each. */
export async function describeMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  options: Timed & BatchOptions<Mode> = {},
): Promise<Results<Description, Mode>> {
  await begin(options, "timeout", "errors");
  return askMany<Description, Mode>("describe", puzzles, options);
}

/** `canon` for each puzzle. */
export async function canonMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  options: BatchOptions<Mode> = {},
): Promise<Results<Canon, Mode>> {
  await begin(options, "errors");
  return askMany<Canon, Mode>("canon", puzzles, options);
}
