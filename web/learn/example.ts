// The example of each technique: a position, in which the library finds the step afresh. So its
// words and its drawing are always those of a hint.
import { Explainer, type Position, type Step, steps, type Technique } from "nonet";
import { BLANK, cellNamed, type Digits, parseDigits, parseSet, withoutGivens } from "../grid";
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

function positionOf({ givens, position = givens, gone }: Stored): Position {
  const eliminated = [...BLANK];
  for (const [cell, digits] of gone?.split(" ").map((item) => item.split(":")) ?? []) {
    eliminated[cellNamed(cell)] = parseSet(digits);
  }
  const entries = withoutGivens(parseDigits(position), parseDigits(givens));
  return { givens: parseDigits(givens), entries, eliminated };
}

function nextOnRatingPath(position: Position): Step | null {
  const explainer = new Explainer();
  explainer.start(position);
  const { step } = explainer.next();
  explainer.free();
  return step;
}

export function findExample({ id, can_practise }: Technique): Example | null {
  const stored = (EXAMPLES as Record<string, Stored>)[id];
  if (!stored) return null;
  const position = positionOf(stored);
  const rated = can_practise ? null : nextOnRatingPath(position);
  const step = rated?.id === id ? rated : steps(position, { techniques: [id], most: 1 }).steps[0];
  return step && { givens: parseDigits(stored.givens), step };
}
