// From a picture to a game: choose one, have it read, pick a grid or place its corners if need be,
// review, play. Nothing here touches the game until Play is pressed.

import type { Corner, RefusedPicture, Scanned } from "nonet";
import { classic } from "../base/geometry";
import { addNewChoice } from "../dialogs/new-puzzle";
import { openRulesDialog } from "../editor/dialog";
import { begin, type Position } from "../game/position";
import { openPosition } from "../open/navigation";
import { onPicture, openFile, openPuzzle, openText } from "../open/open";
import { Engine } from "../state/engine";
import { isPicture, isTouchScreen } from "../ui/devices";
import { closeDialogs, openDialog } from "../ui/dialog";
import { byId, onClick } from "../ui/dom";
import { showTab } from "../ui/tabs";
import { capitalise } from "../ui/words";
import { corners, showCorners, startCorners } from "./corners";
import { decode } from "./decode";
import { showGrids } from "./grids";
import {
  forgetCorrections,
  mayBeVariant,
  reviewedPosition,
  SIDE,
  showReview,
  startReview,
  TITLE,
  takeReading,
  takeSavedReview,
} from "./review";
import { saveReview } from "./saved-review";
import { dialog, say, setBusy, showScreen } from "./screens";

const engine = new Engine();

/** The latest picture, which outlasts the dialog. `found` are the corners of its reading. After a
 * reload only its review is left. */
let latest: { pixels?: ImageData; grids?: Scanned[]; found?: Corner[] } | undefined;
/** The file that is being decoded. */
let decoding: Promise<unknown> | undefined;

function cancel(): void {
  decoding = undefined;
  engine.cancel();
}

function choose(failure?: string): void {
  cancel();
  if (!dialog.open) openDialog("camera");
  showScreen("choose");
  byId("take").hidden = !isTouchScreen();
  byId("resume").hidden = !latest;
  if (failure) say("bad", "That cannot be read", failure);
  else {
    const line =
      "Get the whole grid in view. You can also paste or drop one. It stays on your device.";
    say("info", "A photo or a screenshot", line);
  }
  byId(isTouchScreen() ? "take" : "pick").focus();
  engine.warmUp();
}

function placeCorners(at?: Corner[], refusal?: RefusedPicture): void {
  if (!latest?.pixels) return;
  showScreen("corners");
  byId("unadjust").hidden = !latest.found && !latest.grids;
  showCorners(latest.pixels, at);
  const how = `Drag the four corners onto the puzzle${isTouchScreen() ? "" : ", or use Tab and the arrow keys"}.`;
  byId("enter-rules").hidden = !refusal?.marking;
  if (refusal?.marking) {
    say("warning", "This may be a variant", "Too few digits were read. Enter its rules by hand.");
  } else if (refusal) say("warning", capitalise(refusal.error), `${how} Or try a new picture.`);
  else say("info", "Where is the grid?", how);
}

function review(grid: Scanned): void {
  if (!latest) return;
  takeReading(grid);
  latest.found = grid.corners;
  resume();
}

function pickGrid(): void {
  if (latest?.pixels && latest.grids) showGrids(latest.pixels, latest.grids, review);
}

function resume(): void {
  if (latest?.found || !latest?.pixels) {
    showScreen("review");
    byId("adjust").hidden = !latest?.pixels || !!latest.grids;
    byId("other-grids").hidden = !latest?.grids;
    showReview();
  } else if (latest.grids) {
    pickGrid();
  } else {
    placeCorners([...corners]);
  }
}

function showBusy(): void {
  setBusy(true);
  say("busy", "Reading the picture…");
  // Not Cancel, which a second press of Enter would reach.
  byId("camera-status").focus();
}

/** Never settles if it is cancelled. */
async function read(pixels: ImageData, at?: Corner[]): Promise<void> {
  const scans = await engine.ask("scan", pixels, { corners: at, straighten: SIDE });
  if (latest?.pixels !== pixels) {
    latest = { pixels };
    forgetCorrections();
    saveReview();
  }
  const grids = scans.filter((scan): scan is Scanned => scan.status !== "invalid");
  if (!grids.length) return placeCorners(at, scans[0] as RefusedPicture);
  if (grids.length === 1) return review(grids[0]);
  latest.grids = grids;
  pickGrid();
}

const fail = (error: Error): void => choose(`The browser gave up on it (${error.message}).`);

async function open(file: File): Promise<void> {
  choose();
  showBusy();
  const mine = decode(file);
  decoding = mine;
  const picture = await mine;
  if (decoding !== mine) return;
  if (typeof picture === "string") choose(picture);
  else await read(await engine.ask("pixelsOf", picture));
}

async function resumeSavedReview(): Promise<void> {
  if (!(await takeSavedReview()) || latest || document.querySelector("dialog[open]")) return;
  latest = {};
  openDialog("camera");
  resume();
}

/** What another app has shared with the installed site; site/register.ts fetches it. */
async function openShared(): Promise<boolean> {
  const shared = await (globalThis as { nonetShared?: Promise<File | string> }).nonetShared;
  if (shared) typeof shared === "string" ? openText(shared) : openFile(shared);
  return !!shared;
}

/** A stray paste must not end a review. */
function keepOtherThingsOut(event: ClipboardEvent | DragEvent): void {
  const [file] = ("clipboardData" in event ? event.clipboardData : event.dataTransfer)?.files ?? [];
  if (!dialog.open || dialog.className === "choose" || (file && isPicture(file))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  document.body.classList.remove("dropping");
  say("warning", "That is no picture", "To open a puzzle from text, close this first.");
}

/** The camera reads only digits, so a variant goes on to where rules are entered. */
function addRules(position: Position): void {
  closeDialogs();
  showTab("play");
  openPosition({ ...position, entering: true }, { origin: "own" });
  openRulesDialog();
}

function startChooser(): void {
  const chooser = byId<HTMLInputElement>("picture-file");
  onClick("take", () => {
    chooser.setAttribute("capture", "environment");
    chooser.click();
  });
  onClick("pick", () => {
    chooser.removeAttribute("capture");
    chooser.click();
  });
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    if (file) open(file).catch(fail);
    chooser.value = "";
  };
}

export function startCamera(): void {
  startChooser();
  startCorners();
  startReview();
  addNewChoice("new-picture", "From a picture", "A photo or a screenshot", choose);
  onPicture((file) => open(file).catch(fail));
  onClick("open-camera", () => {
    choose();
    byId(isTouchScreen() ? "take" : "pick").click();
  });
  onClick("retake", choose);
  onClick("resume", resume);
  onClick("other-grids", pickGrid);
  onClick("unadjust", resume);
  onClick("adjust", () => placeCorners(latest?.found));
  onClick("reread", () => {
    showBusy();
    if (latest?.pixels) read(latest.pixels, [...corners]).catch(fail);
  });
  onClick("abandon", () => {
    cancel();
    if (dialog.className === "corners") placeCorners([...corners]);
    else choose();
  });
  onClick("use", () => {
    if (mayBeVariant()) return addRules(reviewedPosition());
    closeDialogs();
    showTab("play");
    openPuzzle(reviewedPosition(), { origin: "own" });
  });
  onClick("enter-rules", () => addRules(begin({ givens: classic().cells.map(() => 0) }, TITLE)));
  // A picture that is pasted closes the dialog and opens it again, before this is heard.
  dialog.onclose = () => {
    if (dialog.open) return;
    cancel();
    saveReview();
  };
  for (const type of ["paste", "drop"] as const) addEventListener(type, keepOtherThingsOut, true);
  openShared().then((opened) => (opened ? undefined : resumeSavedReview()));
}
