// The ways in which a cell is singled out. Each has its own shape and words, so that none depends
// on colour alone.

import type { Sign } from "./drawing";
import type { Hue } from "./palette";
import { inset, type Pen, type Style } from "./pen";

interface Look {
  hue: Hue;
  words: string;
  draw(pen: Pen, cell: number, style: Style): void;
}

function notch(pen: Pen, cell: number, { stroke }: Style): void {
  pen.path([pen.within(cell, 0.72, 0), pen.within(cell, 1, 0), pen.within(cell, 1, 0.28)], {
    fill: stroke,
  });
}

function dashedFrame(pen: Pen, cell: number, style: Style): void {
  pen.box(inset(pen.cellArea(cell), 0.07), { ...style, width: 0.028, dash: [0.07, 0.07] }, 0.1);
}

function frame(pen: Pen, cell: number, style: Style): void {
  pen.box(inset(pen.cellArea(cell), 0.06), { ...style, width: 0.03 }, 0.1);
}

function brackets(pen: Pen, cell: number, style: Style): void {
  for (const x of [0.09, 0.91]) {
    for (const y of [0.09, 0.91]) {
      const inward = (from: number): number => from + (0.5 - from) * 0.42;
      const corner = [
        pen.within(cell, inward(x), y),
        pen.within(cell, x, y),
        pen.within(cell, x, inward(y)),
      ];
      pen.path(corner, style);
    }
  }
}

function underline(pen: Pen, cell: number, style: Style): void {
  pen.path([pen.within(cell, 0.34, 0.83), pen.within(cell, 0.66, 0.83)], style);
}

function ring(pen: Pen, cell: number, style: Style): void {
  pen.circle(pen.within(cell), 0.38, { ...style, width: 0.04 });
}

function cross(pen: Pen, cell: number, style: Style): void {
  pen.slash(pen.within(cell), 0.17, style);
  pen.path([pen.within(cell, 0.33, 0.33), pen.within(cell, 0.67, 0.67)], style);
}

export const SIGNS: Record<Sign, Look> = {
  clash: { hue: "red", words: "clashes", draw: notch },
  wrong: { hue: "red", words: "mistake", draw: frame },
  differs: { hue: "amber", words: "solutions differ", draw: dashedFrame },
  suspect: { hue: "amber", words: "suspect", draw: brackets },
  look: { hue: "amber", words: "look here", draw: frame },
  trying: { hue: "green", words: "being tried", draw: brackets },
  placed: { hue: "blue", words: "last placed", draw: underline },
  cause: { hue: "red", words: "in the way", draw: ring },
  deadEnd: { hue: "red", words: "dead end", draw: cross },
  guess: { hue: "amber", words: "open guess", draw: dashedFrame },
};

export function drawSign(pen: Pen, cell: number, sign: Sign): void {
  const { hue, draw } = SIGNS[sign];
  draw(pen, cell, { stroke: hue, width: 0.05 });
}
