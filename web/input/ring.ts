// The radial menu: the digits and erase, clockwise round a cell. It shows the input's state.
import { digitsIn, setOf, symbolOf } from "../base/grid";
import { cellElements } from "../board/board";
import { colourOf, type Tool } from "../game/input";
import { knownStrikes, shownMarks } from "../game/moves";
import { digitAt, MARK_COLOURS } from "../game/position";
import { analysis } from "../state/analysis";
import { game } from "../state/game";
import { input } from "../state/input";
import { byId, make, rebuild, setAttributes, setText } from "../ui/dom";
import { plural } from "../ui/words";
import { BAND, type Placement, placeRing } from "./placement";
import { keyFace, toolName } from "./tools";

const TARGET = 46;
/** A drag may overshoot the ring by this much and still choose. */
const OVERSHOOT = 36;

/** The digits that a tool has put in a cell. */
function digitsSet(tool: Tool, cell: number): number {
  const { position } = game;
  if (tool === "digit") return digitAt(position, cell) && setOf(digitAt(position, cell));
  if (colourOf(tool)) return position[MARK_COLOURS[colourOf(tool) - 1]][cell];
  return (tool === "mark" ? shownMarks : knownStrikes)(position)[cell];
}

class Ring {
  readonly element = byId("ring");
  /** One for each digit. Digit 0 sits at the top, as 12 does on a clock. */
  items: HTMLButtonElement[] = [];

  /** The cell that it stands at, while it is open. */
  private cell: number | null = null;
  private placement!: Placement;
  private readonly hubDigit = make("b");
  private readonly hubName = make("span");

  private get sector(): number {
    return (2 * Math.PI) / this.items.length;
  }

  /** The choice in the direction of a point, or null in the middle and far outside. */
  choiceAt(x: number, y: number, dragging: boolean): number | null {
    const { placement } = this;
    const { radius, band, displaced } = placement;
    const [across, down] = [x - placement.x, y - placement.y];
    const beyond = Math.hypot(across, down) - radius;
    // Just outside a displaced ring lies the cell that the drag began on.
    const overshoot = dragging && !displaced ? (OVERSHOOT * band) / BAND : 0;
    if (beyond < -band / 2 || beyond > band / 2 + overshoot) return null;
    return (
      (Math.round(Math.atan2(across, -down) / this.sector) + this.items.length) % this.items.length
    );
  }

  aim(choice: number | null): void {
    for (const digit of this.items.keys())
      this.items[digit].classList.toggle("aimed", digit === choice);
  }

  /** Whether a press there was probably meant for the ring. */
  isNear(x: number, y: number): boolean {
    const { radius, band, ...centre } = this.placement;
    return Math.hypot(x - centre.x, y - centre.y) <= radius + 0.75 * band;
  }

  show(): void {
    const { element } = this;
    const { ring: tool, cursor, selection } = input.state;
    const wasAt = this.cell;
    this.cell = tool && cursor;
    element.hidden = !tool;
    if (!tool) return;
    const { position, geometry } = game;
    rebuild(element, geometry.size, () => this.build());
    if (wasAt !== cursor) this.place(cellElements[cursor].getBoundingClientRect());

    const where = selection.length > 1 ? plural(selection.length, "cell") : geometry.nameOf(cursor);
    const open = selection.filter((cell) => tool === "digit" || !digitAt(position, cell));
    const inAll = open.reduce((set, cell) => set & digitsSet(tool, cell), open.length ? -1 : 0);
    const fitting = selection.reduce((set, cell) => set | analysis.fits(cell), 0);
    setAttributes(element, { "data-tool": tool, "aria-label": `${toolName(tool)} for ${where}` });
    this.items.forEach((item, digit) => {
      const [face, name] = keyFace(tool, digit, symbolOf(digit));
      const clashes = digit > 0 && !(fitting & setOf(digit));
      const role = tool === "digit" ? "menuitemradio" : "menuitemcheckbox";
      rebuild(item, digit || tool, () => [face]);
      item.classList.toggle("clashes", clashes);
      setAttributes(item, {
        "aria-label": clashes ? `${name}, would clash` : name,
        ...(digit ? { role, "aria-checked": (inAll & setOf(digit)) !== 0 } : { role: "menuitem" }),
      });
    });
    const held = digitAt(position, cursor);
    const marks = digitsIn(shownMarks(position)[cursor]);
    this.hubDigit.classList.toggle("marks", !held);
    setText(this.hubDigit, (held ? [held] : marks).map(symbolOf).join(" "));
    setText(this.hubName, where);
  }

  private build(): HTMLElement[] {
    this.items = [0, ...game.geometry.digits].map((digit) =>
      make("button", { tabindex: "-1", "data-digit": String(digit) }),
    );
    const hub = make("div", { class: "hub", "aria-hidden": "true" }, this.hubDigit, this.hubName);
    return [hub, ...this.items];
  }

  /** The ring keeps its size to the eye when the page is pinched. */
  private place(cell: DOMRect): void {
    const {
      offsetLeft = 0,
      offsetTop = 0,
      width = innerWidth,
      height = innerHeight,
      scale = 1,
    } = visualViewport ?? {};
    const pinch = Math.max(scale, 1);
    this.aim(null);
    this.placement = placeRing(
      cell,
      { x: offsetLeft, y: offsetTop, width, height },
      1 / pinch,
      this.items.length,
    );
    const { x, y, displaced } = this.placement;
    const radius = this.placement.radius * pinch;
    const reach = radius + BAND / 2;

    const { style, classList } = this.element;
    classList.toggle("displaced", displaced);
    style.scale = `${1 / pinch}`;
    const sizes = {
      left: x - reach,
      top: y - reach,
      "--diameter": 2 * reach,
      "--band": BAND,
      "--target": TARGET,
    };
    for (const [name, size] of Object.entries(sizes)) style.setProperty(name, `${size}px`);
    for (const digit of this.items.keys()) {
      const [across, down] = [Math.sin(digit * this.sector), -Math.cos(digit * this.sector)];
      this.items[digit].style.translate = `${across * radius}px ${down * radius}px`;
    }
  }
}

export const ring = new Ring();
