// Four corners that the user puts on the grid, by finger, mouse or keys.

import type { Corner, Pixels } from "nonet";
import { ARROWS } from "../ui/devices";
import { byId, make } from "../ui/dom";
import { dialog, showPhoto } from "./screens";

/** Of the picture's longer side. */
const KEY_STEP = 0.01;
const SHIFT_STEPS = 5;

const frame = byId("frame");
const handles = [1, 2, 3, 4].map((number) => make("button", { id: `corner-${number}` }));

/** In the picture's pixels. */
export const corners: Corner[] = [];
let [width, height] = [1, 1];
let drag: { pointer: number; index: number; offset: number[] } | undefined;

const share = (at: number, side: number): number => Math.min(Math.max(at / side, 0), 1);

function place(index: number, x: number, y: number): void {
  const [across, down] = [share(x, width), share(y, height)];
  corners[index] = [across * width, down * height];
  const [left, top] = [across, down].map((part) => `${(100 * part).toFixed(1)}%`);
  Object.assign(handles[index].style, { left, top });
  handles[index].ariaLabel = `Corner ${index + 1}: ${left} across, ${top} down`;

  // In order round their middle, so that the outline never crosses itself.
  const points = corners.map(([x, y]) => [x / width, y / height]);
  const middle = (axis: number): number => points.reduce((sum, at) => sum + at[axis] / 4, 0);
  const [middleX, middleY] = [middle(0), middle(1)];
  const angle = ([x, y]: number[]): number => Math.atan2(y - middleY, x - middleX);
  points.sort((one, other) => angle(one) - angle(other));
  byId("outline").setAttribute("points", points.join(" "));
}

/** Without `found` they make a square in the middle. */
export function showCorners(picture: Pixels, found?: readonly Corner[]): void {
  ({ width, height } = picture);
  showPhoto(picture);
  const reach = 0.35 * Math.min(width, height);
  for (const index of handles.keys()) {
    const [x, y] = found?.[index] ?? [
      width / 2 + (index % 3 ? reach : -reach),
      height / 2 + (index > 1 ? reach : -reach),
    ];
    place(index, x, y);
  }
  handles[0].focus();
}

function pointOf({ clientX, clientY }: PointerEvent): Corner {
  const box = frame.getBoundingClientRect();
  return [((clientX - box.x) / box.width) * width, ((clientY - box.y) / box.height) * height];
}

function follow(event: PointerEvent): void {
  if (drag?.pointer !== event.pointerId) return;
  const [x, y] = pointOf(event);
  place(drag.index, x + drag.offset[0], y + drag.offset[1]);
}

/** A press beside the corners brings the nearest one to it. */
function grab(event: PointerEvent): void {
  if (!event.isPrimary || event.button || dialog.className !== "corners") return;
  const [x, y] = pointOf(event);
  const offsets = corners.map((corner) => [corner[0] - x, corner[1] - y]);
  const distances = offsets.map((offset) => Math.hypot(...offset));
  const index = distances.indexOf(Math.min(...distances));
  const offset = event.target === handles[index] ? offsets[index] : [0, 0];
  drag = { pointer: event.pointerId, index, offset };
  event.preventDefault();
  frame.setPointerCapture(event.pointerId);
  handles[index].focus();
  follow(event);
}

function nudge(event: KeyboardEvent, index: number): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey) return;
  event.preventDefault();
  const step = KEY_STEP * Math.max(width, height) * (event.shiftKey ? SHIFT_STEPS : 1);
  place(index, corners[index][0] + arrow[0] * step, corners[index][1] + arrow[1] * step);
}

export function startCorners(): void {
  frame.append(...handles);
  frame.onpointerdown = grab;
  frame.onpointermove = follow;
  frame.onlostpointercapture = ({ target }) => {
    if (target === frame) drag = undefined;
  };
  handles.forEach((handle, index) => {
    handle.onkeydown = (event) => nudge(event, index);
  });
}
