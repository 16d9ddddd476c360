// A board that is only looked at.
import { SharpCanvas } from "../ui/canvas";
import { make, setAttributes } from "../ui/dom";
import { drawBoard } from "./draw";
import { Pen } from "./pen";
import type { Picture } from "./picture";

export class Diagram {
  readonly element = make("canvas", { class: "diagram", role: "img" });
  private picture: Picture = { cells: [] };

  private readonly canvas = new SharpCanvas(this.element, (context, ratio) => {
    const pen = new Pen(context, context.canvas.width / 9, ratio);
    drawBoard(pen, this.picture, { cursor: null, named: [], wave: 1 });
  });

  /** `words` stand in for it with a screen reader. */
  show(picture: Picture, words: string): void {
    this.picture = picture;
    setAttributes(this.element, { "aria-label": words });
    this.canvas.redraw();
  }
}
