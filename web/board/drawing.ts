// What the board shows, as data. The canvas draws it, and the accessible grid puts it in words.

import type { RuleShape, Step } from "nonet";
import { type Cell, type Geometry, geometryOf } from "../base/geometry";
import { type Digits, parseSet, type Sets } from "../base/grid";
import type { Puzzle } from "../game/position";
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
  /** Candidates that the page draws, and that the player did not write. */
  hinted?: number;
  /** Candidates that the player or a hint has struck. */
  struck?: number;
  /** The player's colour for the cell, from 1, and the candidates that have each colour. */
  colour?: number;
  markColours?: number[];
  /** Pencil marks that have just been lost. */
  lost?: number;
  /** A digit that was tried here and does not stay. */
  refused?: number;
  /** A small text in the corner: another solution's digit, or the order of a guess. */
  badge?: string;
  wash?: Colour;
  /** The last one's colour wins. */
  signs: Sign[];
}

export interface Drawing {
  geometry: Geometry;
  cells: CellDrawing[];
  /** The names of units to draw attention to. */
  units?: string[];
  /** More shapes than the puzzle's own, such as a rule that is being drawn. */
  shapes?: RuleShape[];
  step?: Step;
  /** From a digit that was tried to the cell that refused it. */
  ray?: [Cell, Cell];
  finished?: boolean;
}

/** The solver's digits on top of the givens. */
export function solverDrawing(
  puzzle: Puzzle,
  board: Digits = puzzle.givens,
  marks?: Sets,
): Drawing {
  const cells = board.map((digit, cell): CellDrawing => {
    return {
      digit,
      ink: puzzle.givens[cell] ? "given" : "solver",
      marks: digit ? 0 : (marks?.[cell] ?? 0),
      signs: [],
    };
  });
  return { geometry: geometryOf(puzzle), cells };
}

export function addSign(drawing: Drawing, sign: Sign, cells: readonly Cell[]): void {
  for (const cell of cells) drawing.cells[drawing.geometry.numberOf(cell)].signs.push(sign);
}

/** The cells whose candidates a step needs in view. On a classic board that is all of them, but a
 * killer that has just begun, or a large grid, would be nothing else. */
export function cellsInPlay(geometry: Geometry, step: Step): readonly number[] {
  const isLocal = step.family === "rule" || (step.family === "forcing" && step.rules);
  if (!isLocal && geometry.size <= 9) return geometry.cells;
  const named = [...step.cells, ...step.eliminations, ...step.placements].map(({ cell }) => cell);
  return [
    ...named.map(geometry.numberOf),
    ...step.units.flatMap(({ unit }) => (step.family === "rule" ? [] : geometry.unitCells(unit))),
    ...(step.rules ?? []).flatMap((rule) => geometry.rules[rule].cells),
  ];
}

/** All steps but a single need their candidates in view to be followed. */
export function addStep(drawing: Drawing, step: Step): void {
  const { cells, geometry } = drawing;
  // In Practise the player may have answered a step by filling its cell.
  const isEmpty = (cell: Cell): boolean => !cells[geometry.numberOf(cell)].digit;
  drawing.step = { ...step, eliminations: step.eliminations.filter(({ cell }) => isEmpty(cell)) };
  for (const { cell } of step.placements) cells[geometry.numberOf(cell)].marks = 0;
  if (step.family === "single") return;
  for (const cell of cellsInPlay(geometry, step).filter(isEmpty))
    cells[cell].marks = parseSet(step.candidates[cell]);
}
