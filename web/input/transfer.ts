// Paste and drop, anywhere on the page.

import { openFile, openText } from "../open/open";
import { input } from "../state/input";
import { isPicture } from "../ui/devices";
import { closeDialogs } from "../ui/dialog";

function receive(event: Event, data: DataTransfer | null): void {
  const text = data?.getData("text/plain") || data?.getData("text/uri-list");
  const first = data?.files[0];
  // Cells copied from a spreadsheet come with a picture of themselves. A file comes with its name
  // or its address.
  const isOfCells =
    first && text && isPicture(first) && !text.includes(first.name) && !/^[a-z]+:/.test(text);
  const file = isOfCells ? undefined : first;
  const forField =
    event.target instanceof Element && event.target.matches("textarea, input[inputmode]");
  if (forField && (!file || (event.type === "paste" && !isPicture(file)))) return;
  event.preventDefault();
  closeDialogs();
  input.closeRing();
  if (file) openFile(file);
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
