// A worker: receives the compiled library, then answers calls to it in order.
import { Library } from "./library";

export interface Call {
  name: keyof Library;
  values: unknown[];
}

export type Reply = { answer: unknown } | { progress: unknown } | { failure: string };

let library: Library;
let turn = Promise.resolve();

const reply = (message: Reply): void => postMessage(message);

async function receive(message: WebAssembly.Module | Call): Promise<void> {
  try {
    if ("name" in message) {
      reply({ answer: await Reflect.apply(library[message.name], library, message.values) });
    } else {
      library = new Library(message, (progress) => reply({ progress }));
    }
  } catch (error) {
    reply({ failure: String(error) });
  }
}

addEventListener("message", ({ data }) => {
  turn = turn.then(() => receive(data));
});
