// A step of reasoning in words.
import type { Step } from "nonet";
import type { Message } from "./message";

export function stepMessage(step: Step): Message {
  const aside = `rated ${step.rating.toFixed(1)}`;
  return { tone: "hint", headline: step.technique, aside, lines: step.text.split("\n") };
}
