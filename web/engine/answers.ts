// What the library is asked, and the JSON that the exports in wasm/ answer with.
import type { Digits, Sets } from "../grid";

export interface Puzzle {
  readonly givens: Digits;
  /** The candidates of a puzzle that came as pencil marks. */
  readonly allowed?: Sets;
}

export interface Question extends Puzzle {
  readonly entries?: Digits;
  readonly marks?: Sets;
}

/** "unique" also stands for plain success. */
export type Status = "unique" | "unsolvable" | "multiple" | "stopped" | "limit";

export interface Survey {
  /** For each cell, the digits that would not clash there. */
  fits: Sets;
  clashing: number[];
  firstClash?: { first: number; second: number; digit: number; unit: string };
  finished: boolean;
}

export type Solution =
  | { status: "unsolvable" }
  | {
      status: "unique" | "multiple";
      /** Keeps every entry but the blockers. */
      solution: Digits;
      blockers: number[];
      /** Another solution, if there is one. */
      rival?: Digits;
    };

export interface Repair {
  cell: number;
  digit: number;
  previous: number;
}

export interface Verdict {
  status: Status;
  summary: string;
  advice: string;
  /** There are more solutions than were counted. */
  countless: boolean;
  /** The cells in which solutions differ. */
  undecided: number[];
  repairs: Repair[];
}

export interface Reading {
  puzzles: Puzzle[];
  faults: { line: number; fault: string }[];
  /** False when the input has more records than were read. */
  whole: boolean;
}

export interface Rating {
  tenths: number;
  /** From 0 for easy. */
  level: number;
  technique: string;
  lowerBound: boolean;
}

export interface Candidate {
  cell: string;
  digit: number;
}

export type Role = "pattern" | "support" | "assumption" | "on" | "off";

export interface Link {
  from: Candidate & { on: boolean };
  to: Candidate & { on: boolean };
  branch: number;
}

/** As docs/techniques.md describes it. */
export interface Step {
  technique: string;
  family: string;
  rating: number;
  look: string;
  text: string;
  placements: Candidate[];
  eliminations: Candidate[];
  cells: (Candidate & { role: Role })[];
  units: { unit: string; role: Role }[];
  links: Link[];
  grid: string;
  candidates: string[];
}

export interface Hint {
  status: Status;
  mistakes: number[];
  text: string;
  steps: Step[];
}

export type SearchMethod = "backtrack" | "propagate";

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
  events: number;
  finished: boolean;
  sentence: string;
  kind: EventKind;
  cell: number | null;
  digit: number;
  cause: number | null;
  lastPlaced: number | null;
  board: Digits;
  candidates: Sets;
  counts: Record<EventKind, number>;
  /** The cells whose digits may yet be taken back, oldest first. */
  guesses: number[];
  /** How many cells were filled, at even intervals from the start to now. */
  filled: number[];
}
