// Draws a step of reasoning: its units and cells beneath the digits, and above them its links,
// its candidates and what it concludes.
import type { Candidate, Link, Role, Step } from "nonet";
import { cellNamed } from "../grid";
import type { Colour, Hue } from "./palette";
import {
  type Area,
  cellArea,
  inset,
  markPoint,
  type Pen,
  type Point,
  type Style,
  within,
} from "./pen";

const DISC = 0.15;
const MANY_LINKS = 24;

const ROLE_HUES: Record<Role, Hue> = {
  pattern: "accent",
  support: "amber",
  assumption: "amber",
  on: "blue",
  off: "blue",
};

const BRANCH_COLOURS: Colour[] = ["blue", "amber", "solver", "accent"];

const hueOf = (role: Role): Hue => ROLE_HUES[role] ?? "accent";
const pointOf = ({ cell, digit }: Candidate): Point => markPoint(cellNamed(cell), digit);
const keyOf = ({ cell, digit }: Candidate): string => `${cell}#${digit}`;

/** Where "row 4", "column 7" or "box 6" lies. */
function unitArea(name: string): Area {
  const index = Number(name.at(-1)) - 1;
  if (name.startsWith("row")) return { x: 0, y: index, width: 9, height: 1 };
  if (name.startsWith("column")) return { x: index, y: 0, width: 1, height: 9 };
  return { x: 3 * (index % 3), y: 3 * Math.floor(index / 3), width: 3, height: 3 };
}

export function washUnit(pen: Pen, name: string, hue: Hue): void {
  pen.box(unitArea(name), { fill: `${hue}-wash`, alpha: 0.5 });
}

export function outlineUnit(pen: Pen, name: string, hue: Hue, dash?: number[]): void {
  pen.box(inset(unitArea(name), 0.035), { stroke: hue, width: 0.028, dash }, 0.1);
}

export function drawStepBeneath(pen: Pen, step: Step): void {
  for (const { unit, role } of step.units) washUnit(pen, unit, hueOf(role));
  const wash = (items: Candidate[], fill: Colour, alpha = 1): void => {
    for (const cell of new Set(items.map((item) => cellNamed(item.cell)))) {
      pen.box(cellArea(cell), { fill, alpha });
    }
  };
  wash(step.eliminations, "red-wash", 0.6);
  for (const role of ["support", "assumption", "pattern"] as const) {
    const items = step.cells.filter((item) => item.role === role);
    wash(items, `${hueOf(role)}-wash`);
  }
  wash(step.placements, "green-wash");
}

function toward(from: Point, to: Point, distance: number, turn = 0): Point {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
  return { x: from.x + distance * Math.cos(angle), y: from.y + distance * Math.sin(angle) };
}

/** Solid when it makes a candidate true, and dashed when it makes one false. */
function drawLink(pen: Pen, link: Link, { width, alpha }: Style): void {
  const [from, to] = [pointOf(link.from), pointOf(link.to)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return;
  // A bow keeps a link off the candidates in line with it, and gives a short one room to be seen.
  const bow = length < 0.7 ? 0.36 : Math.min(0.55, 0.16 + length * 0.07);
  const middle = toward(from, to, length / 2);
  const [left, right] = [-1, 1].map((side) => toward(middle, to, bow, (side * Math.PI) / 2));
  const outness = ({ x, y }: Point): number => Math.max(Math.abs(x - 4.5), Math.abs(y - 4.5));
  const via = outness(left) > 4.45 ? right : left;

  const stroke = BRANCH_COLOURS[link.branch % BRANCH_COLOURS.length];
  const tip = toward(to, via, DISC);
  const head = Math.min(0.14, length / 3.2);
  const dash = link.to.on ? undefined : [0.06, 0.075];
  pen.curve(toward(from, via, DISC), via, toward(tip, via, head / 2), {
    stroke,
    width,
    dash,
    alpha,
  });
  pen.path([tip, toward(tip, via, head, 0.45), toward(tip, via, head, -0.45)], {
    fill: stroke,
    alpha,
  });
}

/** A solid disc is a candidate that is taken as true, and a hollow one a candidate that is not. */
function drawCandidate(pen: Pen, candidate: Candidate, hue: Hue, solid: boolean): void {
  const point = pointOf(candidate);
  pen.circle(point, DISC, solid ? { fill: hue } : { fill: "paper", stroke: hue, width: 0.022 });
  pen.number(candidate.digit, point, {
    colour: solid ? "on-strong" : hue,
    size: 0.235,
    weight: 650,
  });
}

export function drawLostMark(pen: Pen, cell: number, digit: number): void {
  const point = markPoint(cell, digit);
  pen.circle(point, DISC, { fill: "red-wash", stroke: "red", width: 0.018 });
  pen.number(digit, point, { colour: "red", size: 0.235, weight: 650 });
  pen.slash(point, 0.125, { stroke: "red", width: 0.018 });
}

function drawPattern(pen: Pen, step: Step): void {
  const placed = step.placements.map(keyOf);
  for (const item of step.cells) {
    const cell = cellNamed(item.cell);
    const hue = hueOf(item.role);
    if (step.grid[cell] !== ".") {
      pen.circle(within(cell), 0.38, { stroke: hue, width: 0.035 });
    } else if (item.digit === 0) {
      pen.box(inset(cellArea(cell), 0.035), { stroke: hue, width: 0.028 }, 0.1);
    } else if (!placed.includes(keyOf(item))) {
      const assumed =
        item.role === "assumption" && step.links.find(({ from }) => keyOf(from) === keyOf(item));
      drawCandidate(pen, item, hue, assumed ? assumed.from.on : item.role !== "off");
    }
  }
}

/** Many links are drawn lightly, and those that lead to the cell in `focus` stand out. */
function drawLinks(pen: Pen, links: Link[], focus: number | undefined): void {
  const leadsThere = ({ to }: Link): boolean => cellNamed(to.cell) === focus;
  const crowded = links.length > MANY_LINKS;
  const alpha = links.some(leadsThere) ? 0.2 : crowded ? 0.55 : 1;
  for (const link of links) {
    drawLink(
      pen,
      link,
      leadsThere(link) ? { width: 0.035 } : { width: crowded ? 0.016 : 0.028, alpha },
    );
  }
}

export function drawStepAbove(pen: Pen, step: Step, focus: number | undefined): void {
  for (const { unit, role } of step.units) {
    outlineUnit(pen, unit, hueOf(role), role === "support" ? [0.08, 0.08] : undefined);
  }
  drawLinks(pen, step.links, focus);
  drawPattern(pen, step);
  for (const { cell, digit } of step.eliminations) drawLostMark(pen, cellNamed(cell), digit);
  for (const placement of step.placements) {
    if (step.family === "single") {
      const centre = within(cellNamed(placement.cell));
      pen.circle(centre, 0.38, { fill: "green" });
      pen.number(placement.digit, centre, { colour: "on-strong", size: 0.54, weight: 650 });
    } else {
      pen.circle(pointOf(placement), DISC + 0.05, { stroke: "green", width: 0.022 });
      drawCandidate(pen, placement, "green", true);
    }
  }
}
