// Whether a move is one that a technique makes.
import type { Candidate, Step } from "nonet";

export interface Answer extends Candidate {
  /** The digit was written, and not struck. */
  writes: boolean;
}

/** To place a digit is to rule out the others of its cell, so either way of saying it counts. */
function makes(step: Step, { cell, digit, writes }: Answer, index: number): boolean {
  const inCell = (items: Candidate[]): number[] =>
    items.filter((item) => item.cell === cell).map((item) => item.digit);
  const [placed] = inCell(step.placements);
  if (placed) return (placed === digit) === writes;
  const removed = inCell(step.eliminations);
  if (!writes) return removed.includes(digit);
  const left = [...step.candidates[index]].map(Number).filter((other) => !removed.includes(other));
  return removed.length > 0 && left.length === 1 && left[0] === digit;
}

/** `index` is the number of the answer's cell. */
export const stepThatMakes = (steps: Step[], answer: Answer, index: number): Step | undefined =>
  steps.find((step) => makes(step, answer, index));
