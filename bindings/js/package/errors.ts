export { InputError } from "../src/ask";

/** Time ran out in a call whose result has no status to say so. */
export class TimeoutError extends Error {
  override name = "TimeoutError";
}
