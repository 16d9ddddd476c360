// Like a person: the steps of the puzzle's explanation, found as they are needed and then kept.

import type { Step } from "nonet";
import { addStep, solverPicture } from "../board/picture";
import { Engine } from "../engine/engine";
import { libraryPuzzle, type Puzzle } from "../game/position";
import { BLANK, cellNamed, countFilled, type Digits, parseDigits, parseSet } from "../grid";
import type { Message } from "../ui/message";
import { stepMessage } from "../ui/step";
import type { Frame, Run } from "./run";

const engine = new Engine();

function boardAfter(step: Step): Digits {
  const board = [...parseDigits(step.grid)];
  for (const { cell, digit } of step.placements) board[cellNamed(cell)] = digit;
  return board;
}

export class PersonRun implements Run {
  private readonly steps: Step[] = [];
  /** What follows the last step, once that is known. */
  private ending: Message | null = null;
  private events = 0;

  constructor(private readonly puzzle: Puzzle) {}

  async start(): Promise<Frame | null> {
    const status = await engine.ask("explainStart", libraryPuzzle(this.puzzle));
    return status === "unique" ? this.frame() : null;
  }

  /** One step at a time at any speed, since there are few and each deserves its moment. */
  async advance(): Promise<Frame> {
    if (this.events === this.steps.length && !this.ending) await this.findStep();
    this.events = Math.min(this.events + 1, this.steps.length + 1);
    return this.frame();
  }

  async back(): Promise<Frame> {
    this.events = Math.max(this.events - 1, 0);
    return this.frame();
  }

  end(): void {
    engine.cancel();
  }

  private async findStep(): Promise<void> {
    const { status, step } = await engine.ask("explainNext");
    if (step) {
      this.steps.push(step);
    } else if (status === "stuck") {
      const lines = ["None of Nonet’s techniques applies here."];
      this.ending = { tone: "warning", headline: "Stuck", lines };
    } else {
      const lines = ["Every cell is filled, without a guess."];
      this.ending = { tone: "good", headline: "Solved", lines };
    }
  }

  private frame(): Frame {
    const { events, puzzle } = this;
    const taken = this.steps.slice(0, events);
    const boards = [puzzle.givens, ...taken.map(boardAfter)];
    const step = this.steps[events - 1];
    const finished = events > this.steps.length;

    const board = step ? parseDigits(step.grid) : boards[taken.length];
    // Once a step has needed candidates they stay in view, as a person's pencil marks would.
    const marked = step && taken.some(({ family }) => family !== "single");
    const picture = solverPicture(
      puzzle.givens,
      board,
      marked ? step.candidates.map(parseSet) : BLANK,
    );
    picture.finished = finished && countFilled(board) === 81;
    if (step) addStep(picture, step);

    const ready: Message = { tone: "info", headline: "Ready", lines: ["Ready to begin."] };
    const message = (finished && this.ending) || (step ? stepMessage(step) : ready);
    const hardest = Math.max(0, ...taken.map(({ rating }) => rating));
    const counters: Frame["counters"] = [
      ["Steps", `${taken.length}`],
      ["Eliminated", `${taken.flatMap(({ eliminations }) => eliminations).length}`],
      ["Hardest", hardest.toFixed(1)],
    ];
    return { events, finished, picture, message, counters, filled: boards.map(countFilled) };
  }
}
