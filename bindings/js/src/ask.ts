// The one way to ask the library: a verb, its options and a puzzle. docs/library.md lists the verbs.
import { answer, answerText, handOver, run, stringAt, type Waiting, wasm } from "./bridge";
import type { Sudoku } from "./results";

/** Text or bytes in any form that the command reads, or the object that "convert" gives. */
export type Input = string | Uint8Array | Sudoku;

/** By the library's names. A list is joined by commas, and null keeps the default. */
export type Options = Record<
  string,
  string | number | bigint | boolean | readonly (string | number)[] | null | undefined
>;

/** The input is not one puzzle, or not one that the verb can take. */
export class InputError extends Error {
  override name = "InputError";
}

/** Makes this the puzzle that the next call works on. */
function takePuzzle(puzzle: Input): void {
  const isText = typeof puzzle === "string" || puzzle instanceof Uint8Array;
  const fault = wasm.puzzle_read(handOver(isText ? puzzle : JSON.stringify(puzzle)));
  if (fault) throw new InputError(stringAt(fault));
}

/** A workspace of its own, in which a verb such as "scene" goes on from where it was. */
export class Request {
  readonly address = wasm.request_create();

  /** Chooses the verb, with every other option at its default. */
  start(verb: string, options: Options = {}): this {
    handOver(`${verb}\0`);
    wasm.request_start(this.address);
    return this.set(options);
  }

  /** Throws, in the library's words, if the request cannot be answered. */
  set(options: Options): this {
    let Refusal: new (message: string) => Error = RangeError;
    for (const name in options) {
      const value = options[name];
      if (value === undefined || value === null) continue;
      // Such a seed has been rounded already, and would give other puzzles than were meant.
      if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
        throw new RangeError(`${name} is too large for a number to hold exactly; give a bigint`);
      }
      // A NUL would end the value early, and hide whatever follows it.
      handOver(`${name}\0${String(value).replaceAll("\0", "?")}\0`);
      if (wasm.request_set(this.address) === 0) continue;
      if (name === "position") Refusal = InputError;
      break;
    }
    const error = wasm.request_error(this.address);
    if (error) throw new Refusal(stringAt(error));
    return this;
  }

  ask<Result, Heard = Result>(puzzle?: Input, waiting: Waiting<Heard> = {}): Result {
    if (puzzle !== undefined) takePuzzle(puzzle);
    run("ask", waiting, this.address, puzzle === undefined ? 0 : 1, waiting.listener ? 1 : 0);
    const result = answer() as { status?: string; error?: string };
    if (result.status === "invalid") throw new InputError(result.error);
    return result as Result;
  }
}

let shared: Request | undefined;

/** The request that calls share when they keep nothing. */
export function startRequest(verb: string, options?: Options): Request {
  shared ??= new Request();
  return shared.start(verb, options);
}

export function ask<Result, Heard = Result>(
  verb: string,
  options?: Options,
  puzzle?: Input,
  waiting?: Waiting<Heard>,
): Result {
  return startRequest(verb, options).ask(puzzle, waiting);
}

/** All that a verb with many results tells its listener. */
export function askAll<Result>(verb: string, options?: Options, puzzle?: Input): Result[] {
  const results: Result[] = [];
  ask(verb, options, puzzle, { listener: (result: Result) => results.push(result) });
  return results;
}

/** What follows the page's address in a link to a puzzle or a position. */
export function link(puzzle: Input): string {
  takePuzzle(puzzle);
  run("link", {});
  return answerText();
}
