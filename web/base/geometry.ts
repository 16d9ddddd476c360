// A puzzle's cells and units, as the library describes them. Nothing is read out of a name.

import { ask, type GeometryData, type RuleDrawing, type Sudoku, type Unit } from "nonet";
import { blank, type Digits, setOf, writeDigits } from "./grid";

/** A cell's number, or its name in a result. */
export type Cell = number | string;

/** A puzzle's size and rules. A classic puzzle has none. Those from `shapeOf` compare by `===`. */
export type Shape = Required<Pick<Sudoku, "size" | "box" | "rules">>;

const shapes = new Map<string, Shape>();

export function shapeOf({ size = 9, box = [3, 3], rules = [] }: Partial<Shape>): Shape | undefined {
  if (size === 9 && box?.[0] === 3 && rules.length === 0) return undefined;
  const shape = { size, box, rules };
  const key = JSON.stringify(shape);
  if (!shapes.has(key)) shapes.set(key, shape);
  return shapes.get(key);
}

/** The givens of an empty grid. */
export const noGivens = (shape?: Shape): Digits => Array((shape?.size ?? 9) ** 2).fill(0);

export class Geometry {
  readonly size: number;
  readonly cells: readonly number[];
  readonly digits: readonly number[];
  readonly allDigits: number;
  readonly blank: Digits;
  readonly units: readonly Unit[];
  readonly peers: readonly number[][];
  readonly rules: NonNullable<GeometryData["rules"]>;
  /** The room on every side for outside clues, in cells. */
  readonly margin: number;

  private readonly names: string[];
  private readonly numbers: Map<string, number>;

  constructor(
    { size, cells, units, peers, rules = [] }: GeometryData,
    readonly drawing: RuleDrawing,
  ) {
    this.size = size;
    this.cells = [...cells.keys()];
    this.digits = this.cells.slice(1, size + 1);
    this.allDigits = setOf(size + 1) - 1;
    this.blank = blank(this.cells);
    this.units = units;
    this.peers = peers;
    this.rules = rules;
    this.margin = Math.max(...drawing.margin);
    this.names = cells;
    this.numbers = new Map(cells.map((name, cell) => [name, cell]));
  }

  /** The margin as a part of the board's whole side. */
  get marginShare(): number {
    return this.margin / (this.size + 2 * this.margin);
  }

  nameOf = (cell: number): string => this.names[cell];

  numberOf = (cell: Cell): number =>
    typeof cell === "number" ? cell : (this.numbers.get(cell) as number);

  rowOf = (cell: Cell): number => Math.floor(this.numberOf(cell) / this.size);

  columnOf = (cell: Cell): number => this.numberOf(cell) % this.size;

  /** One step past an edge is the cell at the other side. */
  cellAt(row: number, column: number): number {
    const { size } = this;
    return size * ((row + size) % size) + ((column + size) % size);
  }

  /** The cell so far across and down from another, if the grid has one there. */
  beside(cell: number, across: number, down: number): number | undefined {
    const [row, column] = [this.rowOf(cell) + down, this.columnOf(cell) + across];
    const isInside = Math.min(row, column) >= 0 && Math.max(row, column) < this.size;
    return isInside ? this.cellAt(row, column) : undefined;
  }

  unitCells(name: string): number[] {
    return this.units.find((unit) => unit.name === name)?.cells ?? [];
  }
}

const known = new Map<Shape | undefined, Geometry>();

const NOTHING: RuleDrawing = { margin: [0], shapes: [], key: [] };

export function geometryOf({ shape }: { shape?: Shape }): Geometry {
  let geometry = known.get(shape);
  if (!geometry) {
    const empty = { ...shape, puzzle: writeDigits(noGivens(shape)) };
    geometry = new Geometry(
      ask("geometry", {}, empty),
      shape ? ask("drawing", {}, empty) : NOTHING,
    );
    known.set(shape, geometry);
  }
  return geometry;
}

/** For pictures and whatever else is always 9 by 9. */
export const classic = (): Geometry => geometryOf({});
