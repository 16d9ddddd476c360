// How many of each digit are on the board, as nine pips under it.

import { game } from "../game/game";
import { timesPlaced } from "../game/position";
import { DIGITS } from "../grid";
import { byId, make, setAttributes } from "../ui/dom";
import { onRefresh } from "../ui/refresh";

export function startTally(): void {
  for (const digit of DIGITS) {
    const pips = DIGITS.map(() => make("i"));
    const column = byId("tally").appendChild(make("span", {}, make("b", {}, `${digit}`), ...pips));
    onRefresh(() => {
      const times = timesPlaced(game.position, digit);
      setAttributes(column, {
        class: times === 9 ? "done" : "",
        title: `${times} of 9 on the board`,
      });
      for (const [index, pip] of pips.entries()) pip.classList.toggle("on", index < times);
    });
  }
}
