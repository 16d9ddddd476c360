// What the card says of the rules, the tool in hand and the chosen cage.
import { ask } from "nonet";
import { symbolOf } from "../base/grid";
import { COLOUR_NAMES } from "../board/colours";
import { colourOf } from "../game/input";
import { unpaint } from "../game/moves";
import { libraryPosition, samePosition } from "../game/position";
import { game } from "../state/game";
import { input } from "../state/input";
import { isTouchScreen } from "../ui/devices";
import type { Message } from "../ui/message";
import { listOf } from "../ui/words";

const COMBINATIONS_SHOWN = 14;

/** Every rule of the puzzle, a sentence a kind. */
export function rulesInWords(): string[] {
  const { units, size, drawing } = game.geometry;
  const kinds = ["row", "column", "box", "region"].filter((kind) =>
    units.some((unit) => unit.kind === kind),
  );
  const digits =
    size > 9 ? `1 to 9 and ${size > 10 ? "A to " : ""}${symbolOf(size)}` : `1 to ${size}`;
  return [`Fill every ${listOf(kinds)} with ${digits}.`, ...drawing.key.map(({ text }) => text)];
}

export function howToPlay(): Message {
  const how = {
    ring: `Press a cell and pick a digit from the ring${isTouchScreen() ? "" : ", or type it"}.`,
    pad: "Press a cell, and then its digit.",
    "digit first": "Press a digit, and then its cells.",
  }[input.setting.chooser];
  return { tone: "info", headline: "Your move", lines: [...rulesInWords(), how] };
}

/** What the next press will do, unless that is simply to write a digit in the chosen cell. */
export function toolMessage(): Message | null {
  const { tool, state } = input;
  const colour = COLOUR_NAMES[colourOf(tool) - 1];
  const say = (headline: string, line: string): Message => ({
    tone: "info",
    headline,
    lines: [line],
  });
  if (state.held !== null) {
    const digit = state.held ? symbolOf(state.held) : "";
    const verb = tool === "mark" ? "Marking" : tool === "strike" ? "Striking" : "Writing";
    const doing = colour
      ? `Colouring ${digit || "cells"} ${colour}`
      : digit
        ? `${verb} ${digit}`
        : "Erasing";
    return say(doing, "Press the cells that you want. Press the key again to stop.");
  }
  if (tool === "mark")
    return say("Pencil marks", "Digits go in as notes. Drag over several cells.");
  if (tool === "strike") return say("Strike", "Crosses a digit out. Hints take it as ruled out.");
  if (!colour) return null;
  const plain = unpaint(game.position);
  const offers = [
    { label: "Clear all colours", minor: true, act: (): void => game.move(unpaint(game.position)) },
  ];
  const message = say(`Colouring ${colour}`, "Pick a candidate, or the swatch for the cell.");
  return samePosition(plain, game.position) ? message : { ...message, offers };
}

/** The combinations that each cage of the chosen cell has left. */
export function cageLines(): string[] {
  const { rules, nameOf } = game.geometry;
  const cell = input.selection.at(-1) ?? -1;
  if (!rules.some(({ type, cells }) => type === "cage" && cells.includes(cell))) return [];
  const { cages } = ask<{ cages: { sum: number; combinations: string[] }[] }>(
    "combinations",
    { cell: nameOf(cell) },
    libraryPosition(game.position),
  );
  return cages.map(({ sum, combinations: all }) => {
    const more = all.length > COMBINATIONS_SHOWN ? ", and more" : "";
    return `Cage of ${sum}: ${all.slice(0, COMBINATIONS_SHOWN).join(", ") || "no combination is left"}${more}.`;
  });
}
