// What a worker runs. pool.ts starts it, and gives it `port`.
import { type JobArguments, type JobName, work } from "./jobs";

export interface Order {
  module: WebAssembly.Module;
  name: JobName;
  values: unknown[];
  timeout?: number;
  reportsProgress: boolean;
}

export type Reply =
  | { kind: "ready" }
  | { kind: "progress" | "value"; value: unknown }
  | { kind: "error"; name: string; message: string };

declare const port: {
  onmessage(event: { data: Order }): void;
  postMessage(reply: Reply): void;
};

port.onmessage = ({ data: { module, name, values, timeout, reportsProgress } }) => {
  const report = (value: unknown): void => port.postMessage({ kind: "progress", value });
  try {
    const working = { timeout, onProgress: reportsProgress ? report : undefined };
    port.postMessage({
      kind: "value",
      value: work(module, name, values as JobArguments<JobName>, working),
    });
  } catch (thrown) {
    const { name, message } = thrown as Error;
    port.postMessage({ kind: "error", name, message });
  }
};
port.postMessage({ kind: "ready" });
