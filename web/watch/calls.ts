// What Watch asks of its workers, which keep the runs.
import * as nonet from "nonet";

/** A search yields this often, so that Pause and the speed slider are heard. */
const SLICE_MILLISECONDS = 25;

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
