// What the buttons do to the game as a whole.

import { parseDigits, symbolOf } from "../base/grid";
import { addSign } from "../board/drawing";
import { explainImproper } from "../card/suspects";
import { fill } from "../game/moves";
import { differences, digitAt, EMPTY, isBlank, libraryPosition, restart } from "../game/position";
import { openPosition } from "../open/navigation";
import { showFeedback, withBusyMessage } from "../state/feedback";
import { game } from "../state/game";
import { input } from "../state/input";
import { showTab } from "../ui/tabs";
import { listOf } from "../ui/words";

function showBlockers(cells: string[], replace: () => void): void {
  const named = cells.map(
    (cell) => `${symbolOf(digitAt(game.position, game.geometry.numberOf(cell)))} in ${cell}`,
  );
  const one = cells.length === 1;
  showFeedback({
    message: {
      tone: "bad",
      headline: one ? "One of your digits is in the way" : "Some of your digits are in the way",
      lines: [`Your ${listOf(named)} ${one ? "blocks" : "block"} the solution.`],
      cells,
      offers: [{ label: `Replace ${one ? "it" : "them"} and solve`, act: replace }],
    },
    illustrate: (drawing) => addSign(drawing, "wrong", cells),
  });
}

export async function solve(): Promise<void> {
  const position = libraryPosition(game.position);
  const { solution, blockers } = await withBusyMessage("Solving…", (engine) =>
    engine.ask("complete", position),
  );
  if (!solution) return explainImproper("It cannot be solved");
  const show = (): void => game.move(fill(game.position, parseDigits(solution)));
  if (blockers.length > 0) showBlockers(blockers, show);
  else show();
}

export function reset(): void {
  game.move(restart(game.position));
}

/** The board takes the focus, so that typing can begin and a space does not press the button. */
export function clear(): void {
  if (!isBlank(game.position) || game.position.shape) openPosition(EMPTY);
  else if (!game.position.copying) game.move(EMPTY);
  else reset();
  showTab("play");
  input.moveTo(0);
}

/** The cursor goes to a single change, so that it can be seen. */
export function stepHistory(way: "undo" | "redo"): void {
  const before = game.position;
  game[way]();
  const changed = differences(before, game.position);
  const written = changed.filter((cell) => digitAt(before, cell) !== digitAt(game.position, cell));
  const cells = written.length > 0 ? written : changed;
  if (cells.length !== 1) return;
  if (document.activeElement?.matches("[role=gridcell]")) input.moveTo(cells[0]);
  else input.place(cells[0]);
}
