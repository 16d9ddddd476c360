// What the library says of a player's position.
import { answerBytes, CELLS, call, type Position, run, type Timed } from "./bridge";
import type { Solution } from "./solve";

export interface Survey {
  /** For each cell, the digits that would not clash there, such as "258". */
  fits: string[];
  clashing: string[];
  first_clash?: { first: string; second: string; digit: number; unit: string };
  finished: boolean;
}

export interface Completion extends Solution {
  /** The entries that the solution does not keep. */
  blockers: string[];
  /** Another solution, close to this one. */
  rival: string | null;
}

/** For each cell, the cells that share a unit with it. All are numbered 0 to 80. */
export function peers(): number[][] {
  return Array.from({ length: CELLS }, (_, cell) => {
    run("peers", {}, cell);
    return [...answerBytes()];
  });
}

/** What the rules alone say, with no search. */
export function survey(position: Position): Survey {
  return call("survey", { position });
}

/** A solution that keeps what entries it can. */
export function complete(position: Position, options?: Timed): Completion {
  return call("complete", { ...options, position });
}
