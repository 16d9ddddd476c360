// Hint, a press at a time: where to look, then the reasoning, then its result. And Find my mistake.

import type { Hint, Step, Sudoku } from "nonet";
import { parseSet, type Sets, symbolOf } from "../base/grid";
import { addSign, addStep, cellsInPlay, type Drawing } from "../board/drawing";
import { applyStep, knownPosition, knownStrikes, play } from "../game/moves";
import { digitAt, libraryPosition } from "../game/position";
import {
  currentFeedback,
  type Feedback,
  feedbackEngine,
  showFeedback,
  withBusyMessage,
} from "../state/feedback";
import { game } from "../state/game";
import { input } from "../state/input";
import type { Offer } from "../ui/message";
import { stepMessage } from "../ui/step";
import { plural } from "../ui/words";
import { explainImproper } from "./suspects";

const offerMakers: ((step: Step) => Offer)[] = [];

/** Adds a button to the card of every step that is shown in full. */
export function addHintOffer(make: (step: Step) => Offer): void {
  offerMakers.push(make);
}

/** A single can be followed from the digits alone, but for the cells that have lost a candidate. */
function candidatesToDraw(step: Step, isShown: boolean): Sets {
  const { position, geometry } = game;
  const inPlay = cellsInPlay(geometry, step);
  // Before the step is shown, its own cells would give it away.
  const { cells, units } = step.targets;
  const lookedAt = [
    ...cells.map(geometry.numberOf),
    ...units.flatMap((unit) => geometry.unitCells(unit)),
  ];
  const near = isShown || inPlay === geometry.cells ? inPlay : lookedAt;
  const eliminated = knownStrikes(position);
  const isNeeded = (cell: number): boolean =>
    (step.family !== "single" && near.includes(cell)) ||
    eliminated[cell] !== 0 ||
    position.allowed !== undefined;
  return game.geometry.cells.map((cell) =>
    isNeeded(cell) && !digitAt(position, cell) ? parseSet(step.candidates[cell]) : 0,
  );
}

function goOn(steps: Step[], index: number): void {
  const [placed] = steps[index].placements;
  if (index + 1 < steps.length) showWhere(steps, index + 1);
  else if (placed) input.place(game.geometry.numberOf(placed.cell));
}

/** The step stays on the board while the player makes its eliminations by hand. */
function byHand(steps: Step[], index: number, show: typeof showWhy): Partial<Feedback> {
  const step = steps[index];
  const onStrike = (cell: number, digit: number): void => {
    const eliminations = step.eliminations.filter(
      (left) => game.geometry.numberOf(left.cell) !== cell || left.digit !== digit,
    );
    if (eliminations.length === step.eliminations.length) return;
    const candidates = step.candidates.map((set, at) =>
      at === cell ? set.replace(symbolOf(digit), "") : set,
    );
    const rest = steps.map((old) => (old === step ? { ...step, eliminations, candidates } : old));
    (eliminations.length + step.placements.length > 0 ? show : goOn)(rest, index);
  };
  return { candidates: candidatesToDraw(step, show === showWhy), onStrike };
}

/** Marks just what the sentence names, so that the board gives away no more than the words do. */
function showWhere(steps: Step[], index: number, note = ""): void {
  const { look, targets } = steps[index];
  const aside = steps.length > 1 ? `step ${index + 1} of ${steps.length}` : undefined;
  const cells = targets.cells;
  showFeedback({
    message: { tone: "hint", headline: "Where to look", aside, lines: [look, note], cells },
    illustrate(drawing: Drawing): void {
      drawing.units = targets.units;
      addSign(drawing, "look", cells);
    },
    next: { label: "Show me", act: () => showWhy(steps, index) },
    ...byHand(steps, index, showWhere),
  });
}

