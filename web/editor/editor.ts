// The state of entering rules: the tool in hand, the stroke under way, and the number being typed.
// Each change of the rules is a move of the game, so it is saved and can be undone.
import { ask, type Rule } from "nonet";
import { noGivens, type Shape } from "../base/geometry";
import { parseDigits, symbolOf, writeDigits } from "../base/grid";
import { setShape } from "../game/moves";
import { showFeedback } from "../state/feedback";
import { game } from "../state/game";
import { input } from "../state/input";
import { refresh } from "../ui/refresh";
import { capitalise } from "../ui/words";
import { cellsOf, replaced, type Stroke, TOOLS, type Tool } from "./tools";

/** A first digit waits this long for a second, so that 1 is not judged on the way to 15. */
const TYPING_MILLISECONDS = 1200;

export const currentShape = (): Shape => game.position.shape ?? { size: 9, box: [3, 3], rules: [] };

export const emptyPuzzle = (shape: Shape) => ({ ...shape, puzzle: writeDigits(noGivens(shape)) });

/** Shows the library's reason if it refuses. */
export function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch (error) {
    const lines = [`${capitalise((error as Error).message)}.`];
    showFeedback({ message: { tone: "warning", headline: "That does not fit", lines } });
    return undefined;
  }
}

/** Once every cell is in a cage with a sum, a killer is all there, and a slip can be looked for. */
function isAllCaged({ size, rules }: Shape): boolean {
  return (
    rules.filter((rule) => rule.type === "cage" && rule.sum).flatMap(cellsOf).length === size * size
  );
}

class Editor {
  /** The type of the tool, or "" for the givens. */
  type = "";
  stroke: Stroke | null = null;
  chosen?: Rule;
  typed = "";

  /** No further digit could follow, so the next one starts the number again. */
  private isWhole = false;
  private timer = 0;
  private isMoving = false;

  get tool(): Tool | undefined {
    return TOOLS[this.type];
  }

  take(type: string): void {
    this.settle();
    this.type = type;
    this.forget();
    input.letGo();
    if (type) input.hide();
  }

  /** Returns whether the library took it. */
  setShape(shape: Shape): boolean {
    if (!attempt(() => ask("convert", {}, emptyPuzzle(shape)))) return false;
    const { position } = game;
    this.isMoving = true;
    game.move({ ...setShape(position, shape), copying: position.copying && !isAllCaged(shape) });
    this.isMoving = false;
    return true;
  }

  apply(stroke: Stroke): void {
    this.settle();
    this.forget();
    const edit = this.tool?.gesture(this.type, stroke, currentShape(), game.geometry);
    if (edit && this.setShape(edit.shape)) this.chosen = edit.chosen;
  }

  get takesNumber(): boolean {
    return Boolean(this.tool?.number && this.chosen);
  }

  press(digit: number): void {
    this.retype((this.isWhole ? "" : this.typed) + (digit ? symbolOf(digit) : 0));
  }

  /** Takes back the last digit, or the rule if none was typed. */
  backspace(): void {
    if (this.typed) this.retype(this.typed.slice(0, -1));
    else this.remove();
  }

  private retype(typed: string): void {
    const { size } = game.geometry;
    const { number } = this.tool as Tool;
    const count = Math.min(cellsOf(this.chosen as Rule).length, size);
    const largest = number === "sum" ? count * size : size;
    this.typed = typed;
    this.isWhole = number === "digits" ? typed.length === 4 : Number(typed) * 10 > largest;
    clearTimeout(this.timer);
    this.timer = typed ? setTimeout(() => this.settle(), TYPING_MILLISECONDS) : 0;
    if (this.isWhole) this.settle();
    refresh();
  }

  /** Takes the chosen rule out. */
  remove(): void {
    const { chosen } = this;
    this.forget();
    if (chosen) this.setShape(replaced(currentShape(), chosen));
  }

  /** Gives the chosen rule what has been typed. */
  settle(): void {
    const { chosen, typed, timer } = this;
    const key = this.tool?.number;
    clearTimeout(timer);
    this.timer = 0;
    if (!timer || !chosen || !key) return;
    const value = key === "digits" ? parseDigits(typed) : Number(typed);
    // A cage's sum of 0 is no sum.
    const next = { ...chosen, [key]: value === 0 && chosen.type === "cage" ? undefined : value };
    if (this.setShape(replaced(currentShape(), chosen, next))) this.chosen = next;
    else this.typed = "";
    refresh();
  }

  private forget(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    this.stroke = null;
    this.chosen = undefined;
    this.typed = "";
    refresh();
  }

  start(): void {
    game.onChange((before, switched) => {
      if (switched || !game.position.entering) this.type = "";
      if (!this.type || (!this.isMoving && before.shape !== game.position.shape)) this.forget();
    });
  }
}

export const editor = new Editor();
