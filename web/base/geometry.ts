// A puzzle's cells and units, as the library describes them. Nothing is read out of a name.
import { ask, type GeometryData, type Unit } from "nonet";
import { blank, type Digits, setOf } from "./grid";

/** A cell's number, or its name in a result. */
export type Cell = number | string;

export class Geometry {
  readonly size: number;
  readonly cells: readonly number[];
  readonly digits: readonly number[];
  readonly allDigits: number;
  readonly blank: Digits;
  readonly units: readonly Unit[];
  readonly peers: readonly number[][];

  private readonly names: string[];
  private readonly numbers: Map<string, number>;

  constructor({ size, cells, units, peers }: GeometryData) {
    this.size = size;
    this.cells = [...cells.keys()];
    this.digits = this.cells.slice(1, size + 1);
    this.allDigits = setOf(size + 1) - 1;
    this.blank = blank(this.cells);
    this.units = units;
    this.peers = peers;
    this.names = cells;
    this.numbers = new Map(cells.map((name, cell) => [name, cell]));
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

const known = new Map<number, Geometry>();

export function geometryOf({ givens }: { givens: Digits }): Geometry {
  const geometry =
    known.get(givens.length) ??
    new Geometry(ask("geometry", {}, { puzzle: ".".repeat(givens.length) }));
  known.set(givens.length, geometry);
  return geometry;
}

/** The givens of an empty classic grid. */
export const NO_GIVENS: Digits = Array(81).fill(0);

/** For lessons, pictures and whatever else is always 9 by 9. */
export const classic = (): Geometry => geometryOf({ givens: NO_GIVENS });
