// What Watch asks of its workers, which keep the runs.
import * as nonet from "nonet";

/** A search yields this often, so that Pause and the speed slider are heard. */
const SLICE_MILLISECONDS = 25;
/** Only a puzzle of pencil marks can take this long to solve. */
const SOLVE_MILLISECONDS = 500;

let explainer: nonet.Explainer;

export function explainStart(position: nonet.Position): nonet.Status {
  explainer ??= new nonet.Explainer();
  return explainer.start(position, { teach: true });
}

export function explainNext(): ReturnType<nonet.Explainer["next"]> {
  return explainer.next();
}

/** A search ends at its first solution, and cannot tell whether there is another. */
export function puzzleStatus(puzzle: nonet.Position): nonet.Status {
  return nonet.solve(puzzle, { timeout: SOLVE_MILLISECONDS }).status;
}

const timelines: nonet.Timeline[] = [];
let running: nonet.Timeline[] = [];

/** Starts a search by each method, all on one clock. False when the givens clash. */
export function searchStart(puzzle: nonet.Position, methods: nonet.SearchMethod[]): boolean {
  while (timelines.length < methods.length) timelines.push(new nonet.Timeline());
  running = timelines.slice(0, methods.length);
  return running.every((timeline, index) => timeline.start(puzzle, methods[index]));
}

export function searchSeek(events: number): nonet.Scene[] {
  return running.map((timeline) => timeline.seek(events));
}

/** Goes as far as the slowest search gets in a slice of time. */
export function searchForwardTo(events: number): nonet.Scene[] {
  const timeout = SLICE_MILLISECONDS / running.length;
  let goal = events;
  const scenes: nonet.Scene[] = [];
  // Last to first: propagate is the slower, and holding it back would waste the more work.
  for (const timeline of [...running].reverse()) {
    scenes.unshift(timeline.seek(goal, { timeout }));
    if (!scenes[0].finished) goal = scenes[0].events;
  }
  return scenes.map((scene, index) => (scene.events > goal ? running[index].seek(goal) : scene));
}
