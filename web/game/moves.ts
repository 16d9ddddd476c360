// The moves that make the next position. What they do to pencil marks is the library's rule.
import * as nonet from "nonet";
import {
  ALL_DIGITS,
  BLANK,
  cellNamed,
  type Digits,
  parseDigits,
  parseSet,
  type Sets,
} from "../grid";
import { options } from "./options";
import { libraryPosition, OWN_TITLE, type Position } from "./position";

function libraryGame(position: Position): nonet.Game {
  const { marks, hidden: rubbed, struck: eliminated } = position;
  const autoMarks = options.autoMarks && !position.entering;
  return { ...libraryPosition(position), eliminated, marks, rubbed, autoMarks };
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
      marks: nonet.viewGame(libraryGame(position)).shown.map(parseSet),
    };
  }
  return shown.marks;
}

/** What a hint reasons from: the digits, and the candidates that were knowingly struck. */
export function knownPosition(position: Position): nonet.Position & { eliminated: Sets } {
  const eliminated = nonet.viewGame(libraryGame(position)).gone.map(parseSet);
  return { ...libraryPosition(position), eliminated };
}

/** `layer` gets the cell's digit, if the move leaves it one. */
export function play(
  position: Position,
  move: nonet.Move,
  cell: number,
  digit = 0,
  layer: "player" | "solver" = "player",
): Position {
  const after = nonet.playMove(libraryGame(position), move, cell, digit);
  return {
    ...position,
    player: put(position.player, cell, 0),
    solver: put(position.solver, cell, 0),
    [layer]: put(position[layer], cell, parseDigits(after.entries)[cell]),
    marks: after.marks.map(parseSet),
    struck: after.eliminated.map(parseSet),
    hidden: after.rubbed.map(parseSet),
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
    allowed: allowed && put(allowed, cell, ALL_DIGITS),
    solver: BLANK,
  };
}

/** Fills the board with a solution, in which the player's right digits stay the player's. */
export function fill(position: Position, solution: Digits): Position {
  const player = position.player.map((digit, cell) => (digit === solution[cell] ? digit : 0));
  const solver = solution.map((digit, cell) => (position.givens[cell] || player[cell] ? 0 : digit));
  return { ...position, player, solver };
}

export function applyStep(position: Position, step: nonet.Step): Position {
  let next = position;
  for (const { cell, digit } of step.eliminations) {
    next = play(next, "strike", cellNamed(cell), digit);
  }
  for (const { cell, digit } of step.placements) {
    next = play(next, "write", cellNamed(cell), digit, "solver");
  }
  return next;
}
