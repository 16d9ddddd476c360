// Going between entering a puzzle and playing it.

import { isBlank, type Position } from "../game/position";
import { analysis } from "./analysis";
import { game } from "./game";
import { input } from "./input";

/** A whole solution is in the way of what comes next, but the digits of hints are part of the game. */
function withoutSolution(): Position {
  return analysis.survey.finished
    ? { ...game.position, solver: game.geometry.blank }
    : game.position;
}

export function editGivens(): void {
  game.move({ ...withoutSolution(), entering: true });
  input.moveTo();
}

export function startPlaying(): void {
  if (isBlank(game.position)) return;
  game.move({ ...withoutSolution(), entering: false, copying: false, repaired: null });
  input.moveTo();
}
