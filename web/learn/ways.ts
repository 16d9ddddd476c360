// Other ways: every step that applies where a hint stands, as a list and then on the board.
import type { Step } from "nonet";
import { parseSet } from "../base/grid";
import { addStep } from "../board/drawing";
import { applyStep } from "../game/moves";
import { positionBefore } from "../game/step";
import { showFeedback, withBusyMessage } from "../state/feedback";
import { game } from "../state/game";
import { addDialog, closeDialogs, openDialog } from "../ui/dialog";
import { button, make } from "../ui/dom";
import { resultOf, stepMessage } from "../ui/step";

const MOST_EACH = 12;
const SEARCH_MILLISECONDS = 3000;

interface Ways {
  steps: Step[];
  /** What the list leaves out. */
  limits: string;
}

const content = make("div");
const dialog = addDialog("ways-dialog", "Other ways", content);

function showWay(ways: Ways, index: number): void {
  const { steps } = ways;
  const step = steps[index];
  const turn = (by: number) => (): void =>
    showWay(ways, (index + by + steps.length) % steps.length);
  const offers = [
    { label: "Previous", act: turn(-1) },
    { label: "Next", act: turn(1) },
    { label: "All ways", act: (): void => showList(ways) },
  ];
  showFeedback({
    message: { ...stepMessage(step), aside: `${index + 1} of ${steps.length}`, offers },
    illustrate: (drawing) => addStep(drawing, step),
    candidates: step.candidates.map(parseSet),
    next: { label: "Apply", act: () => game.move(applyStep(game.position, step)) },
  });
}

function showList(ways: Ways): void {
  const { steps, limits } = ways;
  const shownAt = game.position;
  const choice = (step: Step): HTMLElement => {
    const choose = (): void => {
      closeDialogs();
      // Another tab may have moved since.
      if (game.position === shownAt) showWay(ways, steps.indexOf(step));
    };
    return button({}, choose, resultOf(step));
  };
  const groups = [...new Set(steps.map(({ technique }) => technique))].flatMap((name) => [
    make("h3", {}, name),
    make("div", { class: "chips" }, ...steps.filter((step) => step.technique === name).map(choice)),
  ]);
  const about = `The steps that apply here, simplest first. Pick one to see it on the board. ${limits}`;
  content.replaceChildren(make("p", { class: "about" }, about), ...groups);
  openDialog(dialog.id).scrollTop = 0;
}

export async function showOtherWays(hinted: Step): Promise<void> {
  const position = positionBefore(game.position, hinted);
  // One more than is shown tells whether any were left out.
  const options = { most: MOST_EACH + 1 };
  const found = await withBusyMessage("Looking for other ways…", (engine) =>
    engine.ask("steps", position, options, SEARCH_MILLISECONDS),
  );
  const names = [...new Set(found.steps.map(({ technique }) => technique))];
  const rank = (step: Step): number => found.steps.filter(({ id }) => id === step.id).indexOf(step);
  const kept = found.steps.filter((step) => rank(step) < MOST_EACH);
  const steps = names.flatMap((name) => kept.filter(({ technique }) => technique === name));
  const limits = [
    kept.length < found.steps.length ? `At most ${MOST_EACH} of a kind are listed.` : "",
    found.status === "timeout" ? "The search ran out of time, so there may be more." : "",
  ];
  const ways = { steps: steps.length > 0 ? steps : [hinted], limits: limits.join(" ") };
  const isHinted = (step: Step): boolean =>
    step.id === hinted.id && resultOf(step) === resultOf(hinted);
  // Closing the list leaves a step on the board: the hint's own, if it is among them.
  showWay(ways, Math.max(ways.steps.findIndex(isHinted), 0));
  showList(ways);
}
