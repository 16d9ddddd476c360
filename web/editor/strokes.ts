// Presses and keys, while a tool is in hand.
import { digitIn } from "../input/keys";
import type { PointerTaker } from "../input/pointer";
import { input } from "../state/input";
import { digitOf } from "../ui/devices";
import { byId } from "../ui/dom";
import { refresh } from "../ui/refresh";
import { currentTab } from "../ui/tabs";
import { editor } from "./editor";

export const pointer: PointerTaker = {
  down(from, cell) {
    editor.settle();
    editor.stroke = { cells: cell === null ? [] : [cell], from };
    // The list of tools would take a letter for the start of another tool's name.
    byId("editor-tool").blur();
    refresh();
  },
  reach(cell) {
    const cells = editor.stroke?.cells ?? [];
    if (cell === cells.at(-1)) return;
    if (editor.tool?.isLine && cell === cells.at(-2)) cells.pop();
    else if (editor.tool?.isLine || !cells.includes(cell)) cells.push(cell);
    refresh();
  },
  up(isWhole) {
    const { stroke } = editor;
    editor.stroke = null;
    if (isWhole && stroke?.cells.length) editor.apply(stroke);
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
  const read = editor.tool.number === "digits" ? digitIn : digitOf;
  const digit = event.ctrlKey || event.metaKey ? undefined : read(event);
  const isOnBoard = target instanceof Element && target.role === "gridcell";
  if (digit !== undefined) {
    if (editor.takesNumber) editor.press(digit);
  } else if (key === "Backspace") {
    editor.backspace();
  } else if (key === "Delete") {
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
