// The straightened picture with what was read in each cell, for the user to correct.

import { type Pixels, type Scanned, type Status, survey } from "nonet";
import { classic } from "../base/geometry";
import { countFilled, type Digits, parseDigits } from "../base/grid";
import { begin, libraryPosition, libraryPuzzle, type Position } from "../game/position";
import { Engine } from "../state/engine";
import { ARROWS, digitOf } from "../ui/devices";
import { button, byId, icon, onClick, setAttributes, setAvailable, setText } from "../ui/dom";
import { capitalise, plural } from "../ui/words";
import { type CellReading, savedReview, saveReview } from "./saved-review";
import { dialog, paint, say } from "./screens";

/** Of the straightened picture, in pixels. */
export const SIDE = 900;
export const TITLE = "From a picture";

const checker = new Engine();
const straight = byId<HTMLCanvasElement>("straight");
const buttons: HTMLButtonElement[] = [];

let cells: CellReading[] = [];
/** For each grid of the picture that was read: its digits as read, and the cells that the user set. */
let readings: { digits: Digits; corrections: Map<number, CellReading> }[] = [];
let corrections = new Map<number, CellReading>();
let selected = 0;
let verdict: Status;
/** Why the puzzle may be a variant. */
let warning: string | undefined;
/** The straightened picture, to save with the review. */
let picture = "";

export const mayBeVariant = (): boolean => !!warning;

export function reviewedPosition(): Position {
  const layer = (yours: boolean): number[] =>
    cells.map((cell) => (cell.yours === yours ? cell.digit : 0));
  return { ...begin({ givens: layer(false) }, TITLE), player: layer(true) };
}

/** The next one after the selected cell, going round. */
function nextDoubtful(): number | undefined {
  return classic()
    .cells.map((step) => (selected + step + 1) % 81)
    .find((cell) => cells[cell].doubtful);
}

function describe({ givens, player }: Position): void {
  const doubts = cells.filter((cell) => cell.doubtful).length;
  const isProper = verdict === "unique";
  const trouble =
    verdict === "multiple"
      ? "several solutions: a given or a rule may be missing"
      : "no solution: one may be wrong";
  const yours = countFilled(player) ? ` and ${countFilled(player)} of yours` : "";
  const read = plural(countFilled(givens), "given");
  if (warning) {
    const check = doubts ? ` Check ${plural(doubts, "marked cell")}.` : "";
    say("warning", "This may be a variant", `${capitalise(warning)}: ${read}.${check}`);
    return;
  }
  say(
    doubts ? "warning" : isProper ? "good" : "bad",
    doubts
      ? `Check ${plural(doubts, "marked cell")}`
      : isProper
        ? "One solution"
        : "Check the givens",
    isProper
      ? `Read ${read}${yours}. Check each small digit, and whether it is Given or Yours.`
      : `${read}, with ${trouble}. Press a cell to correct it.`,
  );
}

function show(): void {
  const position = reviewedPosition();
  const { clashing } = survey(libraryPosition(position));
  cells.forEach(({ digit, yours, doubtful }, cell) => {
    const name = classic().nameOf(cell);
    const signs = [doubtful && "doubtful", clashing.includes(name) && "clash"].filter(Boolean);
    const holds = digit ? `${yours ? "your" : "given"} ${digit}` : "empty";
    setAttributes(buttons[cell], {
      class: [yours ? "yours" : "", ...signs].join(" "),
      "data-read": `${digit || ""}`,
      "aria-label": [`${name}: ${holds}`, ...signs].join(", "),
      "aria-checked": cell === selected,
      tabindex: cell === selected ? "0" : "-1",
    });
  });
  const { digit, yours, doubtful } = cells[selected];
  byId<HTMLInputElement>(yours ? "as-yours" : "as-given").checked = true;
  [...byId("digits").children].forEach((key, index) => {
    key.ariaPressed = `${(index + 1) % 10 === digit}`;
  });
  setText(byId("accept"), doubtful ? "It’s right" : "Next marked");
  setAvailable("accept", nextDoubtful() !== undefined);
  const [side, zoom] = [SIDE / 9, byId<HTMLCanvasElement>("zoom").getContext("2d")];
  zoom?.drawImage(
    straight,
    -side * classic().columnOf(selected),
    -side * classic().rowOf(selected),
  );
  setText(byId("use"), warning ? "Add rules" : "Play");
  describe(position);
  saveReview({ cells, selected, picture, warning });
}

