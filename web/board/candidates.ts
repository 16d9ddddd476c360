// The ways in which a step singles out a candidate. Each has its own shape, as signs have.
import type { Cell } from "../base/geometry";
import type { Hue } from "./palette";
import type { Pen, Point } from "./pen";

export type Badge = "pattern" | "support" | "on" | "off" | "assumedOn" | "assumedOff" | "placed";

const BADGES: Record<Badge, { hue: Hue; outlined?: true; square?: true; ringed?: true }> = {
  pattern: { hue: "accent" },
  support: { hue: "amber", square: true },
  on: { hue: "blue" },
  off: { hue: "blue", outlined: true },
  assumedOn: { hue: "amber", ringed: true },
  assumedOff: { hue: "amber", outlined: true, ringed: true },
  placed: { hue: "green", ringed: true },
};

export function drawBadge(pen: Pen, point: Point, digit: number, badge: Badge): void {
  const { hue, outlined, square, ringed } = BADGES[badge];
  const style = outlined ? ({ fill: "paper", stroke: hue, width: 0.022 } as const) : { fill: hue };
  const half = 0.92 * pen.disc;
  const area = { x: point.x - half, y: point.y - half, width: 2 * half, height: 2 * half };
  if (ringed) pen.circle(point, 1.33 * pen.disc, { stroke: hue, width: 0.022 });
  if (square) pen.box(area, style, 0.05);
  else pen.circle(point, pen.disc, style);
  pen.text(digit, point, {
    colour: outlined ? hue : "on-strong",
    size: 0.235 * pen.markScale,
    weight: 650,
  });
}

export function drawLostMark(pen: Pen, cell: Cell, digit: number): void {
  const point = pen.markPoint(cell, digit);
  pen.circle(point, pen.disc, { fill: "red-wash", stroke: "red", width: 0.018 });
  // The stroke is faint and lies beneath, or on a phone an 8 could not be told from a 6.
  pen.slash(point, 0.9 * pen.disc, { stroke: "red", width: 0.022, alpha: 0.65 });
  pen.text(digit, point, { colour: "red", size: 0.245 * pen.markScale, weight: 650 });
}
