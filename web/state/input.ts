// This tab's input: the state of the machine in game/input.ts, and the moves that it asks for.
import { setOf, symbolOf } from "../base/grid";
import { cellAt, cellElements, fitBoard } from "../board/board";
import {
  type Act,
  AT_REST,
  colourOf,
  type InputEvent,
  nextInput,
  type Setting,
  type Tool,
  toolInUse,
} from "../game/input";
import { knownStrikes, paint, play, setGiven } from "../game/moves";
import { options } from "../game/options";
import { digitAt, type Position, samePosition } from "../game/position";
import { refresh } from "../ui/refresh";
import { onTabChange } from "../ui/tabs";
import { currentFeedback, showFeedback } from "./feedback";
import { game } from "./game";

/** A ring of more digits would not fit a phone. */
const LARGEST_RING = 12;

export const isLocked = (cell: number): boolean =>
  !game.position.entering && game.position.givens[cell] !== 0;

/** A hint or a task stays on the board. */
function explain(headline: string, line: string, tone: "info" | "warning" = "info"): void {
  if (!currentFeedback()?.candidates) showFeedback({ message: { tone, headline, lines: [line] } });
}

function strike(cells: number[], digit: number): void {
  const drawn = currentFeedback();
  const before = game.position;
  game.move(play(before, "strike", cells, digit));
  if (samePosition(before, game.position)) {
    explain("Nothing to strike", `${symbolOf(digit)} is ruled out there already.`);
  }
  let asked = drawn;
  for (const cell of cells) {
    const isDrawn = (drawn?.candidates?.[cell] ?? 0) & knownStrikes(game.position)[cell];
    if (!(isDrawn & setOf(digit))) continue;
    asked?.onStrike?.(cell, digit);
    asked = currentFeedback();
  }
}

function perform({ tool, cells, digit }: Act, change: Partial<Position>): void {
  const { position, geometry } = game;
  const free = cells.filter((cell) => !isLocked(cell));
  const empty = free.filter((cell) => !digitAt(position, cell));
  const name = geometry.nameOf(cells[0]);
  if (position.entering) {
    game.move({
      ...cells.reduce((next, cell) => setGiven(next, cell, digit), position),
      ...change,
    });
  } else if (colourOf(tool) && !digit) {
    game.move(paint(position, colourOf(tool), cells, 0));
  } else if (free.length === 0) {
    explain(`${name} is a given`, "To change the puzzle itself, press Edit.");
  } else if (tool === "digit" || !digit) {
    game.move(play(position, digit ? "write" : "erase", free, digit));
  } else if (empty.length === 0) {
    explain(`${name} holds a digit`, "Marks go in empty cells. Erase the digit first.");
  } else if (tool === "strike") {
    strike(empty, digit);
  } else {
    game.move(
      tool === "mark"
        ? play(position, tool, empty, digit)
        : paint(position, colourOf(tool), empty, digit),
    );
  }
}

class Input {
  state = AT_REST;

  get selection(): readonly number[] {
    return this.state.selection;
  }

  /** The tool that the next digit is for. */
  get tool(): Tool {
    return toolInUse(this.state.tool, this.setting);
  }

  get setting(): Setting {
    const { size } = game.geometry;
    const usual = options.digitPad || size > LARGEST_RING ? "pad" : "ring";
    const chooser = options.digitFirst ? "digit first" : usual;
    return {
      size,
      entering: game.position.entering,
      chooser,
      autoMarks: options.autoMarks,
      isLocked,
    };
  }

  /** With `focuses`, the cursor's cell takes the focus. */
  send(event: InputEvent, focuses = true): void {
    const { state, act, refusal, ended } = nextInput(this.state, event, this.setting);
    this.state = state;
    if (focuses && state.selection.length > 0)
      cellElements[state.cursor].focus({ preventScroll: true });
    if (act) perform(act, ended ? { copying: false } : {});
    else if (ended) game.move({ ...game.position, copying: false });
    if (refusal === "no cell") explain("Choose a cell", "Press a cell first, and then its digit.");
    if (refusal === "past the end") {
      const line =
        "That key was ignored. If it belongs to the puzzle, an earlier one was too many.";
      explain("The last cell is already typed", line, "warning");
    }
    refresh();
  }

  chooseTool(tool: Tool): void {
    this.send({ type: "tool", tool }, false);
  }

  togglePencil(): void {
    this.chooseTool(this.state.tool === "digit" ? "mark" : "digit");
  }

  /** Chooses a cell, and leaves the focus where it is. */
  place(cell: number): void {
    this.send({ type: "move", cell }, false);
  }

  moveTo(cell = this.state.cursor): void {
    this.send({ type: "move", cell });
  }

  closeRing(): void {
    const hasFocus = document.activeElement?.closest("#ring");
    if (this.state.ring) this.send({ type: "close ring" }, Boolean(hasFocus));
  }

  hide(): void {
    if (cellAt(document.activeElement) !== null) (document.activeElement as HTMLElement).blur();
    this.state = { ...this.state, selection: [], ring: null, choosing: null };
    refresh();
  }

  /** Lets go of the held digit, and closes the ring. */
  letGo(): void {
    this.closeRing();
    this.state = { ...this.state, held: null, choosing: null };
    refresh();
  }
}

export const input = new Input();

game.onChange((before, switched) => {
  fitBoard(game.geometry);
  if (switched) {
    input.state = AT_REST;
    input.hide();
  } else if (before.entering !== game.position.entering) {
    input.letGo();
  }
});

onTabChange(() => input.letGo());
