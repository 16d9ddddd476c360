// A step of reasoning in words.

import type { Candidate, Step } from "nonet";
import { symbolOf } from "../base/grid";
import type { Message } from "./message";

function cellsOf({ cells, placements, eliminations, links }: Step): string[] {
  const ends = links.flatMap(({ from, to }) => [from, to]);
  const names = [...cells, ...placements, ...eliminations, ...ends].map(({ cell }) => cell);
  const grouped = ends.flatMap((end) => [...(end.cells ?? []), ...(end.als?.cells ?? [])]);
  return [...new Set([...names, ...grouped])];
}

/** Such as "r1c2 = 5" or "r1c2, r3c4 ≠ 5; r7c7 ≠ 8". */
export function resultOf({ placements, eliminations }: Step): string {
  const byDigit = (items: Candidate[], sign: string): string[] =>
    [...new Set(items.map(({ digit }) => digit))]
      .sort((a, b) => a - b)
      .map((digit) => {
        const cells = items.filter((item) => item.digit === digit).map(({ cell }) => cell);
        return `${cells.join(", ")}\u00a0${sign}\u00a0${symbolOf(digit)}`;
      });
  return [...byDigit(placements, "="), ...byDigit(eliminations, "≠")].join("; ");
}

export function stepMessage(step: Step): Message {
  // Only the steps of a classic puzzle are on the scale.
  const aside = step.rating && !step.rules ? `rated ${step.rating.toFixed(1)}` : undefined;
  const lines = step.text.split("\n");
  return { tone: "hint", headline: step.technique, aside, lines, cells: cellsOf(step) };
}
