// The task of a practice game, and the verdict on each move until one is right. The task follows
// from the game, so it comes back with Undo, Back and a reload.

import { type Step, type Technique, techniques } from "nonet";
import { setOf } from "../base/grid";
import { addStep } from "../board/drawing";
import { showSteps } from "../card/hints";
import { firstPosition } from "../game/history";
import { applyStep, knownPosition } from "../game/moves";
import { type Position, samePuzzle } from "../game/position";
import { RULE_PRACTICES } from "../game/practice";
import { Engine } from "../state/engine";
import { type Feedback, setStandingFeedback, showFeedback } from "../state/feedback";
import { game } from "../state/game";
import { input } from "../state/input";
import { refresh } from "../ui/refresh";
import { stepMessage } from "../ui/step";
import { type Answer, stepThatMakes } from "./verdict";

interface Task {
  technique: Technique;
  start: Position;
  /** All that fit its lesson there, the most typical first. Any of them is a right answer. */
  steps: Step[];
  wasHinted: boolean;
}

/** Holds the latest game whose task was left. */
const LEFT_KEY = "nonet.practice-left";

const engine = new Engine();

let task: Task | null = null;
let openLesson: (id: string) => void;

export const practiceTitle = ({ name }: Technique): string => `Practice: ${name}`;

const places = ({ technique, steps }: Task): boolean =>
  RULE_PRACTICES[technique.id]?.places ?? steps[0].placements.length > 0;

/** The digits and strikes that one position has and another lacks. */
function answersSince(before: Position, now: Position): [Answer, number][] {
  const { cells, digits, nameOf } = game.geometry;
  return cells.flatMap((index) => {
    const written = now.player[index] || now.solver[index];
    const isNew = written !== (before.player[index] || before.solver[index]);
    const struck = written ? 0 : now.struck[index] & ~before.struck[index];
    return digits
      .filter((digit) => (digit === written && isNew) || struck & setOf(digit))
      .map((digit): [Answer, number] => [{ cell: nameOf(index), digit, writes: !!written }, index]);
  });
}

function isOpen({ start, steps }: Task, position: Position): boolean {
  const isRight = (answer: [Answer, number]): boolean => !!stepThatMakes(steps, ...answer);
  return (
    !position.entering &&
    samePuzzle(start, position) &&
    !answersSince(start, position).some(isRight)
  );
}

function praise({ technique, wasHinted }: Task, step: Step): void {
  const applied = applyStep(game.position, step);
  const isWhole = answersSince(game.position, applied).length === 0;
  const headline = `${wasHinted ? "Done" : "Yes"}: ${technique.name}`;
  showFeedback({
    message: { ...stepMessage(step), tone: "good", headline },
    illustrate: (drawing) => addStep(drawing, step),
    next: isWhole ? undefined : { label: "Apply", act: () => game.move(applied) },
  });
}

function judge(asked: Task, before: Position): void {
  const answers = answersSince(before, game.position);
  // Solve, and a hint of another technique, are no answers.
  if (answers.length === 0 || answers.some(([, index]) => game.position.solver[index])) return;
  const steps = answers.map((answer) => stepThatMakes(asked.steps, ...answer));
  const wrong = answers[steps.indexOf(undefined)];
  if (!wrong) {
    praise(asked, steps[0] as Step);
    return;
  }
  const [{ cell, digit, writes }] = wrong;
  const deed = writes ? `put ${digit} in` : `remove ${digit} from`;
  const lines = [`${asked.technique.name} does not ${deed} ${cell} here.`];
  const offers = [{ label: "Try again", act: (): void => game.undo() }];
  showFeedback({
    message: { tone: "warning", headline: "Not that one", lines, cells: [cell], offers },
  });
}

/** Only the tab remembers this, and failing to is no harm. */
function leave(): void {
  task = null;
  input.chooseTool("digit");
  try {
    sessionStorage.setItem(LEFT_KEY, game.record.id);
  } catch {}
  refresh();
}

function wasLeft(): boolean {
  try {
    return sessionStorage.getItem(LEFT_KEY) === game.record.id;
  } catch {
    return false;
  }
}

function question(): Feedback | null {
  const asked = task;
  if (!asked || !isOpen(asked, game.position)) return null;
  const { technique, steps } = asked;
  const [tool, how] = places(asked)
    ? ["digit", "Find it, and write the digit that it places."]
    : ["strike", "Strike a candidate that it removes: press the cell, then the digit."];
  const choose = {
    minor: true,
    label: places(asked) ? "Write digits" : "Turn Strike on",
    act: (): void => input.chooseTool(places(asked) ? "digit" : "strike"),
  };
  const offers = [
    ...(input.tool === tool ? [] : [choose]),
    { label: "How it works", minor: true, act: (): void => openLesson(technique.id) },
    { label: "Just play", minor: true, act: leave },
  ];
  const hint = (): void => {
    asked.wasHinted = true;
    showSteps([steps[0]]);
  };
  return {
    message: { tone: "info", headline: `Your turn: ${technique.name}`, lines: [how], offers },
    next: { label: "Hint", act: hint },
  };
}

async function setTask(): Promise<void> {
  task = null;
  const { id, origin } = game.record;
  const start = firstPosition(game.record);
  const technique =
    origin === "practice" && techniques().find((known) => practiceTitle(known) === start.title);
  if (!technique || wasLeft()) return;
  const steps = await engine.ask("practiceSteps", knownPosition(start), technique);
  if (steps.length === 0 || id !== game.record.id) return;
  task = { technique, start, steps, wasHinted: false };
  if (!places(task) && isOpen(task, game.position)) input.chooseTool("strike");
  refresh();
}

export function startTasks(openLearn: typeof openLesson): void {
  openLesson = openLearn;
  setStandingFeedback(question);
  game.onChange((before, switched) => {
    if (switched) setTask();
    else if (task && isOpen(task, before)) judge(task, before);
  });
  setTask();
}
