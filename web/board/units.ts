// Draws the grid's lines, and units and other groups of cells, whatever their shape.
import type { Hue } from "./palette";
import { type Area, inset, type Pen, type Style } from "./pen";

const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

export function drawLines(pen: Pen): void {
  const { geometry } = pen;
  const { size, units } = geometry;
  // The slight shift keeps both edges from rounding the same half pixel in different ways.
  const before = (at: number, thickness: number): number => at - thickness / 2 + 1e-6;
  const [thin, thick] = [pen.pixels(1), pen.pixels(2)];
  for (let at = 1; at < size; at++) {
    pen.box({ x: before(at, thin), y: 0, width: thin, height: size }, { fill: "cell-line" });
    pen.box({ x: 0, y: before(at, thin), width: size, height: thin }, { fill: "cell-line" });
  }
  for (const { cells } of units.filter(({ kind }) => kind === "box" || kind === "region")) {
    for (const cell of cells) {
      const { x, y } = pen.cellArea(cell);
      const corner = { x: before(x, thick), y: before(y, thick), width: thick, height: thick };
      const endsAt = (across: number, down: number): boolean =>
        !cells.includes(geometry.beside(cell, across, down) ?? cell);
      if (endsAt(-1, 0)) pen.box({ ...corner, height: 1 + thick }, { fill: "box-line" });
      if (endsAt(0, -1)) pen.box({ ...corner, width: 1 + thick }, { fill: "box-line" });
    }
  }
}

/** One line round cells that touch, `reach` from their centres. */
export function outlineCells(
  pen: Pen,
  cells: readonly number[],
  reach: number,
  style: Style,
): void {
  for (const cell of cells) {
    const has = (x: number, y: number): boolean =>
      cells.includes(pen.geometry.beside(cell, x, y) ?? -1);
    // Each side faces (x, y), and runs along (y, x) to meet the line of the next cell.
    for (const [x, y] of SIDES.filter(([x, y]) => !has(x, y))) {
      const ends = [-1, 1].map((way) => {
        const along = way * (has(way * y, way * x) ? 1 - reach : reach);
        return pen.within(cell, 0.5 + x * reach + y * along, 0.5 + y * reach + x * along);
      });
      pen.path(ends, style);
    }
  }
}

/** The rectangle that the cells fill, if they fill one. */
function rectangleOf({ geometry }: Pen, cells: number[]): Area | null {
  const [columns, rows] = [cells.map(geometry.columnOf), cells.map(geometry.rowOf)];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  const [width, height] = [Math.max(...columns) - x + 1, Math.max(...rows) - y + 1];
  return width * height === cells.length ? { x, y, width, height } : null;
}

export function washUnit(pen: Pen, name: string, hue: Hue): void {
  for (const cell of pen.geometry.unitCells(name)) {
    pen.box(pen.cellArea(cell), { fill: `${hue}-wash`, alpha: 0.5 });
  }
}

export function outlineUnit(pen: Pen, name: string, hue: Hue, dash?: number[]): void {
  const cells = pen.geometry.unitCells(name);
  const rectangle = rectangleOf(pen, cells);
  const style = { stroke: hue, width: 0.028, dash };
  if (rectangle) pen.box(inset(rectangle, 0.035), style, 0.1);
  else outlineCells(pen, cells, 0.465, style);
}
