// Backtrack and propagate: the library's step machines, turned into frames.

import type { EventKind, Scene, SearchMethod } from "nonet";
import { addSign, type Picture, solverPicture } from "../board/picture";
import { Engine } from "../engine/engine";
import { libraryPuzzle, type Puzzle } from "../game/position";
import { BLANK, CELLS, cellNamed, parseDigits, parseSet, setOf } from "../grid";
import type { Message } from "../ui/message";
import { formatNumber } from "../ui/words";
import type { Frame, Run } from "./run";

const EVENTS: Record<EventKind, Pick<Message, "tone" | "headline">> = {
  none: { tone: "info", headline: "Ready" },
  place: { tone: "info", headline: "Place" },
  reject: { tone: "info", headline: "Reject" },
  remove: { tone: "info", headline: "Take back" },
  force: { tone: "info", headline: "Forced" },
  guess: { tone: "info", headline: "Guess" },
  "dead-end": { tone: "info", headline: "Dead end" },
  restore: { tone: "info", headline: "Restore" },
  solved: { tone: "good", headline: "Solved" },
  unsolvable: { tone: "bad", headline: "No solution" },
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

/** It works in short slices, so it is never cancelled, and keeps its optimised code between runs. */
const engine = new Engine();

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
  if (event === "restore") picture.cells[cell].lost = setOf(digit);
}

function addGuesses(picture: Picture, { guesses }: Scene): void {
  const cells = guesses.map(({ cell }) => cellNamed(cell));
  addSign(picture, "guess", cells);
  cells.forEach((cell, order) => {
    picture.cells[cell].badge = order + 1;
  });
}

/** The candidates that the latest digit took from its peers. */
function addLosses(picture: Picture, scene: Scene, before: Scene): void {
  if (scene.events !== before.events + 1 || scene.event === "restore") return;
  for (const cell of CELLS.filter((cell) => !picture.cells[cell].digit)) {
    const lost = parseSet(before.candidates[cell]) & ~parseSet(scene.candidates[cell]);
    picture.cells[cell].lost = lost;
  }
}

export class SearchRun implements Run {
  private latest: Scene | null = null;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly method: SearchMethod,
  ) {}

  async start(): Promise<Frame | null> {
    const scene = await engine.ask("searchStart", libraryPuzzle(this.puzzle), this.method);
    return scene && this.frame(scene);
  }

  async advance(events: number): Promise<Frame> {
    return this.frame(await engine.ask("searchForwardTo", this.events + events));
  }

  async back(): Promise<Frame> {
    return this.frame(await engine.ask("searchBackTo", Math.max(this.events - 1, 0)));
  }

  end(): void {}

  private get events(): number {
    return this.latest?.events ?? 0;
  }

  private frame(scene: Scene): Frame {
    const { events, finished, event, chart } = scene;
    const propagating = this.method === "propagate";
    const marks = propagating ? scene.candidates.map(parseSet) : BLANK;
    const picture = solverPicture(this.puzzle.givens, parseDigits(scene.grid), marks);
    picture.finished = event === "solved";
    if (propagating && !finished) addGuesses(picture, scene);
    if (propagating && this.latest) addLosses(picture, scene, this.latest);
    addEvent(picture, scene);
    this.latest = scene;

    const counters: Frame["counters"] = COUNTERS[this.method].map(([name, counted]) => [
      name,
      formatNumber(scene.counts[counted]),
    ]);
    const aside = `event ${formatNumber(events)} · depth ${scene.guesses.length}`;
    const message = { ...EVENTS[event], aside, lines: [scene.text] };
    return { events, finished, picture, message, counters, filled: chart.filled };
  }
}
