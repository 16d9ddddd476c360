// Practise: a new puzzle, opened at the position where a technique is needed.

import type { Sudoku, Technique } from "nonet";
import { shapeOf } from "../base/geometry";
import { parseDigits, parseSet, withoutGivens } from "../base/grid";
import { candidatesLeft } from "../game/moves";
import { begin, libraryPosition, type Position } from "../game/position";
import { RULE_PRACTICES } from "../game/practice";
import { openPosition } from "../open/navigation";
import { Engine } from "../state/engine";
import { closeDialogs } from "../ui/dialog";
import { showTab } from "../ui/tabs";
import { practiceTitle } from "./task";

let report: (grids?: number) => void = () => {};
const engine = new Engine((grids) => report(grids as number));

export const isSearching = (): boolean => engine.busy;
export const stopSearching = (): void => engine.cancel();
export const prepareToPractise = (): void => void engine.warmUp();

/** The digits so far are the solver's. For a task of striking, all the candidates are pencilled in. */
function startingPosition(found: Sudoku, technique: Technique): Position {
  const givens = parseDigits(found.puzzle);
  const solver = withoutGivens(parseDigits(found.position ?? found.puzzle), givens);
  const position = {
    ...begin({ shape: shapeOf(found), givens }, practiceTitle(technique)),
    solver,
  };
  if (technique.family === "single" || RULE_PRACTICES[technique.id]?.places) return position;
  const struck = found.eliminated?.map(parseSet) ?? position.struck;
  return { ...position, struck, marks: candidatesLeft(libraryPosition(position, struck)) };
}

/** Never settles if the search is stopped. */
export async function practise(technique: Technique, onProgress: typeof report): Promise<void> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const search = engine.ask("findPractice", technique.id, seed);
  report = onProgress;
  report();
  const found = await search;
  closeDialogs();
  showTab("play");
  openPosition(startingPosition(found, technique), { origin: "practice" });
}
