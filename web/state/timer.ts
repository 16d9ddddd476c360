// The time that a game has been played: while it is on the screen, unsolved, with no dialog over it.
import { options } from "../game/options";
import { isTouched } from "../game/record";
import { isSolved } from "../store/games";
import { byId, setText } from "../ui/dom";
import { onRefresh } from "../ui/refresh";
import { formatTime } from "../ui/words";
import { game, store } from "./game";

const SECONDS_BETWEEN_SAVES = 15;
/** A longer gap between two ticks is a device that slept. */
const LONGEST_TICK = 3;

let timed = game.record;
let seconds = 0;
/** When the running clock was last read. */
let since: number | undefined;

function count(): void {
  const now = performance.now() / 1000;
  if (since === undefined) return;
  seconds += Math.min(now - since, LONGEST_TICK);
  since = now;
}

/** Only looking at a puzzle saves nothing, and neither does a game that was deleted. */
export function saveTime(): void {
  count();
  const stored = store.game(timed.id);
  const whole = Math.floor(seconds);
  if (stored && isTouched(stored) && whole > stored.seconds)
    store.save({ ...stored, seconds: whole });
}

function isRunning(): boolean {
  const isCovered =
    document.hidden || byId("play").hidden || document.querySelector("dialog[open]");
  return options.showTimer && !isCovered && !game.position.entering && !isSolved(game.record);
}

function tick(): void {
  count();
  if (game.record.id !== timed.id) {
    saveTime();
    seconds = 0;
  }
  timed = game.record;
  const saved = (store.game(timed.id) ?? timed).seconds;
  seconds = Math.max(seconds, saved);
  const runs = isRunning();
  if (runs ? seconds - saved > SECONDS_BETWEEN_SAVES : since !== undefined) saveTime();
  since = runs ? (since ?? performance.now() / 1000) : undefined;
  const timer = byId("timer");
  const isHidden = !options.showTimer || game.position.entering;
  if (timer.hidden !== isHidden) timer.hidden = isHidden;
  setText(timer, formatTime(seconds));
}

export function startTimer(): void {
  onRefresh(tick);
  setInterval(tick, 250);
  document.addEventListener("visibilitychange", tick);
  addEventListener("pagehide", saveTime);
}