/** A long proof waits until it is asked for. */
function showWhy(steps: Step[], index: number): void {
  const step = steps[index];
  const { brief, ...whole } = step;
  const inFull = steps.map((other) => (other === step ? whole : other));
  const proof = { label: "The whole proof", minor: true, act: (): void => showWhy(inFull, index) };
  const offers = [...(brief ? [proof] : []), ...offerMakers.map((make) => make(step))];
  const apply = (): void => {
    game.move(applyStep(game.position, step));
    goOn(steps, index);
  };
  showFeedback({
    message: { ...stepMessage({ ...step, text: brief ?? step.text }), offers },
    illustrate: (drawing) => addStep(drawing, step),
    next: { label: "Apply", act: apply },
    ...byHand(steps, index, showWhy),
  });
}

/** Shows steps that follow from the game's position, one after another, as Hint does. */
export function showSteps(steps: Step[]): void {
  showWhere(steps, 0);
}

/** Erasing is offered in the card, and never by the button that the finger is already on. */
function mistakesFeedback({ mistakes: cells, text }: Hint, headline: string): Feedback {
  const act = (): void => {
    const { position, geometry } = game;
    const wrong = cells.map(geometry.numberOf);
    const filled = wrong.filter((cell) => digitAt(position, cell));
    // In the other cells the mistake is a strike, and their marks are not to blame.
    const struck = position.struck.map((set, cell) => (wrong.includes(cell) ? 0 : set));
    game.move({ ...(filled.length > 0 ? play(position, "erase", filled) : position), struck });
  };
  const offers = [{ label: cells.length === 1 ? "Erase it" : "Erase them", act }];
  return {
    message: { tone: "bad", headline, lines: text.split("\n"), cells, offers },
    illustrate: (drawing) => addSign(drawing, "wrong", cells),
  };
}

/** Wrong marks can be left out of the reasoning. Wrong digits cannot. */
function hintAnyway({ mistakes }: Hint): Offer | undefined {
  const cells = mistakes.map(game.geometry.numberOf);
  if (cells.some((cell) => digitAt(game.position, cell))) return undefined;
  const eliminated = knownStrikes(game.position).map((set, cell) =>
    cells.includes(cell) ? 0 : set,
  );
  return {
    label: "Hint anyway",
    act: () => void findHint(libraryPosition(game.position, eliminated)),
  };
}

const isImproper = ({ status }: Hint): boolean => status === "multiple" || status === "unsolvable";

async function findHint(position: Sudoku): Promise<void> {
  const hint = await withBusyMessage("Looking for a hint…", (engine) =>
    engine.ask("hint", position),
  );
  if (isImproper(hint)) {
    explainImproper("Hints need exactly one solution");
  } else if (hint.mistakes.length > 0) {
    const headline = `First, ${plural(hint.mistakes.length, "mistake")}`;
    showFeedback({ ...mistakesFeedback(hint, headline), next: hintAnyway(hint) });
  } else if (hint.steps.length > 0) {
    showWhere(hint.steps, 0, hint.note);
  } else if (hint.status === "stuck") {
    const lines = ["None of Nonet’s techniques applies here. Solve can still finish the puzzle."];
    showFeedback({ message: { tone: "warning", headline: "No hint", lines } });
  }
}

export function pressHint(): void {
  if (feedbackEngine.busy || game.position.entering) return;
  const next = currentFeedback()?.next;
  if (next) next.act();
  else findHint(knownPosition(game.position));
}

export async function findMistake(): Promise<void> {
  const position = knownPosition(game.position);
  const found = await withBusyMessage("Checking…", (engine) => engine.ask("mistakes", position));
  if (isImproper(found)) {
    explainImproper("Only a proper puzzle has mistakes");
  } else if (found.mistakes.length > 0) {
    showFeedback(mistakesFeedback(found, plural(found.mistakes.length, "mistake")));
  } else {
    const lines = ["Your digits are right, and you have struck out no candidate that is."];
    showFeedback({ message: { tone: "good", headline: "No mistakes", lines } });
  }
}
