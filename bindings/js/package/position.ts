// A player's position as the library takes it.
import { ask } from "../src/ask";
import type { Sudoku } from "../src/results";
import type { Step } from "../src/step";
import { contentOf, type PuzzleLike, SYMBOLS, textOf } from "./input";
import { directAccess } from "./perform";

/** A cell's digit, its marks as "258" or in a list, or nothing. */
type MarkedCell = number | string | Iterable<number | string> | null | undefined;

/** Digits or a whole position in any form, a step, or the marks that are left in each cell. */
export type PositionLike = PuzzleLike | Pick<Step, "grid" | "candidates"> | readonly MarkedCell[];

/** A step's candidates leave out its filled cells, which its grid has. */
const gridsOfSteps = new WeakMap<object, string>();

export function rememberSteps<Result extends { steps?: readonly object[] }>(
  result: Result,
): Result {
  for (const { candidates, grid } of (result.steps ?? []) as Step[]) {
    if (candidates) gridsOfSteps.set(candidates, grid);
  }
  return result;
}

const isList = (cell: unknown): cell is Iterable<number | string> =>
  typeof cell === "object" && cell !== null && Symbol.iterator in cell;

/** Strings of one character may be digits. A step's candidates have none where a given is. */
function areMarks(cells: readonly MarkedCell[], givens: string): boolean {
  if (cells.length !== givens.length) return false;
  if (!cells.every((cell) => typeof cell === "string")) return cells.some(isList);
  const isDigit = (cell: string, i: number): boolean =>
    cell === "." || cell === "0" || (cell !== "" && givens[i] !== ".");
  return cells.some((cell) => cell.length > 1) || (cells.includes("") && !cells.some(isDigit));
}

/** Marks say what is left, and the library is told what is gone. */
function positionFrom(whole: Sudoku, grid: string, cells: readonly MarkedCell[]): Sudoku {
  const symbols = [...SYMBOLS.slice(1, 1 + Math.sqrt(whole.puzzle.length))];
  const symbolOf = (digit: number | string): string => {
    const symbol = typeof digit === "number" ? symbols[digit - 1] : digit;
    if (symbols.includes(symbol)) return symbol;
    throw new RangeError(`position: ${JSON.stringify(digit)} is not one of the puzzle's digits`);
  };
  const eliminated = Array.from(cells, (cell) => {
    const left = cell && typeof cell !== "number" ? Array.from(cell, symbolOf) : [];
    return symbols.filter((symbol) => left.length > 0 && !left.includes(symbol)).join("");
  });
  const digits = Array.from(cells, (cell, i) =>
    cell && typeof cell === "number" ? symbolOf(cell) : grid[i],
  );
  return { ...whole, position: digits.join(""), eliminated, notes: undefined };
}

export async function positionText(
  puzzle: PuzzleLike,
  position: PositionLike | undefined,
): Promise<string | undefined> {
  const isStep = position instanceof Object && "grid" in position && "candidates" in position;
  if (!isStep && !Array.isArray(position)) return textOf(position as PuzzleLike);
  (await directAccess())();
  const whole = ask<Sudoku>("convert", { settle: true }, contentOf(puzzle));
  const cells: readonly MarkedCell[] = isStep ? position.candidates : position;
  const grid = isStep ? position.grid : gridsOfSteps.get(cells);
  if (grid === undefined && !areMarks(cells, whole.puzzle)) return textOf(cells as PuzzleLike);
  return JSON.stringify(positionFrom(whole, grid ?? whole.puzzle, cells));
}
