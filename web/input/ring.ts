// The radial menu: 1 to 9 and erase, clockwise round a cell.
import { cellElements } from "../board/board";
import { analysis } from "../game/analysis";
import { game } from "../game/game";
import { digitAt } from "../game/position";
import { cellName, DIGITS, digitsIn, setOf } from "../grid";
import { cursor, enter, shownMarks } from "../play/cursor";
import { byId, icon, make, setAttributes, setText } from "../ui/dom";
import { refresh } from "../ui/refresh";

const TARGET = 46;
const BAND = 54;
/** At this radius ten targets stand side by side. */
const LEAST_RADIUS = 76;
const SCREEN_MARGIN = 4;
/** A drag may overshoot the ring by this much and still choose. */
const OVERSHOOT = 36;

/** Digit 0 erases, and sits at the top as 12 does on a clock. */
const CHOICES = [0, ...DIGITS];
const SECTOR = (2 * Math.PI) / CHOICES.length;

class Ring {
  readonly element = byId("ring");
  readonly items = CHOICES.map((digit) =>
    make(
      "button",
      { tabindex: "-1", "data-digit": String(digit) },
      digit ? `${digit}` : icon("erase"),
    ),
  );

  cell: number | null = null;
  private forcePencil = false;
  private centre = { x: 0, y: 0 };
  private radius = LEAST_RADIUS;
  private readonly hubDigit = make("b");
  private readonly hubName = make("span");

  constructor() {
    const hub = make("div", { class: "hub", "aria-hidden": "true" }, this.hubDigit, this.hubName);
    this.element.append(hub, ...this.items);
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
    const [across, down] = [x - this.centre.x, y - this.centre.y];
    const beyond = Math.hypot(across, down) - this.radius;
    if (beyond < -BAND / 2 || beyond > BAND / 2 + (dragging ? OVERSHOOT : 0)) return null;
    return (Math.round(Math.atan2(across, -down) / SECTOR) + CHOICES.length) % CHOICES.length;
  }

  aim(choice: number | null): void {
    for (const digit of CHOICES) this.items[digit].classList.toggle("aimed", digit === choice);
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
    const marks = shownMarks(cell);
    element.classList.toggle("pencil", pencil);
    setAttributes(element, {
      "aria-label": `${pencil ? "Pencil marks" : "Digit"} for ${cellName(cell)}`,
    });
    setAttributes(this.items[0], { role: "menuitem", "aria-label": "Erase" });
    for (const digit of DIGITS) {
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
    setText(this.hubName, cellName(cell));
  }

  /** Centres the ring on the cell, or as near to it as leaves the ring whole on the screen. */
  private place(box: DOMRect): void {
    this.radius = Math.max(LEAST_RADIUS, box.width * 0.72 + BAND / 2);
    const reach = this.radius + BAND / 2;
    const {
      offsetLeft = 0,
      offsetTop = 0,
      width = innerWidth,
      height = innerHeight,
    } = visualViewport ?? {};
    const keepWithin = (wanted: number, start: number, length: number): number =>
      Math.max(
        start + reach + SCREEN_MARGIN,
        Math.min(wanted, start + length - reach - SCREEN_MARGIN),
      );
    const wanted = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const x = keepWithin(wanted.x, offsetLeft, width);
    const y = keepWithin(wanted.y, offsetTop, height);
    this.centre = { x, y };

    const { style, classList } = this.element;
    const hidesCell =
      Math.hypot(x - wanted.x, y - wanted.y) > this.radius - BAND / 2 - box.width / 2;
    classList.toggle("displaced", hidesCell);
    const sizes = {
      left: x - reach,
      top: y - reach,
      "--diameter": 2 * reach,
      "--band": BAND,
      "--target": TARGET,
    };
    for (const [name, size] of Object.entries(sizes)) style.setProperty(name, `${size}px`);
    for (const digit of CHOICES) {
      const [across, down] = [Math.sin(digit * SECTOR), -Math.cos(digit * SECTOR)];
      this.items[digit].style.translate = `${across * this.radius}px ${down * this.radius}px`;
    }
  }
}

export const ring = new Ring();
