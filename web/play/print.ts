// Gives style/print.css what it prints: the game itself, even while a search or a hint is shown.

import { setOf, symbolOf } from "../base/grid";
import { cellElements } from "../board/board";
import { shownMarks } from "../game/moves";
import { digitAt } from "../game/position";
import { game } from "../state/game";
import { byId, onClick, setAttributes, setText } from "../ui/dom";
import { onRefresh } from "../ui/refresh";
import { inkAt } from "./drawing";

const FIGURE_SPACE = "\u2007";

/** Each mark has its place, in a square of them. */
function marksText(marks: number): string {
  if (!marks) return "";
  const { digits, size } = game.geometry;
  const across = Math.ceil(Math.sqrt(size));
  const place = (digit: number): string =>
    (marks & setOf(digit) ? symbolOf(digit) : FIGURE_SPACE) + (digit % across ? " " : "\n");
  return digits.map(place).join("").slice(0, -1);
}

function prepare(): void {
  const { position } = game;
  const marks = shownMarks(position);
  const level = byId("level");
  setText(byId("print-title"), position.title);
  setText(byId("print-level"), level.hidden ? "" : (level.textContent ?? ""));
  cellElements.forEach((element, cell) => {
    const digit = digitAt(position, cell);
    setAttributes(element, {
      "data-print": digit ? symbolOf(digit) : marksText(marks[cell]),
      "data-ink": digit ? inkAt(cell) : "marks",
    });
  });
}

/** The page is always ready to print, so it does not rely on the `beforeprint` event. */
export function startPrinting(): void {
  onClick("print", print);
  onRefresh(prepare);
}
