// The board in the page: a canvas for the eye, and a grid of cells for focus and screen readers.

import type { Geometry } from "../base/geometry";
import { digitsIn, symbolOf } from "../base/grid";
import { SharpCanvas } from "../ui/canvas";
import { byId, make, setAttributes } from "../ui/dom";
import { COLOUR_NAMES } from "./colours";
import { axes, followSentences } from "./diagram";
import { drawBoard, type Focus } from "./draw";
import type { CellDrawing, Drawing } from "./drawing";
import { SIGNS } from "./signs";

const WAVE_MILLISECONDS = 1100;
const INK_WORDS = { given: "given", player: "your", solver: "solver’s" };

export const cellElements: HTMLElement[] = [];

let fitted: Geometry | undefined;
/** What a screen reader is told of each cell's rules. */
let ruleLabels: string[] = [];
let drawing: Drawing | undefined;
let finishedAt = -Infinity;
const focus: Focus = { selection: [], named: [], wave: 1 };

const canvas = new SharpCanvas(byId<HTMLCanvasElement>("canvas"), (context, ratio) => {
  focus.wave = Math.min(1, (performance.now() - finishedAt) / WAVE_MILLISECONDS);
  if (drawing) drawBoard(context, ratio, drawing, focus);
  if (focus.wave < 1) canvas.redraw();
});

export function cellAt(target: EventTarget | null): number | null {
  const cell = cellElements.indexOf(target as HTMLElement);
  return cell < 0 ? null : cell;
}

function describe(look: CellDrawing): string {
  const {
    digit,
    ink,
    marks,
    hinted,
    struck = 0,
    lost = 0,
    colour,
    markColours = [],
    signs,
    badge,
  } = look;
  const words = [digit ? `${INK_WORDS[ink]} ${symbolOf(digit)}` : "empty"];
  const list = (name: string, set?: number): void => {
    if (set) words.push(`${name} ${digitsIn(set).map(symbolOf).join(" ")}`);
  };
  list("marks", marks);
  list("could hold", hinted);
  list("struck", struck | lost);
  if (colour) words.push(`${COLOUR_NAMES[colour - 1]} cell`);
  for (const [index, set] of markColours.entries()) list(COLOUR_NAMES[index], set);
  words.push(...signs.map((sign) => SIGNS[sign].words));
  if (badge && signs.includes("differs")) words.push(`could be ${badge}`);
  return words.join(", ");
}

/** `selection` is outlined. */
export function showDrawing(next: Drawing, selection: readonly number[]): void {
  fitBoard(next.geometry);
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (next.finished && !drawing?.finished && !calm) finishedAt = performance.now();
  drawing = next;
  focus.selection = selection;
  canvas.redraw();
  const { rowOf, columnOf } = next.geometry;
  next.cells.forEach((look, cell) => {
    const place = `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
    setAttributes(cellElements[cell], {
      "aria-label": `${place}: ${describe(look)}${ruleLabels[cell]}`,
    });
  });
}

/** Gives the board the cells of a puzzle. They stay, with the focus, while the size does. */
export function fitBoard(geometry: Geometry): void {
  if (geometry === fitted) return;
  const isResized = geometry.size !== fitted?.size;
  fitted = geometry;
  ruleLabels = geometry.cells.map(() => "");
  for (const { cells, text } of geometry.rules)
    for (const cell of new Set(cells)) ruleLabels[cell] += `; ${text}`;
  byId("board").style.setProperty("--margin", `${geometry.marginShare}`);
  if (!isResized) return;
  const rows = geometry.digits.map(() => make("div", { role: "row" }));
  cellElements.length = 0;
  for (const cell of geometry.cells) {
    cellElements[cell] = make("div", { role: "gridcell", "data-cell": String(cell) });
    rows[geometry.rowOf(cell)].append(cellElements[cell]);
  }
  byId("grid").replaceChildren(...rows);
  byId("axes").replaceChildren(...axes(geometry));
}

export function startBoard(geometry: Geometry): void {
  fitBoard(geometry);
  followSentences(document.body, (cells) => {
    focus.named = cells;
    canvas.redraw();
  });
}
