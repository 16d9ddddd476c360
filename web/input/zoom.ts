// A large or crowded grid zooms and pans within the board: by its button, two fingers, the wheel or the cursor.
import { cellElements } from "../board/board";
import { game } from "../state/game";
import { input } from "../state/input";
import { byId, onClick, setText } from "../ui/dom";
import { onRefresh, refresh } from "../ui/refresh";
import { clamp } from "./placement";

/** The fewest cells across that the view shows, and how many the button leaves. */
const FEWEST_CELLS = 5;
const BUTTON_CELLS = 8;
const LEAST_ZOOM = 1.5;

const view = byId("view");
const fingers = new Map<number, { x: number; y: number }>();

/** The grid is `zoom` views wide, and the view is `x` and `y` of its own sides from the top left. */
let [zoom, x, y] = [1, 0, 0];
let followed: number | undefined;

export const isZoomed = (): boolean => zoom > 1;
const canZoom = (): boolean =>
  game.geometry.size > 9 || (game.geometry.size > 6 && game.geometry.rules.length > 9);

function setView(nextZoom: number, nextX: number, nextY: number): void {
  [zoom, x, y] = [nextZoom, clamp(nextX, 0, nextZoom - 1), clamp(nextY, 0, nextZoom - 1)];
  for (const [name, value] of Object.entries({ zoom, x, y }))
    byId("board").style.setProperty(`--${name}`, `${value}`);
  setText(byId("zoom-board"), isZoomed() ? "Fit" : "Zoom");
  input.closeRing();
}

/** Moves the grid by so many pixels. */
export function pan(across: number, down: number): void {
  setView(zoom, x - across / view.clientWidth, y - down / view.clientHeight);
}

/** What lies at this place on the screen stays there. */
function zoomAt(wanted: number, clientX: number, clientY: number): void {
  const next = clamp(wanted, 1, Math.max(game.geometry.size / FEWEST_CELLS, LEAST_ZOOM));
  const box = view.getBoundingClientRect();
  const keep = (start: number, at: number): number => ((start + at) * next) / zoom - at;
  setView(next, keep(x, (clientX - box.x) / box.width), keep(y, (clientY - box.y) / box.height));
}

function pinch({ pointerId, clientX, clientY }: PointerEvent): void {
  const before = fingers.get(pointerId);
  if (!before) return;
  fingers.set(pointerId, { x: clientX, y: clientY });
  const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
  if (!other) return;
  const spread = (atX: number, atY: number): number =>
    Math.hypot(atX - other.x, atY - other.y) || 1;
  const scale = spread(clientX, clientY) / spread(before.x, before.y);
  pan((clientX - before.x) / 2, (clientY - before.y) / 2);
  zoomAt(zoom * scale, (clientX + other.x) / 2, (clientY + other.y) / 2);
}

function wheel(event: WheelEvent): void {
  if (!canZoom() || !(event.ctrlKey || isZoomed())) return;
  event.preventDefault();
  if (event.ctrlKey)
    zoomAt(zoom * Math.exp(-clamp(event.deltaY, -40, 40) / 150), event.clientX, event.clientY);
  else pan(-event.deltaX, -event.deltaY);
}

/** Pans as little as brings a cell into view. */
function reveal(cell: number): void {
  if (!isZoomed()) return;
  const [box, at] = [view, cellElements[cell]].map((element) => element.getBoundingClientRect());
  const across = clamp(0, box.left - at.left, box.right - at.right);
  const down = clamp(0, box.top - at.top, box.bottom - at.bottom);
  if (across || down) pan(across, down);
}

function toggle(): void {
  const box = (
    input.selection.length > 0 ? cellElements[input.state.cursor] : view
  ).getBoundingClientRect();
  const wanted = isZoomed() ? 1 : Math.max(game.geometry.size / BUTTON_CELLS, LEAST_ZOOM);
  zoomAt(wanted, box.x + box.width / 2, box.y + box.height / 2);
  followed = undefined;
  refresh();
}

export function startZoom(): void {
  view.addEventListener("wheel", wheel, { passive: false });
  view.addEventListener("pointerdown", ({ pointerId, pointerType, clientX, clientY }) => {
    if (canZoom() && pointerType === "touch") fingers.set(pointerId, { x: clientX, y: clientY });
  });
  addEventListener("pointermove", pinch);
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
  onClick("zoom-board", toggle);
  game.onChange((_, switched) => switched && setView(1, 0, 0));
  onRefresh(() => {
    const { selection, choosing, ring } = input.state;
    byId("zoom-board").hidden = !canZoom();
    view.classList.toggle("large", canZoom());
    // The grid must not move under a finger.
    if (choosing || ring || selection.at(-1) === followed) return;
    followed = selection.at(-1);
    if (followed !== undefined) reveal(followed);
  });
}
