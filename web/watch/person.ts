// Like a person: the steps of the teacher's path, found as they are needed and then kept.
import { ask, type ReasoningCode, type Status, type Step } from "nonet";
import { countFilled, parseDigits, parseSet } from "../base/grid";
import { addStep, solverDrawing } from "../board/drawing";
import { libraryPuzzle, type Puzzle } from "../game/position";
import { boardAfter, positionAfter } from "../game/step";
import { Engine } from "../state/engine";
import type { Message } from "../ui/message";
import { stepMessage } from "../ui/step";
import type { Counters, Frame, Run } from "./run";

/** A little under the pace of prose, since the eye goes to the board and back. */
const WORDS_A_SECOND = 3;
const LEAST_SECONDS = 2;

const READY: Message = { tone: "info", headline: "Ready" };

const ENDINGS: Partial<Record<Status, Message>> = {
  unique: { tone: "good", headline: "Solved", lines: ["Every cell is filled, without a guess."] },
  multiple: {
    tone: "warning",
    headline: "Several solutions",
    lines: [
      "Like a person needs exactly one, since reasoning cannot choose between them.",
      "Backtrack and Propagate can still search this puzzle.",
    ],
  },
  unsolvable: {
    tone: "bad",
    headline: "No solution",
    lines: [
      "Like a person needs a puzzle with exactly one solution.",
      "Backtrack and Propagate can show how a search fails, unless the givens clash.",
    ],
  },
};

const STUCK: Message = {
  tone: "warning",
  headline: "Stuck",
  lines: ["None of Nonet’s techniques applies here."],
};

const engine = new Engine();

function readingSeconds({ text }: Step): number {
  return Math.max(LEAST_SECONDS, text.split(/\s+/).length / WORDS_A_SECOND);
}

export class PersonRun implements Run {
  private readonly steps: Step[] = [];
  /** What follows the last step, once that is known. */
  private ending: Message | null = null;
  private events = 0;
  /** How many steps had been found when the worker's explanation began. */
  private begunAfter = 0;

  constructor(private readonly puzzle: Puzzle) {}

  async start(): Promise<Frame> {
    return this.frame();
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

  cancel(): void {
    if (engine.busy) this.begunAfter = this.steps.length;
    engine.cancel();
  }

  private async findStep(): Promise<void> {
    const last = this.steps[this.begunAfter - 1];
    const start = last ? positionAfter(this.puzzle, last) : libraryPuzzle(this.puzzle);
    const { status, step } = await engine.ask(
      "teacherStep",
      start,
      this.steps.length - this.begunAfter,
    );
    if (step) this.steps.push(step);
    else this.end(status);
  }

  private end(status: Status): void {
    this.ending = ENDINGS[status] ?? STUCK;
  }

  private frame(): Frame {
    const { events, puzzle } = this;
    const taken = this.steps.slice(0, events);
    const boards = [puzzle.givens, ...taken.map((step) => boardAfter(puzzle, step))];
    const step = this.steps[events - 1];
    const finished = events > this.steps.length;

    const board = step ? parseDigits(step.grid) : boards[taken.length];
    // Once a step has needed candidates they stay in view, as a person's pencil marks would.
    const marked = step && (puzzle.allowed || taken.some(({ family }) => family !== "single"));
    const marks = marked ? step.candidates.map(parseSet) : puzzle.allowed;
    const drawing = solverDrawing(puzzle, board, marks);
    drawing.finished = finished && this.ending?.tone === "good";
    if (step) addStep(drawing, step);

    const { code, lines } = ask<ReasoningCode>("reasoning-code");
    const current = drawing.finished ? lines.solved : step ? lines[step.family] : 0;
    const hardest = Math.max(0, ...taken.map(({ rating }) => rating));
    const counters: Counters = [
      ["Steps", `${taken.length}`],
      ["Eliminated", `${taken.flatMap(({ eliminations }) => eliminations).length}`],
    ];
    // Only the steps of a classic puzzle are on the scale.
    if (!puzzle.shape) counters.push(["Hardest", hardest.toFixed(1)]);
    return {
      events,
      finished,
      seconds: step ? readingSeconds(step) : LEAST_SECONDS,
      drawing,
      message: (finished && this.ending) || (step ? stepMessage(step) : READY),
      counters,
      code: { lines: code, current },
      filled: boards.map(countFilled),
    };
  }
}
