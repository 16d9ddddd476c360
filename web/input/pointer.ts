// Mouse, touch and pen on the board and the ring. A press opens the ring; letting go on a digit
// chooses it, whether the press began on that digit or on the cell.
import { cellAt } from "../board/board";
import { options } from "../game/options";
import { cursor, isLocked } from "../state/cursor";
import { byId } from "../ui/dom";
import { currentTab } from "../ui/tabs";
import { pad } from "./pad";
import { ring } from "./ring";
import { distance, isStrayTap, type Spot, swallowClick } from "./taps";

/** A thumb slides this far without meaning to. */
const LEAST_DRAG = 30;
/** A press this near to the one that opened the ring is on the same spot. */
const SAME_SPOT = 14;

interface Press extends Spot {
  pointer: number;
  /** Where it began: a cell's number, or null on the ring. */
  cell: number | null;
  dragged: boolean;
}

let press: Press | null = null;
let opening: Spot | null = null;

function choiceOf(event: PointerEvent): number | null {
  if (press && press.cell !== null && !press.dragged) return null;
  if (opening && distance(opening, event) <= SAME_SPOT) return null;
  return ring.choiceAt(event.clientX, event.clientY, press?.dragged ?? false);
}

function begin(event: PointerEvent, cell: number | null): void {
  const { pointerId: pointer, clientX, clientY } = event;
  press = { pointer, clientX, clientY, cell, dragged: false };
}

/** A press that closes the ring does nothing else, but to move the cursor. */
function pressWhileOpen(event: PointerEvent, cell: number | null): void {
  if (event.isPrimary && choiceOf(event) !== null) {
    begin(event, null);
    ring.aim(choiceOf(event));
    return;
  }
  ring.close();
  // Pencil is the one button that is wanted between two marks, and it changes nothing.
  if (!(event.target instanceof Element && event.target.closest("#pencil"))) swallowClick();
  if (cell !== null && event.isPrimary) cursor.moveTo(cell);
}

function pointerDown(event: PointerEvent): void {
  const cell = cellAt(event.target);
  const isStray = isStrayTap(event);
  press = null;
  if (ring.cell !== null) {
    pressWhileOpen(event, cell);
    return;
  }
  if (isStray) swallowClick();
  if (isStray || cell === null || !event.isPrimary || event.button === 1) return;
  if (currentTab() !== "play") return;
  begin(event, cell);
  if (options.digitPad && event.button === 0) return;
  cursor.moveTo(cell);
  if (isLocked(cell)) return;
  ring.open(cell, event.button === 2);
  opening = press;
}

function pointerMove(event: PointerEvent): void {
  if (press?.pointer === event.pointerId) press.dragged ||= distance(press, event) > LEAST_DRAG;
  if (ring.cell !== null) ring.aim(choiceOf(event));
}

function pointerUp(event: PointerEvent): void {
  if (press?.pointer !== event.pointerId) return;
  const { cell, dragged } = press;
  const choice = ring.cell === null ? null : choiceOf(event);
  press = null;
  ring.aim(null);
  if (event.type !== "pointerup") return;
  if (choice !== null) ring.choose(choice, cell !== null);
  else if (options.digitPad && event.button === 0 && cell !== null && !dragged) pad.pressCell(cell);
}

/** A click with no pointer behind it comes from a key or a screen reader. */
function clickWithoutPointer(event: MouseEvent): void {
  if (event.detail !== 0 || currentTab() !== "play") return;
  const cell = cellAt(event.target);
  const choice = ring.items.indexOf(event.target as HTMLButtonElement);
  if (choice >= 0) ring.choose(choice);
  else if (cell !== null) openRingWithFocus(cell);
}

/** No digit has the focus at first, so that a second Enter writes nothing. */
export function openRingWithFocus(cell: number): void {
  cursor.moveTo(cell);
  if (isLocked(cell)) return;
  ring.open(cell);
  opening = null;
  ring.element.focus();
}

export function startPointer(): void {
  ring.start();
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
  for (const type of ["resize", "scroll"]) {
    for (const target of [window, visualViewport])
      target?.addEventListener(type, () => ring.close());
  }
}
