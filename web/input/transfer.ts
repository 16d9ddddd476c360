// Paste and drop, anywhere on the page.

import { openFile, openText } from "../play/open";
import { closeDialogs } from "../ui/dialog";
import { ring } from "./ring";

function receive(event: Event, data: DataTransfer | null): void {
  const text = data?.getData("text/plain") || data?.getData("text/uri-list");
  const file = data?.files[0];
  const forField =
    event.target instanceof Element && event.target.matches("textarea, input[inputmode]");
  if (forField && (event.type === "paste" || !file)) return;
  event.preventDefault();
  closeDialogs();
  ring.close();
  // Cells copied from a spreadsheet come with a picture of themselves, and a file with its name.
  if (file && !(text && file.type.startsWith("image/"))) openFile(file);
  else if (text) openText(text);
}

export function startTransfer(): void {
  const hover = (over: boolean): boolean => document.body.classList.toggle("dropping", over);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    hover(true);
  });
  addEventListener("dragleave", () => hover(false));
  addEventListener("drop", (event) => {
    hover(false);
    receive(event, event.dataTransfer);
  });
}
