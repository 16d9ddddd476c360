// Dialogs, of which one at most is open. Back closes it.

import { byId, closeButton, make } from "./dom";

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function openDialog(id: string): HTMLDialogElement {
  const dialog = byId<HTMLDialogElement>(id);
  closeDialogs();
  dialog.showModal();
  return dialog;
}

/** Adds a dialog with a heading and a close button, for `openDialog` to show. */
export function addDialog(id: string, title: string, ...children: Node[]): HTMLDialogElement {
  const heading = make("h2", { id: `${id}-title` }, title);
  const close = closeButton("Close", closeDialogs);
  close.classList.add("close");
  const attributes = { id, closedby: "any", "aria-labelledby": heading.id };
  return document.body.appendChild(make("dialog", attributes, heading, ...children, close));
}

/** Makes the close buttons of the dialogs in dialogs.html work. */
export function startDialogs(): void {
  for (const close of document.querySelectorAll("dialog .close")) {
    close.addEventListener("click", closeDialogs);
  }
}
