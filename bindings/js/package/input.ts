// Whatever is given as a puzzle, as text or bytes for the library's reader.
import type { Rule } from "../src/results";

type Cell = number | string | null | undefined;

export interface PuzzleObject {
  readonly puzzle: string;
  readonly size?: number;
  /** The rows and columns of a box, or null for none. */
  readonly box?: readonly number[] | null;
  readonly rules?: readonly Rule[];
}

/**
 * Text in any form that the command reads, or a file's bytes; the cells or the rows, with 0 or null
 * for an empty cell; an object that has a `puzzle`, such as a result or one with `rules`; or a game.
 */
export type PuzzleLike =
  | string
  | ArrayBuffer
  | ArrayLike<Cell>
  | ArrayLike<ArrayLike<Cell>>
  | PuzzleObject
  | { toJSON(): PuzzleObject };

/** How a line writes each digit, from the empty cell. */
export const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

const isArrayLike = (value: unknown): value is ArrayLike<unknown> =>
  value instanceof Object && !Array.isArray(value) && "length" in value && 0 in value;

/** JSON would make an object of a typed array or the like, and an empty cell of Infinity. */
function plain(_key: string, value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array, Number);
  if (isArrayLike(value)) return Array.from(value);
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

/** Bytes are cells if none of them can be a character of a puzzle's text. */
const isCell = (byte: number): boolean => byte < 32;

export function contentOf(puzzle: PuzzleLike): string | Uint8Array {
  if (typeof puzzle === "string") return puzzle;
  if (typeof puzzle !== "object" || puzzle === null) {
    throw new TypeError(`a puzzle is text, an array or an object, not ${String(puzzle)}`);
  }
  if (puzzle instanceof ArrayBuffer) return contentOf(new Uint8Array(puzzle));
  if (!(puzzle instanceof Uint8Array)) return JSON.stringify(puzzle, plain);
  return puzzle.length > 0 && puzzle.every(isCell) ? `[${puzzle.join()}]` : puzzle;
}

/** For an option, whose value is always a string. */
export function textOf(puzzle: PuzzleLike | null | undefined): string | undefined {
  if (puzzle === undefined || puzzle === null) return undefined;
  const content = contentOf(puzzle);
  if (typeof content === "string") return content;
  const encodings: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(encodings[content.subarray(0, 2).join()]).decode(content);
}
