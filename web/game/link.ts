// Share links, as web/README.md describes them. The library reads and writes the puzzle and the
// player's work. The page adds `t`, the title, and `h`, the cells whose digits are the solver's.
import { link } from "nonet";
import { writeSet } from "../base/grid";
import { knownPosition, writtenMarks } from "./moves";
import { libraryPuzzle, OWN_TITLE, type Position, type Puzzle, titleFrom } from "./position";

const VERSIONS = ["1", "2", "3"];
/** `h` has a hexadecimal digit for every so many cells, the first in its lowest bit. */
const BITS = 4;

export const SHARED_TITLE = "Shared puzzle";

/** Zeros stand for what is empty, because mail and chat programs cut dots off the end of a link. */
const withZeros = (fragment: string): string =>
  fragment.replace(/^#p=[.\dA-P]+/, (cells) => cells.replaceAll(".", "0"));

export const puzzleFragment = (puzzle: Puzzle): string => withZeros(link(libraryPuzzle(puzzle)));

export function positionFragment(position: Position): string {
  const { solver, title } = position;
  const notes = writtenMarks(position).map(writeSet);
  const groups = Array(Math.ceil(solver.length / BITS)).fill(0);
  for (const [cell, digit] of solver.entries())
    if (digit) groups[Math.floor(cell / BITS)] |= 1 << (cell % BITS);
  const helped = groups
    .map((group) => group.toString(16))
    .join("")
    .replace(/0+$/, "");
  const isNamed = ![SHARED_TITLE, "Shared position", "Pasted puzzle", OWN_TITLE].includes(title);
  return [
    withZeros(link({ ...knownPosition(position), notes })),
    isNamed ? `&${new URLSearchParams({ t: title })}` : "",
    helped && `&h=${helped}`,
  ].join("");
}

/** What follows the "#" of a text that is one link of Nonet's. */
export const fragmentIn = (text: string): string | undefined =>
  /^\s*\S*(#(?:\S*&)?p=\S*)\s*$/.exec(text)?.[1];

/** A sentence may end right after a link, where a dot could also be an empty cell. */
function withoutPunctuation(fragment: string): string {
  if (fragment.includes("&")) return fragment.replace(/[.,;:!?)]+$/, "");
  return fragment.replace(/^(#p=(?:[.\d]{729}|[.\d]{81}))[.,;:!?)]{1,3}$/, "$1");
}

/** The text for the library to read, if the fragment is a link. One with no `v` is of version 1. */
export function readFragment(written: string): { text: string; newer: boolean } | null {
  const fragment = withoutPunctuation(written);
  const fields = new URLSearchParams(fragment.slice(1));
  const puzzle = fields.get("p");
  const version = fields.get("v") ?? "1";
  if (version === "1") return puzzle === null ? null : { text: puzzle, newer: false };
  const text = `nonet.html${fragment.replace(/&[th]=[^&]*/g, "")}`;
  return { text, newer: !VERSIONS.includes(version) };
}

/** Gives a position that was read from a link its title, and the solver its digits. */
export function withLinkDetails(position: Position, fragment: string): Position {
  const fields = new URLSearchParams(withoutPunctuation(fragment).slice(1));
  const helped = fields.get("h") ?? "";
  const isHelped = (cell: number): number =>
    (Number.parseInt(helped[Math.floor(cell / BITS)], 16) >> (cell % BITS)) & 1;
  const named = titleFrom(fields.get("t") ?? "");
  return {
    ...position,
    title: named ? `${named.replace(/, shared$/, "")}, shared` : position.title,
    player: position.player.map((digit, cell) => (isHelped(cell) ? 0 : digit)),
    solver: position.player.map((digit, cell) => (isHelped(cell) ? digit : 0)),
  };
}
