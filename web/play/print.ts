// Gives style/print.css what it prints: the game itself, even while a search or a hint is shown.
import { cellElements } from "../board/board";
import { game } from "../game/game";
import { shownMarks } from "../game/moves";
import { digitAt } from "../game/position";
import { DIGITS, setOf } from "../grid";
import { byId, onClick, setAttributes, setText } from "../ui/dom";
import { onRefresh } from "../ui/refresh";
import { inkAt } from "./drawing";

const FIGURE_SPACE = "\u2007";

/** Three lines of three places. */
function marksText(marks: number): string {
  if (!marks) return "";
  const places = DIGITS.map((digit) => (marks & setOf(digit) ? digit : FIGURE_SPACE));
  return [0, 3, 6].map((first) => places.slice(first, first + 3).join(" ")).join("\n");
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
      "data-print": digit ? `${digit}` : marksText(marks[cell]),
      "data-ink": digit ? inkAt(cell) : "marks",
    });
  });
}

/** The page is always ready to print, so it does not rely on the `beforeprint` event. */
export function startPrinting(): void {
  onClick("print", print);
  onRefresh(prepare);
}
