// What Learn and Practise ask of their workers.
import * as nonet from "nonet";
import type { Reply } from "../engine/worker";
import { parseDigits } from "../grid";

export { steps } from "nonet";
export { findExample } from "./example";

/** Progress is reported after so many grids. */
const GRIDS_AT_A_TIME = 200;

/** A new puzzle that needs the technique, and where. It goes on until it has found one. */
export function findPractice(technique: string, seed: number): nonet.Practice {
  for (let number = 0; ; number++) {
    const made = nonet.generateOne({ technique, seed, number, effort: GRIDS_AT_A_TIME });
    if ("puzzle" in made) {
      return nonet.practice({ givens: parseDigits(made.puzzle) }, technique);
    }
    postMessage({ progress: (number + 1) * GRIDS_AT_A_TIME } satisfies Reply);
  }
}
