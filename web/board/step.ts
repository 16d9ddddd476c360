// Draws a step of reasoning: its units and cells beneath the digits, and above them its links,
// its candidates and what it concludes.

import type { Candidate, Role, Step } from "nonet";
import type { Geometry } from "../base/geometry";
import { type Badge, drawBadge, drawLostMark } from "./candidates";
import { cellsOf, drawGroups, drawLinks, nameSet, outlineSet, setsOf, washSet } from "./links";
import type { Colour, Hue } from "./palette";
import { inset, type Pen } from "./pen";
import { outlineUnit, washUnit } from "./units";

const hueOf = (role: Role): Hue => (role === "pattern" ? "accent" : "amber");

export function drawStepBeneath(pen: Pen, step: Step): void {
  for (const cell of new Set(step.rules?.flatMap((rule) => pen.geometry.rules[rule].cells))) {
    pen.box(pen.cellArea(cell), { fill: "accent-wash", alpha: 0.5 });
  }
  for (const { unit, role } of step.units) washUnit(pen, unit, hueOf(role));
  const wash = (items: Candidate[], fill: Colour, alpha = 1): void => {
    for (const cell of new Set(items.map((item) => item.cell))) {
      pen.box(pen.cellArea(cell), { fill, alpha });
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
export function badgeOf(
  { numberOf }: Geometry,
  step: Step,
  { cell, digit, role }: Step["cells"][number],
): Badge | null {
  const results = [...step.placements, ...step.eliminations];
  const isResult = results.some((item) => item.cell === cell && item.digit === digit);
  if (digit === 0 || isResult || step.grid[numberOf(cell)] !== ".") return null;
  // A set's digits that take no part in a link would only crowd those that do.
  const inSet = setsOf(step).some(({ cells }) => cells.includes(cell));
  if (role !== "assumption")
    return inSet && role === "support" && step.family === "chain" ? null : role;
  const first = step.links.find(({ from }) => from.digit === digit && cellsOf(from).includes(cell));
  return first?.from.on === false ? "assumedOff" : "assumedOn";
}

function drawPattern(pen: Pen, step: Step): void {
  for (const item of step.cells) {
    const cell = pen.geometry.numberOf(item.cell);
    const badge = badgeOf(pen.geometry, step, item);
    const stroke = hueOf(item.role);
    if (badge) drawBadge(pen, pen.markPoint(cell, item.digit), item.digit, badge);
    else if (step.grid[cell] !== ".") pen.circle(pen.within(cell), 0.38, { stroke, width: 0.035 });
    else if (item.digit === 0)
      pen.box(inset(pen.cellArea(cell), 0.035), { stroke, width: 0.028 }, 0.1);
  }
}

export function drawStepAbove(pen: Pen, step: Step, focus: string | undefined): void {
  for (const { unit, role } of step.units) {
    outlineUnit(pen, unit, hueOf(role), role === "support" ? [0.08, 0.08] : undefined);
  }
  for (const set of setsOf(step)) outlineSet(pen, set);
  drawLinks(pen, step, focus);
  for (const set of setsOf(step)) nameSet(pen, set);
  drawPattern(pen, step);
  for (const { cell, digit } of step.eliminations) drawLostMark(pen, cell, digit);
  for (const placement of step.placements) {
    if (step.family === "single") {
      const centre = pen.within(placement.cell);
      pen.circle(centre, 0.38, { fill: "green" });
      pen.text(placement.digit, centre, { colour: "on-strong", size: 0.54, weight: 650 });
    } else {
      drawBadge(pen, pen.markPoint(placement.cell, placement.digit), placement.digit, "placed");
    }
  }
}
