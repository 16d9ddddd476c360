// Starts the page, and joins its parts.

import { cellElements, showDrawing, startBoard } from "./board/board";
import { startCamera } from "./camera/start";
import { startNewPuzzle } from "./dialogs/new-puzzle";
import { startOptions } from "./dialogs/options";
import { startPaste } from "./dialogs/paste";
import { startRules } from "./dialogs/rules";
import { startShare } from "./dialogs/share";
import { startEditor } from "./editor/start";
import { startKeys } from "./input/keys";
import { startPad } from "./input/pad";
import { startPointer } from "./input/pointer";
import { ring } from "./input/ring";
import { startTaps } from "./input/taps";
import { startTools } from "./input/tools";
import { startTransfer } from "./input/transfer";
import { startLearning } from "./learn/start";
import { startList } from "./open/list";
import { startGames } from "./open/navigation";
import { openLink, startOpening } from "./open/open";
import { gameDrawing } from "./play/drawing";
import { startPlayPanel } from "./play/panel";
import { startPrinting } from "./play/print";
import { startTally } from "./play/tally";
import { analysis } from "./state/analysis";
import { libraryLoaded } from "./state/engine";
import { game } from "./state/game";
import { input, isLocked } from "./state/input";
import { startKeeping } from "./state/keeping";
import { startSaving } from "./state/saving";
import { startTimer } from "./state/timer";
import { startDialogs } from "./ui/dialog";
import { setAttributes } from "./ui/dom";
import { note } from "./ui/notes";
import { onRefresh } from "./ui/refresh";
import { startTabs } from "./ui/tabs";
import { startWatchPanel, watchDrawing } from "./watch/panel";
import { playback } from "./watch/playback";

function showBoard(): void {
  const watched = watchDrawing();
  const { cursor, selection } = input.state;
  const outlined = !watched || cellElements[cursor]?.matches(":focus");
  showDrawing(watched ?? gameDrawing(), outlined ? selection : []);
  ring.show();
  cellElements.forEach((element, cell) => {
    setAttributes(element, {
      tabindex: cell === cursor ? "0" : "-1",
      "aria-selected": selection.includes(cell),
      "aria-readonly": isLocked(cell),
    });
  });
}

addEventListener("unhandledrejection", ({ reason }) => {
  playback.stop();
  note("failure", `Nonet failed (${reason}). If it goes on, reload the page.`);
});

function start(): Promise<void> {
  startSaving();
  startOpening();
  startGames();
  startKeeping();
  startTimer();
  analysis.start();
  startBoard(game.geometry);
  startTabs();
  startPlayPanel();
  startTally();
  startWatchPanel();
  startDialogs();
  startNewPuzzle();
  startPaste();
  startShare();
  startRules();
  startOptions();
  startKeys();
  startTaps();
  startPointer();
  startPad();
  startTools();
  startList();
  startTransfer();
  startPrinting();
  startEditor();
  startLearning();
  startCamera();
  onRefresh(showBoard);
  return openLink();
}

libraryLoaded.then(start).finally(() => document.body.classList.remove("opening"));
