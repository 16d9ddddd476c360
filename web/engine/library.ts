// The library as a worker sees it. wasm/bridge.h is the other side.
import { ALL_DIGITS, BLANK, type Digits } from "../grid";
import type {
  Hint,
  Puzzle,
  Question,
  Rating,
  Reading,
  Scene,
  SearchMethod,
  Solution,
  Status,
  Step,
  Survey,
  Verdict,
} from "./answers";

type Exports = { memory: WebAssembly.Memory } & Record<
  string,
  (...values: (number | bigint)[]) => number
>;

const METHODS: SearchMethod[] = ["backtrack", "propagate"];
const MOST_RECORDS = 1000;

/** A search yields this often, so that Pause and the speed slider are heard. */
const SLICE_MILLISECONDS = 25;
const EVENTS_PER_CALL = 20_000;

export class Library {
  private readonly wasm: Exports;

  constructor(module: WebAssembly.Module, onProgress: (answer: unknown) => void) {
    const progress = (address: number): void => onProgress(this.json(address));
    this.wasm = new WebAssembly.Instance(module, { page: { progress } }).exports as Exports;
    this.wasm._initialize();
  }

  peers(): number[][] {
    return this.json<{ peers: number[][] }>(this.wasm.peers()).peers;
  }

  survey(question: Question): Survey {
    return this.ask("survey", question);
  }

  solve(question: Question): Solution {
    return this.ask("solve", question);
  }

  check(puzzle: Puzzle): Verdict {
    return this.ask("check", puzzle);
  }

  /** The puzzle must be proper. Reports a lower bound whenever that rises. */
  rate(puzzle: Puzzle): Rating {
    return this.ask("rate", puzzle);
  }

  mistakes(question: Question): Hint {
    return this.ask("mistakes", question);
  }

  hint(question: Question): Hint {
    return this.ask("hint", question);
  }

  explainStart(puzzle: Puzzle): { status: Status } {
    return this.ask("explain_start", puzzle);
  }

  explainNext(): { status: Status; step?: Step } {
    return this.json(this.wasm.explain_next());
  }

  generate(level: number, seed: bigint): { givens?: Digits } {
    return this.json(this.wasm.generate(level, seed));
  }

  async read(source: Blob): Promise<Reading> {
    const reading: Reading = { puzzles: [], faults: [], whole: false };
    const size = this.wasm.chunk_size();
    this.wasm.read_start();
    for (let at = 0; reading.puzzles.length + reading.faults.length < MOST_RECORDS; at += size) {
      const bytes = new Uint8Array(await source.slice(at, at + size).arrayBuffer());
      new Uint8Array(this.wasm.memory.buffer).set(bytes, this.wasm.chunk_address());
      const { records } = this.json<{ records: (Puzzle | Reading["faults"][0])[] }>(
        this.wasm.read_chunk(bytes.length),
      );
      for (const record of records) {
        if ("fault" in record) reading.faults.push(record);
        else reading.puzzles.push(record);
      }
      if (bytes.length === 0) return { ...reading, whole: true };
    }
    return reading;
  }

  /** Null when the givens clash. */
  searchStart(puzzle: Puzzle, method: SearchMethod): Scene | null {
    this.write(puzzle);
    return this.wasm.search_start(METHODS.indexOf(method)) ? this.scene() : null;
  }

  /** Goes forward by so many events, or by as many as fit in a slice of time. */
  searchAdvance(events: number): Scene {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    for (let left = events; left > 0; left -= EVENTS_PER_CALL) {
      const going = this.wasm.search_advance(Math.min(left, EVENTS_PER_CALL));
      if (!going || performance.now() > deadline) break;
    }
    return this.scene();
  }

  searchBack(): Scene {
    this.wasm.search_back();
    return this.scene();
  }

  private scene(): Scene {
    return this.json(this.wasm.search_scene());
  }

  private ask<Answer>(name: string, question: Question): Answer {
    this.write(question);
    return this.json(this.wasm[name]());
  }

  /** Fills a bridge_input. */
  private write({ givens, allowed, entries = BLANK, marks = BLANK }: Question): void {
    const { buffer } = this.wasm.memory;
    const sets = new Uint16Array(buffer, this.wasm.input_address(), 2 * 81);
    sets.set([...(allowed ?? BLANK.map(() => ALL_DIGITS)), ...marks]);
    new Uint8Array(buffer, sets.byteOffset + sets.byteLength).set([...givens, ...entries]);
  }

  private json<Answer>(address: number): Answer {
    const bytes = new Uint8Array(this.wasm.memory.buffer, address);
    return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
  }
}
