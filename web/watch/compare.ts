// Compare: two searches in the place of the board, each with its counts and its pseudo-code.
import { axes, Diagram } from "../board/diagram";
import { byId, make, rebuild, setText } from "../ui/dom";
import { showCode, showCounters } from "./figures";
import type { Frame, View } from "./run";

class Side {
  private readonly name = make("h2");
  private readonly event = make("span");
  private readonly board = new Diagram();
  private readonly axes = make("div");
  private readonly counters = make("dl", { class: "counters" });
  private readonly code = make("ol", { class: "code" });

  readonly element = make(
    "div",
    { class: "side" },
    make("div", { class: "heading" }, this.name, this.event),
    make("div", { class: "framed" }, this.board.element, this.axes),
    this.counters,
    this.code,
  );

  show(name: string, { drawing, message, counters, code }: View): void {
    setText(this.name, name);
    setText(this.event, message.headline);
    this.event.className = message.tone;
    this.board.show(drawing, `${name}: ${message.lines?.join(" ")}`);
    const { size, marginShare } = drawing.geometry;
    rebuild(this.axes, size, () => axes(drawing.geometry));
    this.axes.style.setProperty("--margin", `${marginShare}`);
    showCounters(this.counters, counters);
    showCode(this.code, code);
  }
}

const sides = [new Side(), new Side()];
const element = make("div", { id: "compare" }, ...sides.map((side) => side.element));
byId("board").after(element);

export function showCompare(shown: Frame["sides"]): void {
  element.hidden = !shown;
  document.body.classList.toggle("comparing", Boolean(shown));
  shown?.forEach(([name, view], index) => {
    sides[index].show(name, view);
  });
}
