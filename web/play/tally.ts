// How many of each digit are on the board, as pips under it.

import { symbolOf } from "../base/grid";
import { timesPlaced } from "../game/position";
import { game } from "../state/game";
import { byId, make, setAttributes } from "../ui/dom";
import { onRefresh } from "../ui/refresh";

export function startTally(): void {
  const { digits, size } = game.geometry;
  for (const digit of digits) {
    const pips = digits.map(() => make("i"));
    const column = byId("tally").appendChild(
      make("span", {}, make("b", {}, symbolOf(digit)), ...pips),
    );
    onRefresh(() => {
      const times = timesPlaced(game.position, digit);
      setAttributes(column, {
        class: times === size ? "done" : "",
        title: `${times} of ${size} on the board`,
      });
      for (const [index, pip] of pips.entries()) pip.classList.toggle("on", index < times);
    });
  }
}
