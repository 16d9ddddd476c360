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

/** Such as "r1c2 = 5" or "r1c2, r3c4 ≠ 5, 6; r7c7 ≠ 8". */
export function resultOf({ placements, eliminations }: Step): string {
  const grouped = (items: Candidate[], sign: string): string[] => {
    const digitsOf = new Map<string, string[]>();
    for (const digit of [...new Set(items.map((item) => item.digit))].sort((a, b) => a - b)) {
      const cells = items.flatMap((item) => (item.digit === digit ? item.cell : [])).join(", ");
      digitsOf.set(cells, [...(digitsOf.get(cells) ?? []), symbolOf(digit)]);
    }
    return [...digitsOf].map(
      ([cells, digits]) => `${cells}\u00a0${sign}\u00a0${digits.join(", ")}`,
    );
  };
  return [...grouped(placements, "="), ...grouped(eliminations, "≠")].join("; ");
}

export function stepMessage(step: Step): Message {
  // Only the steps of a classic puzzle are on the scale.
  const aside = step.rating && !step.rules ? `rated ${step.rating.toFixed(1)}` : undefined;
  const lines = step.text.split("\n");
  return { tone: "hint", headline: step.technique, aside, lines, cells: cellsOf(step) };
}
