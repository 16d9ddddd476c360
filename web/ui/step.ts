// A step of reasoning in words.
import type { Step } from "nonet";
import { cellNamed } from "../grid";
import type { Message } from "./message";

function cellsOf({ cells, placements, eliminations, links }: Step): number[] {
  const ends = links.flatMap(({ from, to }) => [from, to]);
  const names = [...cells, ...placements, ...eliminations, ...ends].map(({ cell }) => cell);
  const grouped = ends.flatMap((end) => [...(end.cells ?? []), ...(end.als?.cells ?? [])]);
  return [...new Set([...names, ...grouped])].map(cellNamed);
}

export function stepMessage(step: Step): Message {
  const aside = `rated ${step.rating.toFixed(1)}`;
  const lines = step.text.split("\n");
  return { tone: "hint", headline: step.technique, aside, lines, cells: cellsOf(step) };
}
