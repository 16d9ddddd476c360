// The choice of a new puzzle's size and kind.
import { type Options, type Sudoku, startRequest } from "nonet";
import { noGivens, shapeOf } from "../base/geometry";
import { parseDigits } from "../base/grid";
import { Diagram } from "../board/diagram";
import { solverDrawing } from "../board/drawing";
import { byId, make, setText } from "../ui/dom";

const SIZES = [4, 5, 6, 8, 9, 12, 16, 25];

interface Kind {
  name: string;
  /** Rules on a 4x4, as "type cells number" with cells as row and column; or else its digits. */
  picture: string;
  /** The cells in which the picture strikes its digit out. */
  barred?: number[];
  /** Small marks are shown in the first box alone. */
  isZoomed?: boolean;
}

/** By the library's name for the variant. */
const KINDS: Record<string, Kind> = {
  "": { name: "Plain", picture: "1..4.4..2..3..2." },
  killer: {
    name: "Killer",
    picture: "cage 11,12 3;cage 21,22 7",
    isZoomed: true,
  },
  jigsaw: {
    name: "Jigsaw",
    picture: "region 11,12,13,21;region 14,24,23,34;region 22,32,31,41;region 33,42,43,44",
  },
  diagonal: { name: "Diagonal", picture: "diagonal 11,22,33,44;diagonal 41,32,23,14" },
  windoku: { name: "Windoku", picture: "window 22,23,32,33" },
  thermo: { name: "Thermo", picture: "thermo 21,11,12;thermo 33,24,14;thermo 41,42,43" },
  arrow: { name: "Arrow", picture: "arrow 11,12,23;arrow 44,43,32" },
  kropki: {
    name: "Dots",
    picture: "white-dot 11,12;black-dot 11,21;black-dot 21,22",
    isZoomed: true,
  },
  xv: { name: "XV", picture: "v 11,12;x 11,21;x 21,22", isZoomed: true },
  greater: {
    name: "Greater",
    picture: "greater 11,12;greater 21,11;greater 22,21",
    isZoomed: true,
  },
  "anti-knight": { name: "Anti-knight", picture: ".....1..........", barred: [3, 11, 12, 14] },
  "anti-king": { name: "Anti-king", picture: ".....1..........", barred: [2, 8, 10] },
};

let size = 9;
let variant = "";

export const chosenKind = (): Options => ({
  size: size === 9 ? undefined : size,
  variant: variant || undefined,
});

export function kindName(): string {
  const name = variant ? KINDS[variant].name : size === 9 ? "Classic" : "";
  return size === 9 ? name : `${name} ${size}×${size}`.trim();
}

/** Why the library would refuse to make such a puzzle, if it would. */
export function refusalOf(options: Options): string | undefined {
  try {
    startRequest("generate", options);
    return undefined;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return error.message;
  }
}

function ruleOf(words: string): NonNullable<Sudoku["rules"]>[number] {
  const [type, places, sum] = words.split(" ");
  const cells = places.split(",").map(([row, column]) => `r${row}c${column}`);
  if (type === "arrow") return { type, circle: cells.slice(0, 1), cells: cells.slice(1) };
  return sum ? { type, cells, sum: Number(sum) } : { type, cells };
}

function pictureOf(id: string): HTMLElement {
  const { picture, barred = [], isZoomed } = KINDS[id];
  const hasRules = picture.includes(" ");
  const rules = hasRules ? picture.split(";").map(ruleOf) : [];
  const shape = shapeOf({ size: 4, box: id === "jigsaw" ? null : [2, 2], rules });
  const drawing = solverDrawing({
    shape,
    givens: hasRules ? noGivens(shape) : parseDigits(picture),
  });
  for (const cell of barred) drawing.cells[cell].refused = 1;
  const diagram = new Diagram();
  diagram.show(drawing, "");
  return make("div", { class: isZoomed ? "zoomed" : "", "aria-hidden": "true" }, diagram.element);
}

function radio(
  name: string,
  value: string,
  checked: boolean,
  ...content: (Node | string)[]
): HTMLElement {
  const input = make("input", { type: "radio", name, value, autocomplete: "off" });
  input.checked = checked;
  return make("label", {}, input, ...content);
}

/** A kind that this size cannot have gives way to the plain one. */
function show(): void {
  const inputs = [...byId("kinds").querySelectorAll("input")];
  for (const input of inputs)
    input.disabled = refusalOf({ size, variant: input.value || undefined }) !== undefined;
  const chosen =
    inputs.find((input) => input.value === variant && !input.disabled) ??
    inputs.find((input) => !input.disabled);
  if (chosen) chosen.checked = true;
  variant = chosen?.value ?? "";
  setText(byId("kind-chosen"), kindName());
}

/** The pictures are drawn only for somebody who looks at them. */
export function startKinds(onChange: () => void): void {
  const choice = byId("kind-choice");
  setText(byId("kind-chosen"), kindName());
  const fill = (): void => {
    byId("sizes").append(
      ...SIZES.map((each) => radio("size", String(each), each === size, String(each))),
    );
    byId("kinds").append(
      ...Object.keys(KINDS).map((id) =>
        radio("kind", id, id === variant, pictureOf(id), make("span", {}, KINDS[id].name)),
      ),
    );
    show();
  };
  choice.addEventListener("toggle", fill, { once: true });
  choice.addEventListener("change", ({ target }) => {
    const { name, value } = target as HTMLInputElement;
    if (name === "size") size = Number(value);
    else variant = value;
    show();
    onChange();
  });
}
