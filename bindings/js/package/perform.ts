// Where a job is done. Most take microseconds, far less than a message to a worker, so each starts
// on the calling thread. One that outlasts a slice of time starts again on a worker.
import main from "built/nonet.wasm";
import type { Options } from "../src/ask";
import { clock } from "../src/bridge";
import { InputError, TimeoutError } from "./errors";
import { contentOf, type PuzzleLike } from "./input";
import {
  type Content,
  countdown,
  enter,
  type JobArguments,
  type JobName,
  type JobValue,
  type Working,
  work,
} from "./jobs";
import type { CallOptions, TimedOptions } from "./options";
import { NoWorker, onWorker } from "./pool";

/** In milliseconds. Browsers call a task long from 50. */
const SLICE = 40;

/** A module of the library, which is compiled on first need. */
export interface Library {
  readonly base64: string;
  compiling?: Promise<WebAssembly.Module>;
  module?: WebAssembly.Module;
}

const MAIN: Library = { base64: main };

async function unpack(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  // Gzip ends with the size of its content. A Blob or a Response would take Node long to load.
  const bytes = new Uint8Array(new DataView(packed.buffer).getUint32(packed.length - 4, true));
  const { writable, readable } = new DecompressionStream("gzip");
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  void Promise.allSettled([writer.write(packed), writer.close()]); // the reader reports any error
  for (let size = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return bytes;
    bytes.set(value, size);
    size += value.length;
  }
}

async function compile(library: Library): Promise<WebAssembly.Module> {
  library.compiling ??= unpack(library.base64).then((bytes) => WebAssembly.compile(bytes));
  library.module = await library.compiling;
  return library.module;
}

/** The library is in the middle of a job, and has called a listener. */
let isWorking = false;

const workHere: typeof work = (module, name, values, working) => {
  isWorking = true;
  try {
    return work(module, name, values, working);
  } finally {
    isWorking = false;
  }
};

/** For calls that are always quick: gives a function to call before each. */
export async function directAccess(): Promise<() => void> {
  const module = await compile(MAIN);
  return () => {
    if (isWorking) throw new Error("a game cannot be used from onProgress");
    enter("main", module);
  };
}

/** The time that jobs have taken on this thread since it last had a rest. */
let spent = 0;
let resting: Promise<void> | undefined;
let lacksWorkers = false;

/** Lets other events through. A timer would take a second in a hidden tab. */
function rest(): Promise<void> {
  resting ??= new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      spent = 0;
      resting = undefined;
      resolve();
    };
    port2.postMessage(null);
  });
  return resting;
}

export interface Performing extends CallOptions, Working {
  /** Shared by the jobs of one call. Once one has been slow, the rest go straight to a worker. */
  pace?: { isSlow: boolean };
}

/** Progress that is told again, when a job starts again, is passed over. */
function onlyNew(listener: (result: never) => void): () => (result: never) => void {
  let told = 0;
  return () => {
    let heard = 0;
    return (result) => {
      if (++heard <= told) return;
      told = heard;
      listener(result);
    };
  };
}

/** A quick job's value comes without a promise, which would take a fifth as long as solving. */
export function perform<Name extends JobName>(
  name: Name,
  values: JobArguments<Name>,
  options: Performing,
  library = MAIN,
): JobValue<Name> | Promise<JobValue<Name>> {
  const { timeout = Infinity, signal, worker, onProgress, pace } = options;
  const { module } = library;
  const startsHere = !(worker ?? (pace?.isSlow && !lacksWorkers));
  if (!module || isWorking || (startsHere && spent > SLICE && worker !== false)) {
    return (module ? rest() : compile(library)).then(() => perform(name, values, options, library));
  }
  if (signal?.aborted) throw signal.reason;
  const listen = onProgress && onlyNew(onProgress);
  if (startsHere) {
    const stays = worker === false || lacksWorkers || !(timeout > SLICE);
    const started = performance.now();
    const value = workHere(module, name, values, {
      timeout: stays ? timeout : SLICE,
      onProgress: listen?.(),
    });
    spent += performance.now() - started;
    if (stays || !clock.hasStopped) return value;
    if (pace) pace.isSlow = true;
  }
  // Posting a view would post all the bytes that lie behind it.
  const posted = values.map((value) =>
    value instanceof Uint8Array ? new Uint8Array(value) : value,
  );
  const order = { module, name, values: posted, timeout, reportsProgress: Boolean(listen) };
  return onWorker(order, signal, listen?.()).catch((error) => {
    if (!(error instanceof NoWorker) || worker) throw error;
    lacksWorkers = true;
    return workHere(module, name, values, { timeout, onProgress: listen?.() });
  }) as Promise<JobValue<Name>>;
}

/** Gives the options for each job of a call, with one timeout and one pace for them all. */
export function together(options: TimedOptions): () => Performing {
  const timeLeft = countdown(options);
  const { signal, worker } = options;
  const pace = { isSlow: false };
  return () => ({ signal, worker, pace, ...timeLeft() });
}

/** A verb's one result. */
export function answerTo<Result>(
  verb: string,
  asked: Options,
  puzzle: PuzzleLike,
  options: Performing = {},
): Result | Promise<Result> {
  return perform("ask", [verb, asked, contentOf(puzzle)], options) as Result;
}

/** The lines of a verb's many results. `first` is the index of the first of several puzzles. */
export async function askForLines(
  verb: string,
  asked: Options,
  contents: Content[],
  options: Performing,
  first?: number,
): Promise<string[]> {
  const { text, index, ending } = await perform("lines", [verb, asked, contents], options);
  const place = first === undefined ? "" : `puzzle ${first + index}: `;
  if (ending.status === "timeout") throw new TimeoutError(`${verb}: not all were found in time`);
  if (ending.status === "invalid") throw new InputError(`${place}${ending.error}`);
  if (ending.error) throw new Error(ending.error);
  return text.split("\n").slice(0, -1);
}
