// Draws the links of a step, and the groups and almost locked sets that they join.

import type { Link, LinkEnd, Step } from "nonet";
import type { Cell } from "../base/geometry";
import type { Colour, Hue } from "./palette";
import type { Pen, Point, Style } from "./pen";
import { outlineCells } from "./units";

const MANY_LINKS = 24;
const BRANCH_COLOURS: Colour[] = ["blue", "amber", "solver", "accent"];
const SET_HUES: Hue[] = ["accent", "amber", "green", "blue"];

const endsOf = (links: Link[]): LinkEnd[] => links.flatMap(({ from, to }) => [from, to]);
export const cellsOf = ({ cell, cells = [cell] }: LinkEnd): string[] => cells;

const pointsOf = (pen: Pen, end: LinkEnd): Point[] =>
  cellsOf(end).map((cell) => pen.markPoint(cell, end.digit));
const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

export interface AlmostLockedSet {
  cells: Cell[];
  hue: Hue;
  /** Its letter, where the words give it one. */
  name?: string;
}

/** In the order of the argument. In a step that is all sets, a lone cell counts as one too. */
export function setsOf({ links, family }: Step): AlmostLockedSet[] {
  const isNamed = family === "als";
  const sets = endsOf(links).flatMap(({ als, cell }) => als?.cells.join() ?? (isNamed ? cell : []));
  return [...new Set(sets)].map((names, order) => ({
    cells: names.split(","),
    hue: isNamed ? SET_HUES[order % 2] : SET_HUES[order % SET_HUES.length],
    name: isNamed ? "ABC"[order] : undefined,
  }));
}

export function washSet(pen: Pen, { cells, hue }: AlmostLockedSet): void {
  for (const cell of cells) pen.box(pen.cellArea(cell), { fill: `${hue}-wash` });
}

/** Each cell wears the letter, since a set's cells need not touch. It sits where four cells meet. */
export function nameSet(pen: Pen, { cells, hue, name }: AlmostLockedSet): void {
  if (!name) return;
  for (const cell of cells) {
    const { x, y } = pen.cellArea(cell);
    const corner = pen.within(cell, x ? -0.04 : 1.04, y ? -0.04 : 1.04);
    pen.circle(corner, 0.15, { fill: "ink", stroke: hue, width: 0.03 });
    pen.text(name, corner, { colour: "paper", size: 0.22, weight: 700 });
  }
}

/** Sets may overlap, so their lines lie at different depths. */
export function outlineSet(pen: Pen, { cells, hue }: AlmostLockedSet): void {
  const reach = 0.475 - 0.03 * (SET_HUES.indexOf(hue) % 2);
  outlineCells(pen, cells.map(pen.geometry.numberOf), reach, { stroke: hue, width: 0.04 });
}

export function drawBand(pen: Pen, points: Point[]): void {
  pen.path(points, { stroke: "blue", width: 2 * pen.disc + 0.1, alpha: 0.25 });
}

/** Those of a set are held together by its outline already. */
export function groupsOf({ links }: Step): LinkEnd[] {
  return endsOf(links).filter(({ cells, als }) => cells && !als);
}

/** The links of these steps have no direction: they join candidates of which just one is true. */
export const joinsOpposites = ({ id }: Step): boolean =>
  id === "simple-colouring" || id === "remote-pairs";

/** A band joins the candidates that a link takes as one. */
export function drawGroups(pen: Pen, step: Step): void {
  const distinct = new Map(groupsOf(step).map((end) => [`${end.cells} ${end.digit}`, end]));
  for (const end of distinct.values()) drawBand(pen, pointsOf(pen, end));
}

function toward(from: Point, to: Point, length: number, turn = 0): Point {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

/** Solid when it makes a candidate true, and dashed when it makes one false. */
export function drawArrow(pen: Pen, [from, via, to]: Point[], on: boolean, style: Style): void {
  const tip = toward(to, via, pen.disc);
  const head = Math.min(0.14, distance(from, to) / 3.2);
  const dash = on ? undefined : [0.06, 0.075];
  pen.curve(toward(from, via, pen.disc), via, toward(tip, via, head / 2), { ...style, dash });
  const barbs = [0.45, -0.45].map((turn) => toward(tip, via, head, turn));
  pen.path([tip, ...barbs], { fill: style.stroke, alpha: style.alpha });
}

/** Between groups it takes the shortest way. */
function drawLink(pen: Pen, link: Link, plain: boolean, style: Style): void {
  const pairs = pointsOf(pen, link.from).flatMap((from) =>
    pointsOf(pen, link.to).map((to) => [from, to]),
  );
  const [[from, to]] = pairs.sort(([a, b], [c, d]) => distance(a, b) - distance(c, d));
  const length = distance(from, to);
  if (length === 0) return;
  // A bow keeps a link off the candidates in line with it, and gives a short one room to be seen.
  const bow = length < 0.7 ? 0.36 : Math.min(0.55, 0.16 + length * 0.07);
  const middle = toward(from, to, length / 2);
  const [left, right] = [-1, 1].map((side) => toward(middle, to, bow, (side * Math.PI) / 2));
  const half = pen.geometry.size / 2;
  const outness = ({ x, y }: Point): number => Math.max(Math.abs(x - half), Math.abs(y - half));
  // Within a cell it goes round the outside, clear of the other candidates.
  const centre = pen.within(link.to.cell);
  const cutsCell =
    link.from.cell === link.to.cell && distance(left, centre) < distance(right, centre);
  const [first, second] = cutsCell ? [right, left] : [left, right];
  const via = outness(first) > half - 0.05 ? second : first;
  const stroke = BRANCH_COLOURS[link.branch % BRANCH_COLOURS.length];
  if (plain) pen.curve(from, via, to, { ...style, stroke });
  else drawArrow(pen, [from, via, to], link.to.on, { ...style, stroke });
}

/** Many links are drawn lightly, and those that lead to the cell in `focus` stand out. */
export function drawLinks(pen: Pen, step: Step, focus: string | undefined): void {
  const { links } = step;
  const leadsThere = ({ to }: Link): boolean => cellsOf(to).some((cell) => cell === focus);
  const crowded = links.length > MANY_LINKS;
  const alpha = links.some(leadsThere) ? 0.2 : crowded ? 0.55 : 1;
  const width = Math.max(0.028, pen.pixels(1.4));
  for (const link of links) {
    const style = leadsThere(link)
      ? { width: 1.25 * width }
      : { width: crowded ? 0.016 : width, alpha };
    drawLink(pen, link, joinsOpposites(step), style);
  }
}
