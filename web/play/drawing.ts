// The game as the board shows it.
import { addSign, type CellDrawing, type Drawing, type Ink } from "../board/drawing";
import { status } from "../card/status";
import { shownMarks } from "../game/moves";
import { options } from "../game/options";
import { digitAt } from "../game/position";
import { analysis } from "../state/analysis";
import { cursor } from "../state/cursor";
import { currentFeedback } from "../state/feedback";
import { game } from "../state/game";

export function inkAt(cell: number): Ink {
  if (game.position.givens[cell]) return "given";
  return game.position.solver[cell] ? "solver" : "player";
}

function highlight({ cells, geometry }: Drawing): void {
  const digit = cursor.held ?? (cursor.visible && cells[cursor.cell].digit);
  if (options.showPeers && cursor.visible) {
    for (const peer of geometry.peers[cursor.cell]) cells[peer].wash = "peer-wash";
  }
  if (options.showEqual && digit) {
    for (const cell of cells) if (cell.digit === digit) cell.wash = "equal-wash";
  }
  if (cursor.visible) cells[cursor.cell].wash = "accent-wash";
}

export function gameDrawing(): Drawing {
  const { position, geometry } = game;
  const { survey, currentVerdict } = analysis;
  const asked = currentFeedback();
  const marks = shownMarks(position);
  const cells = geometry.cells.map(
    (cell): CellDrawing => ({
      digit: digitAt(position, cell),
      ink: inkAt(cell),
      marks: asked?.candidates?.[cell] || marks[cell],
      signs: [],
    }),
  );
  const isSolved = survey.finished && currentVerdict?.status === "unique" && !position.entering;
  const drawing: Drawing = { geometry, cells, finished: isSolved && !asked?.illustrate };
  if (!asked?.illustrate && !drawing.finished) highlight(drawing);
  (asked?.illustrate ?? status().illustrate)?.(drawing);
  addSign(drawing, "clash", survey.clashing);
  return drawing;
}
