// The editor's tools, and what a stroke of each does to a puzzle's rules. Whether the result is a
// puzzle is for the library to say.
import type { Rule } from "nonet";
import type { Geometry, Shape } from "../base/geometry";
import type { Point } from "../board/pen";

/** The cells that a press went over, in order, and where it began. */
export interface Stroke {
  cells: number[];
  from?: Point;
}

export interface Edit {
  shape: Shape;
  /** The rule that typed digits and Delete are for. It may wait for its number to join the shape. */
  chosen?: Rule;
}

type Gesture = (type: string, stroke: Stroke, shape: Shape, geometry: Geometry) => Edit;

export interface Tool {
  name: string;
  help: string;
  gesture: Gesture;
  /** The member of its rules that is typed. */
  number?: "sum" | "count" | "min_difference" | "digits";
  /** Going back over the last cell takes it off again. */
  isLine?: boolean;
}

export const cellsOf = (rule: Rule): string[] => [
  ...((rule.circle as string[]) ?? []),
  ...(rule.cells ?? []),
];

const sameCells = (one: string[], other: string[]): boolean =>
  one.length === other.length && one.every((cell) => other.includes(cell));

export function replaced(shape: Shape, old: Rule | undefined, ...next: Rule[]): Shape {
  const at = shape.rules.findIndex((rule) => JSON.stringify(rule) === JSON.stringify(old));
  const rules = [...shape.rules];
  rules.splice(at < 0 ? rules.length : at, 1, ...next);
  return { ...shape, rules };
}

const ruleAt = (shape: Shape, type: string, cell: string): Rule | undefined =>
  shape.rules.find((rule) => rule.type === type && cellsOf(rule).includes(cell));

/** Gives cells to one rule, and takes them from the others of its type. */
function claimed(shape: Shape, base: Rule, cells: string[], geometry: Geometry): Edit {
  const all = [...new Set([...(base.cells ?? []), ...cells])];
  const chosen = {
    ...base,
    cells: all.sort((one, other) => geometry.numberOf(one) - geometry.numberOf(other)),
  };
  const rules = replaced(shape, base, chosen).rules.flatMap((rule) => {
    if (rule === chosen || rule.type !== base.type) return rule;
    const left = cellsOf(rule).filter((cell) => !cells.includes(cell));
    return left.length > 0 ? { ...rule, cells: left } : [];
  });
  return { shape: { ...shape, rules }, chosen };
}

/** A drag that starts in a cage makes it larger. */
const area: Gesture = (type, { cells }, shape, geometry) => {
  const names = cells.map(geometry.nameOf);
  const held = ruleAt(shape, type, names[0]);
  return held && cells.length === 1
    ? { shape, chosen: held }
    : claimed(shape, held ?? { type }, names, geometry);
};

/** Regions must tile the grid, so until they do they stand as extra regions in a grid with no boxes. */
const region: Gesture = (_, { cells }, shape, geometry) => {
  const type = "extra-region";
  const { size } = shape;
  const names = cells.map(geometry.nameOf);
  const retyped = (rules: readonly Rule[], from: string, to: string): Rule[] =>
    rules.map((rule) => (rule.type === from ? { ...rule, type: to } : rule));
  let open: Shape = { size, box: null, rules: retyped(shape.rules, "region", type) };
  const held = ruleAt(open, type, names[0]);
  if (held && cells.length === 1) {
    const left = cellsOf(held).filter((cell) => cell !== names[0]);
    return { shape: replaced(open, held, ...(left.length > 0 ? [{ type, cells: left }] : [])) };
  }
  open = claimed(open, held ?? { type }, names, geometry).shape;
  const full = open.rules.filter((rule) => rule.type === type && cellsOf(rule).length === size);
  if (full.length < size - 1) return { shape: open };
  // What is left can only be the last one.
  const taken = full.slice(0, size - 1).flatMap(cellsOf);
  const rest = geometry.cells.map(geometry.nameOf).filter((cell) => !taken.includes(cell));
  const { rules } = claimed(open, { type }, rest, geometry).shape;
  return { shape: { ...open, rules: retyped(rules, type, "region") } };
};

const parity: Gesture = (type, { cells }, shape, geometry) => {
  const names = cells.map(geometry.nameOf);
  const rules = shape.rules.flatMap((rule) => {
    if (rule.type !== "odd" && rule.type !== "even") return rule;
    const left = cellsOf(rule).filter((cell) => !names.includes(cell));
    return left.length > 0 ? { ...rule, cells: left } : [];
  });
  const added = ruleAt(shape, type, names[0]) ? [] : [{ type, cells: names }];
  return { shape: { ...shape, rules: [...rules, ...added] } };
};

const line: Gesture = (type, { cells }, shape, geometry) => {
  const names = cells.map(geometry.nameOf);
  if (cells.length === 1) return { shape, chosen: ruleAt(shape, type, names[0]) };
  let chosen: Rule = { type, cells: names };
  if (type === "arrow") chosen = { type, circle: names.slice(0, 1), cells: names.slice(1) };
  if (type === "whisper") chosen.min_difference = Math.ceil(shape.size / 2);
  return { shape: replaced(shape, undefined, chosen), chosen };
};

