// The dialog of options and keys.
import { dismissFeedback } from "../card/feedback";
import { storage } from "../game/game";
import { OPTION_NAMES, options, saveOptions } from "../game/options";
import { openDialog } from "../ui/dialog";
import { byId, onClick } from "../ui/dom";
import { onRefresh } from "../ui/refresh";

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
  onClick("options", () => openDialog("options-dialog"));
}
