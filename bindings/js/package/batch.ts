// The calls that take many puzzles.
import type { Options } from "../src/ask";
import type { Count, Description, Invalid, Solution, Verification } from "../src/results";
import { InputError } from "./errors";
import { contentOf, type PuzzleLike, textOf } from "./input";
import { type Content, GRID_SIZE, SIDE_BY_SIDE } from "./jobs";
import {
  allow,
  type CallOptions,
  type LimitOptions,
  limitOf,
  seedOf,
  type TimedOptions,
} from "./options";
import { askForLines, perform, together } from "./perform";
import type { Canon, Rating, SeedOptions } from "./single";

/** The statuses of `solveMany` on packed digits. */
export const STATUSES = ["unique", "unsolvable", "multiple", "invalid", "timeout"] as const;

type Errors = "throw" | "mark";

export interface BatchOptions<Mode extends Errors = Errors> extends CallOptions {
  /** With "mark", a puzzle that cannot be read gets the status "invalid", and nothing is thrown. */
  errors?: Mode;
}

/** A result for each puzzle, in order. */
export type Results<Result, Mode> = (Result | (Mode extends "mark" ? Invalid : never))[];

export interface PackedSolutions {
  /** 81 digits for each puzzle: zeros if it has no solution. */
  solutions: Uint8Array;
  /** Indexes into STATUSES, so 0 is "unique". */
  statuses: Uint8Array;
}

export interface DedupeOptions extends CallOptions {
  /** Also drop the puzzles that are equivalent to one of these, such as a test set. */
  against?: Iterable<PuzzleLike>;
  /** And those whose solution is equivalent to that of one of them. */
  solutions?: boolean;
  /** Compare cell by cell. */
  exact?: boolean;
}

export interface ShuffleManyOptions extends CallOptions, SeedOptions {
  /** The copies of each puzzle. */
  n?: number;
}

/** Verbs that gain nothing by working side by side still save a call by going a few at a time. */
const QUICK_CHUNK = 512;

function throwsErrors({ errors = "throw" }: BatchOptions): boolean {
  if (errors === "throw" || errors === "mark") return errors === "throw";
  throw new RangeError('errors is "throw" or "mark"');
}

function listOf<Item>(items: Iterable<Item>): Item[] {
  if (typeof items === "string" || ArrayBuffer.isView(items) || !items?.[Symbol.iterator]) {
    throw new TypeError("expected a list; read() splits a text into puzzles");
  }
  return [...items];
}

/** A gap is a puzzle that cannot be read. */
const contentsOf = (puzzles: PuzzleLike[]): Content[] => puzzles.map((it) => contentOf(it ?? ""));

/** The solver takes puzzles together, under one timeout. Other verbs give one to each puzzle. */
async function askMany<Result>(
  verb: string,
  puzzles: PuzzleLike[],
  options: LimitOptions & BatchOptions,
  replies?: string[],
): Promise<Result[]> {
  const throws = throwsErrors(options);
  const asked: Options = { limit: limitOf(options.limit) };
  const isQuick = verb === "canon" || (verb === "verify" && options.timeout === undefined);
  const size = verb === "solve" || verb === "count" ? SIDE_BY_SIDE : isQuick ? QUICK_CHUNK : 1;
  const forChunk = size > 1 ? together(options) : () => options;
  const results: Result[] = [];
  do {
    const range = [results.length, results.length + size];
    const contents = contentsOf(puzzles.slice(...range));
    const some = await perform(
      "queue",
      [verb, asked, contents, replies?.slice(...range)],
      forChunk(),
    );
    const invalid = throws ? some.findIndex(({ error }) => error) : -1;
    if (invalid >= 0)
      throw new InputError(`puzzle ${results.length + invalid}: ${some[invalid].error}`);
    results.push(...(some as Result[]));
  } while (results.length < puzzles.length);
  return results;
}

async function solvePacked(
  digits: Uint8Array,
  options: TimedOptions & BatchOptions,
): Promise<PackedSolutions> {
  if (digits.length % GRID_SIZE) throw new InputError(`each puzzle must be ${GRID_SIZE} bytes`);
  const throws = throwsErrors(options);
  const forChunk = together(options);
  const solutions = new Uint8Array(digits.length);
  const statuses = new Uint8Array(digits.length / GRID_SIZE);
  for (let first = 0; first < statuses.length; first += SIDE_BY_SIDE) {
    const range = [first * GRID_SIZE, (first + SIDE_BY_SIDE) * GRID_SIZE];
    const into = solutions.subarray(...range);
    const some = await perform("solveGrids", [digits.subarray(...range), into], forChunk());
    if (some.solutions !== into) into.set(some.solutions);
    statuses.set(some.statuses, first);
  }
  const invalid = throws ? statuses.indexOf(STATUSES.indexOf("invalid")) : -1;
  if (invalid >= 0) throw new InputError(`puzzle ${invalid}: a value is not 0 to 9`);
  return { solutions, statuses };
}

