// Share links, as docs/page.md describes them: nonet.html#p=<81 characters>.

import { DIGITS, setOf } from "../grid";
import type { Puzzle } from "./position";

/** Zeros stand for what is empty, because mail and chat programs cut dots off the end of a link. */
export function linkToPuzzle({ givens, allowed }: Puzzle): string {
  const candidates = allowed?.flatMap((set, cell) => {
    const left = givens[cell] ? setOf(givens[cell]) : set;
    return DIGITS.map((digit) => (left & setOf(digit) ? digit : 0));
  });
  return `${location.href.split("#")[0]}#p=${(candidates ?? givens).join("")}`;
}

/** The puzzle's text in the page's address, if it has one. A link with no `v` is of version 1. */
export function linkInAddress(): { text: string; newer: boolean } | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = fields.get("p");
  const newer = (fields.get("v") ?? "1") !== "1";
  return text === null && !newer ? null : { text: text ?? "", newer };
}
