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
import { classic } from "../base/geometry";
import { type Digits, parseDigits } from "../base/grid";
import EXAMPLES from "./examples.json";

interface Stored {
  givens: string;
  /** The givens and the digits since, where it matters which are which. */
  position?: string;
  /** Candidates that earlier steps have removed, such as "r1c2:58 r4c4:3". */
  gone?: string;
}

export interface Example {
  givens: Digits;
  step: Step;
}

function positionOf({ givens, position = givens, gone }: Stored): Sudoku {
  const { cells, nameOf } = classic();
  const lost = Object.fromEntries(gone?.split(" ").map((item) => item.split(":")) ?? []);
  const eliminated = cells.map((cell) => lost[nameOf(cell)] ?? "");
  return { puzzle: givens, position, excluded: cells.map(() => ""), eliminated };
}

export function findExample({ id, can_practise }: Technique): Example | null {
  const stored = (EXAMPLES as Record<string, Stored>)[id];
  if (!stored) return null;
  const position = positionOf(stored);
  const rated = can_practise ? null : ask<NextStep>("step", { teach: false }, position).step;
  const step =
    rated?.id === id
      ? rated
      : ask<Explanation>("steps", { technique: id, most: 1 }, position).steps[0];
  return step && { givens: parseDigits(stored.givens), step };
}
