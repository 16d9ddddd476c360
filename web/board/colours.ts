// The player's four colours. Each has a hatching for cells and a shape for candidates, so that they
// are told apart without colour vision. style/tools.css has the same on the buttons.
import type { Pen, Point } from "./pen";

export const COLOUR_NAMES = ["blue", "orange", "green", "pink"] as const;

/** Each line runs from (x1, y1) to (x2, y2) of the cell. */
const THIRDS = [1 / 6, 1 / 2, 5 / 6];
const rising = [0.25, 0.75].flatMap((at) => [
  [0, at, at, 0],
  [at, 1, 1, at],
]);
const HATCHES = [
  THIRDS.map((at) => [0, at, 1, at]),
  rising,
  THIRDS.map((at) => [at, 0, at, 1]),
  rising.map(([x1, y1, x2, y2]) => [1 - x1, y1, 1 - x2, y2]),
];

/** A circle, a diamond, a square and a triangle, as regular polygons: corners, turn and reach. */
const SHAPES = [
  [16, 0, 1],
  [4, 0, 1.25],
  [4, Math.PI / 4, 1.3],
  [3, 0, 1.45],
];

export function drawCellColour(pen: Pen, cell: number, colour: number): void {
  const name = `paint${colour}` as const;
  pen.box(pen.cellArea(cell), { fill: name, alpha: 0.26 });
  for (const [x1, y1, x2, y2] of HATCHES[colour - 1]) {
    pen.path([pen.within(cell, x1, y1), pen.within(cell, x2, y2)], {
      stroke: name,
      width: 0.025,
      alpha: 0.55,
    });
  }
}

export function drawMarkColour(pen: Pen, { x, y }: Point, colour: number): void {
  const [corners, turn, reach] = SHAPES[colour - 1];
  const points = Array.from({ length: corners + 1 }, (_, corner) => {
    const angle = turn + (2 * Math.PI * corner) / corners;
    return { x: x + reach * pen.disc * Math.sin(angle), y: y - reach * pen.disc * Math.cos(angle) };
  });
  const name = `paint${colour}` as const;
  pen.path(points, { fill: "paper" });
  pen.path(points, { fill: name, alpha: 0.45 });
  pen.path(points, { stroke: name, width: 0.02 });
}
