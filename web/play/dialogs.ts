// The dialogs: New puzzle, Paste, Share and Options.
import { LEVELS, type Level } from "nonet";
import { game, storage } from "../game/game";
import { linkToPosition, linkToPuzzle } from "../game/link";
import { OPTION_NAMES, options, saveOptions } from "../game/options";
import { hasProgress } from "../game/position";
import { closeDialogs, openDialog } from "../ui/dialog";
import { button, byId, make, onClick, setText } from "../ui/dom";
import { onRefresh } from "../ui/refresh";
import { showEarlierGames } from "./earlier";
import { LEVEL_WORDS, meter } from "./levels";
import { generate, openFile, openText } from "./open";
import { dismissRemark, remarkEngine } from "./remark";

const LARGEST_SEED = 2n ** 64n - 1n;

function chooseLevel(level: Level): void {
  const field = byId<HTMLInputElement>("seed");
  const text = field.value.trim();
  const valid = /^\d*$/.test(text) && BigInt(text) <= LARGEST_SEED;
  field.setCustomValidity(valid ? "" : `A seed is a whole number from 0 to ${LARGEST_SEED}.`);
  if (!field.reportValidity()) return;
  generate(level, BigInt(text || crypto.getRandomValues(new Uint32Array(1))[0]));
  // Closing takes some milliseconds, so it waits until the worker has been asked.
  queueMicrotask(closeDialogs);
}

/** Adds a way to get a puzzle, below the levels. */
export function addNewChoice(id: string, label: string, about: string, act: () => void): void {
  const choose = (): void => {
    closeDialogs();
    act();
  };
  byId("levels").append(button({ id }, choose, make("span", {}, label), make("small", {}, about)));
}

function startNewPuzzle(): void {
  const choices = LEVELS.map((level) => {
    const { name, needs } = LEVEL_WORDS[level];
    const parts = [meter(level), make("span", {}, name), make("small", {}, needs)];
    return button({ id: `new-${level}` }, () => chooseLevel(level), ...parts);
  });
  byId("levels").prepend(...choices);
  const seed = byId<HTMLInputElement>("seed");
  seed.addEventListener("input", () => seed.setCustomValidity(""));
  onClick("new", () => {
    remarkEngine.warmUp();
    showEarlierGames();
    seed.value = "";
    seed.setCustomValidity("");
    openDialog("new-dialog");
  });
}

function startPaste(): void {
  const text = byId<HTMLTextAreaElement>("paste-text");
  const chooser = byId<HTMLInputElement>("file");
  onClick("paste", () => {
    openDialog("paste-dialog");
    text.select();
  });
  onClick("read", () => {
    closeDialogs();
    openText(text.value);
  });
  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    closeDialogs();
    if (file) openFile(file);
    chooser.value = "";
  });
}

function startShare(): void {
  const text = byId<HTMLTextAreaElement>("share-text");
  const withWork = byId<HTMLInputElement>("share-position");
  const showLink = (): void => {
    text.value = (withWork.checked ? linkToPosition : linkToPuzzle)(game.position);
    const holds = withWork.checked
      ? "The link holds the puzzle, your digits and your pencil marks."
      : "The link holds the givens, and none of your digits.";
    setText(byId("share-holds"), holds);
    setText(byId("copied"), "");
  };
  withWork.addEventListener("change", showLink);
  onClick("share", () => {
    withWork.checked = false;
    byId("share-choice").hidden = !hasProgress(game.position);
    byId("share-local").hidden = location.protocol !== "file:";
    showLink();
    openDialog("share-dialog");
  });
  onClick("copy", async () => {
    try {
      await navigator.clipboard.writeText(text.value);
      setText(byId("copied"), "Copied");
    } catch {
      text.select();
      // The old way still works on a page served over plain HTTP.
      setText(byId("copied"), document.execCommand("copy") ? "Copied" : "Copy the selected text");
    }
  });
}

function startOptions(): void {
  for (const name of OPTION_NAMES) {
    const toggle = byId<HTMLInputElement>(name);
    onRefresh(() => {
      toggle.checked = options[name];
    });
    toggle.addEventListener("change", () => {
      saveOptions(storage, { [name]: toggle.checked });
      // A hint was worked out from the pencil marks that were showing.
      dismissRemark();
    });
  }
  onClick("options", () => openDialog("options-dialog"));
}

export function startDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", closeDialogs);
  }
  startNewPuzzle();
  startPaste();
  startShare();
  startOptions();
}
