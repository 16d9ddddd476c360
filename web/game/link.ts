// Share links, as docs/page.md describes them. The library reads and writes what follows the "#".

import { link } from "nonet";
import { writeSet } from "../base/grid";
import { knownPosition, shownMarks } from "./moves";
import { libraryPuzzle, type Position, type Puzzle } from "./position";

const VERSIONS = ["1", "2"];

/** Zeros stand for what is empty, because mail and chat programs cut dots off the end of a link. */
function addressWith(fragment: string): string {
  return location.href.split("#")[0] + fragment.replaceAll(".", "0");
}

export function linkToPuzzle(puzzle: Puzzle): string {
  return addressWith(link(libraryPuzzle(puzzle)));
}

export function linkToPosition(position: Position): string {
  return addressWith(
    link({ ...knownPosition(position), notes: shownMarks(position).map(writeSet) }),
  );
}

/** The text to read for the link in the page's address. A link with no `v` is of version 1. */
export function linkInAddress(): { text: string; newer: boolean } | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  const puzzle = fields.get("p");
  const version = fields.get("v") ?? "1";
  if (version !== "1")
    return { text: `nonet.html${location.hash}`, newer: !VERSIONS.includes(version) };
  return puzzle === null ? null : { text: puzzle, newer: false };
}
