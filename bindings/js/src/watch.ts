// The classic searches, an event at a time and in both directions.
import { call, enumerator, Handle, type Position, run, type Timed, uint64 } from "./bridge";
import type { Candidate } from "./step";

/** In the order of nonet_method. */
const METHODS = ["backtrack", "propagate"] as const;

export type SearchMethod = (typeof METHODS)[number];

export type EventKind =
  | "none"
  | "place"
  | "reject"
  | "remove"
  | "force"
  | "guess"
  | "dead-end"
  | "restore"
  | "solved"
  | "unsolvable";

export interface Scene {
  puzzle: string;
  method: SearchMethod;
  events: number;
  finished: boolean;
  /** The latest event, "none" before the first. */
  event: EventKind;
  cell?: string;
  digit?: number;
  /** For a reject, the peer that holds the digit, unless the puzzle's own marks rule it out. */
  clash?: string;
  /** For a remove, the cell that ran out of digits. */
  dead_end?: string;
  text: string;
  grid: string;
  candidates: string[];
  /** The candidates that propagate's latest event took from each empty cell. */
  struck: string[];
  last_placed: string | null;
  /** The digits that may yet be taken back, oldest first. */
  guesses: Candidate[];
  counts: Record<Exclude<EventKind, "none">, number>;
  dead_ends: number;
  /** The method as pseudo-code, and the index of the line that made the event. */
  code: string[];
  line: number;
  /** How many cells were filled at the start, after every `interval` events, and lastly now. */
  chart: { interval: number; filled: number[] };
}

export class Timeline extends Handle {
  constructor() {
    super("timeline");
  }

  /** Begins again on the puzzle, without the player's work. False when its givens clash. */
  start(position: Position, method: SearchMethod): boolean {
    const number = enumerator(METHODS, method);
    return run("timeline_start", { position }, this.address, number) === "unique";
  }

  /** The moment after so many events, the end if that is sooner, or where the time ran out. */
  seek(events: number, options?: Timed): Scene {
    const goal = uint64("events", Math.min(events, Number.MAX_SAFE_INTEGER));
    return call("timeline_seek", { ...options }, this.address, goal);
  }
}

/** The teacher's way as pseudo-code. `lines` has the index for each family of step, and "solved". */
export function reasoningCode(): { code: string[]; lines: Record<string, number> } {
  return call("reasoning_code", {});
}
