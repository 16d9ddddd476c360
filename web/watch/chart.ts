// The small chart of filled cells over time.
import "./markup";
import { readPalette } from "../board/palette";
import { SharpCanvas } from "../ui/canvas";
import { byId } from "../ui/dom";

/** A young run grows from the left instead of stretching across the chart. */
const LEAST_SPAN = 24;

let filled: number[] = [];
let full = 0;

function paint(context: CanvasRenderingContext2D, ratio: number): void {
  const { colour } = readPalette();
  const margin = 3 * ratio;
  const [width, height] = [context.canvas.width - 2 * margin, context.canvas.height - 2 * margin];
  context.translate(margin, margin);
  context.fillStyle = colour("cell-line");
  context.fillRect(0, height, width, Math.round(ratio));
  if (filled.length === 0) return;

  // From the givens at the bottom to a full board at the top.
  const points = filled.map((cells, index): [number, number] => [
    (width * index) / Math.max(filled.length - 1, LEAST_SPAN),
    (height * (full - cells)) / Math.max(full - filled[0], 1),
  ]);
  const [x, y] = points[points.length - 1];
  const line = new Path2D();
  for (const point of points) line.lineTo(...point);
  const area = new Path2D(line);
  area.lineTo(x, height);
  context.fillStyle = colour("accent-wash");
  context.fill(area);
  context.fillStyle = context.strokeStyle = colour("accent");
  context.lineWidth = 1.5 * ratio;
  context.lineJoin = "round";
  context.stroke(line);
  context.beginPath();
  context.arc(x, y, 2.5 * ratio, 0, 2 * Math.PI);
  context.fill();
}

const canvas = new SharpCanvas(byId<HTMLCanvasElement>("chart"), paint);

export function showChart(cells: number[], all: number): void {
  full = all;
  filled = cells;
  canvas.redraw();
}
