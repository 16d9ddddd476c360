// Typing givens, which goes as text does: each key fills a cell and moves on.

import { setGiven } from "../game/moves";
import { cursor, enter } from "../state/cursor";
import { showFeedback } from "../state/feedback";
import { game } from "../state/game";

const lastCell = (): number => game.geometry.cells.length - 1;

function advanceTo(cell: number): void {
  cursor.moveTo(Math.min(cell, lastCell()));
  cursor.typing = cell > lastCell() ? "ended" : "advanced";
}

/** Digit 0 leaves the cell empty. With the last cell the copying is done. */
export function typeGiven(digit: number): void {
  const { cell } = cursor;
  if (cursor.typing === "ended") {
    const lines = [
      "That key was ignored. If it belongs to the puzzle, an earlier one was too many.",
    ];
    showFeedback({
      message: { tone: "warning", headline: "The last cell is already typed", lines },
    });
    return;
  }
  const next = setGiven(game.position, cell, digit);
  game.move(cell === lastCell() && cursor.typing ? { ...next, copying: false } : next);
  advanceTo(cell + 1);
}

/** Takes back the latest key or, on a given that the cursor was moved to, erases that. */
export function backspace(): void {
  const { cell, typing } = cursor;
  const stays = typing ? typing === "ended" : game.position.givens[cell] !== 0;
  cursor.moveTo(stays ? cell : Math.max(cell - 1, 0));
  enter(cursor.cell, 0, false);
}

/** Goes to the next row, unless the row's last key has done so already. */
export function endRow(): void {
  const column = game.geometry.columnOf(cursor.cell);
  if (column === 0 || cursor.typing === "ended") return;
  const next = cursor.cell - column + game.geometry.size;
  if (next > lastCell()) game.move({ ...game.position, copying: false });
  advanceTo(next);
}
