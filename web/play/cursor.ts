// The cursor: the cell that it is on, whether it writes pencil marks, and what it writes.
import { cellElements } from "../board/board";
import { analysis } from "../game/analysis";
import { game } from "../game/game";
import { options } from "../game/options";
import { digitAt, erase, setGiven, toggleMark, write } from "../game/position";
import { cellName, setOf } from "../grid";
import { refresh } from "../ui/refresh";
import { remark } from "./remark";

class Cursor {
  cell = 0;
  /** The cursor stays out of sight until the board is first used. */
  visible = false;
  pencil = false;

  /** Moves the cursor, and leaves the focus where it is. */
  place(cell: number, visible = true): void {
    this.cell = cell;
    this.visible = visible;
    refresh();
  }

  moveTo(cell: number): void {
    this.place(cell);
    cellElements[cell].focus({ preventScroll: true });
  }

  togglePencil(): void {
    this.pencil = !this.pencil;
    refresh();
  }
}

export const cursor = new Cursor();

export function isLocked(cell: number): boolean {
  return !game.position.entering && game.position.givens[cell] !== 0;
}

export function shownMarks(cell: number): number {
  const { position } = game;
  if (digitAt(position, cell)) return 0;
  if (!options.autoMarks || position.entering) return position.marks[cell];
  const fits = analysis.fits(cell);
  return (fits & ~position.struck[cell]) | (position.marks[cell] & ~fits);
}

/** In a filled cell the mark takes the digit's place. */
function mark(cell: number, digit: number): void {
  const automatic = options.autoMarks && analysis.fits(cell) & setOf(digit);
  const filled = digitAt(game.position, cell);
  const position = filled ? erase(game.position, cell) : game.position;
  const hidden =
    filled && (automatic ? ~position.struck[cell] : position.marks[cell]) & setOf(digit);
  game.move(hidden ? position : toggleMark(position, automatic ? "struck" : "marks", cell, digit));
}

/** Digit 0 erases. */
export function enter(cell: number, digit: number, pencil: boolean): void {
  const { position } = game;
  if (position.entering) {
    game.move(setGiven(position, cell, digit));
  } else if (isLocked(cell)) {
    const lines = ["To change the puzzle itself, press Edit."];
    remark({ message: { tone: "info", headline: `${cellName(cell)} is a given`, lines } });
  } else if (digit === 0) {
    game.move(erase(position, cell));
  } else if (pencil) {
    mark(cell, digit);
  } else {
    game.move(write(position, "player", cell, digit, analysis.peers[cell]));
  }
}
