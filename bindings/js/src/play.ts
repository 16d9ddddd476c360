// The verbs for playing and watching.
import { ask, askAll, type Input, type Options } from "./ask";
import type { Generated, Solution, Status, Technique } from "./results";
import type { Candidate, Step } from "./step";

export interface Unit {
  /** As steps name it, such as "box 6". */
  name: string;
  kind: string;
  cells: number[];
}

/** Cells are numbered from 0 along the rows. */
export interface GeometryData {
  size: number;
  /** The rows and columns of a box. */
  box: [number, number] | null;
  /** The name of each cell, such as "r4c7". */
  cells: string[];
  units: Unit[];
  /** For each cell, the cells that cannot hold the same digit. */
  peers: number[][];
  /** Each rule, with a few words for it. */
  rules?: { type: string; cells: number[]; text: string }[];
}

export type Move = "write" | "erase" | "mark" | "strike" | "eliminate";

export interface Survey {
  /** For each cell, the digits that would not clash there, such as "258". */
  fits: string[];
  clashing: string[];
  first_clash?: { first: string; second: string; digit: number; unit: string };
  /** The first rule that is broken other than by a repeat, in a sentence. */
  broken?: string;
  finished: boolean;
}

export interface Completion extends Solution {
  /** The entries that the solution does not keep. */
  blockers: string[];
  /** Another solution, close to this one. */
  rival: string | null;
}

/** Each list has a cell's digits side by side, such as "258". */
export interface GameView {
  entries: string;
  eliminated: string[];
  marks: string[];
  /** The marks that are out of sight for as long as a peer holds their digit. */
  hidden: string[];
  /** The marks to show. */
  shown: string[];
  /** The strikes to show, which are the `eliminated` to ask a hint with. */
  struck: string[];
}

/** With no step, "unique" means that the grid is full. */
export interface NextStep {
  status: Status;
  step: Step | null;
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

/** The teacher's way as pseudo-code. `lines` has the index for each family of step, and "solved". */
export interface ReasoningCode {
  code: string[];
  lines: Record<string, number>;
}

/** What the rules alone say of a position, with no search. */
export const survey = (position: Input): Survey => ask("survey", {}, position);

/** The catalogue, in the order in which it is best learnt. */
export const techniques = (): Technique[] => askAll("techniques");

/** The first puzzle that "generate" makes, unless its search reaches a limit. */
export const generateOne = (options: Options): string | undefined =>
  askAll<Generated>("generate", options)[0]?.puzzle;
