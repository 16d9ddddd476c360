import { type Pixels, type Scanned, type ScanOptions, scan as scanPixels } from "../src/scan";
import { begin } from "./begin";
import { InputError, TimeoutError } from "./errors";

/**
 * Reads the puzzle in a photo or a screenshot. Throws an InputError if it has no whole 9x9 grid,
 * and a TimeoutError when time runs out.
 */
export async function scan(picture: Pixels, options: ScanOptions = {}): Promise<Scanned> {
  await begin(options, "corners", "straighten", "timeout");
  if (!ArrayBuffer.isView(picture?.data)) {
    throw new TypeError("a picture is decoded pixels: { width, height, data }");
  }
  const result = scanPixels(picture, options);
  if (result.status === "timeout") throw new TimeoutError("the picture was not read in time");
  if (result.status === "invalid") throw new InputError(result.error);
  return result;
}
