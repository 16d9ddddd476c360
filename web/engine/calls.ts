// What the page may ask of a worker: the module's own calls, and those that keep state there.
import * as nonet from "nonet";
import type { Reply } from "./worker";

export { complete, generateOne, hint, mistakes, peers, solve, survey } from "nonet";

/** The status line follows every key, so it counts less far than `nonet check` does. */
const SOLUTIONS_COUNTED = 10_000;
const MOST_RECORDS = 1000;

/** A search yields this often, so that Pause and the speed slider are heard. */
const SLICE_MILLISECONDS = 25;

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

let explainer: nonet.Explainer;

export function explainStart(puzzle: nonet.Position): nonet.Status {
  explainer ??= new nonet.Explainer();
  return explainer.start(puzzle);
}

export function explainNext(): ReturnType<nonet.Explainer["next"]> {
  return explainer.next();
}

let timeline: nonet.Timeline;

/** Null when the givens clash. */
export function searchStart(
  puzzle: nonet.Position,
  method: nonet.SearchMethod,
): nonet.Scene | null {
  timeline ??= new nonet.Timeline();
  return timeline.start(puzzle, method) ? timeline.seek(0) : null;
}

/** Goes as far as a slice of time allows. */
export function searchForwardTo(events: number): nonet.Scene {
  return timeline.seek(events, { timeout: SLICE_MILLISECONDS });
}

export function searchBackTo(events: number): nonet.Scene {
  return timeline.seek(events);
}
