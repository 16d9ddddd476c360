// What Watch asks of its workers, which keep the runs.
import {
  ask,
  type NextStep,
  Request,
  type Scene,
  type SearchMethod,
  type Solution,
  type Status,
  type Sudoku,
} from "nonet";

/** A search yields this often, so that Pause and the speed slider are heard. */
const SLICE_MILLISECONDS = 25;
/** Only a puzzle of pencil marks can take this long to solve. */
const SOLVE_MILLISECONDS = 500;

let explainer: Request | undefined;

/** The teacher's step of this number, from 0. Asked for in order, each costs only itself. */
export function teacherStep(position: Sudoku, number: number): NextStep {
  explainer ??= new Request().start("step");
  return explainer.set({ number }).ask(position);
}

/** A search ends at its first solution, and cannot tell whether there is another. */
export function puzzleStatus(puzzle: Sudoku): Status {
  return ask<Solution>("solve", {}, puzzle, { timeout: SOLVE_MILLISECONDS }).status;
}

const searches: Partial<Record<SearchMethod, Request>> = {};

/** The moment after so many events, the end if that is sooner, or where the time ran out. */
function seek(puzzle: Sudoku, method: SearchMethod, goal: number, timeout?: number): Scene {
  searches[method] ??= new Request();
  // A run that is played again does its work again, and does not leap to where the last one got.
  if (goal === 0) searches[method].start("scene", { method });
  const events = Math.min(goal, Number.MAX_SAFE_INTEGER);
  return searches[method].set({ events }).ask(puzzle, { timeout });
}

/** A search by each method, all on one clock. The givens must not clash. */
export function searchSeek(puzzle: Sudoku, methods: SearchMethod[], events: number): Scene[] {
  return methods.map((method) => seek(puzzle, method, events));
}

/** Goes as far as the slowest search gets in a slice of time. */
export function searchForwardTo(puzzle: Sudoku, methods: SearchMethod[], events: number): Scene[] {
  let goal = events;
  const scenes: Scene[] = [];
  // Last to first: propagate is the slower, and holding it back would waste the more work.
  for (const method of [...methods].reverse()) {
    scenes.unshift(seek(puzzle, method, goal, SLICE_MILLISECONDS / methods.length));
    if (!scenes[0].finished) goal = scenes[0].events;
  }
  return scenes.map((scene) => (scene.events > goal ? seek(puzzle, scene.method, goal) : scene));
}
