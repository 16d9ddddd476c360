// Whatever is given as a puzzle goes to the library's reader.
import { answer, bytesAt, CELLS, type Position, run, wasm } from "../src/bridge";
import { InputError } from "./errors";

type Cell = number | string | null | undefined;

/**
 * Text in any form that the command reads, or a file's bytes; 81 cells or nine rows, with 0 or null
 * for an empty cell; or a result that has a `puzzle`.
 */
export type PuzzleLike =
  string | ArrayBuffer | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>> | { readonly puzzle: string };

/** The answer to a puzzle that cannot be read. */
export interface Invalid {
  puzzle: "-";
  status: "invalid";
  error: string;
}

/** What a call works on: every pencil mark as a limit, marks as the reader sorts them, or all. */
const VIEWS = ["candidates", "marks", "position"] as const;
export type View = (typeof VIEWS)[number];

const encoder = new TextEncoder();

/** JSON would make an object of a typed array, and an empty cell of Infinity. */
function plain(_key: string, value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array, Number);
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

function contentOf(puzzle: PuzzleLike): string | Uint8Array {
  if (typeof puzzle === "string") return puzzle;
  if (typeof puzzle !== "object" || puzzle === null) {
    throw new TypeError(`a puzzle is text or an array, not ${String(puzzle)}`);
  }
  if (puzzle instanceof ArrayBuffer) return contentOf(new Uint8Array(puzzle));
  if (!(puzzle instanceof Uint8Array)) return JSON.stringify(puzzle, plain);
  return puzzle.every((byte) => byte <= 9) ? `[${puzzle.join()}]` : puzzle;
}

export function textOf(puzzle: PuzzleLike): string {
  const content = contentOf(puzzle);
  return typeof content === "string" ? content : new TextDecoder().decode(content);
}

/** Copies it to the library's memory, and returns its size. */
export function handOver(puzzle: PuzzleLike): number {
  const content = contentOf(puzzle);
  const isText = typeof content === "string";
  // UTF-8 takes at most three bytes for each unit of a string.
  const size = content.length * (isText ? 3 : 1);
  const room = bytesAt(wasm.puzzle_room(size), size);
  if (isText) return encoder.encodeInto(content, room).written;
  room.set(content);
  return size;
}

/** Makes this the library's latest puzzle, or says why not. */
export function tryRead(puzzle: PuzzleLike): Invalid | null {
  return wasm.puzzle_read(handOver(puzzle)) ? null : answer<Invalid>();
}

export function mustRead(puzzle: PuzzleLike): void {
  const invalid = tryRead(puzzle);
  if (invalid) throw new InputError(invalid.error);
}

/** Makes the latest puzzle the next call's input, and returns its address. */
export const useLatest = (view: View): number => wasm.puzzle_view(VIEWS.indexOf(view));

export function latest(view: View): Position {
  const { buffer } = bytesAt(useLatest(view), 6 * CELLS).slice();
  return {
    givens: new Uint8Array(buffer, 0, CELLS),
    entries: new Uint8Array(buffer, CELLS, CELLS),
    excluded: new Uint16Array(buffer, 2 * CELLS, CELLS),
    eliminated: new Uint16Array(buffer, 4 * CELLS, CELLS),
  };
}

export function positionOf(puzzle: PuzzleLike, view: View): Position {
  mustRead(puzzle);
  return latest(view);
}

/** The puzzle's own position, or where a player has got in it. */
export function progressIn(puzzle: PuzzleLike, progress: PuzzleLike | undefined): Position {
  if (progress === undefined) return positionOf(puzzle, "position");
  mustRead(progress);
  wasm.puzzle_keep_progress();
  mustRead(puzzle);
  run("puzzle_follow_progress", {});
  return latest("position");
}
