// What the page may ask of a worker: the module's own calls, and those that keep state there.
import * as nonet from "nonet";
import { ask, type Sudoku } from "nonet";
import type { Reply } from "./worker";

export * from "./camera";
export * from "./learn";
export * from "./watch";

/** The status line follows every key, so it counts less far than `nonet check` does. */
const SOLUTIONS_COUNTED = 10_000;
/** Beyond the classic, each solution costs far more. */
const OTHER_SOLUTIONS_COUNTED = 100;
const MOST_RECORDS = 1000;
const QUICK_MILLISECONDS = 300;

export const solve = (puzzle: Sudoku, timeout?: number): nonet.Solution =>
  ask("solve", {}, puzzle, { timeout });
export const complete = (position: Sudoku, timeout?: number): nonet.Completion =>
  ask("complete", {}, position, { timeout });
export const hint = (position: Sudoku): nonet.Hint => ask("hint", { brief: true }, position);
export const mistakes = (position: Sudoku): nonet.Hint => ask("mistakes", {}, position);

/** Null if the time ran out. */
export function check(puzzle: Sudoku, timeout?: number): nonet.Verdict | null {
  const limit = puzzle.size ? OTHER_SOLUTIONS_COUNTED : SOLUTIONS_COUNTED;
  const verdict = ask<nonet.Verdict>("check", { limit, redundant: false }, puzzle, { timeout });
  return verdict.summary === undefined ? null : verdict;
}

/** The digits that each cell has in some solution, or null if the time ran out. */
export const candidates = (puzzle: Sudoku, timeout: number): string[] | null =>
  ask<{ candidates: string[] | null }>("candidates", {}, puzzle, { timeout }).candidates;

/** The puzzle must be proper. */
export function rate(puzzle: Sudoku): nonet.Rating {
  const listener = (progress: nonet.Rating): void => postMessage({ progress } satisfies Reply);
  return ask("rate", {}, puzzle, { listener });
}

/** Nothing for an improper puzzle, or one whose level takes long to find. */
export function quickLevel(puzzle: Sudoku): nonet.Level | undefined {
  const rating = ask<nonet.Rating | nonet.Unrated>("rate", {}, puzzle, {
    timeout: QUICK_MILLISECONDS,
  });
  const isKnown = "level" in rating && (!rating.lower_bound || rating.level === "extreme");
  return isKnown ? rating.level : undefined;
}

/** The puzzle, or why there can be none. Nothing if the search reached its limit. */
export function generate(options: nonet.Options): Sudoku | string | undefined {
  try {
    return nonet.askAll<Sudoku>("generate", options)[0];
  } catch (error) {
    if (error instanceof nonet.InputError) return error.message;
    throw error;
  }
}

/** `whole` is false when the input goes on past the records. */
export function read(
  bytes: Uint8Array,
  partial: boolean,
): { records: nonet.PuzzleRecord[]; whole: boolean } {
  const records = [];
  for (const record of nonet.read(bytes, { partial, settle: true })) {
    if (records.length === MOST_RECORDS) return { records, whole: false };
    records.push(record);
  }
  return { records, whole: !partial };
}
