// The digit pad, which takes the ring's place when the player chooses. A key writes in the cursor's
// cell. With no cell chosen the key stays held, and writes in each cell that is pressed.

import { options } from "../game/options";
import { timesPlaced } from "../game/position";
import { cursor, enter, isLocked } from "../state/cursor";
import { game } from "../state/game";
import { button, byId, icon, setAttributes } from "../ui/dom";
import { onRefresh, refresh } from "../ui/refresh";
import { onTabChange } from "../ui/tabs";

/** Digit 0 erases. */
const keyDigits = (): number[] => [...game.geometry.digits, 0];

class Pad {
  release(): void {
    cursor.held = null;
    refresh();
  }

  pressKey(digit: number): void {
    if (cursor.visible && !isLocked(cursor.cell)) {
      enter(cursor.cell, digit, cursor.pencil);
    } else {
      cursor.held = cursor.held === digit ? null : digit;
      cursor.hide();
    }
  }

  /** A second press on the chosen cell lets it go, so that a key can be held. */
  pressCell(cell: number): void {
    if (cursor.held !== null) enter(cell, cursor.held, cursor.pencil);
    else if (cursor.visible && cursor.cell === cell) cursor.hide();
    else cursor.moveTo(cell);
  }
}

export const pad = new Pad();

function show(keys: HTMLElement[]): void {
  // A cursor that comes into view, as by an arrow key, lets the key go.
  if (cursor.held !== null && (cursor.visible || !options.digitPad)) pad.release();
  document.body.classList.toggle("with-pad", options.digitPad);
  byId("pad").hidden = !options.digitPad;
  byId("pad").classList.toggle("pencil", cursor.pencil && !game.position.entering);
  keyDigits().forEach((digit, index) => {
    setAttributes(keys[index], { "aria-pressed": cursor.held === digit });
    keys[index].classList.toggle(
      "done",
      digit !== 0 && timesPlaced(game.position, digit) >= game.geometry.size,
    );
  });
}

export function startPad(): void {
  const keys = keyDigits().map((digit) =>
    button(
      { "data-digit": `${digit}`, "aria-label": digit ? `${digit}` : "Erase" },
      () => pad.pressKey(digit),
      digit ? `${digit}` : icon("erase"),
    ),
  );
  byId("pad").append(...keys);
  game.onChange((before, switched) => {
    if (switched || before.entering !== game.position.entering) pad.release();
  });
  onTabChange(() => pad.release());
  onRefresh(() => show(keys));
}