function select(cell: number): void {
  selected = cell;
  show();
  buttons[cell].focus();
}

async function verdictOnGivens(): Promise<Status> {
  return (await checker.ask("solve", libraryPuzzle(reviewedPosition()))).status;
}

/** The cell stays selected, so that a second press of a key changes no other. */
async function correct(change: Partial<CellReading>): Promise<void> {
  corrections.set(selected, Object.assign(cells[selected], change, { doubtful: false }));
  show();
  await checkGivens();
}

async function checkGivens(): Promise<void> {
  const asked = cells;
  const status = await verdictOnGivens();
  if (asked !== cells || status === verdict) return;
  verdict = status;
  if (dialog.open && dialog.className === "review") show();
}

function accept(): void {
  if (cells[selected].doubtful) corrections.set(selected, cells[selected]);
  cells[selected].doubtful = false;
  select(nextDoubtful() ?? selected);
}

function keyDown(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (dialog.className !== "review" || ctrlKey || metaKey || altKey) return;
  const onCell = target === buttons[selected];
  const digit = digitOf(event) ?? (["Delete", "Backspace", "."].includes(key) ? 0 : undefined);
  const arrow = onCell && ARROWS[event.key];
  if (digit !== undefined) correct({ digit });
  else if (/^[gy]$/i.test(key)) correct({ yours: /y/i.test(key) });
  else if (arrow) select((selected + 81 + arrow[0] + 9 * arrow[1]) % 81);
  else if (onCell && key === "Enter") accept();
  else return;
  event.preventDefault();
}

export function forgetCorrections(): void {
  readings = [];
}

/** Those of an earlier reading of the same grid, which agrees with this one in most of its digits. */
function correctionsFor(digits: Digits): Map<number, CellReading> {
  const agreeing = (other: Digits): number =>
    digits.filter((digit, cell) => digit && digit === other[cell]).length;
  const same = readings.find((earlier) => 2 * agreeing(earlier.digits) > countFilled(digits));
  if (!same) readings.push({ digits, corrections: new Map() });
  return (same ?? readings[readings.length - 1]).corrections;
}

export function takeReading(scan: Scanned): void {
  const givens = parseDigits(scan.puzzle);
  const doubts = scan.doubtful.map(classic().numberOf);
  const digits = parseDigits(scan.position);
  corrections = correctionsFor(digits);
  cells = digits.map(
    (digit, cell) =>
      corrections.get(cell) ?? {
        digit,
        yours: digit !== givens[cell],
        doubtful: doubts.includes(cell),
      },
  );
  if (corrections.size) checkGivens();
  verdict = scan.status;
  warning = scan.warning;
  selected = doubts.find((cell) => cells[cell].doubtful) ?? 0;
  paint("straight", scan.straightened as Pixels);
  picture = straight.toDataURL("image/jpeg", 0.8);
}

/** Takes up the review that the tab had before it was reloaded, and says whether it had one. */
export async function takeSavedReview(): Promise<boolean> {
  const saved = savedReview();
  if (!saved) return false;
  const image = Object.assign(new Image(), { src: saved.picture });
  await new Promise((done) => Object.assign(image, { onload: done, onerror: done }));
  if (!image.naturalWidth) return false;
  ({ cells, selected, picture, warning } = saved);
  Object.assign(straight, { width: SIDE, height: SIDE }).getContext("2d")?.drawImage(image, 0, 0);
  verdict = await verdictOnGivens();
  return true;
}

export const showReview = (): void => select(selected);

export function startReview(): void {
  for (const cell of classic().cells) {
    buttons.push(
      button({ id: `read-${classic().nameOf(cell)}`, role: "radio" }, () => select(cell)),
    );
  }
  byId("reading").append(...buttons);
  for (const digit of [...classic().digits, 0]) {
    const about = { id: `correct-${digit}`, "aria-label": `${digit || "Empty"}` };
    const face = digit ? `${digit}` : icon("erase");
    byId("digits").append(button(about, () => correct({ digit }), face));
  }
  onClick("as-given", () => correct({ yours: false }));
  onClick("as-yours", () => correct({ yours: true }));
  // The second half of a double tap would pass a cell that nobody has seen.
  byId("accept").onclick = ({ detail }) => detail > 1 || accept();
  dialog.onkeydown = keyDown;
}
