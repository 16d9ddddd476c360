// The moves that make the next position. What they do to pencil marks is the library's rule.

import { ask, type GameView, type Move, type Step, type Sudoku } from "nonet";
import { type Cell, geometryOf } from "../base/geometry";
import { blank, type Digits, parseDigits, parseSet, type Sets, writeSet } from "../base/grid";
import { options } from "./options";
import { libraryPosition, OWN_TITLE, type Position } from "./position";

function askGame(position: Position, move?: { move: Move; cell: string; digit: number }): GameView {
  const played = {
    ...libraryPosition(position, position.struck),
    notes: position.marks.map(writeSet),
  };
  const hidden = position.hidden.map(writeSet);
  const autoMarks = options.autoMarks && !position.entering;
  return ask("game", { ...move, hidden, "auto-marks": autoMarks }, played);
}

/** Every candidate that each empty cell has left. */
export function candidatesLeft(position: Sudoku): Sets {
  return ask<GameView>("game", { "auto-marks": true }, position).shown.map(parseSet);
}

function put(values: readonly number[], cell: number, value: number): number[] {
  return values.map((old, index) => (index === cell ? value : old));
}

/** The latest answer is kept, since every redraw asks. */
let shown: { position: Position; autoMarks: boolean; marks: Sets } | undefined;

export function shownMarks(position: Position): Sets {
  const { autoMarks } = options;
  if (shown?.position !== position || shown.autoMarks !== autoMarks) {
    shown = {
      position,
      autoMarks,
      marks: askGame(position).shown.map(parseSet),
    };
  }
  return shown.marks;
}

/** The candidates that were knowingly struck. */
export const knownStrikes = (position: Position): Sets => askGame(position).gone.map(parseSet);

/** What a hint reasons from. */
export function knownPosition(position: Position): Sudoku {
  return libraryPosition(position, knownStrikes(position));
}

/** `layer` gets the cell's digit, if the move leaves it one. */
export function play(
  position: Position,
  move: Move,
  where: Cell,
  digit = 0,
  layer: "player" | "solver" = "player",
): Position {
  const { nameOf, numberOf } = geometryOf(position);
  const cell = numberOf(where);
  const after = askGame(position, { move, cell: nameOf(cell), digit });
  return {
    ...position,
    player: put(position.player, cell, 0),
    solver: put(position.solver, cell, 0),
    [layer]: put(position[layer], cell, parseDigits(after.entries)[cell]),
    marks: after.marks.map(parseSet),
    struck: after.eliminated.map(parseSet),
    hidden: after.hidden.map(parseSet),
  };
}

/** Digit 0 empties the cell. The solver's digits go, since they answered another puzzle. */
export function setGiven(position: Position, cell: number, digit: number): Position {
  const { givens, allowed, player, marks, struck, repaired } = position;
  const cleared = {
    ...position,
    player: put(player, cell, 0),
    marks: put(marks, cell, 0),
    struck: put(struck, cell, 0),
    repaired: repaired === cell ? null : repaired,
  };
  if (givens[cell] === digit && !allowed && !position.solver[cell]) return cleared;
  return {
    ...cleared,
    title: OWN_TITLE,
    givens: put(givens, cell, digit),
    allowed: allowed && put(allowed, cell, geometryOf(position).allDigits),
    solver: blank(givens),
  };
}

/** Fills the board with a solution, in which the player's right digits stay the player's. */
export function fill(position: Position, solution: Digits): Position {
  const player = position.player.map((digit, cell) => (digit === solution[cell] ? digit : 0));
  const solver = solution.map((digit, cell) => (position.givens[cell] || player[cell] ? 0 : digit));
  return { ...position, player, solver };
}

export function applyStep(position: Position, step: Step): Position {
  let next = position;
  for (const { cell, digit } of step.eliminations) {
    next = play(next, "strike", cell, digit);
  }
  for (const { cell, digit } of step.placements) {
    next = play(next, "write", cell, digit, "solver");
  }
  return next;
}
