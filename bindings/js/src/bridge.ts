// How the library is called. wasm/bridge.h is the other side.

/** A nonet_position, with 81 numbers in each member. A puzzle is one with no player's work. */
export interface Position {
  /** Digits, and 0 for an empty cell. */
  readonly givens: ArrayLike<number>;
  readonly entries?: ArrayLike<number>;
  /** The candidates that the puzzle itself rules out: bit d - 1 stands for digit d. */
  readonly excluded?: ArrayLike<number>;
  /** Those that the player or a hint has ruled out. */
  readonly eliminated?: ArrayLike<number>;
}

/** "unique" also stands for plain success, and "stuck" for a limit on effort. */
export type Status = "unique" | "unsolvable" | "multiple" | "timeout" | "stuck";

export interface Timed {
  /** Milliseconds, after which the call ends with the status "timeout". */
  timeout?: number;
}

/** A bigint goes to a uint64_t. */
type Value = number | bigint;

interface Request<Answer> extends Timed {
  position?: Position;
  /** Must not call the library. */
  onProgress?(answer: Answer): void;
}

type Exports = { memory: WebAssembly.Memory } & Record<string, (...values: Value[]) => number>;

export const CELLS = 81;
const ALL_DIGITS = 0x1ff;
const decoder = new TextDecoder();

/** The raw exports, for those that return no status. @internal */
export let wasm: Exports;

let deadline = Infinity;
let onProgress: Request<unknown>["onProgress"];

/** Comes before any other call. @internal */
export function load(module: WebAssembly.Module): void {
  const host = {
    time_is_up: (): boolean => deadline !== Infinity && performance.now() >= deadline,
    progress(): void {
      onProgress?.(answer());
      wasm.answer_clear();
    },
  };
  wasm = new WebAssembly.Instance(module, { host }).exports as Exports;
  wasm._initialize();
}

/** A view that lasts until the next call, which may move the memory. */
export function bytesAt(address: number, size?: number): Uint8Array {
  return new Uint8Array(wasm.memory.buffer, address, size);
}

export const answerBytes = (): Uint8Array => bytesAt(wasm.answer_address(), wasm.answer_size());

export const answerText = (): string => decoder.decode(answerBytes());

export function stringAt(address: number): string {
  const bytes = bytesAt(address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** What the latest call wrote, or null if it wrote nothing. */
export function answer<Answer>(): Answer | null {
  return JSON.parse(answerText() || "null");
}

/** WebAssembly would wrap a number that is out of range into another. */
export function uint64(name: string, value: Value): bigint {
  const whole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (whole && BigInt.asUintN(64, BigInt(value)) === BigInt(value)) return BigInt(value);
  throw new RangeError(`${name} must be a whole number from 0 to 2^64 - 1`);
}

export const isWhole = (value: number, least: number, most = 2 ** 31 - 1): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** The enumerator that a name stands for, given all the names in the library's order. */
export function enumerator(names: readonly string[], name: string): number {
  if (names.includes(name)) return names.indexOf(name);
  throw new RangeError(`"${name}" is not one of ${names.join(", ")}`);
}

function writeCells(
  name: string,
  to: Uint8Array | Uint16Array,
  values: ArrayLike<number> | undefined,
  most: number,
): void {
  const cells = Array.from(values ?? to.fill(0));
  if (cells.length !== CELLS || !cells.every((value) => isWhole(value, 0, most))) {
    throw new RangeError(`${name} must be ${CELLS} whole numbers from 0 to ${most}`);
  }
  to.set(cells);
}

/** Fills a nonet_candidates. Without `sets` it is emptied. */
export function writeSets(name: string, address: number, sets?: ArrayLike<number>): void {
  writeCells(name, new Uint16Array(wasm.memory.buffer, address, CELLS), sets, ALL_DIGITS);
}

function writePosition({ givens = [], entries, excluded, eliminated }: Position): void {
  const address = wasm.input_address();
  writeCells("givens", bytesAt(address, CELLS), givens, 9);
  writeCells("entries", bytesAt(address + CELLS, CELLS), entries, 9);
  writeSets("excluded", address + 2 * CELLS, excluded);
  writeSets("eliminated", address + 4 * CELLS, eliminated);
}

function deadlineOf({ timeout = Infinity }: Timed): number {
  if (!(timeout >= 0)) throw new RangeError("timeout must be 0 or more milliseconds");
  return performance.now() + timeout;
}

/** For several calls that share a timeout: gives a function that says how much of it is left. */
export function countdown(options: Timed): () => Timed {
  const end = deadlineOf(options);
  return () => ({ timeout: Math.max(0, end - performance.now()) });
}

/** Calls an export that returns a status. A refused argument or a lack of memory throws. */
export function run<Answer>(name: string, request: Request<Answer>, ...values: Value[]): Status {
  deadline = deadlineOf(request);
  if (request.position) writePosition(request.position);
  onProgress = request.onProgress;
  wasm.answer_clear();
  const status = stringAt(wasm.status_name(wasm[name](...values)));
  if (status === "invalid") throw new RangeError(`${name}: an argument is out of range`);
  if (status === "no memory") throw new Error(`${name}: out of memory`);
  return status as Status;
}

/** The same for an export that always answers, and gives its answer. */
export function call<Answer>(name: string, request: Request<Answer>, ...values: Value[]): Answer {
  run(name, request, ...values);
  return answer() as Answer;
}

/** An object in the library's memory, made by the export KIND_create. Call `free` when done. */
export class Handle {
  private pointer: number;

  protected constructor(private readonly kind: string) {
    this.pointer = wasm[`${kind}_create`]();
  }

  protected get address(): number {
    if (!this.pointer) throw new Error(`the ${this.kind} has been freed`);
    return this.pointer;
  }

  free(): void {
    wasm[`${this.kind}_free`](this.pointer);
    this.pointer = 0;
  }
}
