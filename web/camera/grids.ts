// A picture with several grids, of which the user picks one.

import type { Pixels, Scanned } from "nonet";
import { button, byId, make } from "../ui/dom";
import { say, showPhoto, showScreen } from "./screens";

/** A button that lies on the grid. */
function buttonFor({ corners, grid }: Scanned, picture: Pixels, pick: () => void): HTMLElement {
  const span = (axis: number, side: number): string[] => {
    const places = corners.map((corner) => (100 * Math.min(corner[axis], side)) / side);
    return [`${Math.min(...places)}%`, `${Math.max(...places) - Math.min(...places)}%`];
  };
  const [[left, width], [top, height]] = [span(0, picture.width), span(1, picture.height)];
  const about = { id: `grid-${grid}`, "aria-label": `Grid ${grid}` };
  const made = button(about, pick, make("span", {}, `${grid}`));
  Object.assign(made.style, { left, top, width, height });
  return made;
}

export function showGrids(picture: Pixels, grids: Scanned[], pick: (grid: Scanned) => void): void {
  showScreen("grids");
  showPhoto(picture);
  const buttons = grids.map((grid) => buttonFor(grid, picture, () => pick(grid)));
  byId("grids").replaceChildren(...buttons);
  const unread = (grids[0].grids ?? 0) - grids.length;
  const rest = unread ? ` ${unread} more could not be read.` : "";
  say("info", `${grids.length} puzzles`, `Press the one that you want to play.${rest}`);
  buttons[0].focus();
}
