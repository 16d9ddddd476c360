// The keyboard on the Play tab, as events of the input's machine.
import { parseDigits } from "../base/grid";
import { cellAt } from "../board/board";
import { pressHint } from "../card/hints";
import { COLOUR_TOOLS, colourOf, type InputEvent } from "../game/input";
import { setGiven, unpaint } from "../game/moves";
import { stepHistory } from "../play/commands";
import { dismissFeedback } from "../state/feedback";
import { game } from "../state/game";
import { input } from "../state/input";
import { ARROWS, digitOf } from "../ui/devices";
import { byId } from "../ui/dom";
import { currentTab } from "../ui/tabs";
import { focusRing, isPointerTaken } from "./pointer";
import { ring } from "./ring";

type Action = (() => void) | undefined;

/** What people write for an empty cell, beside 0 and a space. */
const BLANKS = [".", "-", "_", "*", "x", "X"];

const sending =
  (event: InputEvent): Action =>
  () =>
    input.send(event);

/** On a large grid the letters are digits too, before they are anything else. */
export function digitIn(event: KeyboardEvent): number | undefined {
  const letter = /^[a-p]$/i.test(event.key) ? parseDigits(event.key.toUpperCase())[0] : undefined;
  const digit = digitOf(event) ?? letter;
  return digit !== undefined && digit <= game.geometry.size ? digit : undefined;
}

const moving = (row: number, column: number, adds = false): Action =>
  sending({ type: "move", cell: game.geometry.cellAt(row, column), adds });

function shortcut({ key, shiftKey }: KeyboardEvent): Action {
  const back = (way: "undo" | "redo") => (): void => {
    input.closeRing();
    stepHistory(way);
  };
  return {
    z: back(shiftKey ? "redo" : "undo"),
    y: back("redo"),
    home: moving(0, 0),
    end: moving(-1, -1),
  }[key.toLowerCase()];
}

function ringKey({ key, target }: KeyboardEvent): Action {
  if (!input.state.ring) return undefined;
  const at = ring.items.indexOf(target as HTMLButtonElement);
  // While givens are typed, Space and Enter are part of the typing.
  const closes = at < 0 && !game.position.entering && (key === "Enter" || key === " ");
  if (key === "Escape" || closes) return () => input.closeRing();
  const arrow = ARROWS[key];
  if ((at < 0 && target !== ring.element) || !arrow) return undefined;
  const [across, down] = arrow;
  return () => ring.items.at((Math.max(at, 0) + down + across) % ring.items.length)?.focus();
}

function cursorKey({ key, target, shiftKey }: KeyboardEvent): Action {
  const scrolls = target instanceof HTMLElement && target.scrollHeight > target.clientHeight + 1;
  if (scrolls && target.role === "status") return undefined;
  const { rowOf, columnOf } = game.geometry;
  const [row, column] = [rowOf(input.state.cursor), columnOf(input.state.cursor)];
  const arrow = ARROWS[key];
  if (arrow) return moving(row + arrow[1], column + arrow[0], shiftKey);
  return { Home: moving(row, 0), End: moving(row, -1) }[key];
}

/** Space and Enter have other uses wherever else the focus is. */
function enteringKey(event: KeyboardEvent): Action {
  const { key, code, target } = event;
  const { cursor, selection, typing } = input.state;
  const onBoard = cellAt(target) !== null;
  const isBlank = BLANKS.includes(key) || code === "NumpadDecimal" || (key === " " && onBoard);
  // On some layouts "-" and "_" are the keys of 6 and 8.
  const digit = key === "*" ? 0 : (digitIn(event) ?? (isBlank ? 0 : undefined));
  if (digit !== undefined) return sending({ type: "key", digit });
  if (key === "Enter" && onBoard) return sending({ type: "end row" });
  if (key === "Backspace") {
    return () => {
      // From an empty cell that the cursor was moved to, it goes back as it does in text.
      const goesBack = !typing && selection.length > 0 && !game.position.givens[cursor];
      if (goesBack) input.place(Math.max(cursor - 1, 0));
      input.send({ type: "backspace" });
    };
  }
  if (key !== "Delete") return undefined;
  return () => {
    input.moveTo();
    game.move(selection.reduce((next, cell) => setGiven(next, cell, 0), game.position));
  };
}

function playingKey(event: KeyboardEvent): Action {
  const { key, shiftKey, target } = event;
  const erases = key === "Delete" || key === "Backspace";
  if (erases && colourOf(input.tool))
    return () => game.move(unpaint(game.position, input.selection));
  const digit = erases ? 0 : digitIn(event);
  // Some layouts need Shift to type a digit at all.
  if (digit !== undefined)
    return sending({ type: "key", digit, shifted: shiftKey && key !== `${digit}` });
  if ((key === "Enter" || key === " ") && cellAt(target) !== null) {
    return () => {
      input.send({ type: "open ring" });
      focusRing();
    };
  }
  return {
    p: () => input.togglePencil(),
    x: () => input.chooseTool(input.tool === "strike" ? "digit" : "strike"),
    t: () => input.chooseTool(COLOUR_TOOLS[colourOf(input.tool)] ?? "digit"),
    h: pressHint,
    "?": pressHint,
  }[key.toLowerCase()];
}

function dismiss(): void {
  input.send({ type: "escape" }, false);
  dismissFeedback();
}

function actionOf(event: KeyboardEvent): Action {
  if (currentTab() !== "play") return cellAt(event.target) === null ? undefined : cursorKey(event);
  if (event.target instanceof HTMLInputElement) return undefined;
  if (event.ctrlKey || event.metaKey) return shortcut(event);
  if (event.target instanceof HTMLSelectElement) return undefined;
  // While a rule is drawn, no key writes or erases a given.
  if (isPointerTaken()) return cursorKey(event);
  const writingKey = game.position.entering ? enteringKey : playingKey;
  if (digitIn(event) !== undefined) return writingKey(event);
  const action = ringKey(event) ?? writingKey(event) ?? cursorKey(event);
  return action ?? (event.key === "Escape" ? dismiss : undefined);
}

function keyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.key === "Tab") input.closeRing();
  const act = actionOf(event);
  if (!act) return;
  event.preventDefault();
  act();
}

export function startKeys(): void {
  addEventListener("keydown", keyDown);
  byId("grid").addEventListener("focusin", ({ target }) => {
    const { cursor, selection } = input.state;
    const cell = cellAt(target) ?? cursor;
    // Coming back from the window that is being copied must not change what Backspace does.
    if (cell !== cursor || selection.length === 0) input.place(cell);
  });
}
