// What the board shows, as data. The canvas draws it, and the accessible grid puts it in words.
import type { Step } from "nonet";
import { CELLS, cellNamed, type Digits, parseSet, type Sets } from "../grid";
import type { Colour } from "./palette";

export type Ink = "given" | "player" | "solver";

/** Each has a colour, a shape and words; see signs.ts. */
export type Sign =
  | "clash"
  | "wrong"
  | "differs"
  | "suspect"
  | "look"
  | "trying"
  | "placed"
  | "cause"
  | "deadEnd"
  | "guess";

export interface CellDrawing {
  digit: number;
  ink: Ink;
  marks: number;
  /** Pencil marks that have just been lost. */
  lost?: number;
  /** A digit that was tried here and does not stay. */
  refused?: number;
  /** A small number in the corner: another solution's digit, or the order of a guess. */
  badge?: number;
  wash?: Colour;
  /** The last one's colour wins. */
  signs: Sign[];
}

export interface Drawing {
  cells: CellDrawing[];
  /** The names of units to draw attention to. */
  units?: string[];
  step?: Step;
  /** From a digit that was tried to the cell that refused it. */
  ray?: [number, number];
  finished?: boolean;
}

/** The solver's digits on top of the givens. */
export function solverDrawing(givens: Digits, board: Digits, marks: Sets): Drawing {
  const cells = CELLS.map((cell): CellDrawing => {
    const digit = board[cell];
    return {
      digit,
      ink: givens[cell] ? "given" : "solver",
      marks: digit ? 0 : marks[cell],
      signs: [],
    };
  });
  return { cells };
}

export function addSign(drawing: Drawing, sign: Sign, cells: readonly number[]): void {
  for (const cell of cells) drawing.cells[cell].signs.push(sign);
}

/** All steps but a single need their candidates in view to be followed. */
export function addStep(drawing: Drawing, step: Step): void {
  drawing.step = step;
  for (const { cell } of step.placements) drawing.cells[cellNamed(cell)].marks = 0;
  if (step.family === "single") return;
  for (const cell of CELLS) drawing.cells[cell].marks = parseSet(step.candidates[cell]);
}
