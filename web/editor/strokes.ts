// Presses and keys, while a tool is in hand.
import type { Point } from "../board/pen";
import type { PointerTaker } from "../input/pointer";
import { game } from "../state/game";
import { input } from "../state/input";
import { digitOf } from "../ui/devices";
import { refresh } from "../ui/refresh";
import { currentTab } from "../ui/tabs";
import { editor } from "./editor";

/** A drag takes in a cell this near to its centre, in cells, so that it can go past a corner. */
const REACH = 0.44;

let last: Point;

function reach({ x, y }: Point): void {
  const { geometry } = game;
  const cells = editor.stroke?.cells ?? [];
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < geometry.size;
  const cell = geometry.cellAt(row, column);
  if (!isInside || cell === cells.at(-1) || Math.hypot(x - column - 0.5, y - row - 0.5) > REACH)
    return;
  if (editor.tool?.isLine && cell === cells.at(-2)) cells.pop();
  else if (editor.tool?.isLine || !cells.includes(cell)) cells.push(cell);
  refresh();
}

export const pointer: PointerTaker = {
  down(from, cell) {
    editor.settle();
    editor.stroke = { cells: cell === null ? [] : [cell], from };
    last = from;
    refresh();
  },
  /** Every cell on the way, however far the pointer went since it was last heard. */
  move(to) {
    const steps = Math.ceil(4 * Math.hypot(to.x - last.x, to.y - last.y));
    for (let step = 1; step <= steps; step++) {
      reach({
        x: last.x + ((to.x - last.x) * step) / steps,
        y: last.y + ((to.y - last.y) * step) / steps,
      });
    }
    last = to;
  },
  up() {
    const { stroke } = editor;
    editor.stroke = null;
    if (stroke?.cells.length) editor.apply(stroke);
    refresh();
  },
};

/** Without a pointer, the cells are chosen with Shift and the arrows. */
export function applyToSelection(): void {
  if (input.selection.length > 0) editor.apply({ cells: [...input.selection] });
}

export function keyDown(event: KeyboardEvent): void {
  const { key, target } = event;
  const isElsewhere = document.querySelector("dialog[open]") || target instanceof HTMLInputElement;
  if (!editor.tool || currentTab() !== "play" || isElsewhere || event.altKey) return;
  const digit = event.ctrlKey || event.metaKey ? undefined : digitOf(event);
  const isOnBoard = target instanceof Element && target.role === "gridcell";
  if (digit !== undefined) {
    if (editor.takesNumber) editor.press(digit);
  } else if (key === "Delete" || key === "Backspace") {
    editor.remove();
  } else if (key === "Escape") {
    editor.take("");
  } else if ((key === "Enter" || key === " ") && isOnBoard) {
    applyToSelection();
  } else {
    if (key !== "Shift") editor.settle();
    return;
  }
  event.preventDefault();
}
