// Draws a step of reasoning: its units and cells beneath the digits, and above them its links,
// its candidates and what it concludes.
import type { Candidate, Role, Step } from "nonet";
import { cellNamed } from "../grid";
import { type Badge, drawBadge, drawLostMark } from "./candidates";
import { cellsOf, drawGroups, drawLinks, nameSet, outlineSet, setsOf, washSet } from "./links";
import type { Colour, Hue } from "./palette";
import { type Area, cellArea, inset, markPoint, type Pen, type Point, within } from "./pen";

const hueOf = (role: Role): Hue => (role === "pattern" ? "accent" : "amber");
const pointOf = ({ cell, digit }: Candidate): Point => markPoint(cellNamed(cell), digit);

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
  for (const set of setsOf(step)) washSet(pen, set);
  wash(step.placements, "green-wash");
  drawGroups(pen, step);
}

/** Null for a filled cell, a whole cell, and a candidate that is drawn as the step's result. */
export function badgeOf(step: Step, { cell, digit, role }: Step["cells"][number]): Badge | null {
  const results = [...step.placements, ...step.eliminations];
  const isResult = results.some((item) => item.cell === cell && item.digit === digit);
  if (digit === 0 || isResult || step.grid[cellNamed(cell)] !== ".") return null;
  // A set's digits that take no part in a link would only crowd those that do.
  const inSet = setsOf(step).some(({ cells }) => cells.includes(cellNamed(cell)));
  if (role !== "assumption")
    return inSet && role === "support" && step.family === "chain" ? null : role;
  const first = step.links.find(
    ({ from }) => from.digit === digit && cellsOf(from).includes(cellNamed(cell)),
  );
  return first?.from.on === false ? "assumedOff" : "assumedOn";
}

function drawPattern(pen: Pen, step: Step): void {
  for (const item of step.cells) {
    const cell = cellNamed(item.cell);
    const badge = badgeOf(step, item);
    const stroke = hueOf(item.role);
    if (badge) drawBadge(pen, pointOf(item), item.digit, badge);
    else if (step.grid[cell] !== ".") pen.circle(within(cell), 0.38, { stroke, width: 0.035 });
    else if (item.digit === 0) pen.box(inset(cellArea(cell), 0.035), { stroke, width: 0.028 }, 0.1);
  }
}

export function drawStepAbove(pen: Pen, step: Step, focus: number | undefined): void {
  for (const { unit, role } of step.units) {
    outlineUnit(pen, unit, hueOf(role), role === "support" ? [0.08, 0.08] : undefined);
  }
  for (const set of setsOf(step)) outlineSet(pen, set);
  drawLinks(pen, step, focus);
  for (const set of setsOf(step)) nameSet(pen, set);
  drawPattern(pen, step);
  for (const { cell, digit } of step.eliminations) drawLostMark(pen, cellNamed(cell), digit);
  for (const placement of step.placements) {
    if (step.family === "single") {
      const centre = within(cellNamed(placement.cell));
      pen.circle(centre, 0.38, { fill: "green" });
      pen.text(placement.digit, centre, { colour: "on-strong", size: 0.54, weight: 650 });
    } else {
      drawBadge(pen, pointOf(placement), placement.digit, "placed");
    }
  }
}
