// What Learn and Practise ask of their workers.
import {
  ask,
  type Explanation,
  generateOne,
  type Practice,
  type Step,
  type Sudoku,
  type Technique,
} from "nonet";
import type { Reply } from "./worker";

export { findExample } from "./example";

/** Progress is reported after so many grids. */
const GRIDS_AT_A_TIME = 200;

export function steps(
  position: Sudoku,
  options: { technique?: string; most?: number },
  timeout?: number,
): Explanation {
  return ask("steps", options, position, { timeout });
}

/** Every step that fits a lesson, and first those that go by its name. A chain's lesson teaches
 * only how it removes a candidate, so one that places a digit comes last. */
export function practiceSteps(position: Sudoku, { id, family }: Technique): Step[] {
  const [named, all] = [false, true].map(
    (anyName) => ask<Explanation>("steps", { technique: id, "any-name": anyName }, position).steps,
  );
  const isUntaught = (step: Step): boolean => family === "chain" && step.placements.length > 0;
  return [...named.filter((step) => !isUntaught(step)), ...all, ...named.filter(isUntaught)];
}

/** A new puzzle that needs the technique, and where. It goes on until it has found one. */
export function findPractice(technique: string, seed: number): Practice {
  for (let start = 0; ; start++) {
    const made = generateOne({ technique, seed, start, effort: GRIDS_AT_A_TIME });
    if (made) return ask("practice", { technique }, made);
    postMessage({ progress: (start + 1) * GRIDS_AT_A_TIME } satisfies Reply);
  }
}
