// A board as SVG in black and greys, so that it prints as vectors. Lengths are in cells.
import type { RuleShape, Shade } from "nonet";
import type { Geometry } from "../base/geometry";
import { digitsIn, symbolOf } from "../base/grid";
import type { CellDrawing } from "./drawing";

const GREYS: Record<Shade, string> = {
  ink: "#000",
  grey: "#737373",
  light: "#bdbdbd",
  pale: "#dbdbdb",
  paper: "#fff",
};

/** Browsers space tiny type badly however it is scaled, so a cell is this many units. */
const CELL = 100;

type Values = Record<string, string | number | undefined>;

function element(tag: string, values: Values, ...children: (Node | string)[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined)
      made.setAttribute(name, String(typeof value === "number" ? value * CELL : value));
  }
  made.append(...children);
  return made;
}

/** Centred on the point, unless `more` says otherwise. */
function text(words: string, x: number, y: number, size: number, more: Values = {}): SVGElement {
  return element(
    "text",
    { x, y: y + 0.36 * size, "font-size": size, "text-anchor": "middle", ...more },
    words,
  );
}

const scaled = (lengths: number[]): string => lengths.map((length) => length * CELL).join(" ");

function shapeElements(shape: RuleShape): SVGElement[] {
  const paint = {
    fill: shape.fill ? GREYS[shape.fill] : "none",
    stroke: shape.stroke && GREYS[shape.stroke],
    "stroke-width": shape.width,
  };
  if (shape.kind === "circle")
    return [element("circle", { cx: shape.x, cy: shape.y, r: shape.radius, ...paint })];
  if (shape.kind === "path") {
    const d = shape.lines.map((line) => `M${scaled(line)}${shape.closed ? "z" : ""}`).join("");
    return [element("path", { d, "stroke-dasharray": shape.dash && scaled(shape.dash), ...paint })];
  }
  const { x, y, size } = shape;
  if (!shape.corner) return [text(shape.text, x, y, size)];
  const width = size * (0.6 * shape.text.length + 0.15);
  return [
    element("rect", { x, y, width, height: size, fill: GREYS.paper }),
    text(shape.text, x + width / 2, y + size / 2, size),
  ];
}

function picture(box: number[], children: SVGElement[]): SVGElement {
  return element(
    "svg",
    { viewBox: scaled(box), "stroke-linecap": "round", "stroke-linejoin": "round" },
    ...children,
  );
}

/** One from the key of a drawing. */
export const samplePicture = (shapes: RuleShape[]): SVGElement =>
  picture([-0.1, -0.1, 3.2, 1.2], shapes.flatMap(shapeElements));

/** Every `across`th line down, and every `down`th across. */
function gridLines(size: number, [down, across]: readonly number[], width: number): SVGElement {
  let d = "";
  for (let line = 0; line <= size; line++) {
    if (line % across === 0) d += `M${scaled([line, 0])}v${size * CELL}`;
    if (line % down === 0) d += `M${scaled([0, line])}h${size * CELL}`;
  }
  return element("path", {
    d,
    stroke: GREYS.ink,
    "stroke-width": width,
    "stroke-linecap": "square",
  });
}

/** Each mark has its place in a square of them, which keeps clear of any rules' shapes. */
function cellElements(
  { size, rowOf, columnOf, drawing }: Geometry,
  { digit, ink, marks }: CellDrawing,
  cell: number,
): SVGElement[] {
  const [x, y] = [columnOf(cell) + 0.5, rowOf(cell) + 0.5];
  const room = drawing.shapes.length > 0 ? 0.84 : 1;
  if (digit) {
    const look =
      ink === "given" ? { "font-weight": "600" } : { "font-weight": "300", fill: "#555" };
    return [text(symbolOf(digit), x, y, 0.6 * room, look)];
  }
  const across = Math.ceil(Math.sqrt(size));
  const pitch = (0.86 * room * room) / across;
  const offset = (place: number): number => (place - (across - 1) / 2) * pitch;
  const lower = (1 - room) / 2;
  return digitsIn(marks).map((mark) =>
    text(
      symbolOf(mark),
      x + offset((mark - 1) % across),
      y + lower + offset(Math.floor((mark - 1) / across)),
      Math.min(0.25, pitch * 0.9),
      { fill: "#555" },
    ),
  );
}

/** `box` is the rows and columns of one, or null. */
export function boardPicture(
  geometry: Geometry,
  box: readonly number[] | null,
  cells: CellDrawing[],
): SVGElement {
  const { size, drawing } = geometry;
  const shapes = (over: boolean): SVGElement[] =>
    drawing.shapes.filter((shape) => shape.over === over).flatMap(shapeElements);
  const [top, right = top, bottom = top, left = top] = drawing.margin.map((room) => room + 0.05);
  return picture(
    [-left, -top, size + left + right, size + top + bottom],
    [
      ...shapes(false),
      gridLines(size, [1, 1], size / 600),
      gridLines(size, box ?? [size, size], size / 160),
      ...shapes(true),
      ...cells.flatMap((look, cell) => cellElements(geometry, look, cell)),
    ],
  );
}
