// Gives style/print.css what it prints: the game itself, even while a search or a hint is shown.

import type { CellDrawing } from "../board/drawing";
import { boardPicture, samplePicture } from "../board/vector";
import { rulesInWords } from "../card/playing";
import { shownMarks } from "../game/moves";
import { digitAt, type Position } from "../game/position";
import { game } from "../state/game";
import { byId, make, onClick, setText } from "../ui/dom";
import { onRefresh } from "../ui/refresh";
import { inkAt } from "./drawing";

function rulesOf({ shape }: Position): HTMLElement[] {
  if (!shape) return [];
  const others = game.geometry.drawing.key.map(({ name, text, shapes }) =>
    make("p", {}, shapes.length > 0 ? samplePicture(shapes) : "", `${name}: ${text}`),
  );
  return [make("p", {}, rulesInWords()[0]), ...others];
}

function prepare(): void {
  const { position, geometry } = game;
  const marks = shownMarks(position);
  const level = byId("level");
  setText(byId("print-title"), position.title);
  setText(byId("print-level"), level.hidden ? "" : (level.textContent ?? ""));
  const cells = geometry.cells.map((cell): CellDrawing => {
    return { digit: digitAt(position, cell), ink: inkAt(cell), marks: marks[cell], signs: [] };
  });
  const box = position.shape ? position.shape.box : [3, 3];
  byId("print-sheet").replaceChildren(boardPicture(geometry, box, cells), ...rulesOf(position));
}

const QUIET_MILLISECONDS = 150;

/** Not every way to print sends `beforeprint`, so the sheet also follows the game when that rests. */
export function startPrinting(): void {
  let timer = 0;
  onClick("print", () => {
    prepare();
    print();
  });
  addEventListener("beforeprint", prepare);
  onRefresh(() => {
    clearTimeout(timer);
    timer = setTimeout(prepare, QUIET_MILLISECONDS);
  });
}
