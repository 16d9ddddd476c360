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

const CELLS = 81;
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

/** What the latest call wrote, or null if it wrote nothing. */
export function answer<Answer>(): Answer | null {
  return JSON.parse(decoder.decode(answerBytes()) || "null");
}

/** WebAssembly would wrap a number that is out of range into another. */
export function uint64(name: string, value: Value): bigint {
  const whole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (whole && BigInt.asUintN(64, BigInt(value)) === BigInt(value)) return BigInt(value);
  throw new RangeError(`${name} must be a whole number from 0 to 2^64 - 1`);
}

/** The enumerator that a name stands for, given all the names in the library's order. */
export function enumerator(names: readonly string[], name: string): number {
  if (names.includes(name)) return names.indexOf(name);
  throw new RangeError(`"${name}" is not one of ${names.join(", ")}`);
}

function writePosition(position: Position): void {
  const digits = bytesAt(wasm.input_address(), 2 * CELLS).fill(0);
  const sets = new Uint16Array(digits.buffer, digits.byteOffset + 2 * CELLS, 2 * CELLS).fill(0);
  const write = (name: keyof Position, to: typeof digits | typeof sets, most: number): void => {
    const values = Array.from(position[name] ?? (name === "givens" ? [] : to.subarray(0, CELLS)));
    const fits = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= most;
    if (values.length !== CELLS || !values.every(fits)) {
      throw new RangeError(`${name} must be ${CELLS} whole numbers from 0 to ${most}`);
    }
    to.set(values);
  };
  write("givens", digits, 9);
  write("entries", digits.subarray(CELLS), 9);
  write("excluded", sets, 0x1ff);
  write("eliminated", sets.subarray(CELLS), 0x1ff);
}

/** Calls an export that returns a status. A refused argument or a lack of memory throws. */
export function run<Answer>(name: string, request: Request<Answer>, ...values: Value[]): Status {
  const { position, timeout = Infinity } = request;
  if (!(timeout >= 0)) throw new RangeError("timeout must be 0 or more milliseconds");
  if (position) writePosition(position);
  deadline = performance.now() + timeout;
  onProgress = request.onProgress;
  wasm.answer_clear();
  const text = bytesAt(wasm.status_name(wasm[name](...values)));
  const status = decoder.decode(text.subarray(0, text.indexOf(0)));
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
