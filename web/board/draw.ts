// Draws the board, from the paper up.

import type { Cell } from "../base/geometry";
import { digitsIn } from "../base/grid";
import { drawLostMark } from "./candidates";
import { drawCellColour, drawMarkColour } from "./colours";
import type { CellDrawing, Drawing, Ink } from "./drawing";
import { inset, Pen, type TextStyle } from "./pen";
import { drawShapes } from "./shapes";
import { drawSign, SIGNS } from "./signs";
import { drawStepAbove, drawStepBeneath } from "./step";
import { drawLines, outlineCells, outlineUnit, washUnit } from "./units";

/** What the page adds to any drawing. */
export interface Focus {
  selection: readonly number[];
  /** The cells that the sentence under the pointer names. */
  named: string[];
  /** How far the wave that greets a finished board has come, from 0 to 1. */
  wave: number;
}

const CORNER_PIXELS = 10;

const INKS: Record<Ink, TextStyle> = {
  given: { colour: "ink", size: 0.56, weight: 650 },
  player: { colour: "accent", size: 0.58, weight: 400 },
  solver: { colour: "solver", size: 0.54, weight: 400, italic: true },
};

function drawWashes(pen: Pen, drawing: Drawing, wave: number): void {
  for (const unit of drawing.units ?? []) washUnit(pen, unit, "amber");
  drawing.cells.forEach(({ wash, signs, colour }, cell) => {
    const sign = signs.at(-1);
    const fill = sign ? (`${SIGNS[sign].hue}-wash` as const) : wash;
    if (fill) pen.box(pen.cellArea(cell), { fill });
    if (colour && !drawing.finished) drawCellColour(pen, cell, colour);
    if (!drawing.finished) return;
    const { x, y } = pen.cellArea(cell);
    const passed = wave * 24 - (16 * (x + y)) / (2 * pen.geometry.size - 2);
    const swell = Math.sin((Math.PI * Math.min(Math.max(passed, 0), 7.3)) / 8);
    pen.box(pen.cellArea(cell), { fill: "green-wash", alpha: swell });
  });
  if (drawing.step) drawStepBeneath(pen, drawing.step);
}

function drawMarks(pen: Pen, drawing: Drawing): void {
  // Small boards get relatively larger marks, to stay legible.
  const usual = 0.225 * pen.markScale;
  const size = Math.max(usual, Math.min(pen.pixels(10.5), 0.275, 1.36 * usual));
  const alpha = drawing.step ? 0.72 : 1;
  drawing.cells.forEach(({ marks, hinted = 0, struck = 0, markColours = [], refused }, cell) => {
    const write = (set: number, style: Omit<TextStyle, "size">): void => {
      for (const digit of digitsIn(set))
        pen.text(digit, pen.markPoint(cell, digit), { size, ...style });
    };
    if (refused) return;
    const coloured = markColours.reduce((all, set) => all | set, 0);
    markColours.forEach((set, index) => {
      for (const digit of digitsIn(set)) drawMarkColour(pen, pen.markPoint(cell, digit), index + 1);
    });
    write(coloured, { colour: "ink", weight: 550 });
    write(marks & ~coloured, { colour: "muted", weight: 450, alpha });
    write(hinted & ~coloured & ~struck, { colour: "solver", weight: 450, italic: true, alpha });
    write(struck & ~coloured, { colour: "red", alpha: 0.6 * alpha });
    for (const digit of digitsIn(struck)) {
      pen.slash(pen.markPoint(cell, digit), 0.7 * pen.disc, {
        stroke: "red",
        width: 0.018,
        alpha: 0.7 * alpha,
      });
    }
  });
}

function drawCell(pen: Pen, cell: number, look: CellDrawing): void {
  const { digit, ink, signs, refused, badge, lost = 0 } = look;
  const centre = pen.within(cell);
  for (const sign of signs) drawSign(pen, cell, sign);
  if (digit) {
    const faulty = signs.includes("clash") || signs.includes("wrong");
    pen.text(digit, centre, faulty ? { ...INKS[ink], colour: "red" } : INKS[ink]);
    if (signs.includes("wrong")) pen.slash(centre, 0.24, { stroke: "red", width: 0.03 });
  } else if (refused) {
    pen.text(refused, centre, { ...INKS.solver, colour: "green", weight: 600 });
    pen.slash(centre, 0.24, { stroke: "red", width: 0.02, alpha: 0.8 });
  }
  for (const mark of digitsIn(lost)) drawLostMark(pen, cell, mark);
  if (badge) {
    const corner = pen.within(cell, 0.81, 0.19);
    pen.circle(corner, 0.165, { fill: "amber" });
    pen.text(badge, corner, {
      colour: "on-strong",
      size: badge.length > 1 ? 0.19 : 0.25,
      weight: 650,
    });
  }
}

function drawRay(pen: Pen, [from, to]: [Cell, Cell]): void {
  const [start, end] = [pen.within(from), pen.within(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const points = [0.42, length - 0.42].map((distance) => ({
    x: start.x + ((end.x - start.x) * distance) / length,
    y: start.y + ((end.y - start.y) * distance) / length,
  }));
  pen.path(points, { stroke: "red", width: 0.035, dash: [0, 0.1], alpha: 0.8 });
}

/** The board fills the canvas, of whose pixels `ratio` make a CSS pixel. */
export function drawBoard(
  context: CanvasRenderingContext2D,
  ratio: number,
  drawing: Drawing,
  { selection, named, wave }: Focus,
): void {
  const { size, margin, marginShare } = drawing.geometry;
  const { width: side } = context.canvas;
  const offset = Math.round(side * marginShare);
  context.translate(offset, offset);
  const pen = new Pen(context, drawing.geometry, (side - 2 * offset) / size, ratio);
  const shapes = [...drawing.geometry.drawing.shapes, ...(drawing.shapes ?? [])];
  const board = { x: 0, y: 0, width: size, height: size };
  const corner = margin ? 0 : Math.min(pen.pixels(CORNER_PIXELS), 0.3);
  pen.box(inset(board, -margin), { fill: "paper" }, corner);
  if (!margin) pen.clip();
  drawWashes(pen, drawing, wave);
  drawShapes(pen, shapes, false);
  drawLines(pen);
  // With no margin, half of the stroke falls outside the clip.
  const edge = drawing.finished ? "green" : "box-line";
  pen.box(board, { stroke: edge, width: (margin ? 1 : 2) * pen.pixels(2) }, corner);
  drawShapes(pen, shapes, true, drawing.step?.rules);

  if (drawing.ray) drawRay(pen, drawing.ray);
  drawMarks(pen, drawing);
  drawing.cells.forEach((look, cell) => {
    drawCell(pen, cell, look);
  });
  for (const unit of drawing.units ?? []) outlineUnit(pen, unit, "amber");
  if (drawing.step) drawStepAbove(pen, drawing.step, named[0]);

  const width = pen.pixels(2);
  for (const cell of named) pen.box(pen.cellArea(cell), { stroke: "ink", width: 1.5 * width }, 0.1);
  const chosen = { stroke: "accent", width } as const;
  if (selection.length > 1) outlineCells(pen, selection, 0.5 - width, chosen);
  else for (const cell of selection) pen.box(inset(pen.cellArea(cell), width), chosen, 0.1);
}
