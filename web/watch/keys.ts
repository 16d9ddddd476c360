// The keys of the Watch tab. Page Up and Page Down are what a presenter's clicker sends.
import { currentTab } from "../ui/tabs";
import { playback } from "./playback";

const KEYS: Record<string, () => void> = {
  " ": () => playback.toggle(),
  ",": () => playback.step(-1),
  ".": () => playback.step(1),
  ArrowLeft: () => playback.step(-1),
  ArrowRight: () => playback.step(1),
  ArrowUp: () => playback.step(-1),
  ArrowDown: () => playback.step(1),
  PageUp: () => playback.step(-1),
  PageDown: () => playback.step(1),
  Escape: () => (playback.slow ? playback.stop() : playback.rewind()),
};

/** A button that was clicked keeps the focus, but nobody means Space to press it again. */
let focusedByKeys = false;

/** Arrows belong to the slider and the board, and to a tab or method that was reached by keys. */
function isControlsKey({ key, target }: KeyboardEvent): boolean {
  const control = target instanceof Element ? target : document.body;
  if (key === " ") return focusedByKeys && control.matches("button:not([role=tab])");
  const takers = focusedByKeys
    ? "input, [role=tab], [role=gridcell]"
    : "#speed, [role=tab], [role=gridcell]";
  return key.startsWith("Arrow") && control.matches(takers);
}

function keyDown(event: KeyboardEvent): void {
  if (event.key === "Tab") focusedByKeys = true;
  const act = KEYS[event.key];
  if (!act || currentTab() !== "watch" || isControlsKey(event)) return;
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
