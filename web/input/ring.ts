// The radial menu: the digits and erase, clockwise round a cell.

import { digitsIn, setOf } from "../base/grid";
import { cellElements } from "../board/board";
import { digitAt } from "../game/position";
import { analysis } from "../state/analysis";
import { cursor, enter, marksAt } from "../state/cursor";
import { game } from "../state/game";
import { byId, icon, make, setAttributes, setText } from "../ui/dom";
import { refresh } from "../ui/refresh";
import { BAND, type Placement, placeRing } from "./placement";

const TARGET = 46;
/** A drag may overshoot the ring by this much and still choose. */
const OVERSHOOT = 36;

class Ring {
  readonly element = byId("ring");
  /** One for each digit. Digit 0 erases, and sits at the top as 12 does on a clock. */
  items: HTMLButtonElement[] = [];

  cell: number | null = null;
  private forcePencil = false;
  private placement!: Placement;
  private readonly hubDigit = make("b");
  private readonly hubName = make("span");

  start(): void {
    this.items = [0, ...game.geometry.digits].map((digit) =>
      make(
        "button",
        { tabindex: "-1", "data-digit": String(digit) },
        digit ? `${digit}` : icon("erase"),
      ),
    );
    const hub = make("div", { class: "hub", "aria-hidden": "true" }, this.hubDigit, this.hubName);
    this.element.append(hub, ...this.items);
  }

  private get sector(): number {
    return (2 * Math.PI) / this.items.length;
  }

  get pencil(): boolean {
    return !game.position.entering && (cursor.pencil || this.forcePencil);
  }

  open(cell: number, forcePencil = false): void {
    this.cell = cell;
    this.forcePencil = forcePencil;
    this.place(cellElements[cell].getBoundingClientRect());
    this.aim(null);
    this.show();
    refresh();
  }

  close(): void {
    if (this.cell === null) return;
    if (this.element.contains(document.activeElement)) cursor.moveTo(this.cell);
    this.cell = null;
    this.show();
    refresh();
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

  /** Pencil marks come in numbers, so the ring stays for more, unless it was used in one gesture. */
  choose(digit: number, dragged = false): void {
    const { cell, pencil } = this;
    if (cell === null) return;
    if (!pencil || !digit || dragged) this.close();
    enter(cell, digit, pencil);
  }

  show(): void {
    const { cell, element, pencil } = this;
    element.hidden = cell === null;
    if (cell === null) return;
    const held = digitAt(game.position, cell);
    const marks = marksAt(cell);
    element.classList.toggle("pencil", pencil);
    setAttributes(element, {
      "aria-label": `${pencil ? "Pencil marks" : "Digit"} for ${game.geometry.nameOf(cell)}`,
    });
    setAttributes(this.items[0], { role: "menuitem", "aria-label": "Erase" });
    for (const digit of game.geometry.digits) {
      const clashes = !(analysis.fits(cell) & setOf(digit));
      this.items[digit].classList.toggle("clashes", clashes);
      setAttributes(this.items[digit], {
        role: pencil ? "menuitemcheckbox" : "menuitemradio",
        "aria-checked": pencil ? (marks & setOf(digit)) !== 0 : held === digit,
        "aria-label": clashes ? `${digit}, would clash` : `${digit}`,
      });
    }
    this.hubDigit.classList.toggle("marks", !held);
    setText(this.hubDigit, held ? `${held}` : digitsIn(marks).join(" "));
    setText(this.hubName, game.geometry.nameOf(cell));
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
    this.placement = placeRing(cell, { x: offsetLeft, y: offsetTop, width, height }, 1 / pinch);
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

game.onChange((before, switched) => {
  if (switched || before.entering !== game.position.entering) ring.close();
});
