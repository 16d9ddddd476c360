// How bytes and calls pass between the script and the library. wasm/bridge.h is the other side.

export interface Timed {
  /** Milliseconds, after which the call ends with the status "timeout". */
  timeout?: number;
}

export interface Waiting<Result> extends Timed {
  /** Gets each of a verb's many results, and ends them with false. It must not call the library. */
  listener?(result: Result): unknown;
}

type Exports = { memory: WebAssembly.Memory } & Record<string, (...values: number[]) => number>;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @internal */
export let wasm: Exports;

let deadline = Infinity;
let listener: Waiting<unknown>["listener"];
/** What the listener threw. It waits here, since unwinding would leave the library's work half done. */
let failure: { error: unknown } | undefined;

/** `hasStopped` is set when a call is told that its time is up, which not every result shows. */
export const clock = { hasStopped: false };

function timeIsUp(): boolean {
  const isUp = deadline !== Infinity && performance.now() >= deadline;
  clock.hasStopped ||= isUp;
  return isUp;
}

function tellListener(): boolean {
  try {
    if (!failure) return listener?.(answer()) !== false;
  } catch (error) {
    failure = { error };
  }
  return false;
}

/** Comes before any other call. @internal */
export function load(module: WebAssembly.Module): void {
  const host = {
    time_is_up: timeIsUp,
    tell_listener: tellListener,
  };
  wasm = new WebAssembly.Instance(module, { host }).exports as Exports;
  wasm._initialize();
}

/** Makes an instance that was loaded earlier the one that calls go to. @internal */
export function use(instance: Exports): void {
  wasm = instance;
}

/** A view that lasts until the next call, which may move the memory. */
export function bytesAt(address: number, size?: number): Uint8Array {
  return new Uint8Array(wasm.memory.buffer, address, size);
}

export function stringAt(address: number): string {
  const bytes = bytesAt(address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** Copies text or bytes to the library's `text`, and returns their size. */
export function handOver(content: string | Uint8Array): number {
  const isString = typeof content === "string";
  // UTF-8 takes at most three bytes for each unit of a string.
  const size = content.length * (isString ? 3 : 1);
  const room = bytesAt(wasm.text_room(size), size);
  if (isString) return encoder.encodeInto(content, room).written;
  room.set(content);
  return size;
}

export const answerBytes = (): Uint8Array => bytesAt(wasm.answer_address(), wasm.answer_size());

export const answerText = (): string => decoder.decode(answerBytes());

/** What the latest call wrote, or null if it wrote nothing. */
export function answer<Answer>(): Answer | null {
  return JSON.parse(answerText() || "null");
}

export const isWhole = (value: number, least: number, most = 2 ** 31 - 1): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** The numbers of nonet_status. */
const STATUSES = ["unique", "unsolvable", "multiple", "invalid", "timeout", "no memory", "stuck"];

/** Calls an export that returns a status. A refused argument or a lack of memory throws. */
export function run<Result>(name: string, waiting: Waiting<Result>, ...values: number[]): string {
  const { timeout = Infinity } = waiting;
  if (!(timeout >= 0)) throw new RangeError("timeout must be 0 or more milliseconds");
  deadline = timeout === Infinity ? timeout : performance.now() + timeout;
  listener = waiting.listener;
  wasm.answer_clear();
  const status = STATUSES[wasm[name](...values)];
  const thrown = failure;
  failure = undefined;
  if (thrown) throw thrown.error;
  if (status === "invalid") throw new RangeError(`${name}: an argument is out of range`);
  if (status === "no memory") throw new Error(`${name}: out of memory`);
  return status;
}
