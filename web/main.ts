// Starts the page, and joins its parts.
import { cellElements, showPicture, startBoard } from "./board/board";
import { analysis } from "./game/analysis";
import { startAutosave } from "./game/autosave";
import { game } from "./game/game";
import { begin } from "./game/position";
import { parseDigits } from "./grid";
import { startKeys } from "./input/keys";
import { startPointer } from "./input/pointer";
import { ring } from "./input/ring";
import { startTransfer } from "./input/transfer";
import { cursor, isLocked } from "./play/cursor";
import { startDialogs } from "./play/dialogs";
import { openLink, startOpening } from "./play/open";
import { startPlayPanel } from "./play/panel";
import { gamePicture } from "./play/picture";
import { startPrinting } from "./play/print";
import { setAttributes } from "./ui/dom";
import { note } from "./ui/notes";
import { onRefresh } from "./ui/refresh";
import { startTabs } from "./ui/tabs";
import { startWatchPanel, watchPicture } from "./watch/panel";
import { playback } from "./watch/playback";

/** A medium puzzle from Nonet's generator. */
const EXAMPLE = "..4..92....28.7956...2..........35.163.9.8.244.51..........4...7583.24....67..8..";

function showBoard(): void {
  const watched = watchPicture();
  const outlined = cursor.visible && (!watched || cellElements[cursor.cell].matches(":focus"));
  showPicture(watched ?? gamePicture(), outlined ? cursor.cell : null);
  ring.show();
  cellElements.forEach((element, cell) => {
    setAttributes(element, {
      tabindex: cell === cursor.cell ? "0" : "-1",
      "aria-selected": cell === cursor.cell,
      "aria-readonly": isLocked(cell),
    });
  });
}

addEventListener("unhandledrejection", ({ reason }) => {
  playback.stop();
  note("failure", `The solver failed (${reason}). It needs a browser from 2023 or later.`);
});

game.show(begin({ givens: parseDigits(EXAMPLE) }, "Example puzzle"));
startAutosave();
analysis.start();
startBoard();
startTabs();
startPlayPanel();
startWatchPanel();
startDialogs();
startKeys();
startPointer();
startTransfer();
startOpening();
startPrinting();
onRefresh(showBoard);
document.body.classList.add("opening");
openLink().finally(() => document.body.classList.remove("opening"));
