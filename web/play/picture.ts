// The game as the board shows it.
import { addSign, type CellPicture, type Ink, type Picture } from "../board/picture";
import { analysis } from "../game/analysis";
import { game } from "../game/game";
import { options } from "../game/options";
import { digitAt } from "../game/position";
import { CELLS, cellNamed } from "../grid";
import { cursor, shownMarks } from "./cursor";
import { currentRemark } from "./remark";

/** Beyond this, marking the cells in which solutions differ would colour the whole board. */
const MOST_DIFFERING = 24;

export function inkAt(cell: number): Ink {
  if (game.position.givens[cell]) return "given";
  return game.position.solver[cell] ? "solver" : "player";
}

function highlight({ cells }: Picture): void {
  const { digit } = cells[cursor.cell];
  if (options.showPeers) {
    for (const peer of analysis.peers[cursor.cell]) cells[peer].wash = "peer-wash";
  }
  if (options.showEqual && digit) {
    for (const cell of cells) if (cell.digit === digit) cell.wash = "equal-wash";
  }
  cells[cursor.cell].wash = "accent-wash";
}

export function gamePicture(): Picture {
  const { position } = game;
  const { survey, verdict } = analysis;
  const cells = CELLS.map(
    (cell): CellPicture => ({
      digit: digitAt(position, cell),
      ink: inkAt(cell),
      marks: shownMarks(cell),
      signs: [],
    }),
  );
  const illustrate = currentRemark()?.illustrate;
  const picture: Picture = {
    cells,
    finished: survey.finished && !position.entering && !illustrate,
  };
  if (cursor.visible && !illustrate && !picture.finished) highlight(picture);

  const isFilled = (cell: number): boolean => cells[cell].digit !== 0;
  addSign(picture, "clash", survey.clashing.map(cellNamed).filter(isFilled));
  if (position.entering && verdict && verdict.differing.length <= MOST_DIFFERING) {
    const empty = verdict.differing.map(cellNamed).filter((cell) => !isFilled(cell));
    addSign(picture, "differs", empty);
  }
  illustrate?.(picture);
  return picture;
}
