// A worker: receives the compiled library, then answers calls to it in order.
import { load } from "nonet";
import * as calls from "./calls";

export type Calls = typeof calls;

export interface Call {
  name: keyof Calls;
  values: unknown[];
}

export type Reply = { answer: unknown } | { progress: unknown } | { failure: string };

const byName: Calls = { ...calls };
const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  try {
    if ("name" in data) reply({ answer: Reflect.apply(byName[data.name], null, data.values) });
    else load(data);
  } catch (error) {
    reply({ failure: String(error) });
  }
});
