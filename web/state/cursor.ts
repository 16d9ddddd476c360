// The cursor: the cell that it is on, whether it writes pencil marks, and what it writes.

import { setOf } from "../base/grid";
import { cellAt, cellElements } from "../board/board";
import { play, setGiven, shownMarks } from "../game/moves";
import { refresh } from "../ui/refresh";
import { currentFeedback, showFeedback } from "./feedback";
import { game } from "./game";

class Cursor {
  cell = 0;
  /** The cursor stays out of sight until the board is first used. */
  visible = false;
  pencil = false;
  /** The pad's key that writes in each cell that is pressed. */
  held: number | null = null;
  /** While givens are typed: it has moved on from the cell before, or would have from the last. */
  typing: "advanced" | "ended" | null = null;

  /** Moves the cursor, and leaves the focus where it is. */
  place(cell: number): void {
    this.cell = cell;
    this.visible = true;
    this.typing = null;
    refresh();
  }

  moveTo(cell: number): void {
    cellElements[cell].focus({ preventScroll: true });
    this.place(cell);
  }

  hide(): void {
    if (cellAt(document.activeElement) !== null) (document.activeElement as HTMLElement).blur();
    this.visible = false;
    refresh();
  }

  togglePencil(): void {
    this.pencil = !this.pencil;
    refresh();
  }
}

export const cursor = new Cursor();

game.onChange((_, switched) => {
  if (!switched) return;
  cursor.place(0);
  cursor.hide();
});

export function isLocked(cell: number): boolean {
  return !game.position.entering && game.position.givens[cell] !== 0;
}

/** The marks that the player sees in a cell, which may be a hint's. */
export function marksAt(cell: number): number {
  return currentFeedback()?.candidates?.[cell] || shownMarks(game.position)[cell];
}

function mark(cell: number, digit: number): void {
  const shown = currentFeedback();
  const isDrawn = (shown?.candidates?.[cell] ?? 0) & setOf(digit);
  game.move(play(game.position, isDrawn ? "strike" : "mark", cell, digit));
  if (isDrawn) shown?.onStrike?.(cell, digit);
}

/** Digit 0 erases. */
export function enter(cell: number, digit: number, pencil: boolean): void {
  const { position } = game;
  if (position.entering) {
    game.move(setGiven(position, cell, digit));
  } else if (isLocked(cell)) {
    const lines = ["To change the puzzle itself, press Edit."];
    showFeedback({
      message: { tone: "info", headline: `${game.geometry.nameOf(cell)} is a given`, lines },
    });
  } else if (digit && pencil) {
    mark(cell, digit);
  } else {
    game.move(play(position, digit ? "write" : "erase", cell, digit));
  }
}
