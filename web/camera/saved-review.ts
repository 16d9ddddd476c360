// The review that is under way, kept in the tab's sessionStorage so that it outlasts a reload.
// web/README.md has the format. It is only a convenience, so failing to keep it is not reported.

import { classic } from "../base/geometry";

const KEY = "nonet.review";
const VERSION = 1;

export interface CellReading {
  digit: number;
  yours: boolean;
  doubtful: boolean;
}

export interface SavedReview {
  cells: CellReading[];
  selected: number;
  /** The straightened picture, as a data address. */
  picture: string;
  warning?: string;
}

/** Without a review, forgets the one that is kept. */
export function saveReview(saved?: SavedReview): void {
  try {
    sessionStorage.removeItem(KEY);
    if (saved) sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...saved }));
  } catch {}
}

const isReading = ({ digit, yours, doubtful }: CellReading): boolean =>
  [0, ...classic().digits].includes(digit) &&
  typeof yours === "boolean" &&
  typeof doubtful === "boolean";

export function savedReview(): SavedReview | null {
  try {
    const { version, cells, selected, picture, warning } = JSON.parse(
      sessionStorage.getItem(KEY) ?? "",
    );
    const isSound =
      classic().cells.includes(selected) &&
      cells.length === classic().cells.length &&
      cells.every(isReading);
    return version === VERSION && isSound && picture.startsWith("data:image/")
      ? { cells, selected, picture, warning: typeof warning === "string" ? warning : undefined }
      : null;
  } catch {
    return null;
  }
}
