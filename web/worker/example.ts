// The example of each technique: a position, in which the library finds the step afresh. So its
// words and its drawing are always those of a hint.
import {
  ask,
  type Explanation,
  type NextStep,
  type Step,
  type Sudoku,
  type Technique,
} from "nonet";
import { geometryOf, type Shape, shapeOf } from "../base/geometry";
import { type Digits, parseDigits } from "../base/grid";
import CLASSIC_EXAMPLES from "./examples.json";
import RULE_EXAMPLES from "./rule-examples.json";

interface Stored {
  shape?: Shape;
  givens: string;
  /** The givens and the digits since, where it matters which are which. */
  position?: string;
  /** Candidates that earlier steps have removed, such as "r1c2:58 r4c4:3". */
  gone?: string;
}

const EXAMPLES = { ...CLASSIC_EXAMPLES, ...RULE_EXAMPLES } as unknown as Record<string, Stored>;

export interface Example {
  shape?: Shape;
  givens: Digits;
  step: Step;
}

function positionOf({ shape, givens, position = givens, gone }: Stored): Sudoku {
  const { cells, nameOf } = geometryOf({ shape: shape && shapeOf(shape) });
  const lost = Object.fromEntries(gone?.split(" ").map((item) => item.split(":")) ?? []);
  const eliminated = cells.map((cell) => lost[nameOf(cell)] ?? "");
  return { ...shape, puzzle: givens, position, excluded: cells.map(() => ""), eliminated };
}

export function findExample({ id, can_practise }: Technique): Example | null {
  const stored = EXAMPLES[id];
  if (!stored) return null;
  const position = positionOf(stored);
  const rated =
    can_practise || stored.shape ? null : ask<NextStep>("step", { teach: false }, position).step;
  const step =
    rated?.id === id
      ? rated
      : ask<Explanation>("steps", { technique: id, most: 1 }, position).steps[0];
  return step && { shape: stored.shape, givens: parseDigits(stored.givens), step };
}
