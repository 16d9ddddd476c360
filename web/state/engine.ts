// The library as the page sees it. Whatever searches runs in a worker, so that the page never waits.
import { load } from "nonet";
import { handedOver, unpack } from "../base/packed";
import type { Call, Calls, Reply } from "../worker/worker";

interface Waiting {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

const compiled = handedOver.nonetLibrary;

/** After this the page may itself make the calls that do not search, as each move does. */
export const libraryLoaded: Promise<void> = compiled.then(load);

// A classic worker from a Blob is the one kind that a page opened from a file may start.
const workerAddress = unpack("worker")
  .arrayBuffer()
  .then((source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/** One worker, started when first needed. Work that may be slow gets an engine of its own. */
export class Engine {
  private worker: Promise<Worker> | null = null;
  private waiting: Waiting[] = [];

  constructor(private readonly onProgress?: (answer: unknown) => void) {}

  get busy(): boolean {
    return this.waiting.length > 0;
  }

  ask<Name extends keyof Calls>(
    name: Name,
    ...values: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      const call: Call = { name, values };
      // Copying a large photo would hold up the page.
      const moved = call.values.filter((value) => value instanceof ImageBitmap);
      this.warmUp().then((worker) => worker.postMessage(call, moved), reject);
    });
  }

  warmUp(): Promise<Worker> {
    this.worker ??= this.start(this.waiting);
    return this.worker;
  }

  /** Abandons the calls under way: their promises never settle, so what awaits them ends there. */
  cancel(): void {
    if (!this.busy) return;
    // With no shared memory there is no flag that running code could see, so the worker goes.
    this.worker?.then((worker) => worker.terminate());
    this.worker = null;
    this.waiting.length = 0;
    this.waiting = [];
  }

  private async start(waiting: Waiting[]): Promise<Worker> {
    const worker = new Worker(await workerAddress);
    const fail = (reason: string): void => {
      const [first] = waiting;
      if (first) this.cancel();
      first?.reject(new Error(reason));
    };
    worker.onerror = () => fail("the worker could not start");
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("failure" in data) fail(data.failure);
      else if ("answer" in data) waiting.shift()?.resolve(data.answer);
      else if (waiting.length > 0) this.onProgress?.(data.progress);
    };
    worker.postMessage(await compiled);
    return worker;
  }
}
