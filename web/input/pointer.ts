// Mouse, touch and pen on the board and the ring, as events of the input's machine. Letting go on a
// digit of the ring chooses it, whether the press began on that digit or on the cell.
import { cellAt } from "../board/board";
import type { Point } from "../board/pen";
import { game } from "../state/game";
import { input } from "../state/input";
import { byId } from "../ui/dom";
import { currentTab } from "../ui/tabs";
import { ring } from "./ring";
import { distance, isStrayTap, type Spot, swallowClick } from "./taps";
import { isZoomed, pan, startZoom } from "./zoom";

/** A thumb slides this far without meaning to. */
const LEAST_DRAG = 30;
/** A press this near to the one that opened the ring is on the same spot. */
const SAME_SPOT = 14;
/** A drag takes in a cell this near to its centre, in cells, so that it can go past a corner. */
const CELL_REACH = 0.44;

/** Takes the board's presses in place of the game. Points are in cells from the grid's top left. */
export interface PointerTaker {
  down(point: Point, cell: number | null): void;
  reach(cell: number): void;
  /** It is not whole if a second finger or the system took the press over. */
  up(isWhole: boolean): void;
}

interface Press extends Spot {
  pointer: number;
  on: "cell" | "ring" | PointerTaker;
  dragged: boolean;
  /** On a large grid it moves the view if it is dragged, so its cell waits for its end. */
  waiting?: number;
  last: Spot;
}

let press: Press | null = null;
let opening: Spot | null = null;
let taker: PointerTaker | null = null;

export function takePointer(next: PointerTaker | null): void {
  taker = next;
}

export const isPointerTaken = (): boolean => taker !== null;

function pointAt({ clientX, clientY }: Spot): Point {
  const { size } = game.geometry;
  const { x, y, width, height } = byId("grid").getBoundingClientRect();
  return { x: (size * (clientX - x)) / width, y: (size * (clientY - y)) / height };
}

const cellUnder = ({ x, y }: Point): number | null =>
  game.geometry.beside(0, Math.floor(x), Math.floor(y)) ?? null;

function choiceOf(event: PointerEvent): number | null {
  if (!input.state.ring || (press?.on === "cell" && !press.dragged)) return null;
  if (opening && distance(opening, event) <= SAME_SPOT) return null;
  return ring.choiceAt(event.clientX, event.clientY, press?.dragged ?? false);
}

function begin(event: PointerEvent, on: Press["on"], waiting?: number): void {
  const { pointerId: pointer, clientX, clientY } = event;
  press = { pointer, clientX, clientY, on, dragged: false, waiting, last: event };
}

/** A press that only just misses the ring closes it, and presses nothing else. */
function pressWhileOpen(event: PointerEvent, cell: number | null): void {
  if (event.isPrimary && choiceOf(event) !== null) {
    begin(event, "ring");
    ring.aim(choiceOf(event));
    return;
  }
  // The tools are wanted between two marks, and the ring follows them.
  if (event.target instanceof Element && event.target.closest("#pencils, #pencil")) return;
  if (ring.isNear(event.clientX, event.clientY)) swallowClick();
  input.closeRing();
  if (cell !== null && event.isPrimary && !input.selection.includes(cell)) input.moveTo(cell);
}

function pointerDown(event: PointerEvent): void {
  const cell = cellAt(event.target);
  const isStray = isStrayTap(event);
  if (typeof press?.on === "object") press.on.up(false);
  else if (press) input.send({ type: "cancel" }, false);
  press = null;
  if (input.state.ring) {
    pressWhileOpen(event, cell);
    return;
  }
  if (isStray) swallowClick();
  if (isStray || !event.isPrimary || event.button === 1 || currentTab() !== "play") return;
  if (taker && byId("view").contains(event.target as Node)) {
    begin(event, taker);
    taker.down(pointAt(event), cellUnder(pointAt(event)));
  } else if (
    cell !== null &&
    isZoomed() &&
    event.pointerType === "touch" &&
    input.tool === "digit"
  ) {
    begin(event, "cell", cell);
  } else if (cell !== null) {
    begin(event, "cell");
    opening = event;
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    input.send({ type: "press", cell, adds, secondary: event.button === 2 });
  }
}

/** Every cell on the way, however far the pointer went since it was last heard. */
function cellsBetween(start: Spot, end: Spot): number[] {
  const [from, to] = [start, end].map(pointAt);
  const steps = Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y));
  const cells = [];
  for (let step = 1; step <= steps; step++) {
    const [x, y] = (["x", "y"] as const).map(
      (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps,
    );
    const cell = cellUnder({ x, y });
    if (cell !== null && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < CELL_REACH) cells.push(cell);
  }
  return cells;
}

function dragTo(cell: number): void {
  if (cell !== input.state.cursor) input.send({ type: "drag", cell });
}

function pointerMove(event: PointerEvent): void {
  if (press?.pointer === event.pointerId) {
    const { on, last, waiting } = press;
    press.dragged ||= distance(press, event) > (waiting === undefined ? LEAST_DRAG : SAME_SPOT);
    press.last = event;
    if (typeof on === "object") cellsBetween(last, event).forEach(on.reach);
    else if (waiting !== undefined) pan(event.clientX - last.clientX, event.clientY - last.clientY);
    else if (input.state.choosing) cellsBetween(last, event).forEach(dragTo);
  }
  if (input.state.ring) ring.aim(choiceOf(event));
}

function pointerUp(event: PointerEvent): void {
  if (press?.pointer !== event.pointerId) return;
  const { on, waiting, dragged } = press;
  const digit = choiceOf(event);
  press = null;
  ring.aim(null);
  if (typeof on === "object") {
    on.up(event.type === "pointerup");
  } else if (event.type !== "pointerup") {
    input.send({ type: "cancel" }, false);
  } else if (digit !== null) {
    input.send({ type: "ring", digit, dragged: on === "cell" });
  } else if (on === "cell") {
    if (waiting !== undefined && !dragged) input.send({ type: "press", cell: waiting });
    if (input.state.choosing || waiting !== undefined) opening = event;
    input.send({ type: "release" }, false);
  }
}

/** A click with no pointer behind it comes from a key or a screen reader. */
function clickWithoutPointer(event: MouseEvent): void {
  if (event.detail !== 0 || currentTab() !== "play") return;
  const cell = cellAt(event.target);
  const digit = ring.items.indexOf(event.target as HTMLButtonElement);
  if (digit >= 0) {
    input.send({ type: "ring", digit }, input.state.ring === "digit" || digit === 0);
  } else if (cell !== null) {
    input.send({ type: "press", cell });
    input.send({ type: "release" });
    focusRing();
  }
}

/** No digit has the focus at first, so that a second Enter writes nothing. */
export function focusRing(): void {
  opening = null;
  ring.show();
  if (input.state.ring) ring.element.focus();
}

export function startPointer(): void {
  addEventListener("pointerdown", pointerDown);
  addEventListener("pointermove", pointerMove);
  addEventListener("pointerup", pointerUp);
  addEventListener("pointercancel", pointerUp);
  for (const surface of [byId("view"), ring.element]) {
    surface.addEventListener("click", clickWithoutPointer);
    // The focus stays on the cell, and a tap is not repeated as a click on what the ring covered.
    for (const type of ["mousedown", "touchend", "contextmenu"]) {
      surface.addEventListener(type, (event) => event.cancelable && event.preventDefault());
    }
  }
  for (const type of ["resize", "scroll"]) {
    for (const target of [window, visualViewport])
      target?.addEventListener(type, () => input.closeRing());
  }
  startZoom();
}
