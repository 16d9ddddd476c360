// The pieces of work that the library does, on the calling thread or on a worker. So what a job
// takes and gives can be posted. wasm/batch.c is the other side of those with many puzzles.
import { ask, InputError, type Options, startRequest } from "../src/ask";
import {
  answer,
  answerText,
  bytesAt,
  clock,
  handOver,
  load,
  run,
  type Timed,
  use,
  wasm,
} from "../src/bridge";
import { read } from "../src/read";
import type { Invalid, Sudoku } from "../src/results";
import { type Pixels, type ScanOptions, scan } from "../src/scan";

export type Content = string | Uint8Array;

export interface Working extends Timed {
  onProgress?(result: never): void;
}

export interface Ending {
  status?: string;
  error?: string;
}

/** The solver is at full speed from a few thousand puzzles a call. MOST_GRIDS is the same. */
export const SIDE_BY_SIDE = 4096;
export const GRID_SIZE = 81;
const MOST_JOINED = 256;
const LONGEST_JOINED = 1024;

/** For several calls that share a timeout: gives a function that says how much of it is left. */
export function countdown({ timeout = Infinity }: Timed): () => Timed {
  const end = performance.now() + timeout;
  return () => ({ timeout: Math.max(0, end - performance.now()) });
}

/** For work that the library does not stop by itself. */
function isLate(timeLeft: () => Timed): boolean {
  clock.hasStopped ||= timeLeft().timeout === 0;
  return clock.hasStopped;
}

function queueAll(request: number, contents: Content[]): void {
  // Handing over a line by itself takes about as long as solving it.
  const isShort = (it: Content): boolean =>
    typeof it === "string" && it.length <= LONGEST_JOINED && !it.includes("\0");
  for (let first = 0; first < contents.length; first += MOST_JOINED) {
    const some = contents.slice(first, first + MOST_JOINED);
    if (some.every(isShort)) wasm.queue_strings(request, handOver(some.concat("").join("\0")));
    else for (const content of some) wasm.queue_text(request, 0, handOver(content));
  }
}

function queueWithReply(request: number, puzzle: string, reply: string): void {
  const end = handOver(`${reply.replaceAll("\0", "\ufffd")}\0${puzzle}`);
  wasm.queue_text(request, bytesAt(wasm.text_room(end), end).indexOf(0) + 1, end);
}

/** Returns the indices of the puzzles that are new. */
function compare(request: number, contents: Content[], label: string, timeLeft: () => Timed) {
  const kept: number[] = [];
  for (const [index, content] of contents.entries()) {
    if (isLate(timeLeft)) break;
    wasm.queue_text(request, 0, handOver(content));
    run("compare_next", timeLeft(), request);
    const said = answerText();
    if (said === "+") kept.push(index);
    else if (said && !clock.hasStopped)
      throw new InputError(`${label} ${index}: ${answer<Invalid>()?.error}`);
  }
  return kept;
}

const jobs = {
  /** A verb's one result. */
  ask({ timeout, onProgress }: Working, verb: string, options: Options, content?: Content) {
    const listener = onProgress && ((result: never): void => void onProgress(result));
    return ask<Ending, never>(verb, options, content, { timeout, listener });
  },

  /** A verb's many results. */
  list({ timeout }: Working, verb: string, options: Options, content?: Content) {
    const value: unknown[] = [];
    const listener = (result: unknown): number => value.push(result);
    ask(verb, options, content, { timeout, listener });
    return value;
  },

  /** The same as lines, for each of the puzzles or for none, up to the first that ends badly. */
  lines(working: Working, verb: string, options: Options, contents: Content[]) {
    const timeLeft = countdown(working);
    const request = startRequest(verb, options).address;
    queueAll(request, contents);
    const value = { text: "", index: -1, ending: {} as Ending };
    do {
      run("ask_for_lines", timeLeft(), request, verb === "solutions" ? 1 : 0);
      const text = answerText();
      const end = text.lastIndexOf("\n") + 1;
      value.text += text.slice(0, end);
      value.ending = JSON.parse(text.slice(end));
    } while (++value.index + 1 < contents.length && !value.ending.error && !clock.hasStopped);
    return value;
  },

  /** A result for each puzzle, worked on side by side. Those that cannot be read keep their place. */
  queue(working: Working, verb: string, options: Options, contents: Content[], replies?: string[]) {
    const timeLeft = countdown(working);
    const request = startRequest(verb, options).address;
    if (!replies) queueAll(request, contents);
    for (const [i, reply] of replies?.entries() ?? []) {
      queueWithReply(request, contents[i] as string, reply);
    }
    run("prepare_queue", timeLeft(), request);
    const value: Ending[] = [];
    while (value.length < contents.length) {
      run("ask_queue", timeLeft(), request);
      value.push(...(answer() as Ending[]));
    }
    return value;
  },

  /** Fills `solutions`, which on a worker is a copy, and so returns it too. */
  solveGrids(working: Working, digits: Uint8Array, solutions: Uint8Array) {
    const [grids, solved, verdicts] = [0, 1, 2].map(
      (array) => wasm.grids_address() + array * SIDE_BY_SIDE * GRID_SIZE,
    );
    const count = digits.length / GRID_SIZE;
    bytesAt(grids).set(digits);
    run("solve_grids", working, count);
    solutions.set(bytesAt(solved, digits.length));
    return { solutions, statuses: bytesAt(verdicts, count).slice() };
  },

  read(working: Working, content: Content, keep: boolean) {
    const timeLeft = countdown(working);
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const value: Sudoku[] = [];
    for (const record of read(bytes, { keep })) {
      const { line, ...puzzle } = record;
      if (record.puzzle === "-") throw new InputError(`line ${line}: ${(record as Invalid).error}`);
      if (isLate(timeLeft)) return value;
      value.push(typeof line === "string" ? record : puzzle);
    }
    // With none, this throws the library's error.
    return value.length > 0 ? value : [ask<Sudoku>("convert", {}, content)];
  },

  dedupe(
    working: Working,
    contents: Content[],
    tests: Content[],
    exact?: boolean,
    solutions?: boolean,
  ) {
    const timeLeft = countdown(working);
    const request = startRequest("dedupe", { exact, solutions: solutions ? "add" : undefined });
    compare(request.address, tests, "against: puzzle", timeLeft);
    request.set({ solutions: solutions ? "compare" : undefined });
    return compare(request.address, contents, "puzzle", timeLeft);
  },

  scan({ timeout }: Working, picture: Pixels, options: ScanOptions) {
    return scan(picture, { ...options, timeout });
  },
};

type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type JobValue<Name extends JobName> = ReturnType<Jobs[Name]>;
export type JobArguments<Name extends JobName> =
  Parameters<Jobs[Name]> extends [Working, ...infer Rest] ? Rest : never;

const instances: { scanner?: typeof wasm; main?: typeof wasm } = {};

/** Makes calls go to the scanner's module or to the main one, which is loaded on first need. */
export function enter(kind: "scanner" | "main", module: WebAssembly.Module): void {
  if (instances[kind]) use(instances[kind]);
  else load(module);
  instances[kind] = wasm;
}

/** Afterwards the clock says whether more time would have given another value. */
export function work<Name extends JobName>(
  module: WebAssembly.Module,
  name: Name,
  values: JobArguments<Name>,
  working: Working,
): JobValue<Name> {
  enter(name === "scan" ? "scanner" : "main", module);
  const job = jobs[name] as (working: Working, ...values: unknown[]) => JobValue<Name>;
  clock.hasStopped = false;
  return job(working, ...values);
}
