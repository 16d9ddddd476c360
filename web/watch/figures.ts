// A view's counters and pseudo-code, wherever they are shown.
import { make, rebuild, setAttributes, setText } from "../ui/dom";
import type { Code, Counters } from "./run";

export function showCounters(list: HTMLElement, counters: Counters): void {
  const names = counters.map(([name]) => name);
  rebuild(list, names, () =>
    names.map((name) => make("div", {}, make("dt", {}, name), make("dd"))),
  );
  for (const [index, figure] of list.querySelectorAll("dd").entries()) {
    setText(figure, counters[index][1]);
  }
}

export function showCode(list: HTMLElement, code?: Code): void {
  list.hidden = !code;
  if (!code) return;
  rebuild(list, code.lines, () =>
    code.lines.map((line) => {
      const item = make("li", {}, line.trimStart());
      item.style.setProperty("--indent", `${line.search(/\S/)}`);
      return item;
    }),
  );
  const items = [...list.querySelectorAll("li")];
  const current = items[code.current];
  if (current.ariaCurrent === "true") return;
  for (const item of items) setAttributes(item, { "aria-current": item === current });
  // Where there is no room for it all, it scrolls no further than keeps the line in view.
  const least = current.offsetTop + current.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), current.offsetTop);
}
