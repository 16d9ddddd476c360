// The keys of the Watch tab. Page Up and Page Down are what a presenter's clicker sends.
import { currentTab } from "../ui/tabs";
import { playback } from "./playback";

const KEYS: Record<string, () => void> = {
  " ": () => playback.toggle(),
  ",": () => playback.step(-1),
  ".": () => playback.step(1),
  PageUp: () => playback.step(-1),
  PageDown: () => playback.step(1),
  Escape: () => (playback.slow ? playback.stop() : playback.rewind()),
};

/** A button that was clicked keeps the focus, but nobody means Space to press it again. */
let focusedByKeys = false;

function pressesButton({ key, target }: KeyboardEvent): boolean {
  const isButton = target instanceof HTMLButtonElement && target.role !== "tab";
  return key === " " && isButton && focusedByKeys;
}

function keyDown(event: KeyboardEvent): void {
  if (event.key === "Tab") focusedByKeys = true;
  const act = KEYS[event.key];
  if (!act || currentTab() !== "watch" || pressesButton(event)) return;
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (!(event.repeat && event.key === " ")) act();
}

export function startWatchKeys(): void {
  addEventListener("keydown", keyDown, { capture: true });
  addEventListener("pointerdown", () => {
    focusedByKeys = false;
  });
}
