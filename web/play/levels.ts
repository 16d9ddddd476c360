import type { Level } from "nonet";
import { make } from "../ui/dom";

export const LEVELS: Record<Level, { name: string; needs: string }> = {
  easy: { name: "Easy", needs: "Scanning the boxes" },
  medium: { name: "Medium", needs: "Singles of every kind" },
  hard: { name: "Hard", needs: "Pairs, triples and fish" },
  expert: { name: "Expert", needs: "Wings and uniqueness" },
  extreme: { name: "Extreme", needs: "Chains" },
};

export const LEVEL_ORDER = Object.keys(LEVELS) as Level[];

/** Five rising bars, filled up to the level. */
export function meter(level: Level): HTMLElement {
  const top = LEVEL_ORDER.indexOf(level);
  const bars = LEVEL_ORDER.map((_, rank) => make("i", rank <= top ? { class: "on" } : {}));
  return make("span", { class: "meter" }, ...bars);
}
