// The rules of a puzzle that is not classic, in words.
import type { RuleShape } from "nonet";
import { classic } from "../base/geometry";
import { Pen } from "../board/pen";
import { drawShape } from "../board/shapes";
import { rulesInWords } from "../card/playing";
import { game } from "../state/game";
import { SharpCanvas } from "../ui/canvas";
import { addDialog, openDialog } from "../ui/dialog";
import { byId, make, onClick } from "../ui/dom";
import { onRefresh } from "../ui/refresh";

const samples = new Map<string, HTMLElement>();

/** Kept, since each canvas listens to the screen for good. */
function sampleOf(shapes: RuleShape[]): HTMLElement {
  const key = JSON.stringify(shapes);
  let canvas = samples.get(key);
  if (canvas) return canvas;
  canvas = make("canvas", { "aria-hidden": "true" });
  new SharpCanvas(canvas as HTMLCanvasElement, (context, ratio) => {
    const pen = new Pen(context, classic(), context.canvas.width / 3, ratio);
    for (const shape of shapes) drawShape(pen, shape);
  });
  samples.set(key, canvas);
  return canvas;
}

export function startRules(): void {
  const list = make("ul", { class: "rules" });
  const dialog = addDialog("rules-dialog", "Rules", list);
  onClick("rules", () => {
    const items = game.geometry.drawing.key.map(({ name, text, shapes }) => {
      const words = make("span", {}, make("b", {}, `${name}. `), text);
      return make("li", {}, words, shapes.length > 0 ? sampleOf(shapes) : "");
    });
    list.replaceChildren(make("li", {}, rulesInWords()[0]), ...items);
    openDialog(dialog.id);
  });
  onRefresh(() => {
    byId("rules").hidden = !game.position.shape;
  });
}
