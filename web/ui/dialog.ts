// Dialogs, of which one at most is open. Back closes it, and so does a press outside.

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
  const attributes = { id, "aria-labelledby": heading.id };
  return document.body.appendChild(make("dialog", attributes, heading, ...children, close));
}

function isOnBackdrop({ target, clientX: x, clientY: y }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement) || "staysOpen" in target.dataset) return false;
  const { left, top, right, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

export function startDialogs(): void {
  // The browser's own `closedby` would take the second half of the double tap that opened a dialog.
  let beganOutside = false;
  addEventListener("pointerdown", (event) => {
    beganOutside = isOnBackdrop(event);
  });
  addEventListener("click", (event) => beganOutside && isOnBackdrop(event) && closeDialogs());
  for (const close of document.querySelectorAll("dialog .close")) {
    close.addEventListener("click", closeDialogs);
  }
}
