// What the page may ask of a worker: the module's own calls, and those that keep state there.
import * as nonet from "nonet";
import type { Reply } from "./worker";

export { complete, generateOne, hint, mistakes, peers, solve, survey } from "nonet";
export * from "../watch/calls";

/** The status line follows every key, so it counts less far than `nonet check` does. */
const SOLUTIONS_COUNTED = 10_000;
const MOST_RECORDS = 1000;

export function check(puzzle: nonet.Position): nonet.Verdict {
  return nonet.check(puzzle, { limit: SOLUTIONS_COUNTED }) as nonet.Verdict;
}

/** The puzzle must be proper. */
export function rate(puzzle: nonet.Position): nonet.Rating {
  const onProgress = (progress: nonet.Rating): void => postMessage({ progress } satisfies Reply);
  return nonet.rate(puzzle, { onProgress }) as nonet.Rating;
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
