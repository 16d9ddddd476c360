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

export interface CellPicture {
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

export interface Picture {
  cells: CellPicture[];
  /** The names of units to draw attention to. */
  units?: string[];
  step?: Step;
  /** From a digit that was tried to the cell that refused it. */
  ray?: [number, number];
  finished?: boolean;
}

/** The solver's digits on top of the givens. */
export function solverPicture(givens: Digits, board: Digits, marks: Sets): Picture {
  const cells = CELLS.map((cell): CellPicture => {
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

export function addSign(picture: Picture, sign: Sign, cells: readonly number[]): void {
  for (const cell of cells) picture.cells[cell].signs.push(sign);
}

/** All steps but a single need their candidates in view to be followed. */
export function addCandidates(picture: Picture, step: Step): void {
  if (step.family === "single") return;
  for (const cell of CELLS) picture.cells[cell].marks = parseSet(step.candidates[cell]);
}

export function addStep(picture: Picture, step: Step): void {
  picture.step = step;
  for (const { cell } of step.placements) picture.cells[cellNamed(cell)].marks = 0;
  addCandidates(picture, step);
}
