// The techniques, the steps that apply in a position, and practice.
import { call, enumerator, isWhole, type Position, type Status, type Timed, wasm } from "./bridge";
import type { Step } from "./step";

export interface Technique {
  id: string;
  name: string;
  family: string;
  rating: number;
  /** False for those that only the rating scale looks for. */
  can_practise: boolean;
  /** How it works, in a few sentences for a learner. */
  summary: string;
}

/** In the order in which they are best learnt. */
export function techniques(): Technique[] {
  return Array.from({ length: wasm.technique_count() }, (_, index) => call("technique", {}, index));
}

function indexesOf(ids: Iterable<string>): number[] {
  const known = techniques().map(({ id }) => id);
  return Array.from(ids, (id) => enumerator(known, id));
}

export interface StepsOptions extends Timed {
  /** The ids to look for; by default, all. */
  techniques?: readonly string[];
  /** At most this many steps of each technique. */
  most?: number;
}

/** Every step that applies, simplest first. After "timeout", those found so far. */
export function steps(
  position: Position,
  options: StepsOptions = {},
): { puzzle: string; status: Status; steps: Step[] } {
  const { most, timeout } = options;
  if (most !== undefined && !isWhole(most, 1)) {
    throw new RangeError("most must be a whole number from 1");
  }
  const chosen = indexesOf(new Set(options.techniques));
  for (const [place, index] of chosen.entries()) wasm.steps_choose(place, index);
  return call("steps", { position, timeout }, chosen.length, most ?? 0);
}

export type Practice = { puzzle: string } & (
  | {
      status: "unique";
      /** "enough": the basics stall and the technique finishes. "more": it helps, but not enough. */
      need: "none" | "enough" | "more";
      /** Where the basics first stall: its digits, and each cell's candidates that are gone. */
      position: string;
      eliminated: string[];
    }
  | { status: Exclude<Status, "unique"> }
);

/** Whether a puzzle's givens need a technique, and where. */
export function practice(puzzle: Position, technique: string, options?: Timed): Practice {
  return call("practice", { ...options, position: puzzle }, ...indexesOf([technique]));
}