/** `solve` for each puzzle, searched side by side. `timeout` is for the whole call. */
export function solveMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  options?: TimedOptions & BatchOptions<Mode>,
): Promise<Results<Solution, Mode>>;
/** The same for packed digits: 81 for each puzzle, with 0 for an empty cell. */
export function solveMany(
  digits: Uint8Array,
  options?: TimedOptions & BatchOptions,
): Promise<PackedSolutions>;
export async function solveMany(
  puzzles: Iterable<PuzzleLike> | Uint8Array,
  options: TimedOptions & BatchOptions = {},
): Promise<Results<Solution, Errors> | PackedSolutions> {
  allow(options, "timeout", "errors");
  if (puzzles instanceof Uint8Array) return solvePacked(puzzles, options);
  return askMany<Solution>("solve", listOf(puzzles), options);
}

/** The call that answers a verb for each puzzle. */
const forMany =
  <Result, Taken extends LimitOptions>(verb: string, ...names: (keyof Taken & string)[]) =>
  async <Mode extends Errors = "throw">(
    puzzles: Iterable<PuzzleLike>,
    options = {} as Taken & BatchOptions<Mode>,
  ): Promise<Results<Result, Mode>> =>
    askMany<Result>(verb, listOf(puzzles), allow(options, ...names, "errors"));

/** `count` for each puzzle, searched side by side. `timeout` is for the whole call. */
export const countMany = /* @__PURE__ */ forMany<Count, LimitOptions>("count", "limit", "timeout");

/** `rate` for each puzzle. `timeout` is for each. */
export const rateMany = /* @__PURE__ */ forMany<Rating, TimedOptions>("rate", "timeout");

/** `describe` for each puzzle. `timeout` is for each. */
export const describeMany = /* @__PURE__ */ forMany<Description, TimedOptions>(
  "describe",
  "timeout",
);

/** `canon` for each puzzle. */
export const canonMany = /* @__PURE__ */ forMany<Canon, CallOptions>("canon");

function ofSameLength<Item>(puzzles: unknown[], others: Iterable<Item>, name: string): Item[] {
  const list = listOf(others);
  if (list.length === puzzles.length) return list;
  throw new RangeError(`there are ${puzzles.length} puzzles and ${list.length} ${name}`);
}

/** `verify` for each puzzle and the reply in the same place. `timeout` is for each. */
export async function verifyMany<Mode extends Errors = "throw">(
  puzzles: Iterable<PuzzleLike>,
  replies: Iterable<PuzzleLike | null | undefined>,
  options: TimedOptions & BatchOptions<Mode> = {},
): Promise<Results<Verification, Mode>> {
  const texts = listOf(puzzles).map((puzzle) => textOf(puzzle) ?? "");
  const said = ofSameLength(texts, replies, "replies").map((reply) => textOf(reply) ?? "");
  return askMany<Verification>("verify", texts, allow(options, "timeout", "errors"), said);
}

/** The indices to keep: all but the puzzles that are equivalent to an earlier one. */
export async function dedupe(
  puzzles: Iterable<PuzzleLike>,
  options: DedupeOptions = {},
): Promise<number[]> {
  const { against, solutions, exact } = allow(options, "against", "solutions", "exact");
  const [contents, tests] = [puzzles, against ?? []].map((list) => contentsOf(listOf(list)));
  return perform("dedupe", [contents, tests, exact, solutions], options);
}

/** A result stands for its solution here, and for its puzzle anywhere else. */
const solutionOf = (key: PuzzleLike | null): PuzzleLike | null =>
  key instanceof Object && "solution" in key ? (key.solution as string | null) : key;

/** The lines of `nonet shuffle`: `n` random equivalent puzzles for each, with its copies together. */
export function shuffleMany(
  puzzles: Iterable<PuzzleLike>,
  options?: ShuffleManyOptions,
): Promise<string[]>;
/** The same, with each solution moved as its puzzle is. A null stays null. */
export function shuffleMany(
  puzzles: Iterable<PuzzleLike>,
  options: ShuffleManyOptions & { solutions: Iterable<PuzzleLike | null> },
): Promise<{ puzzles: string[]; solutions: (string | null)[] }>;
export async function shuffleMany(
  puzzles: Iterable<PuzzleLike>,
  options: ShuffleManyOptions & { solutions?: Iterable<PuzzleLike | null> } = {},
): Promise<string[] | { puzzles: string[]; solutions: (string | null)[] }> {
  const { solutions } = allow(options, "n", "seed", "solutions");
  const [n, seed] = [options.n ?? 1, seedOf(options.seed)];
  const shuffled = async (list: PuzzleLike[]): Promise<string[]> => {
    const chunks: string[][] = [];
    for (let start = 0; start < list.length; start += QUICK_CHUNK) {
      const contents = contentsOf(list.slice(start, start + QUICK_CHUNK));
      chunks.push(
        await askForLines("shuffle", { number: n, seed, start }, contents, options, start),
      );
    }
    return chunks.flat();
  };
  const list = listOf(puzzles);
  if (!solutions) return shuffled(list);
  const keys = ofSameLength(list, solutions, "solutions").map(solutionOf);
  const made = await shuffled(list);
  const moved = await shuffled(keys.map((key) => key ?? ".".repeat(GRID_SIZE)));
  return {
    puzzles: made,
    solutions: moved.map((line, i) => (keys[Math.floor(i / n)] ? line : null)),
  };
}
