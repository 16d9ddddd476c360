import { make } from "../ui/dom";

/** In the order of nonet_level. */
export const LEVELS = [
  { name: "Easy", needs: "Scanning the boxes" },
  { name: "Medium", needs: "Singles of every kind" },
  { name: "Hard", needs: "Pairs, triples and fish" },
  { name: "Expert", needs: "Wings and uniqueness" },
  { name: "Extreme", needs: "Chains" },
];

/** Five rising bars, filled up to the level. */
export function meter(level: number): HTMLElement {
  const bars = LEVELS.map((_, rank) => make("i", rank <= level ? { class: "on" } : {}));
  return make("span", { class: "meter" }, ...bars);
}
