// What the verb "drawing" answers: a puzzle's rules as shapes, in cells from the grid's top left.

export type Shade = "ink" | "grey" | "light" | "pale" | "paper";

export type RuleShape = {
  /** The rule's type, and its index among the puzzle's. */
  type: string;
  rule?: number;
  /** It lies above the grid's lines and digits, and not beneath them. */
  over: boolean;
  stroke?: Shade;
  width?: number;
  fill?: Shade;
} & (
  | { kind: "path"; lines: number[][]; closed: boolean; dash?: number[] }
  | { kind: "circle"; x: number; y: number; radius: number }
  | { kind: "text"; x: number; y: number; size: number; text: string; corner?: boolean }
);

export interface RuleDrawing {
  /** The room for outside clues: top, right, bottom and left. */
  margin: number[];
  shapes: RuleShape[];
  /** For each type of rule, its sentence and a sample within 3 by 1 cells. */
  key: { type: string; name: string; text: string; shapes: RuleShape[] }[];
}
