// Backtrack and propagate: the library's step machines, turned into frames.
import { addSign, type Picture, solverPicture } from "../board/picture";
import type { EventKind, Puzzle, Scene, SearchMethod } from "../engine/answers";
import { Engine } from "../engine/engine";
import { BLANK, CELLS, setOf } from "../grid";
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

const COUNTERS: Record<SearchMethod, [string, EventKind][]> = {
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
const searcher = new Engine();

function addEvent(picture: Picture, { kind, cell, digit, cause, lastPlaced }: Scene): void {
  if (cell === null) return;
  addSign(picture, kind === "dead-end" ? "deadEnd" : "trying", [cell]);
  addSign(picture, kind === "reject" ? "cause" : "deadEnd", [cause]);
  addSign(picture, "placed", [lastPlaced]);
  if (kind === "reject" || kind === "remove") picture.cells[cell].refused = digit;
  if (kind === "reject" && cause !== null) picture.ray = [cell, cause];
  if (kind === "restore") picture.cells[cell].lost = setOf(digit);
}

function addGuesses(picture: Picture, { guesses }: Scene): void {
  addSign(picture, "guess", guesses);
  guesses.forEach((cell, order) => {
    picture.cells[cell].badge = order + 1;
  });
}

/** The candidates that the latest digit took from its peers. */
function addLosses(picture: Picture, scene: Scene, before: Scene): void {
  if (scene.events !== before.events + 1 || scene.kind === "restore") return;
  for (const cell of CELLS.filter((cell) => !scene.board[cell])) {
    picture.cells[cell].lost = before.candidates[cell] & ~scene.candidates[cell];
  }
}

export class SearchRun implements Run {
  private latest: Scene | null = null;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly method: SearchMethod,
  ) {}

  async start(): Promise<Frame | null> {
    const scene = await searcher.ask("searchStart", this.puzzle, this.method);
    return scene && this.frame(scene);
  }

  async advance(events: number): Promise<Frame> {
    return this.frame(await searcher.ask("searchAdvance", events));
  }

  async back(): Promise<Frame> {
    return this.frame(await searcher.ask("searchBack"));
  }

  end(): void {}

  private frame(scene: Scene): Frame {
    const { events, finished, filled, kind } = scene;
    const propagating = this.method === "propagate";
    const marks = propagating ? scene.candidates : BLANK;
    const picture = solverPicture(this.puzzle.givens, scene.board, marks);
    picture.finished = kind === "solved";
    if (propagating && !finished) addGuesses(picture, scene);
    if (propagating && this.latest) addLosses(picture, scene, this.latest);
    addEvent(picture, scene);
    this.latest = scene;

    const counters: Frame["counters"] = COUNTERS[this.method].map(([name, counted]) => [
      name,
      formatNumber(scene.counts[counted]),
    ]);
    const aside = `event ${formatNumber(events)} · depth ${scene.guesses.length}`;
    const message = { ...EVENTS[kind], aside, lines: [scene.sentence] };
    return { events, finished, picture, message, counters, filled };
  }
}
