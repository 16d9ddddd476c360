// Solving like a person.
import { answer, call, Handle, type Position, run, type Status, type Timed } from "./bridge";
import type { Step } from "./step";

export interface Explanation {
  puzzle: string;
  status: Status;
  steps: Step[];
}

export interface ExplainOptions extends Timed {
  /** Take the teacher's path, as hints do, in place of the rating's. */
  teach?: boolean;
}

export function explain(position: Position, options?: ExplainOptions): Explanation {
  return call("explain", { ...options, position }, options?.teach ? 1 : 0);
}

/** The same steps, each found when it is asked for. */
export class Explainer extends Handle {
  constructor() {
    super("explainer");
  }

  start(position: Position, options?: ExplainOptions): Status {
    return run("explainer_start", { ...options, position }, this.address, options?.teach ? 1 : 0);
  }

  /** With no step, "unique" means that the grid is full. After "timeout" it may be called again. */
  next(options?: Timed): { status: Status; step: Step | null } {
    return { status: run("explainer_next", { ...options }, this.address), step: answer() };
  }
}
