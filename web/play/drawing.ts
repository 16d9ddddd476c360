// The game as the board shows it.
import { addSign, type CellDrawing, type Drawing, type Ink } from "../board/drawing";
import { currentFeedback } from "../card/feedback";
import { status } from "../card/status";
import { analysis } from "../game/analysis";
import { game } from "../game/game";
import { shownMarks } from "../game/moves";
import { options } from "../game/options";
import { digitAt } from "../game/position";
import { CELLS, cellNamed } from "../grid";
import { cursor } from "../input/cursor";
import { pad } from "../input/pad";

export function inkAt(cell: number): Ink {
  if (game.position.givens[cell]) return "given";
  return game.position.solver[cell] ? "solver" : "player";
}

function highlight({ cells }: Drawing): void {
  const digit = pad.held ?? (cursor.visible && cells[cursor.cell].digit);
  if (options.showPeers && cursor.visible) {
    for (const peer of analysis.peers[cursor.cell]) cells[peer].wash = "peer-wash";
  }
  if (options.showEqual && digit) {
    for (const cell of cells) if (cell.digit === digit) cell.wash = "equal-wash";
  }
  if (cursor.visible) cells[cursor.cell].wash = "accent-wash";
}

export function gameDrawing(): Drawing {
  const { position } = game;
  const { survey, currentVerdict } = analysis;
  const asked = currentFeedback();
  const marks = shownMarks(position);
  const cells = CELLS.map(
    (cell): CellDrawing => ({
      digit: digitAt(position, cell),
      ink: inkAt(cell),
      marks: asked?.candidates?.[cell] || marks[cell],
      signs: [],
    }),
  );
  const isSolved = survey.finished && currentVerdict?.status === "unique" && !position.entering;
  const drawing: Drawing = { cells, finished: isSolved && !asked?.illustrate };
  if (!asked?.illustrate && !drawing.finished) highlight(drawing);
  (asked?.illustrate ?? status().illustrate)?.(drawing);
  addSign(drawing, "clash", survey.clashing.map(cellNamed));
  return drawing;
}
