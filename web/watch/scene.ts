// A scene of backtrack or propagate, as the page shows it.

import type { EventKind, Scene, SearchMethod, Status } from "nonet";
import { parseDigits, parseSet } from "../base/grid";
import { addSign, type Drawing, solverDrawing } from "../board/drawing";
import type { Puzzle } from "../game/position";
import type { Message } from "../ui/message";
import { formatNumber } from "../ui/words";
import type { Counters, View } from "./run";

const HEADLINES: Record<EventKind, string> = {
  none: "Ready",
  place: "Place",
  reject: "Reject",
  remove: "Take back",
  force: "Forced",
  guess: "Guess",
  "dead-end": "Dead end",
  restore: "Restore",
  solved: "Solved",
  unsolvable: "No solution",
};

const COUNTERS: Record<SearchMethod, [string, keyof Scene["counts"]][]> = {
  backtrack: [
    ["Placed", "place"],
    ["Rejected", "reject"],
    ["Removed", "remove"],
  ],
  propagate: [
    ["Forced", "force"],
    ["Guessed", "guess"],
    ["Restored", "restore"],
  ],
};

function addEvent(drawing: Drawing, scene: Scene): void {
  if (!scene.cell) return;
  const { event, digit = 0, clash, dead_end, last_placed } = scene;
  const cell = drawing.geometry.numberOf(scene.cell);
  addSign(drawing, event === "dead-end" ? "deadEnd" : "trying", [cell]);
  if (clash) {
    addSign(drawing, "cause", [clash]);
    drawing.ray = [cell, clash];
  }
  if (dead_end) addSign(drawing, "deadEnd", [dead_end]);
  if (last_placed) addSign(drawing, "placed", [last_placed]);
  if (event === "reject" || event === "remove") drawing.cells[cell].refused = digit;
}

function addGuesses(drawing: Drawing, { guesses }: Scene): void {
  const cells = guesses.map(({ cell }) => drawing.geometry.numberOf(cell));
  addSign(drawing, "guess", cells);
  cells.forEach((cell, order) => {
    drawing.cells[cell].badge = `${order + 1}`;
  });
}

function sceneDrawing(puzzle: Puzzle, scene: Scene): Drawing {
  const propagating = scene.method === "propagate";
  const marks = propagating ? scene.candidates.map(parseSet) : undefined;
  const drawing = solverDrawing(puzzle, parseDigits(scene.grid), marks);
  if (propagating && !scene.finished) addGuesses(drawing, scene);
  scene.struck.forEach((digits, cell) => {
    drawing.cells[cell].lost = parseSet(digits);
  });
  addEvent(drawing, scene);
  return drawing;
}

/** The cells that the scene's sentence names. */
export function cellsOf({ cell, clash, dead_end }: Scene): string[] {
  return [cell, clash, dead_end].flatMap((name) => name ?? []);
}

function sceneMessage(scene: Scene, status?: Status): Message {
  const { event, text } = scene;
  if (event !== "solved" || status === "unique") {
    const tone = event === "solved" ? "good" : event === "unsolvable" ? "bad" : "info";
    return { tone, headline: HEADLINES[event], lines: [text], cells: cellsOf(scene) };
  }
  if (status === "multiple") {
    const lines = ["The search stops at the first that it finds."];
    return { tone: "warning", headline: "One of several solutions", lines };
  }
  const lines = ["The search stops at the first that it finds. There may be others."];
  return { tone: "warning", headline: "A solution", lines };
}

/** `status` is the puzzle's, and is needed once the search has solved it. */
export function sceneView(puzzle: Puzzle, scene: Scene, status?: Status): View {
  const drawing = sceneDrawing(puzzle, scene);
  drawing.finished = scene.event === "solved" && status === "unique";
  const counters: Counters = COUNTERS[scene.method].map(([name, counted]) => [
    name,
    formatNumber(scene.counts[counted]),
  ]);
  counters.push(["Dead ends", formatNumber(scene.dead_ends)]);
  return {
    drawing,
    message: sceneMessage(scene, status),
    counters,
    code: { lines: scene.code, current: scene.line },
    filled: scene.chart.filled,
  };
}
