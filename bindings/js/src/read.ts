// Bytes to puzzles, in every form that the command line reads.
import { answer, bytesAt, run, wasm } from "./bridge";

/** As `nonet convert` prints it, with the line on which it starts or has its fault. */
export type PuzzleRecord = { line: number } & (
  | {
      puzzle: string;
      /** Pencil marks: nine characters a cell. */
      candidates?: string;
      /** The givens and the player's digits, if the input has a position or pencil marks. */
      position?: string;
      /** For each cell, digits such as "258": those that the puzzle itself rules out, */
      excluded?: string[];
      /** those that the player has ruled out, */
      eliminated?: string[];
      /** and the player's notes, as they were written. */
      notes?: string[];
    }
  | { puzzle: "-"; status: "invalid"; error: string }
);

const CHUNK_SIZE = 1 << 16;

function* recordsSoFar(reader: number): Generator<PuzzleRecord> {
  for (;;) {
    run("reader_next", {}, reader);
    const record = answer<PuzzleRecord>();
    if (!record) return;
    yield { ...record, line: wasm.reader_line(reader) };
  }
}

/** Reads as far as it is asked to. Of a `partial` input, a record that is cut short is left out. */
export function* read(bytes: Uint8Array, { partial = false } = {}): Generator<PuzzleRecord> {
  const reader = wasm.reader_create(CHUNK_SIZE);
  try {
    for (let at = 0; at < bytes.length; at += CHUNK_SIZE) {
      const chunk = bytes.subarray(at, at + CHUNK_SIZE);
      bytesAt(wasm.reader_chunk(reader)).set(chunk);
      run("reader_feed", {}, reader, chunk.length);
      yield* recordsSoFar(reader);
    }
    if (partial) return;
    wasm.reader_finish(reader);
    yield* recordsSoFar(reader);
  } finally {
    wasm.reader_free(reader);
  }
}
