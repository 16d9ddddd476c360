// The keyboard on the Play tab. A key that writes needs a cursor that is showing.

import { cellAt } from "../board/board";
import { pressHint } from "../card/hints";
import { stepHistory } from "../play/commands";
import { cursor, enter } from "../state/cursor";
import { dismissFeedback } from "../state/feedback";
import { game } from "../state/game";
import { ARROWS, digitOf } from "../ui/devices";
import { byId } from "../ui/dom";
import { currentTab } from "../ui/tabs";
import { pad } from "./pad";
import { openRingWithFocus } from "./pointer";
import { ring } from "./ring";
import { backspace, endRow, typeGiven } from "./typing";

type Action = (() => void) | undefined;

/** What people write for an empty cell, beside 0 and a space. */
const BLANKS = [".", "-", "_", "*", "x", "X"];

/** With the cursor out of sight, the key only brings it into view. */
function atCursor(act: () => void): Action {
  return () => {
    ring.close();
    const { visible, typing } = cursor;
    cursor.moveTo(cursor.cell);
    cursor.typing = typing;
    if (visible) act();
  };
}

function moveCursor(row: number, column: number): void {
  ring.close();
  cursor.moveTo(game.geometry.cellAt(row, column));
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
    end: () => moveCursor(-1, -1),
  }[key.toLowerCase()];
}

function ringKey({ key, target }: KeyboardEvent): Action {
  if (ring.cell === null) return undefined;
  const at = ring.items.indexOf(target as HTMLButtonElement);
  if (key === "Escape" || (at < 0 && (key === "Enter" || key === " "))) return () => ring.close();
  const arrow = ARROWS[key];
  if ((at < 0 && target !== ring.element) || !arrow) return undefined;
  const [across, down] = arrow;
  return () => ring.items.at((Math.max(at, 0) + down + across) % ring.items.length)?.focus();
}

function cursorKey({ key, target }: KeyboardEvent): Action {
  const scrolls = target instanceof HTMLElement && target.scrollHeight > target.clientHeight + 1;
  if (scrolls && target.role === "status") return undefined;
  const { rowOf, columnOf } = game.geometry;
  const [row, column] = [rowOf(cursor.cell), columnOf(cursor.cell)];
  const arrow = ARROWS[key];
  if (arrow) return () => moveCursor(row + arrow[1], column + arrow[0]);
  return { Home: () => moveCursor(row, 0), End: () => moveCursor(row, -1) }[key];
}

/** Space and Enter have other uses wherever else the focus is. */
function enteringKey(event: KeyboardEvent): Action {
  const { key, code, target } = event;
  const onBoard = cellAt(target) !== null;
  const isBlank = BLANKS.includes(key) || code === "NumpadDecimal" || (key === " " && onBoard);
  // On some layouts "-" and "_" are the keys of 6 and 8.
  const digit = key === "*" ? 0 : (digitOf(event) ?? (isBlank ? 0 : undefined));
  if (digit !== undefined) return atCursor(() => typeGiven(digit));
  if (key === "Enter" && onBoard) return atCursor(endRow);
  if (key === "Backspace") return atCursor(backspace);
  return key === "Delete" ? atCursor(() => enter(cursor.cell, 0, false)) : undefined;
}

function playingKey(event: KeyboardEvent): Action {
  const { key, shiftKey, target } = event;
  const digit = digitOf(event) ?? (key === "Delete" || key === "Backspace" ? 0 : undefined);
  // Some layouts need Shift to type a digit at all.
  const pencil = cursor.pencil || (shiftKey && key !== `${digit}`);
  if (digit !== undefined) return atCursor(() => enter(cursor.cell, digit, pencil));
  if ((key === "Enter" || key === " ") && cellAt(target) !== null) {
    return () => openRingWithFocus(cursor.cell);
  }
  return { p: () => cursor.togglePencil(), h: pressHint }[key.toLowerCase()];
}

function dismiss(): void {
  pad.release();
  dismissFeedback();
}

function actionOf(event: KeyboardEvent): Action {
  if (currentTab() !== "play") return cellAt(event.target) === null ? undefined : cursorKey(event);
  if (event.target instanceof HTMLInputElement) return undefined;
  if (event.ctrlKey || event.metaKey) return shortcut(event);
  const writingKey = game.position.entering ? enteringKey : playingKey;
  if (digitOf(event) !== undefined) return writingKey(event);
  const action = ringKey(event) ?? writingKey(event) ?? cursorKey(event);
  return action ?? (event.key === "Escape" ? dismiss : undefined);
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
  byId("grid").addEventListener("focusin", ({ target }) => {
    const cell = cellAt(target) ?? cursor.cell;
    // Coming back from the window that is being copied must not change what Backspace does.
    if (cell !== cursor.cell || !cursor.visible) cursor.place(cell);
  });
}
