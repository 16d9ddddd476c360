// The dialog for pictures, and which of its screens shows.
import type { Pixels } from "nonet";
import { addDialog } from "../ui/dialog";
import { byId, make } from "../ui/dom";
import { type Message, showMessage } from "../ui/message";
import markup from "./camera.html";

export type Screen = "choose" | "corners" | "grids" | "review";

const template = make("template");
template.innerHTML = markup;

export const dialog = addDialog("camera", "From a picture", template.content);
// A finger that slips off the edge must not close it.
dialog.dataset.staysOpen = "";

export function say(tone: Message["tone"], headline: string, line = ""): void {
  showMessage(byId("camera-status"), { tone, headline, lines: [line] });
}

/** While a picture is read, Cancel takes the place of the other buttons. */
export function setBusy(busy: boolean): void {
  byId("abandon").hidden = !busy;
  byId("camera-ends").hidden = byId("stage").inert = busy;
}

export function showScreen(screen: Screen): void {
  dialog.className = screen;
  for (const part of dialog.querySelectorAll<HTMLElement>("[data-on]")) {
    part.hidden = !part.dataset.on?.includes(screen);
  }
  setBusy(false);
}

export function paint(id: string, { width, height, data }: Pixels): void {
  const image = new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height);
  const canvas = Object.assign(byId<HTMLCanvasElement>(id), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

export function showPhoto(picture: Pixels): void {
  paint("whole-picture", picture);
  byId("frame").style.setProperty("--shape", `${picture.width / picture.height}`);
}
