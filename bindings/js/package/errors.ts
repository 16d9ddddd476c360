/** A puzzle or a picture that cannot be read. The message names the cause. */
export class InputError extends Error {
  override name = "InputError";
}

/** Time ran out in a call whose result has no status to say so. */
export class TimeoutError extends Error {
  override name = "TimeoutError";
}
