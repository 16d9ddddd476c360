// The dialog that takes a puzzle as text or as a file.
import { openFile, openText } from "../open/open";
import { closeDialogs, openDialog } from "../ui/dialog";
import { byId, onClick } from "../ui/dom";

export function startPaste(): void {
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
