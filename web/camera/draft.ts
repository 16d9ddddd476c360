// The review that is under way, kept in the tab's sessionStorage so that it outlasts a reload.
// docs/page.md has the format. It is only a convenience, so failing to keep it is not reported.

import { classic } from "../base/geometry";

const KEY = "nonet.review";
const VERSION = 1;

export interface CellReading {
  digit: number;
  yours: boolean;
  doubtful: boolean;
}

export interface Draft {
  cells: CellReading[];
  selected: number;
  /** The straightened picture, as a data address. */
  picture: string;
}

/** Without a draft, forgets the one that is kept. */
export function keepDraft(draft?: Draft): void {
  try {
    sessionStorage.removeItem(KEY);
    if (draft) sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...draft }));
  } catch {}
}

const isReading = ({ digit, yours, doubtful }: CellReading): boolean =>
  [0, ...classic().digits].includes(digit) &&
  typeof yours === "boolean" &&
  typeof doubtful === "boolean";

export function keptDraft(): Draft | null {
  try {
    const { version, cells, selected, picture } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    const isSound =
      classic().cells.includes(selected) &&
      cells.length === classic().cells.length &&
      cells.every(isReading);
    return version === VERSION && isSound && picture.startsWith("data:image/")
      ? { cells, selected, picture }
      : null;
  } catch {
    return null;
  }
}
