// The Watch panel: the method, the current event, the counters and the transport.
import "./markup";
import { type Drawing, solverDrawing } from "../board/drawing";
import { Legend, stepEntries } from "../board/legend";
import { type Puzzle, samePuzzle } from "../game/position";
import { positionOf } from "../game/reading";
import { openPosition } from "../open/navigation";
import { game } from "../state/game";
import { byId, onClick, setAttributes, setAvailable, setText } from "../ui/dom";
import { type Message, showMessage } from "../ui/message";
import { onRefresh } from "../ui/refresh";
import { currentTab, onTabChange, showTab } from "../ui/tabs";
import { showChart } from "./chart";
import { showCompare } from "./compare";
import { showCode, showCounters } from "./figures";
import { startWatchKeys } from "./keys";
import { METHODS } from "./methods";
import { playback } from "./playback";
import { useSpeed } from "./speed";

const legend = new Legend(byId("legend"));
let method = METHODS.backtrack;
let watched: Puzzle | null = null;

const isShown = (): boolean => currentTab() === "watch";

function load(puzzle: Puzzle): void {
  watched = puzzle;
  playback.load(() => method.run(puzzle));
}

/** A run outlasts moves and a visit to the Play tab, and ends with its puzzle. */
function followPuzzle(): void {
  if (watched && samePuzzle(watched, game.position)) return;
  playback.frame = null;
  load(game.position);
}

/** Short enough to follow to its end, and it has to back up more than once. */
const LESSON = { size: 4, box: [2, 2] as [number, number], puzzle: "..4..423..3.4..." };

function openLesson(): void {
  openPosition(positionOf(LESSON, "A first search"));
  showTab("watch");
}

function message(): Message {
  const { frame, slow } = playback;
  if (slow) {
    const offers = [{ label: "Cancel", act: (): void => playback.stop() }];
    return { tone: "busy", headline: "Looking for the next step…", offers };
  }
  if (frame && (frame.events > 0 || frame.finished)) return frame.message;
  const lesson = { label: "Watch a whole search of a 4×4", minor: true, act: openLesson };
  const offers = method === METHODS.backtrack && game.geometry.size > 4 ? [lesson] : [];
  return { tone: "info", headline: method.headline, lines: [method.about], offers };
}

function showFigures(): void {
  const { counters = [], filled = [], code, drawing } = playback.frame ?? {};
  byId("figures").hidden = counters.length === 0;
  showCode(byId("code"), code);
  showCounters(byId("counters"), counters);
  const all = game.geometry.cells.length;
  setText(byId("filled"), `${filled.at(-1) ?? 0} of ${all} filled`);
  showChart(filled, all);
  legend.show(drawing?.step ? stepEntries(drawing) : method.legend);
}

function showTransport(): void {
  const { frame, playing, waited } = playback;
  const label = playing ? "Pause" : "Play";
  setAttributes(byId("run"), { "aria-label": label, title: `${label} (Space)` });
  setAttributes(byId("run-icon"), { href: `#i-${label.toLowerCase()}` });
  setAvailable("back", Boolean(frame?.events));
  setAvailable("run", !frame?.finished || frame.events > 0);
  setAvailable("forward", !frame?.finished);
  setAvailable("stop", playing || Boolean(frame?.events));
  byId("waited").style.width = `${frame?.seconds ? 100 * waited : 0}%`;
}

function show(): void {
  if (isShown()) followPuzzle();
  const { frame, playing, idle, slow } = playback;
  const { classList } = document.body;
  classList.toggle("watching", isShown());
  classList.toggle("under-way", isShown() && Boolean(frame?.events));
  classList.toggle("reasoning", isShown() && frame?.drawing.step !== undefined);
  classList.toggle("searching", isShown() && frame?.code !== undefined && !frame.seconds);
  classList.toggle("with-code", frame?.code !== undefined);
  showCompare(isShown() ? frame?.sides : undefined);
  // Screen readers hear the events that are stepped through or read, and not a torrent.
  const reading = playing && frame?.seconds;
  setAttributes(byId("event"), { "aria-busy": !idle && !slow && !reading });
  if (!isShown()) return;
  setText(byId("watched"), game.position.title);
  showMessage(byId("event"), message());
  showFigures();
  showTransport();
}

/** What the board shows in place of the game, for as long as the Watch tab is in view. */
export function watchDrawing(): Drawing | null {
  if (!isShown()) return null;
  return playback.frame?.drawing ?? solverDrawing(game.position);
}

export function startWatchPanel(): void {
  byId("methods").addEventListener("change", ({ target }) => {
    method = METHODS[(target as HTMLInputElement).value];
    load(game.position);
    useSpeed(method.speed);
  });
  useSpeed(method.speed);
  onClick("run", () => playback.toggle());
  onClick("back", () => playback.step(-1));
  onClick("forward", () => playback.step(1));
  onClick("stop", () => playback.rewind());
  onClick("watch-new", () => byId("new").click());
  startWatchKeys();
  onTabChange(() => playback.stop());
  onRefresh(show);
}
