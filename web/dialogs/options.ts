// The dialog of options and keys.

import { OPTION_NAMES, options } from "../game/options";
import { dismissFeedback } from "../state/feedback";
import { storage } from "../state/game";
import { saveOptions } from "../store/options";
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
