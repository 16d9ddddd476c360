// The dialog of options, the player's games and keys.

import { OPTION_NAMES, options } from "../game/options";
import { dismissFeedback } from "../state/feedback";
import { storage } from "../state/game";
import { isKept, mergeGames, saveGames } from "../state/keeping";
import { saveOptions } from "../store/options";
import { closeDialogs, openDialog } from "../ui/dialog";
import { byId, onClick } from "../ui/dom";
import { onRefresh } from "../ui/refresh";

async function showKeeping(): Promise<void> {
  const words = (await isKept())
    ? "This browser has agreed to keep your games."
    : "This browser may delete your games when it is short of room or unused.";
  const isFile = location.protocol === "file:";
  byId("keeping").textContent = isFile ? `${words} Moving this page’s file may hide them.` : words;
}

export function startOptions(): void {
  for (const name of OPTION_NAMES) {
    const toggle = byId<HTMLInputElement>(name);
    onRefresh(() => {
      toggle.checked = options[name];
    });
    toggle.addEventListener("change", () => {
      saveOptions(storage, { [name]: toggle.checked });
      // A hint was worked out from the pencil marks that were showing.
      dismissFeedback();
    });
  }
  onClick("options", () => {
    openDialog("options-dialog");
    showKeeping();
  });
  const chooser = byId<HTMLInputElement>("games-file");
  onClick("save-games", saveGames);
  onClick("merge-games", () => chooser.click());
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    closeDialogs();
    if (file) mergeGames(file);
  });
}
