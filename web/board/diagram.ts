// A board that is only looked at.
import { DIGITS } from "../grid";
import { SharpCanvas } from "../ui/canvas";
import { make, setAttributes } from "../ui/dom";
import { drawBoard } from "./draw";
import { Pen } from "./pen";
import type { Picture } from "./picture";

/** The row and column numbers, for an element that holds a board. */
export function axes(): HTMLElement[] {
  return ["rows", "columns"].map((axis) => {
    const numbers = DIGITS.map((number) => make("span", {}, String(number)));
    return make("div", { class: `axis ${axis}`, "aria-hidden": "true" }, ...numbers);
  });
}

/** The cells that the sentence or the button at `target` names. */
export function cellsNamedAt(target: EventTarget | null): number[] {
  const sentence =
    target instanceof Element ? target.closest(".line b, .line, .offers button") : null;
  const parts = sentence ? [sentence, ...sentence.children] : [];
  return parts.flatMap((part) => part.getAttribute("data-cell") ?? []).map(Number);
}

export class Diagram {
  readonly element = make("canvas", { class: "diagram", role: "img" });
  private picture: Picture = { cells: [] };
  private named: number[] = [];

  private readonly canvas = new SharpCanvas(this.element, (context, ratio) => {
    const pen = new Pen(context, context.canvas.width / 9, ratio);
    drawBoard(pen, this.picture, { cursor: null, named: this.named, wave: 1 });
  });

  /** `words` stand in for it with a screen reader. */
  show(picture: Picture, words: string): void {
    this.picture = picture;
    this.named = [];
    setAttributes(this.element, { "aria-label": words });
    this.canvas.redraw();
  }

  /** Pointing at a sentence of `card` outlines the cells that it names. */
  followSentences(card: HTMLElement): void {
    addEventListener("pointerover", ({ target }) => {
      const named = card.contains(target as Node) ? cellsNamedAt(target) : [];
      if (String(named) === String(this.named)) return;
      this.named = named;
      this.canvas.redraw();
    });
  }
}
