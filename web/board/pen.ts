// Draws shapes and digits in the theme's colours. Lengths are in cells, and the first cell spans
// (0, 0) to (1, 1), so the same drawing serves a board of any size and the legend.

import type { Cell, Geometry } from "../base/geometry";
import { symbolOf } from "../base/grid";
import { type Colour, readPalette } from "./palette";

export interface Point {
  x: number;
  y: number;
}

export interface Area extends Point {
  width: number;
  height: number;
}

export interface Style {
  fill?: Colour;
  stroke?: Colour;
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface TextStyle {
  colour: Colour;
  size: number;
  weight?: number;
  italic?: boolean;
  alpha?: number;
}

const MARK_SPACING = 0.295;
/** Marks make room for a cage's outline and its sum. */
const BESIDE_SUMS = 0.74;

export function inset({ x, y, width, height }: Area, by: number): Area {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export class Pen {
  private readonly palette = readPalette();
  private readonly marksAcross: number;
  private readonly hasSums: boolean;
  private font = "";
  private digitHeight = 0;

  /** `scale` is the canvas's pixels to a cell, and `ratio` its pixels to a CSS pixel. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly geometry: Geometry,
    private readonly scale: number,
    private readonly ratio: number,
  ) {
    this.marksAcross = Math.ceil(Math.sqrt(geometry.size));
    this.hasSums = geometry.rules.some(({ type }) => type === "cage");
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
  }

  cellArea(cell: Cell): Area {
    return { ...this.within(cell, 0, 0), width: 1, height: 1 };
  }

  /** A point of a cell, by default its centre. */
  within(cell: Cell, x = 0.5, y = 0.5): Point {
    return { x: this.geometry.columnOf(cell) + x, y: this.geometry.rowOf(cell) + y };
  }

  /** Pencil marks are this much smaller than those of a classic grid. */
  get markScale(): number {
    return (3 / Math.max(this.marksAcross, 2.5)) * (this.hasSums ? BESIDE_SUMS : 1);
  }

  /** The radius of a disc round a pencil mark. */
  get disc(): number {
    return 0.15 * this.markScale;
  }

  /** The fixed place of a pencil mark. */
  markPoint(cell: Cell, digit: number): Point {
    const across = this.marksAcross;
    const down = Math.ceil(this.geometry.size / across);
    const offset = (index: number, count: number): number =>
      0.5 + (index - (count - 1) / 2) * MARK_SPACING * this.markScale;
    const [column, row] = [(digit - 1) % across, Math.floor((digit - 1) / across)];
    return this.within(
      cell,
      offset(column, across),
      offset(row, down) + (this.hasSums ? 0.075 : 0),
    );
  }

  /** So many CSS pixels, as a whole number of the canvas's. */
  pixels(count: number): number {
    return Math.max(1, Math.round(count * this.ratio)) / this.scale;
  }

  /** Its edges fall between pixels, so they are never blurred. */
  box({ x, y, width, height }: Area, style: Style, radius = 0): void {
    const { context, scale } = this;
    const [left, top] = [Math.round(x * scale), Math.round(y * scale)];
    const [right, bottom] = [Math.round((x + width) * scale), Math.round((y + height) * scale)];
    const nudge = style.stroke ? (this.strokePixels(style) % 2) / 2 : 0;
    context.beginPath();
    context.roundRect(
      left + nudge,
      top + nudge,
      right - left - 2 * nudge,
      bottom - top - 2 * nudge,
      radius * scale,
    );
    this.finish(style);
  }

  /** Confines whatever is drawn next to the last shape. */
  clip(): void {
    this.context.clip();
  }

  circle({ x, y }: Point, radius: number, style: Style): void {
    const { context, scale } = this;
    context.beginPath();
    context.arc(x * scale, y * scale, radius * scale, 0, 2 * Math.PI);
    this.finish(style);
  }

  path(points: Point[], style: Style): void {
    this.lines([points], false, style);
  }

  /** Several lines as one shape. */
  lines(lines: Point[][], closed: boolean, style: Style): void {
    const { context, scale } = this;
    context.beginPath();
    for (const line of lines) {
      // Chromium drops a line of no length, round ends and all. An arrow's circle is such a line.
      context.moveTo(line[0].x * scale + 0.01, line[0].y * scale);
      for (const { x, y } of line.slice(1)) context.lineTo(x * scale, y * scale);
      if (closed) context.closePath();
    }
    this.finish(style);
  }

  curve(from: Point, via: Point, to: Point, style: Style): void {
    const { context, scale } = this;
    context.beginPath();
    context.moveTo(from.x * scale, from.y * scale);
    context.quadraticCurveTo(via.x * scale, via.y * scale, to.x * scale, to.y * scale);
    this.finish(style);
  }

  /** A stroke through a point, from lower left to upper right. */
  slash({ x, y }: Point, reach: number, style: Style): void {
    const ends = [-reach, reach].map((by) => ({ x: x + by, y: y - by }));
    this.path(ends, style);
  }

  /** A number is a digit. */
  text(text: number | string, { x, y }: Point, style: TextStyle): void {
    const { context, scale } = this;
    this.useFont(style);
    const words = typeof text === "number" ? symbolOf(text) : text;
    context.fillText(words, x * scale, Math.round(y * scale + this.digitHeight / 2));
  }

  /** From its top left, with paper round it that breaks any line beneath. */
  cornerText(text: string, { x, y }: Point, style: TextStyle): void {
    const { context, scale } = this;
    this.useFont(style);
    const [width, height] = [context.measureText(text).width / scale, this.digitHeight / scale];
    this.box(inset({ x, y, width, height }, -0.025), { fill: "paper" }, 0.04);
    this.text(text, { x: x + width / 2, y: y + height / 2 }, style);
  }

  private useFont({ colour, size, weight = 400, italic, alpha = 1 }: TextStyle): void {
    const { context, scale } = this;
    const font = `${italic ? "italic" : ""} ${weight} ${size * scale}px ${this.palette.fontFamily}`;
    if (font !== this.font) {
      context.font = this.font = font;
      this.digitHeight = context.measureText("7").actualBoundingBoxAscent;
    }
    context.globalAlpha = alpha;
    context.fillStyle = this.palette.colour(colour);
  }

  private strokePixels({ width = 0.03 }: Style): number {
    return Math.max(1, Math.round(width * this.scale));
  }

  private finish(style: Style): void {
    const { context, palette, scale } = this;
    context.globalAlpha = style.alpha ?? 1;
    if (style.fill) {
      context.fillStyle = palette.colour(style.fill);
      context.fill();
    }
    if (style.stroke) {
      context.strokeStyle = palette.colour(style.stroke);
      context.lineWidth = this.strokePixels(style);
      context.setLineDash(style.dash?.map((length) => length * scale) ?? []);
      context.stroke();
    }
  }
}
