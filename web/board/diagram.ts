// A board that is only looked at.
import type { Geometry } from "../base/geometry";
import { SharpCanvas } from "../ui/canvas";
import { make, setAttributes } from "../ui/dom";
import { drawBoard } from "./draw";
import type { Drawing } from "./drawing";

/** The row and column numbers, for an element that holds a board. */
export function axes({ digits }: Geometry): HTMLElement[] {
  return ["rows", "columns"].map((axis) => {
    const numbers = digits.map((number) => make("span", {}, String(number)));
    return make(
      "div",
      { class: `axis ${axis}${digits.length > 16 ? " many" : ""}`, "aria-hidden": "true" },
      make("div", {}, ...numbers),
    );
  });
}

/** The cells that the sentence or the button at `target` names. */
function cellsNamedAt(target: Element): string[] {
  const sentence = target.closest(".line b, .line, .offers button");
  const parts = sentence ? [sentence, ...sentence.children] : [];
  return parts.flatMap((part) => part.getAttribute("data-names") ?? []);
}

/** Tells `outline` which cells are named by the sentence of `area` that is pointed at. */
export function followSentences(area: Element, outline: (cells: string[]) => void): void {
  let shown = "";
  const point = (named: string[]): void => {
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
  private drawing?: Drawing;
  private named: string[] = [];

  private readonly canvas = new SharpCanvas(this.element, (context, ratio) => {
    if (this.drawing)
      drawBoard(context, ratio, this.drawing, { selection: [], named: this.named, wave: 1 });
  });

  /** `words` stand in for it with a screen reader. */
  show(drawing: Drawing, words: string): void {
    this.drawing = drawing;
    this.named = [];
    setAttributes(this.element, { "aria-label": words });
    this.canvas.redraw();
  }

  outline(cells: string[]): void {
    this.named = cells;
    this.canvas.redraw();
  }
}
