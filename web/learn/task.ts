// What a practice game asks while it stands at its start, and the verdict on the first move.

import { type Candidate, type Step, type Technique, techniques } from "nonet";
import { parseSet } from "../base/grid";
import { addStep } from "../board/drawing";
import { showSteps } from "../card/hints";
import { applyStep, knownPosition } from "../game/moves";
import { type Position, samePosition } from "../game/position";
import { Engine } from "../state/engine";
import { currentFeedback, feedbackEngine, showFeedback } from "../state/feedback";
import { game } from "../state/game";
import { input } from "../state/input";
import { stepMessage } from "../ui/step";
import { currentTab } from "../ui/tabs";

interface Task {
  technique: Technique;
  start: Position;
  /** All the technique's steps there. Any of them is a right answer. */
  steps: Step[];
}

const engine = new Engine();

let task: Task | null = null;
let openLesson: (id: string) => void;

export const practiceTitle = ({ name }: Technique): string => `Practice: ${name}`;

const places = ({ steps }: Task): boolean => steps[0].placements.length > 0;

function praise(step: Step): void {
  const act = (): void => game.move(applyStep(game.position, step));
  const isWhole = step.placements.length + step.eliminations.length === 1;
  showFeedback({
    message: { ...stepMessage(step), tone: "good", headline: `Yes: ${step.technique}` },
    illustrate: (drawing) => addStep(drawing, step),
    next: isWhole ? undefined : { label: "Apply", act },
  });
}

function judge(
  { technique, steps }: Task,
  result: "placements" | "eliminations",
  cell: number,
  digit: number,
): void {
  const name = game.geometry.nameOf(cell);
  const isMove = (item: Candidate): boolean => item.cell === name && item.digit === digit;
  const step = steps.find((step) => step[result].some(isMove));
  if (step) {
    praise(step);
    return;
  }
  const deed = result === "placements" ? `put ${digit} in` : `remove ${digit} from`;
  const lines = [`${technique.name} does not ${deed} ${name} here.`];
  const offers = [{ label: "Try again", act: (): void => game.undo() }];
  showFeedback({
    message: { tone: "warning", headline: "Not that one", lines, cells: [name], offers },
  });
}

function ask(asked: Task): void {
  const { technique, steps } = asked;
  const lines = places(asked)
    ? ["Find it, and write the digit that it places."]
    : ["The simpler steps have run out. Find it, and strike a candidate that it removes."];
  const offers = [{ label: "How it works", act: (): void => openLesson(technique.id) }];
  const hint = (): void => {
    showSteps([steps[0]]);
  };
  if (!places(asked) && !task) input.chooseTool("strike");
  showFeedback({
    message: { tone: "info", headline: `Your turn: ${technique.name}`, lines, offers },
    next: { label: "Hint", act: hint },
    candidates: technique.family === "single" ? undefined : steps[0].candidates.map(parseSet),
    onStrike: (cell: number, digit: number): void => judge(asked, "eliminations", cell, digit),
  });
}

/** The task follows from the game, so it comes back with Undo, Back and a reload. */
async function setTask(): Promise<void> {
  const start = game.position;
  if (game.record.past.length > 0) return;
  const technique = techniques().find((known) => practiceTitle(known) === start.title);
  if (!technique) return;
  const { steps } = await engine.ask("steps", knownPosition(start), { technique: technique.id });
  const isFree = currentTab() === "play" && !currentFeedback() && !feedbackEngine.busy;
  if (steps.length === 0 || !isFree || !samePosition(start, game.position)) return;
  ask({ technique, start, steps });
  task = { technique, start, steps };
}

/** A hint writes the solver's digits, so a digit of the player's is an answer. */
function judgeDigit(before: Position): void {
  if (!task || !places(task) || !samePosition(before, task.start)) return;
  const { player } = game.position;
  const cell = player.findIndex(Boolean);
  if (cell >= 0) judge(task, "placements", cell, player[cell]);
}

export function startTasks(openLearn: typeof openLesson): void {
  openLesson = openLearn;
  game.onChange((before, switched) => {
    if (switched) task = null;
    else judgeDigit(before);
    setTask();
  });
  setTask();
}
