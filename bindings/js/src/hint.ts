// Hints and mistakes.
import { call, type Position, type Status, type Timed } from "./bridge";
import type { Step } from "./step";

export interface Hint {
  puzzle: string;
  status: Status;
  mistakes: string[];
  text: string;
  steps: Step[];
}

/** The mistakes or, if there are none, the steps up to the next digit. */
export function hint(position: Position, options?: Timed): Hint {
  return call("hint", { ...options, position });
}

/** A hint with no steps. */
export function mistakes(position: Position, options?: Timed): Hint {
  return call("mistakes", { ...options, position });
}
