// Draws the library's shapes for a puzzle's rules, as print does but in the theme's colours.
import type { RuleShape, Shade } from "nonet";
import type { Colour } from "./palette";
import type { Pen, Point, Style } from "./pen";

const SHADES: Record<Shade, Colour> = {
  ink: "ink",
  grey: "rule-grey",
  light: "rule-light",
  pale: "rule-pale",
  paper: "paper",
};

/** A cage's sum is never smaller than this many CSS pixels, unless it would fill the cell. */
const LEAST_SUM_PIXELS = 9.5;

function pointsOf(line: number[]): Point[] {
  return line.flatMap((x, index) => (index % 2 ? [] : { x, y: line[index + 1] }));
}

/** `colour` takes the place of all of the shape's own but paper. */
export function drawShape(pen: Pen, shape: RuleShape, colour?: Colour): void {
  const shade = (name?: Shade): Colour | undefined =>
    name && ((name !== "paper" && colour) || SHADES[name]);
  // Pale areas let the washes of the chosen cells and of hints show through.
  const alpha = !colour && shape.fill === "pale" && !shape.stroke ? 0.75 : 1;
  const style: Style = {
    fill: shade(shape.fill),
    stroke: shade(shape.stroke),
    width: shape.width,
    alpha,
  };
  if (shape.kind === "circle") {
    // A black dot is black in the dark theme too.
    const isDot = shape.type === "black-dot" || shape.type === "white-dot";
    pen.circle(
      shape,
      shape.radius,
      isDot
        ? { ...style, fill: shape.type as Colour, stroke: colour ?? "ink", width: 0.025 }
        : style,
    );
  } else if (shape.kind === "path") {
    pen.lines(shape.lines.map(pointsOf), shape.closed, { ...style, dash: shape.dash });
  } else if (shape.corner) {
    const size = Math.min(0.3, Math.max(shape.size, pen.pixels(LEAST_SUM_PIXELS)));
    pen.cornerText(shape.text, shape, { colour: style.fill ?? "ink", size, weight: 600 });
  } else {
    pen.text(shape.text, shape, { colour: style.fill ?? "ink", size: shape.size, weight: 600 });
  }
}

/** The thick lines of regions come from the geometry, where they fall between pixels. */
export function drawShapes(
  pen: Pen,
  shapes: RuleShape[],
  over: boolean,
  marked: number[] = [],
): void {
  for (const shape of shapes) {
    if (
      shape.over !== over ||
      (shape.type === "region" && shape.kind === "path" && shape.rule !== undefined)
    )
      continue;
    const isMarked = over && marked.includes(shape.rule ?? -1);
    drawShape(pen, shape, isMarked ? "accent" : undefined);
  }
}