/** How far across and down its cell a stroke began, from the centre. */
function offsetOf({ from }: Stroke): Point {
  return from ? { x: (from.x % 1) - 0.5, y: (from.y % 1) - 0.5 } : { x: 0.1, y: 0.1 };
}

const MARKS = ["white-dot", "black-dot", "x", "v", "greater"];

/** A tap is on the nearest edge. A second tap takes the mark off, or first turns a sign round. */
const mark: Gesture = (type, stroke, shape, geometry) => {
  const { x, y } = offsetOf(stroke);
  const [across, down] = Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
  const [first, second = geometry.beside(first, across, down)] = stroke.cells;
  if (second === undefined) return { shape };
  const isTap = stroke.cells.length === 1;
  const pair = isTap ? [Math.min(first, second), Math.max(first, second)] : [first, second];
  const cells = pair.map(geometry.nameOf);
  const held = shape.rules.find(
    (rule) => MARKS.includes(rule.type) && sameCells(cellsOf(rule), cells),
  );
  if (held?.type !== type || (!isTap && type === "greater"))
    return { shape: replaced(shape, held, { type, cells }) };
  const turns = type === "greater" && cellsOf(held)[0] === cells[0];
  return { shape: replaced(shape, held, ...(turns ? [{ type, cells: cells.reverse() }] : [])) };
};

function chosenOn(shape: Shape, type: string, cells: string[], isOrdered: boolean): Edit {
  const isThere = (rule: Rule): boolean =>
    rule.type === type &&
    sameCells(cellsOf(rule), cells) &&
    (!isOrdered || cellsOf(rule)[0] === cells[0]);
  return { shape, chosen: shape.rules.find(isThere) ?? { type, cells } };
}

const corner: Gesture = (type, stroke, shape, geometry) => {
  const { x, y } = offsetOf(stroke);
  const [left, top] = [x < 0 ? -1 : 0, y < 0 ? -1 : 0];
  const cells = [0, 1, 2, 3].map((i) =>
    geometry.beside(stroke.cells[0], left + (i % 2), top + (i >> 1)),
  );
  if (cells.includes(undefined)) return { shape };
  return chosenOn(shape, type, (cells as number[]).map(geometry.nameOf), false);
};

/** The stroke gives the direction, and the rule takes that whole line from edge to edge. */
const clue: Gesture = (type, { cells }, shape, geometry) => {
  const { rowOf, columnOf } = geometry;
  const [first, last] = [cells[0], cells.at(-1) as number];
  const [across, down] = [columnOf, rowOf].map((of) => Math.sign(of(last) - of(first)));
  if (!across && !down) return { shape, chosen: ruleAt(shape, type, geometry.nameOf(first)) };
  const ray = [];
  for (let step = -shape.size; step < shape.size; step++) {
    const cell = geometry.beside(first, step * across, step * down);
    if (cell !== undefined) ray.push(geometry.nameOf(cell));
  }
  return chosenOn(shape, type, ray, type === "x-sum" || type === "skyscraper");
};

const drawn = (name: string, from = ""): Tool => ({
  name,
  help: `Drag along the line${from}.`,
  gesture: line,
  isLine: true,
});
const between = (name: string): Tool => ({ name, help: "Tap between two cells.", gesture: mark });
const outside = (name: string, number: Tool["number"]): Tool => ({
  name,
  help: "Drag inwards from the clue’s side, then type it.",
  gesture: clue,
  number,
  isLine: true,
});

/** By the type of their rules, the commonest first. */
export const TOOLS: Record<string, Tool> = {
  cage: {
    name: "Killer cage",
    help: "Drag over a cage, then type its sum.",
    gesture: area,
    number: "sum",
  },
  region: {
    name: "Jigsaw region",
    help: "Drag over each region. A tap takes a cell out.",
    gesture: region,
  },
  thermo: drawn("Thermo", ", from the bulb"),
  arrow: drawn("Arrow", ", from the circle"),
  "white-dot": between("White dot"),
  "black-dot": between("Black dot"),
  x: between("X"),
  v: between("V"),
  greater: { ...between("Greater than"), help: "Tap between two cells, and again to turn it." },
  odd: { name: "Odd cell", help: "Tap the cells.", gesture: parity },
  even: { name: "Even cell", help: "Tap the cells.", gesture: parity },
  "extra-region": { name: "Extra region", help: "Drag over its cells.", gesture: area },
  quad: {
    name: "Quad",
    help: "Tap a corner, then type its digits.",
    gesture: corner,
    number: "digits",
  },
  whisper: {
    ...drawn("Whisper"),
    help: "Drag along the line, then type its difference.",
    number: "min_difference",
  },
  renban: drawn("Renban"),
  palindrome: drawn("Palindrome"),
  between: drawn("Between line"),
  "region-sum": drawn("Region sum line"),
  zipper: drawn("Zipper"),
  entropic: drawn("Entropic line"),
  modular: drawn("Modular line"),
  "slow-thermo": drawn("Slow thermo", ", from the bulb"),
  "little-killer": outside("Little killer", "sum"),
  sandwich: outside("Sandwich", "sum"),
  "x-sum": outside("X-sum", "sum"),
  skyscraper: outside("Skyscraper", "count"),
};
