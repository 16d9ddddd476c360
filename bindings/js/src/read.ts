// Bytes to puzzles, in every form that the command line reads.
import { answer, bytesAt, run, wasm } from "./bridge";
import type { Invalid, Sudoku } from "./results";

/** With the line on which it starts or has its fault. */
export type PuzzleRecord = { line: number } & (Sudoku | Invalid);

const CHUNK_SIZE = 1 << 16;

function* recordsSoFar(reader: number): Generator<PuzzleRecord> {
  for (;;) {
    run("reader_next", {}, reader);
    const record = answer<Sudoku | Invalid>();
    if (!record) return;
    yield { line: wasm.reader_line(reader), ...record };
  }
}

/**
 * Reads as far as it is asked to. Of a `partial` input, a record that is cut short is left out.
 * With `settle` a record tells the puzzle's eliminations from the player's, as a game needs.
 * With `keep` it has its own fields too, which may have a `line` of their own.
 */
export function* read(
  bytes: Uint8Array,
  { partial = false, settle = false, keep = false } = {},
): Generator<PuzzleRecord> {
  const reader = wasm.reader_create(CHUNK_SIZE, settle ? 1 : 0, keep ? 1 : 0);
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
