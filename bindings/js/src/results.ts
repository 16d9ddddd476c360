// What the verbs answer: the library's JSON, with the members that the command line prints.
import type { Candidate, Step } from "./step";

/** "unique" also stands for plain success, and "stuck" for a limit on effort. */
export type Status = "unique" | "unsolvable" | "multiple" | "timeout" | "stuck";

/** From the easiest. */
export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;

export type Level = (typeof LEVELS)[number];

/** The answer to a puzzle that cannot be read. */
export interface Invalid {
  puzzle: "-";
  status: "invalid";
  error: string;
}

/** A rule beyond rows, columns and boxes. docs/variants.md has the members of each type. */
export interface Rule {
  type: string;
  cells?: string[];
  [member: string]: unknown;
}

/** The puzzle that a result is about. */
export interface About {
  puzzle: string;
  /** A classic puzzle lacks these three. */
  size?: number;
  box?: readonly [rows: number, columns: number] | null;
  rules?: readonly Rule[];
}

/** A puzzle as `nonet convert` prints it. Each list has a cell's digits side by side, as "258". */
export interface Sudoku extends About {
  /** Pencil marks: a character for each digit of each cell. */
  candidates?: string;
  /** The givens and the player's digits, if there is a position. */
  position?: string;
  /** The candidates that the puzzle itself rules out. */
  excluded?: string[];
  /** Those that the player has ruled out. */
  eliminated?: string[];
  /** The player's pencil marks, as they were written. */
  notes?: string[];
}

export interface Solution extends About {
  status: Status;
  solution: string | null;
}

export interface Count extends About {
  count: number;
  limit_reached: boolean;
  status?: "timeout";
}

/** A change to a given or, with `rule`, to the number of the rule of that index. */
export type Repair =
  | (Candidate & { text?: string })
  | {
      /** The rule's first, or null if it has none. */
      cell: string | null;
      digit?: undefined;
      rule: number;
      type: string;
      text: string;
      remove?: true;
      sum?: number;
      count?: number;
      min_difference?: number;
    };

export interface Verdict extends About {
  status: "unique" | "unsolvable" | "multiple";
  count: number;
  limit_reached: boolean;
  clashes: [string, string][];
  /** The cells in which solutions differ. */
  differing: string[];
  /** Likeliest first. Digit 0 empties the cell. */
  repairs: Repair[];
  /** Beyond the classic: the rules that the givens break. */
  broken?: { rule?: number; cells: string[]; text: string }[];
  summary: string;
  advice: string;
  /** The givens of a proper puzzle that can go, each by itself. */
  redundant: string[];
  minimal: boolean;
}

export interface Rating extends About {
  status: "unique" | "timeout" | "stuck";
  /** These three are null unless the puzzle is classic. */
  er: number;
  ep: number;
  ed: number;
  level: Level;
  technique: string;
  lower_bound: boolean;
}

/** The puzzle is improper, or the time ran out before that was known. */
export interface Unrated extends About {
  status: "unsolvable" | "multiple" | "timeout";
}

export interface Hint extends About {
  status: Status;
  mistakes: string[];
  /** With the option `brief`: what to know of a hint that is too long to give whole, or "". */
  note?: string;
  text: string;
  steps: Step[];
}

export interface Explanation extends About {
  status: Status;
  steps: Step[];
}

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

export interface Generated extends About {
  seed: string;
  number: number;
  /** These two come from recipe 2 on. The level is null unless the request fixes it. */
  recipe?: number;
  level?: Level | null;
}

export interface Shuffled extends About {
  /** For a puzzle made of pencil marks: nine characters a cell. */
  candidates?: string;
  original: string;
}

export interface Minimized extends About {
  /** The original again unless the status is "unique". */
  puzzle: string;
  status: Status;
  original: string;
}

export interface Verification extends About {
  status: "right" | "wrong";
  flaw:
    | "missing"
    | "length"
    | "character"
    | "given"
    | "empty"
    | "clash"
    | "rule"
    | "excluded"
    | null;
  reason: string | null;
  /** The record's field that was marked, if the reply came in one. */
  field: string | null;
  /** For a proper puzzle: how many of the cells that are not givens are right, and their number. */
  cells_right: number | null;
  cells_open: number | null;
}

export interface Description extends About {
  status: Status;
  solution: string | null;
  givens: number;
  er: number | null;
  ep: number | null;
  ed: number | null;
  level: Level | null;
  canonical: string | null;
  technique: string | null;
  symmetry: "quarter" | "rotational" | "mirror" | "diagonal" | "none";
  lower_bound: boolean;
}
