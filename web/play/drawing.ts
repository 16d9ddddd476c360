// The game as the board shows it.
import { addSign, type CellDrawing, type Drawing, type Ink } from "../board/drawing";
import { status } from "../card/status";
import { knownStrikes, shownMarks } from "../game/moves";
import { options } from "../game/options";
import { digitAt, MARK_COLOURS } from "../game/position";
import { analysis } from "../state/analysis";
import { currentFeedback } from "../state/feedback";
import { game } from "../state/game";
import { input } from "../state/input";

const overlays: ((drawing: Drawing) => void)[] = [];

/** Lets another part of the page add to every drawing of the game. */
export function addOverlay(overlay: (drawing: Drawing) => void): void {
  overlays.push(overlay);
}

export function inkAt(cell: number): Ink {
  if (game.position.givens[cell]) return "given";
  return game.position.solver[cell] ? "solver" : "player";
}

function highlight({ cells, geometry }: Drawing): void {
  const { selection, held } = input.state;
  const only = selection.length === 1 ? selection[0] : undefined;
  const digit = held ?? (only !== undefined && cells[only].digit);
  if (options.showPeers && only !== undefined) {
    for (const peer of geometry.peers[only]) cells[peer].wash = "peer-wash";
  }
  if (options.showEqual && digit) {
    for (const cell of cells) if (cell.digit === digit) cell.wash = "equal-wash";
  }
  for (const cell of selection) cells[cell].wash = "accent-wash";
}

export function gameDrawing(): Drawing {
  const { position, geometry } = game;
  const { survey, currentVerdict } = analysis;
  const asked = currentFeedback();
  const [marks, struck] = [shownMarks(position), knownStrikes(position)];
  const cells = geometry.cells.map((cell): CellDrawing => {
    const digit = digitAt(position, cell);
    return {
      digit,
      ink: inkAt(cell),
      marks: asked?.candidates?.[cell] ?? 0,
      struck: struck[cell],
      colour: position.cellColours[cell],
      markColours: digit ? [] : MARK_COLOURS.map((key) => position[key][cell]),
      signs: [],
    };
  });
  const isSolved = survey.finished && currentVerdict?.status === "unique" && !position.entering;
  const drawing: Drawing = { geometry, cells, finished: isSolved && !asked?.illustrate };
  if (!asked?.illustrate && !drawing.finished) highlight(drawing);
  (asked?.illustrate ?? status().illustrate)?.(drawing);
  // So far `marks` are what a hint draws. Those that the player did not write look different.
  const placed = drawing.step?.placements.map(({ cell }) => geometry.numberOf(cell));
  cells.forEach((look, cell) => {
    if (placed?.includes(cell)) return;
    look.hinted = look.marks & ~marks[cell];
    look.marks = marks[cell];
  });
  addSign(drawing, "clash", survey.clashing);
  for (const overlay of overlays) overlay(drawing);
  return drawing;
}
