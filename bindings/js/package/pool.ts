// The workers that take slow calls. They start from text, so that no bundler has a file to find.
import source from "built/worker.txt";
import { InputError } from "./errors";
import type { Signal } from "./options";
import type { Order, Reply } from "./worker";

/** A worker of a browser or of Node. */
interface Thread {
  onReply(reply: Reply): void;
  post(order: Order): void;
  /** Whether it keeps Node's process alive. */
  hold(isHeld: boolean): void;
  end(): void;
}

/** No worker can start, as under a content security policy that allows none from a blob. */
export class NoWorker extends Error {}

const idle: Thread[] = [];
const waiting: (() => void)[] = [];
let busy = 0;

// Through a variable, so that bundlers for browsers leave the import alone.
const fromNode = (name: string) => import(/* webpackIgnore: true */ /* @vite-ignore */ name);

async function coreCount(): Promise<number> {
  if (globalThis.navigator?.hardwareConcurrency) return navigator.hardwareConcurrency;
  const os = await fromNode("node:os").catch(() => undefined);
  return os?.availableParallelism?.() ?? (os?.cpus().length || 1);
}

function startInBrowser(tell: (reply: Reply) => void): Omit<Thread, "onReply"> {
  const script = new Blob([`"use strict";const port = self;${source}`], {
    type: "text/javascript",
  });
  const url = URL.createObjectURL(script);
  // Not as a module, which Chromium refuses to a page that is a file.
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => tell(data);
  worker.onerror = (event) => {
    event.preventDefault();
    tell({ kind: "error", name: "Error", message: event.message ?? "the worker was refused" });
  };
  const end = (): void => {
    worker.terminate();
    URL.revokeObjectURL(url);
  };
  return { post: (order) => worker.postMessage(order), hold() {}, end };
}

async function startInNode(tell: (reply: Reply) => void): Promise<Omit<Thread, "onReply">> {
  const threads = await fromNode("node:worker_threads");
  const script = `import { parentPort as port } from "node:worker_threads";${source}`;
  const url = new URL(`data:text/javascript,${encodeURIComponent(script)}`);
  const worker = new threads.Worker(url, { execArgv: [] });
  worker.on("message", tell);
  worker.on("error", ({ name, message }: Error) => tell({ kind: "error", name, message }));
  return {
    post: (order) => worker.postMessage(order),
    hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}

async function start(): Promise<Thread> {
  const thread = {} as Thread;
  const first = new Promise<Reply>((resolve) => {
    thread.onReply = resolve;
  });
  try {
    const startOne = typeof Worker === "function" ? startInBrowser : startInNode;
    Object.assign(thread, await startOne((reply) => thread.onReply(reply)));
    const reply = await first;
    if (reply.kind === "error") throw new Error(reply.message);
    return thread;
  } catch (error) {
    thread.end?.();
    throw new NoWorker(`no worker can be started: ${(error as Error).message}`);
  }
}

/** Calls share one listener, since Node warns of a signal that has more than ten. */
const aborts = new WeakMap<Signal, Set<(reason: unknown) => void>>();

/** Settles as `promise` does, or rejects as soon as the signal is aborted. */
function unlessAborted<Value>(promise: Promise<Value>, signal?: Signal): Promise<Value> {
  if (!signal) return promise;
  const rejections = aborts.get(signal) ?? new Set();
  if (!aborts.has(signal)) {
    aborts.set(signal, rejections);
    signal.addEventListener("abort", () => {
      for (const reject of rejections) reject(signal.reason);
    });
  }
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    rejections.add(reject);
    promise.then(resolve, reject).finally(() => rejections.delete(reject));
  });
}

const REFUSALS: Record<string, new (message: string) => Error> = { InputError, RangeError };

async function work(order: Order, signal?: Signal, onProgress?: (value: never) => void) {
  if (signal?.aborted) throw signal.reason;
  const thread = idle.pop() ?? (await start());
  thread.hold(true);
  const replied = new Promise<Reply>((resolve, reject) => {
    thread.onReply = (reply) => {
      try {
        if (reply.kind === "progress") onProgress?.(reply.value as never);
        else resolve(reply);
      } catch (error) {
        reject(error);
      }
    };
    thread.post(order);
  });
  let isFree = false;
  try {
    const reply = await unlessAborted(replied, signal);
    isFree = reply.kind !== "error" || reply.name in REFUSALS;
    if (reply.kind === "error") throw new (REFUSALS[reply.name] ?? Error)(reply.message);
    return "value" in reply ? reply.value : undefined;
  } finally {
    // Ending a worker is the one way to stop it that needs no shared memory.
    thread.onReply = () => {};
    thread.hold(false);
    if (isFree) idle.push(thread);
    else thread.end();
  }
}

let cores: Promise<number> | undefined;

/** Calls take turns once there is a worker for each core. */
export function onWorker(
  order: Order,
  signal?: Signal,
  onProgress?: (value: never) => void,
): Promise<unknown> {
  cores ??= coreCount();
  const done = cores.then(async (most) => {
    if (busy < most) busy++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await work(order, signal, onProgress);
    } finally {
      const next = waiting.shift();
      if (next) next();
      else busy--;
    }
  });
  return unlessAborted(done, signal);
}
