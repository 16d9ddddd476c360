// Hint, a press at a time: where to look, then the reasoning, then its result. And Find my mistake.

import type { Hint, Position, Step } from "nonet";
import { addCandidates, addSign, addStep, type Picture } from "../board/picture";
import { analysis } from "../game/analysis";
import { game } from "../game/game";
import { options } from "../game/options";
import { applyStep, erase, libraryPosition } from "../game/position";
import { ALL_DIGITS, cellNamed } from "../grid";
import { stepMessage } from "../ui/step";
import { count } from "../ui/words";
import { cursor } from "./cursor";
import { currentRemark, type Remark, remark, remarkEngine, withBusyMessage } from "./remark";
import { explainImproper } from "./status";

/** A cell with no pencil marks has lost nothing. */
function withMarks(): Position {
  const { marks, struck } = game.position;
  const eliminated = options.autoMarks ? struck : marks.map((set) => set && ALL_DIGITS & ~set);
  return { ...libraryPosition(game.position), eliminated };
}

/** Marks just what the sentence names, so that the board gives away no more than the words do. */
function pointOut(picture: Picture, step: Step): void {
  addCandidates(picture, step);
  picture.units = step.targets.units;
  addSign(picture, "look", step.targets.cells.map(cellNamed));
}

function showWhere(steps: Step[], index: number): void {
  const step = steps[index];
  const aside = steps.length > 1 ? `step ${index + 1} of ${steps.length}` : undefined;
  cursor.place(cursor.cell, false);
  remark({
    message: { tone: "hint", headline: "Where to look", aside, lines: [step.look] },
    illustrate: (picture) => pointOut(picture, step),
    next: { label: "Show me", act: () => showWhy(steps, index) },
  });
}

function showWhy(steps: Step[], index: number): void {
  const step = steps[index];
  const apply = (): void => {
    game.move(applyStep(game.position, step, analysis.peers));
    if (index + 1 < steps.length) showWhere(steps, index + 1);
    else cursor.place(cellNamed(step.placements[0].cell));
  };
  remark({
    message: stepMessage(step),
    illustrate: (picture) => addStep(picture, step),
    next: { label: "Apply", act: apply },
  });
}

function mistakesRemark({ mistakes, text }: Hint, headline: string): Required<Remark> {
  const cells = mistakes.map(cellNamed);
  const act = (): void => game.move(cells.reduce((at, cell) => erase(at, cell), game.position));
  const label = mistakes.length === 1 ? "Erase it" : "Erase them";
  return {
    message: { tone: "bad", headline, lines: text.split("\n") },
    illustrate: (picture) => addSign(picture, "wrong", cells),
    next: { label, act },
  };
}

const isImproper = ({ status }: Hint): boolean => status === "multiple" || status === "unsolvable";

export async function pressHint(): Promise<void> {
  if (remarkEngine.busy || game.position.entering) return;
  const next = currentRemark()?.next;
  if (next) return next.act();

  const hint = await withBusyMessage("Looking for a hint…", (engine) =>
    engine.ask("hint", withMarks()),
  );
  if (isImproper(hint)) {
    explainImproper("Hints need exactly one solution");
  } else if (hint.mistakes.length > 0) {
    remark(mistakesRemark(hint, `First, ${count(hint.mistakes.length, "mistake")}`));
  } else if (hint.steps.length > 0) {
    showWhere(hint.steps, 0);
  } else if (hint.status === "stuck") {
    const lines = ["None of Nonet’s techniques applies here. Solve can still finish the puzzle."];
    remark({ message: { tone: "warning", headline: "No hint", lines } });
  }
}

export async function findMistake(): Promise<void> {
  const found = await withBusyMessage("Checking…", (engine) => engine.ask("mistakes", withMarks()));
  if (isImproper(found)) {
    explainImproper("Only a proper puzzle has mistakes");
  } else if (found.mistakes.length > 0) {
    const { message, illustrate, next } = mistakesRemark(
      found,
      count(found.mistakes.length, "mistake"),
    );
    remark({ message: { ...message, offers: [next] }, illustrate });
  } else {
    const lines = ["Your digits are right, and no pencil marks have lost the right one."];
    remark({ message: { tone: "good", headline: "No mistakes", lines } });
  }
}
