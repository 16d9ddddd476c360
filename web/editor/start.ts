// The editor's controls under the board, and what it adds to the board.
import type { RuleShape } from "nonet";
import { symbolOf } from "../base/grid";
import type { Drawing } from "../board/drawing";
import { takePointer } from "../input/pointer";
import { addOverlay } from "../play/drawing";
import { game } from "../state/game";
import { input } from "../state/input";
import { button, byId, icon, make, rebuild, setAttributes, setText } from "../ui/dom";
import { onRefresh } from "../ui/refresh";
import { openRulesDialog, startDialog, toolOptions } from "./dialog";
import { editor } from "./editor";
import { possible } from "./possible";
import { applyToSelection, keyDown, pointer } from "./strokes";
import { cellsOf } from "./tools";

const DECIMAL_KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** Round the regions that are painted so far, which would otherwise run together. */
function outlines({ geometry }: Drawing): RuleShape[] {
  const { shape } = game.position;
  const painted =
    shape?.box === null ? shape.rules.filter(({ type }) => type === "extra-region") : [];
  const lines = painted.flatMap((rule) => {
    const cells = cellsOf(rule).map(geometry.numberOf);
    return cells.flatMap((cell) =>
      [
        [-1, 0],
        [1, 0],
        [0, -1],
        [0, 1],
      ].flatMap(([across, down]) => {
        if (cells.includes(geometry.beside(cell, across, down) as number)) return [];
        const [x, y] = [
          geometry.columnOf(cell) + Math.max(across, 0),
          geometry.rowOf(cell) + Math.max(down, 0),
        ];
        return [[x, y, x + Math.abs(down), y + Math.abs(across)]];
      }),
    );
  });
  return [{ kind: "path", type: "", over: true, stroke: "ink", width: 0.06, closed: false, lines }];
}

function overlay(drawing: Drawing): void {
  if (!game.position.entering) return;
  const { cells, geometry } = drawing;
  const { stroke, chosen, tool } = editor;
  possible.sets?.forEach((set, cell) => {
    if (!cells[cell].digit) cells[cell].hinted = set & ~cells[cell].marks;
  });
  const lit = stroke?.cells ?? (chosen ? cellsOf(chosen).map(geometry.numberOf) : []);
  for (const cell of lit) cells[cell].wash = "accent-wash";
  drawing.shapes = outlines(drawing);
  if (stroke && tool?.isLine) {
    const line = stroke.cells.flatMap((cell) => [
      geometry.columnOf(cell) + 0.5,
      geometry.rowOf(cell) + 0.5,
    ]);
    drawing.shapes.push({
      kind: "path",
      type: "",
      over: false,
      stroke: "grey",
      width: 0.12,
      closed: false,
      lines: [line],
    });
  }
}

function helpText(): string {
  const { tool, typed, takesNumber } = editor;
  if (!takesNumber) return possible.news || (tool?.help ?? "");
  const name = { sum: "sum", count: "count", min_difference: "difference", digits: "digits" }[
    tool?.number ?? "sum"
  ];
  return typed ? `Its ${name}: ${typed}` : `Type its ${name}, or go on to the next.`;
}

/** It acts as it goes down, since a browser drops the click of a tap that follows a quick drag. */
function numberKey(digit: number): HTMLElement {
  const key = make("button", { "data-number": `${digit}` }, digit ? symbolOf(digit) : "0");
  const press = (): void => {
    if (editor.takesNumber) editor.press(digit);
  };
  key.addEventListener("pointerdown", press);
  key.addEventListener("click", ({ detail }) => detail === 0 && press());
  return key;
}

export function startEditor(): void {
  const list = make(
    "select",
    { id: "editor-tool", "aria-label": "What to enter" },
    make("option", { value: "" }, "Givens"),
    ...toolOptions(),
  );
  const help = make("span", { id: "editor-help", role: "status" });
  const add = button({ id: "editor-add" }, applyToSelection, "Add");
  const remove = button({ id: "editor-remove" }, () => editor.remove(), "Delete");
  const keys = make("div", { id: "editor-keys", role: "group", "aria-label": "Number" });
  const open = button(
    { id: "edit-rules", class: "half" },
    openRulesDialog,
    icon("options"),
    "Size and rules",
  );
  byId("editor").append(make("div", {}, list, help, add, remove), keys);
  byId("start").before(open);
  list.addEventListener("change", () => editor.take(list.value));
  addEventListener("keydown", keyDown, true);
  // Whatever else is pressed finds the number in its place.
  addEventListener("click", ({ target }) => keys.contains(target as Node) || editor.settle(), true);
  addEventListener("pagehide", () => editor.settle());
  editor.start();
  game.onChange(() => possible.update());
  startDialog();
  addOverlay(overlay);
  onRefresh(() => {
    const { entering, shape } = game.position;
    const { tool } = editor;
    open.hidden = !entering;
    byId("editor").hidden = !entering || !(tool || shape || possible.isOn);
    document.body.classList.toggle("with-editor", !byId("editor").hidden);
    document.body.classList.toggle("drawing-rules", tool !== undefined);
    takePointer(tool ? pointer : null);
    list.value = editor.type;
    setText(help, helpText());
    add.hidden = !tool || input.selection.length === 0;
    remove.hidden = !editor.chosen;
    keys.hidden = !tool?.number;
    const digits = tool?.number === "digits" ? game.geometry.digits : DECIMAL_KEYS;
    rebuild(keys, digits, () => digits.map(numberKey));
    for (const key of keys.children) setAttributes(key, { "aria-disabled": !editor.takesNumber });
  });
}
