// Mouse, touch and pen on the board and the ring. A press opens the ring; letting go on a digit
// chooses it, whether the press began on that digit or on the cell.
import { cellAt } from "../board/board";
import { cursor, isLocked } from "../play/cursor";
import { byId } from "../ui/dom";
import { currentTab } from "../ui/tabs";
import { ring } from "./ring";

/** A ring at the screen's edge may open under the pointer, which must move before it chooses. */
const LEAST_DRAG = 12;

interface Press {
  pointer: number;
  x: number;
  y: number;
  onRing: boolean;
  dragged: boolean;
}

let press: Press | null = null;

function choiceOf({ clientX, clientY }: PointerEvent): number | null {
  if (press && !press.onRing && !press.dragged) return null;
  return ring.choiceAt(clientX, clientY, press?.dragged ?? false);
}

function pointerDown(event: PointerEvent): void {
  const { pointerId: pointer, clientX: x, clientY: y } = event;
  const cell = cellAt(event.target);
  const wasOpen = ring.cell !== null;
  press = null;
  if (wasOpen && event.isPrimary && ring.choiceAt(x, y, false) !== null) {
    press = { pointer, x, y, onRing: true, dragged: false };
    ring.aim(choiceOf(event));
    return;
  }
  ring.close();
  if (cell === null || !event.isPrimary || currentTab() !== "play") return;
  cursor.moveTo(cell);
  if (wasOpen || isLocked(cell) || event.button === 1) return;
  ring.open(cell, event.button === 2);
  press = { pointer, x, y, onRing: false, dragged: false };
}

function pointerMove(event: PointerEvent): void {
  if (ring.cell === null) return;
  if (press?.pointer === event.pointerId) {
    press.dragged ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > LEAST_DRAG;
  }
  ring.aim(choiceOf(event));
}

function pointerUp(event: PointerEvent): void {
  if (press?.pointer !== event.pointerId) return;
  const choice = event.type === "pointerup" ? choiceOf(event) : null;
  if (choice !== null) ring.choose(choice, !press.onRing);
  ring.aim(null);
  press = null;
}

/** A click with no pointer behind it comes from a key or a screen reader. */
function clickWithoutPointer(event: MouseEvent): void {
  if (event.detail !== 0) return;
  const cell = cellAt(event.target);
  const choice = ring.items.indexOf(event.target as HTMLButtonElement);
  if (choice >= 0) ring.choose(choice);
  else if (cell !== null) openRingWithFocus(cell);
}

export function openRingWithFocus(cell: number): void {
  cursor.moveTo(cell);
  if (isLocked(cell) || currentTab() !== "play") return;
  ring.open(cell);
  ring.items[1].focus();
}

export function startPointer(): void {
  addEventListener("pointerdown", pointerDown);
  addEventListener("pointermove", pointerMove);
  addEventListener("pointerup", pointerUp);
  addEventListener("pointercancel", pointerUp);
  for (const surface of [byId("grid"), ring.element]) {
    surface.addEventListener("click", clickWithoutPointer);
    // The focus stays on the cell, and a tap is not repeated as a click on what the ring covered.
    for (const type of ["mousedown", "touchend", "contextmenu"]) {
      surface.addEventListener(type, (event) => event.cancelable && event.preventDefault());
    }
  }
  for (const type of ["resize", "scroll"]) addEventListener(type, () => ring.close());
}
