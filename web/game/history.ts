// Undo and redo. A history holds only what each move changed, so that all of it can be saved.
import { differences, FIELDS, LAYERS, type Layer, MARK_COLOURS, type Position } from "./position";

/** New values for some fields, and for some cells of some layers. */
export type Change = Partial<Pick<Position, (typeof FIELDS)[number]>> & {
  [Key in Layer]?: Record<number, number>;
};

export interface History {
  readonly position: Position;
  /** The changes that undo and redo make, with the next one last. */
  readonly past: readonly Change[];
  readonly future: readonly Change[];
}

function changeBetween(from: Position, to: Position): Change {
  const fields = FIELDS.filter((key) => from[key] !== to[key]).map((key) => [key, to[key]]);
  const layers = LAYERS.flatMap((key) => {
    const cells = differences(from, to, [key]).map((cell) => [cell, to[key]?.[cell]]);
    return cells.length > 0 ? [[key, Object.fromEntries(cells)]] : [];
  });
  return Object.fromEntries([...fields, ...layers]);
}

export function applyChange(position: Position, change: Change): Position {
  const layers = LAYERS.filter((key) => change[key]).map((key) => [
    key,
    position[key]?.map((value, cell) => change[key]?.[cell] ?? value),
  ]);
  return { ...position, ...change, ...Object.fromEntries(layers) };
}

export function advance({ position, past }: History, next: Position): History {
  return { position: next, past: [...past, changeBetween(next, position)], future: [] };
}

export function undo(history: History): History {
  const change = history.past.at(-1);
  if (!change) return history;
  const position = applyChange(history.position, change);
  const future = [...history.future, changeBetween(position, history.position)];
  return { position, past: history.past.slice(0, -1), future };
}

export function redo(history: History): History {
  const reversed = ({ position, past, future }: History): History => ({
    position,
    past: future,
    future: past,
  });
  return reversed(undo(reversed(history)));
}

export function firstPosition({ position, past }: History): Position {
  return past.reduceRight(applyChange, position);
}

/** Each group is taken whole from one side, so that no cell gets two digits. */
const MERGED_TOGETHER = [
  ["givens", "allowed", "player", "solver"],
  ["marks", "struck", "hidden"],
  ["cellColours", ...MARK_COLOURS],
] as const;

/** Makes on `theirs` the changes that led from `base` to `ours`. */
export function merge(base: Position, ours: Position, theirs: Position): Position {
  const layers = MERGED_TOGETHER.flatMap((group) => {
    const changed = differences(base, ours, group);
    const source = (cell: number): Position => (changed.includes(cell) ? ours : theirs);
    return group.map((key) => [key, theirs[key]?.map((_, cell) => source(cell)[key]?.[cell])]);
  });
  const fields = FIELDS.map((key) => [key, (base[key] === ours[key] ? theirs : ours)[key]]);
  return Object.fromEntries([...fields, ...layers]);
}
