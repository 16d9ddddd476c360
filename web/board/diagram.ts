// A board that is only looked at.
import { DIGITS } from "../grid";
import { SharpCanvas } from "../ui/canvas";
import { make, setAttributes } from "../ui/dom";
import { drawBoard } from "./draw";
import type { Drawing } from "./drawing";
import { Pen } from "./pen";

/** The row and column numbers, for an element that holds a board. */
export function axes(): HTMLElement[] {
  return ["rows", "columns"].map((axis) => {
    const numbers = DIGITS.map((number) => make("span", {}, String(number)));
    return make("div", { class: `axis ${axis}`, "aria-hidden": "true" }, ...numbers);
  });
}

/** The cells that the sentence or the button at `target` names. */
function cellsNamedAt(target: Element): number[] {
  const sentence = target.closest(".line b, .line, .offers button");
  const parts = sentence ? [sentence, ...sentence.children] : [];
  return parts.flatMap((part) => part.getAttribute("data-cell") ?? []).map(Number);
}

/** Tells `outline` which cells are named by the sentence of `area` that is pointed at. */
export function followSentences(area: Element, outline: (cells: number[]) => void): void {
  let shown = "";
  const point = (named: number[]): void => {
    if (String(named) !== shown) outline(named);
    shown = String(named);
  };
  addEventListener("pointerover", ({ target }) => {
    point(target instanceof Element && area.contains(target) ? cellsNamedAt(target) : []);
  });
  addEventListener("keydown", () => point([]));
}

export class Diagram {
  readonly element = make("canvas", { class: "diagram", role: "img" });
  private drawing: Drawing = { cells: [] };
  private named: number[] = [];

  private readonly canvas = new SharpCanvas(this.element, (context, ratio) => {
    const pen = new Pen(context, context.canvas.width / 9, ratio);
    drawBoard(pen, this.drawing, { cursor: null, named: this.named, wave: 1 });
  });

  /** `words` stand in for it with a screen reader. */
  show(drawing: Drawing, words: string): void {
    this.drawing = drawing;
    this.named = [];
    setAttributes(this.element, { "aria-label": words });
    this.canvas.redraw();
  }

  outline(cells: number[]): void {
    this.named = cells;
    this.canvas.redraw();
  }
}
