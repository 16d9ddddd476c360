// A scene of backtrack or propagate, as the page shows it.
import type { EventKind, Scene, SearchMethod, Status } from "nonet";
import { addSign, type Picture, solverPicture } from "../board/picture";
import { BLANK, cellNamed, parseDigits, parseSet } from "../grid";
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

function addEvent(picture: Picture, scene: Scene): void {
  if (!scene.cell) return;
  const { event, digit = 0, clash, dead_end, last_placed } = scene;
  const cell = cellNamed(scene.cell);
  addSign(picture, event === "dead-end" ? "deadEnd" : "trying", [cell]);
  if (clash) {
    addSign(picture, "cause", [cellNamed(clash)]);
    picture.ray = [cell, cellNamed(clash)];
  }
  if (dead_end) addSign(picture, "deadEnd", [cellNamed(dead_end)]);
  if (last_placed) addSign(picture, "placed", [cellNamed(last_placed)]);
  if (event === "reject" || event === "remove") picture.cells[cell].refused = digit;
}

function addGuesses(picture: Picture, { guesses }: Scene): void {
  const cells = guesses.map(({ cell }) => cellNamed(cell));
  addSign(picture, "guess", cells);
  cells.forEach((cell, order) => {
    picture.cells[cell].badge = order + 1;
  });
}

function scenePicture(scene: Scene): Picture {
  const propagating = scene.method === "propagate";
  const marks = propagating ? scene.candidates.map(parseSet) : BLANK;
  const picture = solverPicture(parseDigits(scene.puzzle), parseDigits(scene.grid), marks);
  if (propagating && !scene.finished) addGuesses(picture, scene);
  scene.struck.forEach((digits, cell) => {
    picture.cells[cell].lost = parseSet(digits);
  });
  addEvent(picture, scene);
  return picture;
}

/** The cells that the scene's sentence names. */
export function cellsOf({ cell, clash, dead_end }: Scene): number[] {
  return [cell, clash, dead_end].flatMap((name) => (name ? cellNamed(name) : []));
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
export function sceneView(scene: Scene, status?: Status): View {
  const picture = scenePicture(scene);
  picture.finished = scene.event === "solved" && status === "unique";
  const counters: Counters = COUNTERS[scene.method].map(([name, counted]) => [
    name,
    formatNumber(scene.counts[counted]),
  ]);
  counters.push(["Dead ends", formatNumber(scene.dead_ends)]);
  return {
    picture,
    message: sceneMessage(scene, status),
    counters,
    code: { lines: scene.code, current: scene.line },
    filled: scene.chart.filled,
  };
}
