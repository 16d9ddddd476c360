// The keyboard. Its keys work wherever the focus is, unless a control there has a use for them.
import { cellAt } from "../board/board";
import { game } from "../game/game";
import { columnOf, rowOf } from "../grid";
import { stepHistory } from "../play/commands";
import { cursor, enter } from "../play/cursor";
import { pressHint } from "../play/hints";
import { dismissRemark } from "../play/remark";
import { byId } from "../ui/dom";
import { currentTab, showTab } from "../ui/tabs";
import { openRingWithFocus } from "./pointer";
import { ring } from "./ring";

type Action = (() => void) | undefined;

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A key counts by its place too, so Shift, Num Lock and the layout do not hide a digit. */
function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key)?.[0] ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** While a puzzle is entered, the cursor moves on with every key. */
function type(digit: number, pencil = false): void {
  const { cell } = cursor;
  ring.close();
  enter(cell, digit, pencil);
  cursor.moveTo(game.position.entering ? Math.min(cell + 1, 80) : cell);
}

function rubOut(backwards: boolean): void {
  const { entering, givens } = game.position;
  ring.close();
  cursor.moveTo(
    backwards && entering && !givens[cursor.cell] ? Math.max(cursor.cell - 1, 0) : cursor.cell,
  );
  enter(cursor.cell, 0, false);
}

function moveCursor(row: number, column: number): void {
  ring.close();
  cursor.moveTo(9 * ((row + 9) % 9) + ((column + 9) % 9));
}

function shortcut({ key, shiftKey }: KeyboardEvent): Action {
  const back = (way: "undo" | "redo") => (): void => {
    ring.close();
    stepHistory(way);
  };
  return {
    z: back(shiftKey ? "redo" : "undo"),
    y: back("redo"),
    home: () => moveCursor(0, 0),
    end: () => moveCursor(8, 8),
  }[key.toLowerCase()];
}

function ringKey({ key, target }: KeyboardEvent): Action {
  if (ring.cell === null) return undefined;
  if (key === "Escape") return () => ring.close();
  const at = ring.items.indexOf(target as HTMLButtonElement);
  if (at < 0 || !ARROWS[key]) return undefined;
  const [down, across] = ARROWS[key];
  return () => ring.items.at((at + down + across) % ring.items.length)?.focus();
}

function cursorKey({ key, target }: KeyboardEvent): Action {
  const scrolls = target instanceof HTMLElement && target.scrollHeight > target.clientHeight + 1;
  if (target instanceof HTMLInputElement || (scrolls && target.role === "status")) return undefined;
  const [row, column] = [rowOf(cursor.cell), columnOf(cursor.cell)];
  const [down, across] = ARROWS[key] ?? [];
  if (down !== undefined) return () => moveCursor(row + down, column + across);
  return { Home: () => moveCursor(row, 0), End: () => moveCursor(row, 8) }[key];
}

function otherKey({ key, code, target }: KeyboardEvent): Action {
  const onButton = target instanceof HTMLButtonElement || target instanceof HTMLInputElement;
  const skips = key === "." || code === "NumpadDecimal" || (key === " " && !onButton);
  if (skips && game.position.entering) return () => type(0);
  if ((key === "Enter" || key === " ") && cellAt(target) !== null) {
    return () => openRingWithFocus(cursor.cell);
  }
  const hint = (): void => {
    showTab("play");
    pressHint();
  };
  return {
    delete: () => rubOut(false),
    backspace: () => rubOut(true),
    p: () => cursor.togglePencil(),
    h: hint,
    escape: dismissRemark,
  }[key.toLowerCase()];
}

function actionOf(event: KeyboardEvent): Action {
  if (currentTab() !== "play") return cellAt(event.target) === null ? undefined : cursorKey(event);
  if (event.ctrlKey || event.metaKey) return shortcut(event);
  const digit = digitOf(event);
  // Some layouts need Shift to type a digit at all.
  const shifted = event.shiftKey && event.key !== `${digit}`;
  if (digit !== undefined) return () => type(digit, cursor.pencil || shifted);
  return ringKey(event) ?? cursorKey(event) ?? otherKey(event);
}

function keyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.key === "Tab") ring.close();
  const act = actionOf(event);
  if (!act) return;
  event.preventDefault();
  act();
}

export function startKeys(): void {
  addEventListener("keydown", keyDown);
  byId("grid").addEventListener("focusin", ({ target }) =>
    cursor.place(cellAt(target) ?? cursor.cell),
  );
}
