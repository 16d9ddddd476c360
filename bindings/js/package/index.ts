// The npm package: the calls of ../src, which the page uses, taking text and needing no set-up.
export type { Status, Timed } from "../src/bridge";
export type { Technique } from "../src/catalogue";
export type { Description, Minimized, Shuffled, Verification } from "../src/collection";
export type { ExplainOptions, Explanation } from "../src/explain";
export type { Hint } from "../src/hint";
export { LEVELS, type Level, type RateOptions } from "../src/rate";
export type { Corner, Pixels, Scanned, ScanOptions } from "../src/scan";
export type { Count, Solution } from "../src/solve";
export type { Candidate, Link, LinkEnd, Role, Step } from "../src/step";
export * from "./batch";
export * from "./errors";
export * from "./generate";
export type { Invalid, PuzzleLike } from "./puzzle";
export * from "./scan";
export * from "./single";
