// Pencil, and the row of tools that it brings out: marks, strikes and the four colours.
import { COLOUR_NAMES } from "../board/colours";
import { COLOUR_TOOLS, colourOf, type Tool } from "../game/input";
import { options } from "../game/options";
import { input } from "../state/input";
import { button, byId, icon, make, onClick, setAttributes } from "../ui/dom";
import { onRefresh } from "../ui/refresh";
import { capitalise } from "../ui/words";

/** A colour's hatching and its shape. */
const swatch = (tool: Tool): HTMLElement => make("span", { class: `swatch ${tool}` }, icon(tool));

/** The face and the name of a key of the pad or the ring. */
export function keyFace(tool: Tool, digit: number, symbol: string): [Node | string, string] {
  if (digit) return [symbol, symbol];
  return colourOf(tool) ? [swatch(tool), "Whole cell"] : [icon("erase"), "Erase"];
}

export function toolName(tool: Tool): string {
  const names: Partial<Record<Tool, string>> = {
    digit: "Digit",
    mark: "Pencil marks",
    strike: "Strikes",
  };
  return names[tool] ?? capitalise(COLOUR_NAMES[colourOf(tool) - 1]);
}

export function startTools(): void {
  const tools = ["mark", "strike", ...COLOUR_TOOLS] as const;
  const buttons = tools.map((tool) => {
    const name = colourOf(tool)
      ? { "aria-label": toolName(tool), title: toolName(tool) }
      : undefined;
    const face = colourOf(tool) ? swatch(tool) : capitalise(tool);
    return button({ id: `tool-${tool}`, ...name }, () => input.chooseTool(tool), face);
  });
  byId("pencils").append(...buttons);
  onClick("pencil", () => input.togglePencil());
  onRefresh(() => {
    const { tool } = input;
    byId("pencils").hidden = tool === "digit";
    buttons[0].hidden = options.autoMarks;
    setAttributes(byId("pencil"), { "aria-pressed": tool !== "digit" });
    for (const [index, own] of tools.entries())
      setAttributes(buttons[index], { "aria-pressed": own === tool });
  });
}
