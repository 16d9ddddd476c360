// The board in the page: a canvas for the eye, and a grid of 81 cells for focus and screen readers.
import { CELLS, columnOf, DIGITS, digitsIn, rowOf } from "../grid";
import { SharpCanvas } from "../ui/canvas";
import { byId, make, setAttributes } from "../ui/dom";
import { axes, followSentences } from "./diagram";
import { drawBoard, type Focus } from "./draw";
import type { CellDrawing, Drawing } from "./drawing";
import { Pen } from "./pen";
import { SIGNS } from "./signs";

const WAVE_MILLISECONDS = 1100;
const INK_WORDS = { given: "given", player: "your", solver: "solver’s" };

export const cellElements: HTMLElement[] = CELLS.map((cell) =>
  make("div", { role: "gridcell", "data-cell": String(cell) }),
);

let drawing: Drawing = { cells: [] };
let finishedAt = -Infinity;
const focus: Focus = { cursor: null, named: [], wave: 1 };

const canvas = new SharpCanvas(byId<HTMLCanvasElement>("canvas"), (context, ratio) => {
  focus.wave = Math.min(1, (performance.now() - finishedAt) / WAVE_MILLISECONDS);
  drawBoard(new Pen(context, context.canvas.width / 9, ratio), drawing, focus);
  if (focus.wave < 1) canvas.redraw();
});

export function cellAt(target: EventTarget | null): number | null {
  const cell = cellElements.indexOf(target as HTMLElement);
  return cell < 0 ? null : cell;
}

function describe(cell: number, { digit, ink, marks, lost, signs, badge }: CellDrawing): string {
  const words = [digit ? `${INK_WORDS[ink]} ${digit}` : "empty"];
  if (marks) words.push(`marks ${digitsIn(marks).join(" ")}`);
  if (lost) words.push(`struck ${digitsIn(lost).join(" ")}`);
  words.push(...signs.map((sign) => SIGNS[sign].words));
  if (badge && signs.includes("differs")) words.push(`could be ${badge}`);
  return `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}: ${words.join(", ")}`;
}

/** `cursor` is the cell to outline, if any. */
export function showDrawing(next: Drawing, cursor: number | null): void {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (next.finished && !drawing.finished && !calm) finishedAt = performance.now();
  drawing = next;
  focus.cursor = cursor;
  canvas.redraw();
  next.cells.forEach((look, cell) => {
    setAttributes(cellElements[cell], { "aria-label": describe(cell, look) });
  });
}

export function startBoard(): void {
  const rows = DIGITS.map((row) =>
    make("div", { role: "row" }, ...cellElements.slice(9 * row - 9, 9 * row)),
  );
  byId("grid").append(...rows);
  byId("board").append(...axes());
  followSentences(document.body, (cells) => {
    focus.named = cells;
    canvas.redraw();
  });
}
