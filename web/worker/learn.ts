// What Learn and Practise ask of their workers.
import {
  ask,
  askAll,
  type Explanation,
  generateOne,
  type Practice,
  type Step,
  type Sudoku,
  type Technique,
} from "nonet";
import { RULE_PRACTICES } from "../game/practice";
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

function classicPractice(technique: string, seed: number, start: number): Sudoku | undefined {
  const made = generateOne({ technique, seed, start, effort: GRIDS_AT_A_TIME });
  const found = made ? ask<Practice>("practice", { technique }, made) : undefined;
  return found?.status === "unique" ? found : undefined;
}

function rulePractice(technique: string, seed: number, start: number): Sudoku | undefined {
  const { places, ...kind } = RULE_PRACTICES[technique] ?? {};
  const [{ size, box, rules, puzzle }] = askAll<Sudoku>("generate", { ...kind, seed, start });
  const made = { size, box, rules, puzzle };
  const [step] = steps(made, { technique, most: 1 }).steps;
  const isAboutOneCell = new Set(step?.eliminations.map(({ cell }) => cell)).size === 1;
  return step && (isAboutOneCell || !places) ? made : undefined;
}

/** A new puzzle, at a position for the technique. It goes on until it has found one. */
export function findPractice(technique: string, seed: number): Sudoku {
  const attempt = technique in RULE_PRACTICES ? rulePractice : classicPractice;
  for (let start = 0; ; start++) {
    const found = attempt(technique, seed, start);
    if (found) return found;
    postMessage({ progress: (start + 1) * GRIDS_AT_A_TIME } satisfies Reply);
  }
}
