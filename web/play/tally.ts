// How many of each digit are on the board, as pips under it.

import { symbolOf } from "../base/grid";
import { timesPlaced } from "../game/position";
import { game } from "../state/game";
import { byId, make, rebuild, setAttributes } from "../ui/dom";
import { onRefresh } from "../ui/refresh";

function show(): void {
  const { digits, size } = game.geometry;
  const tally = byId("tally");
  rebuild(tally, size, () =>
    digits.map((digit) =>
      make("span", {}, make("b", {}, symbolOf(digit)), ...digits.map(() => make("i"))),
    ),
  );
  for (const digit of digits) {
    const column = tally.children[digit - 1];
    const times = timesPlaced(game.position, digit);
    setAttributes(column, {
      class: times === size ? "done" : "",
      title: `${times} of ${size} on the board`,
    });
    for (const [index, pip] of column.querySelectorAll("i").entries())
      pip.classList.toggle("on", index < times);
  }
}

export const startTally = (): void => onRefresh(show);
