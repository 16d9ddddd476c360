// What the buttons do to the game as a whole.
import { addSign } from "../board/picture";
import { game } from "../game/game";
import { differences, digitAt, EMPTY, fill, libraryPosition, restart } from "../game/position";
import { CELLS, cellName, cellNamed, type Digits, parseDigits } from "../grid";
import { showTab } from "../ui/tabs";
import { count, list } from "../ui/words";
import { cursor } from "./cursor";
import { remark, withBusyMessage } from "./remark";
import { explainImproper } from "./status";

function showRival(solution: Digits, rival: Digits): void {
  const cells = CELLS.filter((cell) => solution[cell] !== rival[cell]);
  const names = list(cells.map(cellName));
  remark({
    message: {
      tone: "warning",
      headline: "Several solutions",
      lines: [
        `This is one of them. Another differs in ${count(cells.length, "cell")}: ${names}.`,
        "Its digits are in the corners of those cells.",
      ],
      offers: [{ label: "Mend the puzzle", act: editGivens }],
    },
    illustrate(picture) {
      addSign(picture, "differs", cells);
      for (const cell of cells) picture.cells[cell].badge = rival[cell];
    },
  });
}

function showSolution(solution: string, rival: string | null): void {
  game.move(fill(game.position, parseDigits(solution)));
  if (rival) showRival(parseDigits(solution), parseDigits(rival));
}

function showBlockers(blockers: number[], replace: () => void): void {
  const named = blockers.map((cell) => `${digitAt(game.position, cell)} in ${cellName(cell)}`);
  const one = blockers.length === 1;
  remark({
    message: {
      tone: "bad",
      headline: one ? "One of your digits is in the way" : "Some of your digits are in the way",
      lines: [`Your ${list(named)} ${one ? "blocks" : "block"} the solution.`],
      offers: [{ label: `Replace ${one ? "it" : "them"} and solve`, act: replace }],
    },
    illustrate: (picture) => addSign(picture, "wrong", blockers),
  });
}

export async function solve(): Promise<void> {
  const position = libraryPosition(game.position);
  const { solution, blockers, rival } = await withBusyMessage("Solving…", (engine) =>
    engine.ask("complete", position),
  );
  if (!solution) return explainImproper("It cannot be solved");
  const show = (): void => showSolution(solution, rival);
  if (blockers.length > 0) showBlockers(blockers.map(cellNamed), show);
  else show();
}

export function reset(): void {
  game.move(restart(game.position));
}

/** The board takes the focus, so that typing can begin and a space does not press the button. */
export function clear(): void {
  game.replace(EMPTY);
  showTab("play");
  cursor.moveTo(0);
}

export function editGivens(): void {
  game.move({ ...game.position, solver: EMPTY.solver, entering: true });
  cursor.moveTo(cursor.cell);
}

export function canPlay(): boolean {
  return game.position.givens.some(Boolean) || game.position.allowed !== undefined;
}

export function play(): void {
  if (!canPlay()) return;
  game.move({ ...game.position, entering: false });
  cursor.moveTo(cursor.cell);
}

/** The cursor goes to a single change, so that it can be seen. */
export function stepHistory(way: "undo" | "redo"): void {
  const before = game.position;
  game[way]();
  const changed = differences(before, game.position);
  const written = changed.filter((cell) => digitAt(before, cell) !== digitAt(game.position, cell));
  const cells = written.length > 0 ? written : changed;
  if (cells.length !== 1) return;
  if (document.activeElement?.matches("[role=gridcell]")) cursor.moveTo(cells[0]);
  else cursor.place(cells[0]);
}
