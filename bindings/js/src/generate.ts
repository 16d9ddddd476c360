// New puzzles.
import {
  bytesAt,
  countdown,
  enumerator,
  isWhole,
  run,
  type Status,
  stringAt,
  type Timed,
  uint64,
  wasm,
} from "./bridge";
import { LEVELS, type Level } from "./rate";

const SYMMETRIES = ["none", "rotational", "quarter", "mirror", "diagonal"] as const;
export type GivensSymmetry = (typeof SYMMETRIES)[number];

/** One value, or the lowest and the highest. */
type Bounds = number | readonly [number, number];

/** The options of `nonet generate`. */
export interface GenerateOptions extends Timed {
  seed: number | bigint;
  difficulty?: Level;
  /** ER, such as 7.2, in place of a level. */
  rating?: Bounds;
  symmetry?: GivensSymmetry;
  minimal?: boolean;
  /** The default is 1, unless there are several levels or one of the next three. */
  recipe?: 1 | 2;
  givens?: Bounds;
  /** A puzzle, or 81 cells with x for a given and . for none. */
  pattern?: string;
  /** The id of a technique that each puzzle needs. */
  technique?: string;
  /** The grids to try for each puzzle. */
  effort?: number;
}

export interface GenerateManyOptions extends Omit<GenerateOptions, "difficulty"> {
  /** How many, of each level if there are several. */
  n?: number;
  start?: number | bigint;
  difficulty?: Level | readonly Level[];
}

export interface Generated {
  puzzle: string;
  seed: string;
  number: number;
  /** These two come from recipe 2 on. The level is null unless the request fixes it. */
  recipe?: number;
  level?: Level | null;
}

const TEXT_SIZE = 4096;

function whole(name: string, value: number, least: number): number {
  if (isWhole(value, least)) return value;
  throw new RangeError(`${name} is out of range`);
}

/** As the library takes them: whole numbers, and 0 for no bound. */
function bounds(name: string, given: Bounds | undefined, scale: number): number[] {
  if (given === undefined) return [0, 0];
  const [low, high] = typeof given === "number" ? [given, given] : given;
  const scaled = (value: number): number => Number((value * scale).toFixed(6));
  return [whole(name, scaled(low), 0), high === Infinity ? 0 : whole(name, scaled(high), 1)];
}

/** Returns its size, or -1 for none. */
function writeText(name: "pattern" | "technique", text: string | undefined): number {
  if (text === undefined) return -1;
  const bytes = new TextEncoder().encode(text);
  if (bytes.length >= TEXT_SIZE) throw new RangeError(`${name} is too long`);
  bytesAt(wasm[`generate_${name}_address`]()).set(bytes);
  return bytes.length;
}

function ask(options: GenerateOptions): void {
  const { difficulty, rating, symmetry, recipe, effort } = options;
  if (difficulty !== undefined && rating !== undefined) {
    throw new RangeError("give difficulty or rating, not both");
  }
  const error = wasm.generate_ask(
    uint64("seed", options.seed),
    uint64("effort", effort ?? 0),
    recipe === undefined ? 0 : whole("recipe", recipe, 1),
    difficulty === undefined ? -1 : enumerator(LEVELS, difficulty),
    ...bounds("rating", rating, 10),
    ...bounds("givens", options.givens, 1),
    symmetry === undefined ? 0 : 1 + enumerator(SYMMETRIES, symmetry),
    options.minimal ? 1 : 0,
    writeText("pattern", options.pattern),
    writeText("technique", options.technique),
  );
  if (error) throw new RangeError(stringAt(error));
}

/** The puzzles of `nonet generate`. After "timeout" or "stuck", they are those found so far. */
export function generateMany(options: GenerateManyOptions): {
  status: Status;
  puzzles: Generated[];
} {
  const { n = 1, start = 0 } = options;
  const levels = [options.difficulty].flat();
  const recipe = options.recipe ?? (levels.length > 1 ? 2 : undefined);
  if (levels.length === 0 || new Set(levels).size < levels.length) {
    throw new RangeError("difficulty must name at least one level, and none twice");
  }
  if (levels.length > 1 && recipe === 1) throw new RangeError("recipe 1 takes one level");
  const puzzles: Generated[] = [];
  const onProgress = (made: Generated): void => void puzzles.push(made);
  const timeLeft = countdown(options);
  for (const difficulty of levels) {
    ask({ ...options, difficulty, recipe });
    const range = [uint64("start", start), whole("n", n, 0)];
    const status = run("generate", { ...timeLeft(), onProgress }, ...range);
    if (status !== "unique") return { status, puzzles };
  }
  return { status: "unique", puzzles };
}

/** The seed's puzzle of this `number`, from 0; or "timeout", or "stuck" if none was found. */
export function generateOne(
  options: GenerateOptions & { number?: number },
): Generated | { status: Status } {
  const { status, puzzles } = generateMany({ ...options, n: 1, start: options.number });
  return puzzles[0] ?? { status };
}
