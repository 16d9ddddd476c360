// Notes at the foot of the status card, one a topic. Unlike the status, a note outlasts a move.
import { button, byId, closeButton, make } from "./dom";
import type { Offer } from "./message";

type Topic =
  "storage" | "damage" | "newer" | "keeping" | "deleted" | "earlier" | "begun" | "failure";

const notes = new Map<Topic, { text: string; element: HTMLElement }>();

/** A note that the player has closed does not come back with the same words. */
export function note(topic: Topic, text: string, offer?: Offer): void {
  if (!offer && notes.get(topic)?.text === text) return;
  dropNote(topic);
  const element = make("div", { class: "note" }, make("span", {}, text));
  if (offer) element.append(button({ class: "link" }, offer.act, offer.label));
  element.append(closeButton("Dismiss", () => element.remove()));
  notes.set(topic, { text, element });
  byId("notes").append(element);
}

export function dropNote(topic: Topic): void {
  notes.get(topic)?.element.remove();
  notes.delete(topic);
}
