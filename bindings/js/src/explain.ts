// Solving like a person.
import { answer, call, Handle, type Position, run, type Status, type Timed } from "./bridge";
import type { Step } from "./step";

export interface Explanation {
  puzzle: string;
  status: Status;
  steps: Step[];
}

export function explain(position: Position, options?: Timed): Explanation {
  return call("explain", { ...options, position });
}

/** The same steps, each found when it is asked for. */
export class Explainer extends Handle {
  constructor() {
    super("explainer");
  }

  start(position: Position, options?: Timed): Status {
    return run("explainer_start", { ...options, position }, this.address);
  }

  /** With no step, "unique" means that the grid is full. After "timeout" it may be called again. */
  next(options?: Timed): { status: Status; step: Step | null } {
    return { status: run("explainer_next", { ...options }, this.address), step: answer() };
  }
}
