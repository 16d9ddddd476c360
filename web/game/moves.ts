// The moves that make the next position. What they do to marks and strikes is the library's rule.
import { ask, type GameView, type Move, type Step, type Sudoku } from "nonet";
import { type Cell, geometryOf, type Shape, shapeOf } from "../base/geometry";
import {
  blank,
  type Digits,
  parseDigits,
  parseSet,
  type Sets,
  setOf,
  writeSet,
} from "../base/grid";
import { options } from "./options";
import { digitAt, libraryPosition, MARK_COLOURS, OWN_TITLE, type Position } from "./position";

function askGame(position: Position, asked: Parameters<typeof ask>[1]): GameView {
  const notes = position.marks.map(writeSet);
  const hidden = position.hidden.map(writeSet);
  return ask(
    "game",
    { ...asked, hidden },
    { ...libraryPosition(position, position.struck), notes },
  );
}

/** Every candidate that each empty cell has left. */
export function candidatesLeft(position: Sudoku): Sets {
  return ask<GameView>("game", { "auto-marks": true }, position).shown.map(parseSet);
}

function put(values: readonly number[], cell: number, value: number): number[] {
  return values.map((old, index) => (index === cell ? value : old));
}

/** The latest answer is kept, since every redraw asks. */
let seen: { position: Position; autoMarks: boolean; marks: Sets; struck: Sets } | undefined;

function look(
  position: Position,
  autoMarks = options.autoMarks && !position.entering,
): NonNullable<typeof seen> {
  if (seen?.position !== position || seen.autoMarks !== autoMarks) {
    const { shown, struck } = askGame(position, { "auto-marks": autoMarks });
    seen = { position, autoMarks, marks: shown.map(parseSet), struck: struck.map(parseSet) };
  }
  return seen;
}

export const shownMarks = (position: Position): Sets => look(position).marks;

/** Those of them that the player wrote. */
export const writtenMarks = (position: Position): Sets => look(position, false).marks;

/** The strikes that show, and so count. */
export const knownStrikes = (position: Position): Sets => look(position).struck;

/** What a hint reasons from. */
export function knownPosition(position: Position): Sudoku {
  return libraryPosition(position, knownStrikes(position));
}

/** One move in one or several cells. `author` gets the digits that it writes. */
export function play(
  position: Position,
  move: Move,
  where: Cell | readonly Cell[],
  digit = 0,
  author: "player" | "solver" = "player",
): Position {
  const { nameOf, numberOf } = geometryOf(position);
  const cells = [where].flat().map(numberOf);
  const after = askGame(position, { move, cell: cells.map(nameOf), digit });
  const entries = parseDigits(after.entries);
  // A digit that is written again stays its first author's.
  const digitsOf = (layer: typeof author): Digits =>
    position[layer].map((old, cell) => {
      if (!cells.includes(cell) || entries[cell] === digitAt(position, cell)) return old;
      return layer === author ? entries[cell] : 0;
    });
  return {
    ...position,
    player: digitsOf("player"),
    solver: digitsOf("solver"),
    marks: after.marks.map(parseSet),
    struck: after.eliminated.map(parseSet),
    hidden: after.hidden.map(parseSet),
  };
}

/** Colours a candidate, or with digit 0 the cells. If all have that colour already, they lose it. */
export function paint(
  position: Position,
  colour: number,
  cells: readonly number[],
  digit: number,
): Position {
  const own = MARK_COLOURS[colour - 1];
  const change = (layer: readonly number[], to: (old: number) => number): number[] =>
    layer.map((old, cell) => (cells.includes(cell) ? to(old) : old));
  if (!digit) {
    const next = cells.every((cell) => position.cellColours[cell] === colour) ? 0 : colour;
    return { ...position, cellColours: change(position.cellColours, () => next) };
  }
  const mark = setOf(digit);
  const added = cells.every((cell) => position[own][cell] & mark) ? 0 : mark;
  const layers = MARK_COLOURS.map((key) => [
    key,
    change(position[key], (old) => (old & ~mark) | (key === own ? added : 0)),
  ]);
  return { ...position, ...Object.fromEntries(layers) };
}

/** Takes the colours from these cells and their candidates, or from all. */
export function unpaint(position: Position, cells?: readonly number[]): Position {
  const layers = (["cellColours", ...MARK_COLOURS] as const).map((key) => [
    key,
    position[key].map((old, cell) => (cells && !cells.includes(cell) ? old : 0)),
  ]);
  return { ...position, ...Object.fromEntries(layers) };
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

/** The same for the rules. The size must be the position's own. */
export function setShape(position: Position, wanted: Shape): Position {
  const shape = shapeOf(wanted);
  if (shape === position.shape) return position;
  return { ...position, title: OWN_TITLE, shape, solver: blank(position.givens), repaired: null };
}

/** Fills the board with a solution, in which the player's right digits stay the player's. */
export function fill(position: Position, solution: Digits): Position {
  const player = position.player.map((digit, cell) => (digit === solution[cell] ? digit : 0));
  const solver = solution.map((digit, cell) => (position.givens[cell] || player[cell] ? 0 : digit));
  return { ...position, player, solver };
}

export function applyStep(position: Position, { eliminations, placements }: Step): Position {
  let next = position;
  for (const digit of new Set(eliminations.map((item) => item.digit))) {
    const cells = eliminations.filter((item) => item.digit === digit).map(({ cell }) => cell);
    next = play(next, "eliminate", cells, digit);
  }
  for (const { cell, digit } of placements) next = play(next, "write", cell, digit, "solver");
  return next;
}
