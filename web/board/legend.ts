// The key to what is drawn on the board: a swatch and a few words for each kind of mark.
import { SharpCanvas } from "../ui/canvas";
import { make } from "../ui/dom";
import { capitalise } from "../ui/words";
import { cellArea, Pen } from "./pen";
import type { Sign } from "./picture";
import { drawSign, SIGNS } from "./signs";
import { drawLostMark } from "./step";

export type Key = Sign | "struck";

/** A candidate's disc is a third of a cell wide. */
const MARK_ZOOM = 3;

function entry(key: Key): HTMLElement {
  const swatch = make("canvas");
  new SharpCanvas(swatch, (context, ratio) => {
    if (key === "struck") {
      context.translate(-swatch.width, -swatch.width);
      drawLostMark(new Pen(context, MARK_ZOOM * swatch.width, ratio), 0, 5);
    } else {
      const pen = new Pen(context, swatch.width, ratio);
      pen.box(cellArea(0), { fill: `${SIGNS[key].hue}-wash` }, 0.15);
      drawSign(pen, 0, key);
    }
  });
  const words = key === "struck" ? "struck candidate" : SIGNS[key].words;
  return make("span", {}, swatch, capitalise(words));
}

export class Legend {
  /** Kept, since each canvas listens to the screen for good. */
  private readonly entries = new Map<Key, HTMLElement>();

  constructor(private readonly element: HTMLElement) {}

  show(keys: Key[]): void {
    for (const key of keys.filter((key) => !this.entries.has(key))) {
      this.entries.set(key, entry(key));
    }
    const shown = keys.flatMap((key) => this.entries.get(key) ?? []);
    const { children } = this.element;
    if (shown.length === children.length && shown.every((at, i) => at === children[i])) return;
    this.element.replaceChildren(...shown);
  }
}
