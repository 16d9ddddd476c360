// The npm package: the library's verbs as calls that take a puzzle in any form and need no set-up.
export type { Timed } from "../src/bridge";
export {
  type Count,
  type Description,
  type Explanation,
  type Hint,
  type Invalid,
  LEVELS,
  type Level,
  type Minimized,
  type Repair,
  type Rule,
  type Shuffled,
  type Solution,
  type Status,
  type Technique,
  type Verification,
} from "../src/results";
export type { Corner, Pixels, RefusedPicture, Scan, Scanned } from "../src/scan";
export type { Candidate, Link, LinkEnd, Role, Step } from "../src/step";
export * from "./batch";
export * from "./errors";
export * from "./game";
export * from "./generate";
export type { PuzzleLike, PuzzleObject } from "./input";
export type { CallOptions, LimitOptions, Signal, TimedOptions } from "./options";
export type { PositionLike } from "./position";
export * from "./scan";
export * from "./single";
