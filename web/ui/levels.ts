// The levels, as the page names and draws them.

import { LEVELS, type Level } from "nonet";
import { make } from "./dom";

export const LEVEL_WORDS: Record<Level, { name: string; needs: string }> = {
  easy: { name: "Easy", needs: "Scanning the boxes" },
  medium: { name: "Medium", needs: "Singles of every kind" },
  hard: { name: "Hard", needs: "Pairs, triples and fish" },
  expert: { name: "Expert", needs: "Wings and uniqueness" },
  extreme: { name: "Extreme", needs: "Chains" },
};

/** Five rising bars, filled up to the level. */
export function meter(level: Level): HTMLElement {
  const top = LEVELS.indexOf(level);
  const bars = LEVELS.map((_, rank) => make("i", rank <= top ? { class: "on" } : {}));
  return make("span", { class: "meter" }, ...bars);
}
