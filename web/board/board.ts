// The board in the page: a canvas for the eye, and a grid of cells for focus and screen readers.
import type { Geometry } from "../base/geometry";
import { digitsIn, symbolOf } from "../base/grid";
import { SharpCanvas } from "../ui/canvas";
import { byId, make, setAttributes } from "../ui/dom";
import { axes, followSentences } from "./diagram";
import { drawBoard, type Focus } from "./draw";
import type { CellDrawing, Drawing } from "./drawing";
import { SIGNS } from "./signs";

const WAVE_MILLISECONDS = 1100;
const INK_WORDS = { given: "given", player: "your", solver: "solver’s" };

export const cellElements: HTMLElement[] = [];

let drawing: Drawing | undefined;
let finishedAt = -Infinity;
const focus: Focus = { cursor: null, named: [], wave: 1 };

const canvas = new SharpCanvas(byId<HTMLCanvasElement>("canvas"), (context, ratio) => {
  focus.wave = Math.min(1, (performance.now() - finishedAt) / WAVE_MILLISECONDS);
  if (drawing) drawBoard(context, ratio, drawing, focus);
  if (focus.wave < 1) canvas.redraw();
});

export function cellAt(target: EventTarget | null): number | null {
  const cell = cellElements.indexOf(target as HTMLElement);
  return cell < 0 ? null : cell;
}

function describe({ digit, ink, marks, lost, signs, badge }: CellDrawing): string {
  const words = [digit ? `${INK_WORDS[ink]} ${symbolOf(digit)}` : "empty"];
  if (marks) words.push(`marks ${digitsIn(marks).map(symbolOf).join(" ")}`);
  if (lost) words.push(`struck ${digitsIn(lost).map(symbolOf).join(" ")}`);
  words.push(...signs.map((sign) => SIGNS[sign].words));
  if (badge && signs.includes("differs")) words.push(`could be ${badge}`);
  return words.join(", ");
}

/** `cursor` is the cell to outline, if any. */
export function showDrawing(next: Drawing, cursor: number | null): void {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (next.finished && !drawing?.finished && !calm) finishedAt = performance.now();
  drawing = next;
  focus.cursor = cursor;
  canvas.redraw();
  const { rowOf, columnOf } = next.geometry;
  next.cells.forEach((look, cell) => {
    const place = `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
    setAttributes(cellElements[cell], { "aria-label": `${place}: ${describe(look)}` });
  });
}

export function startBoard(geometry: Geometry): void {
  const rows = geometry.digits.map(() => make("div", { role: "row" }));
  for (const cell of geometry.cells) {
    cellElements[cell] = make("div", { role: "gridcell", "data-cell": String(cell) });
    rows[geometry.rowOf(cell)].append(cellElements[cell]);
  }
  byId("grid").append(...rows);
  byId("board").append(...axes(geometry));
  followSentences(document.body, (cells) => {
    focus.named = cells;
    canvas.redraw();
  });
}
