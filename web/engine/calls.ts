// What the page may ask of a worker: the module's own calls, and those that keep state there.
import * as nonet from "nonet";
import type { Reply } from "./worker";

export { complete, generateOne, hint, mistakes, solve } from "nonet";
export * from "../camera/calls";
export * from "../learn/calls";
export * from "../watch/calls";

/** The status line follows every key, so it counts less far than `nonet check` does. */
const SOLUTIONS_COUNTED = 10_000;
const MOST_RECORDS = 1000;
const QUICK_MILLISECONDS = 300;

export function check(puzzle: nonet.Position): nonet.Verdict {
  return nonet.check(puzzle, { limit: SOLUTIONS_COUNTED }) as nonet.Verdict;
}

/** The puzzle must be proper. */
export function rate(puzzle: nonet.Position): nonet.Rating {
  const onProgress = (progress: nonet.Rating): void => postMessage({ progress } satisfies Reply);
  return nonet.rate(puzzle, { onProgress }) as nonet.Rating;
}

/** Nothing for an improper puzzle, or one whose level takes long to find. */
export function quickLevel(puzzle: nonet.Position): nonet.Level | undefined {
  const rating = nonet.rate(puzzle, { timeout: QUICK_MILLISECONDS });
  const isKnown = "level" in rating && (!rating.lower_bound || rating.level === "extreme");
  return isKnown ? rating.level : undefined;
}

/** `whole` is false when the input goes on past the records. */
export function read(
  bytes: Uint8Array,
  partial: boolean,
): { records: nonet.PuzzleRecord[]; whole: boolean } {
  const records = [];
  for (const record of nonet.read(bytes, { partial })) {
    if (records.length === MOST_RECORDS) return { records, whole: false };
    records.push(record);
  }
  return { records, whole: !partial };
}
