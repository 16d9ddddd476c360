// The dialog for a puzzle's size and the rules that need no cells, and the way to the tools.
import { ask, type Rule, type Sudoku } from "nonet";
import { type Shape, shapeOf } from "../base/geometry";
import { emptyPosition } from "../game/position";
import { openPosition } from "../open/navigation";
import { addDialog, closeDialogs, openDialog } from "../ui/dialog";
import { button, make, rebuild } from "../ui/dom";
import { onRefresh, refresh } from "../ui/refresh";
import { attempt, currentShape, editor, emptyPuzzle } from "./editor";
import { possible } from "./possible";
import { TOOLS } from "./tools";

const SIZES = Array.from({ length: 22 }, (_, index) => index + 4);
const FIRST_TOOLS = 6;

/** The library's names for them, and the types of their rules. */
const VARIANTS = [
  ["Diagonals", "diagonal", "diagonal"],
  ["Windoku", "windoku", "window"],
  ["Disjoint groups", "disjoint-groups", "disjoint-groups"],
  ["Anti-knight", "anti-knight", "anti-knight"],
  ["Anti-king", "anti-king", "anti-king"],
  ["Non-consecutive", "non-consecutive", "non-consecutive"],
];

const NEGATIVES: [string, string[]][] = [
  ["All dots are given", ["white-dot", "black-dot"]],
  ["All Xs and Vs are given", ["x", "v"]],
];

/** The usual one first. */
function boxesOf(size: number): Shape["box"][] {
  const heights = SIZES.map((_, index) => index + 2).filter(
    (height) => height < size && size % height === 0,
  );
  const usual = heights.filter((height) => height * height <= size).reverse();
  const tall = heights.filter((height) => height * height > size);
  return [...[...usual, ...tall].map((height) => [height, size / height] as const), null];
}

const without = (shape: Shape, isGone: (rule: Rule) => boolean): Shape => ({
  ...shape,
  rules: shape.rules.filter((rule) => !isGone(rule)),
});

function withVariant(variant: string): Shape | undefined {
  const shape = currentShape();
  const made = attempt(() => ask<Sudoku>("convert", { variant }, emptyPuzzle(shape)));
  return made && { ...shape, rules: made.rules ?? [] };
}

/** A refusal is shown on the card, which the dialog would hide. */
function change(shape: Shape | undefined): void {
  if (!shape || !editor.setShape(shape)) closeDialogs();
  refresh();
}

function draw(type: string): void {
  closeDialogs();
  editor.take(type);
}

export const toolOptions = (): HTMLElement[] =>
  Object.entries(TOOLS).map(([value, { name }]) => make("option", { value }, name));

export function startDialog(): void {
  const painters: ((shape: Shape) => void)[] = [];

  function toggle(
    id: string,
    label: string,
    isOn: (shape: Shape) => boolean,
    set: (on: boolean) => void,
  ): HTMLElement {
    const box = make("input", { id: `rule-${id}`, type: "checkbox", role: "switch" });
    box.addEventListener("change", () => set(box.checked));
    painters.push((shape) => {
      box.checked = isOn(shape);
    });
    return make("label", { class: "switch" }, label, box);
  }

  const size = make(
    "select",
    { id: "rule-size" },
    ...SIZES.map((side) => make("option", { value: `${side}` }, `${side} × ${side}`)),
  );
  const boxes = make("select", { id: "rule-boxes" });
  size.addEventListener("change", () => {
    const side = Number(size.value);
    openPosition(emptyPosition(shapeOf({ size: side, box: boxesOf(side)[0] })));
    openRulesDialog();
  });
  boxes.addEventListener("change", () => {
    const shape = currentShape();
    const isRegion = ({ type }: Rule): boolean =>
      type === "region" || (!shape.box && type === "extra-region");
    change({ ...without(shape, isRegion), box: JSON.parse(boxes.value) });
  });
  painters.push((shape) => {
    const options = boxesOf(shape.size).map((box) =>
      make("option", { value: JSON.stringify(box) }, box ? box.join(" × ") : "None, or jigsaw"),
    );
    rebuild(boxes, shape.size, () => options);
    size.value = `${shape.size}`;
    boxes.value = JSON.stringify(shape.box);
  });

  const tools = Object.entries(TOOLS)
    .slice(0, FIRST_TOOLS)
    .map(([type, { name }]) => button({ id: `draw-${type}` }, () => draw(type), name));
  const others = make(
    "select",
    { id: "draw-other", "aria-label": "Other lines and clues" },
    make("option", { value: "" }, "Other lines and clues…"),
    ...toolOptions().slice(FIRST_TOOLS),
  );
  others.addEventListener("change", () => {
    draw(others.value);
    others.value = "";
  });
  const variants = VARIANTS.map(([label, variant, type]) =>
    toggle(
      variant,
      label,
      ({ rules }) => rules.some((rule) => rule.type === type),
      (on) =>
        change(on ? withVariant(variant) : without(currentShape(), (rule) => rule.type === type)),
    ),
  );
  const negatives = NEGATIVES.map(([label, marks]) => {
    const isOwn = (rule: Rule): boolean =>
      rule.type === "negative" && (rule.marks as string[]).some((mark) => marks.includes(mark));
    return toggle(
      `all-${marks[0]}`,
      label,
      ({ rules }) => rules.some(isOwn),
      (on) => {
        const shape = currentShape();
        const held = shape.rules.flatMap((rule) =>
          rule.type === "negative" ? (rule.marks as string[]) : [],
        );
        const all = [...held.filter((mark) => !marks.includes(mark)), ...(on ? marks : [])];
        const { rules } = without(shape, ({ type }) => type === "negative");
        change({
          ...shape,
          rules: all.length > 0 ? [...rules, { type: "negative", marks: all }] : rules,
        });
      },
    );
  });
  const shows = toggle(
    "possible",
    "Show each cell’s possible digits",
    () => possible.isOn,
    (on) => {
      possible.isOn = on;
      possible.update();
      refresh();
    },
  );

  const dialog = addDialog(
    "editor-dialog",
    "Size and rules",
    make(
      "div",
      { class: "pair" },
      make("label", {}, "Size", size),
      make("label", {}, "Boxes", boxes),
    ),
    make("h3", {}, "Draw"),
    make("div", { class: "pair" }, ...tools, others),
    make("h3", {}, "For the whole grid"),
    ...variants,
    ...negatives,
    make("h3", {}, "For setters"),
    shows,
  );
  paint = () => {
    for (const painter of painters) painter(currentShape());
  };
  onRefresh(() => dialog.open && paint());
}

let paint: () => void;

export function openRulesDialog(): void {
  editor.settle();
  paint();
  openDialog("editor-dialog");
}
