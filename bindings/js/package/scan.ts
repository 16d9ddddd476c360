import {
  type Pixels,
  type Scan,
  type Scanned,
  type ScanOptions,
  scan as scanPixels,
} from "../src/scan";
import { begin } from "./begin";
import { InputError, TimeoutError } from "./errors";

/**
 * Reads every grid in a photo or a screenshot, in reading order. One that cannot be read keeps its
 * place, with the status "invalid". Throws an InputError if none can, and a TimeoutError when time
 * runs out.
 */
export async function scanAll(picture: Pixels, options: ScanOptions = {}): Promise<Scan[]> {
  await begin(options, "corners", "straighten", "timeout");
  if (!ArrayBuffer.isView(picture?.data)) {
    throw new TypeError("a picture is decoded pixels: { width, height, data }");
  }
  const scans = scanPixels(picture, options);
  const [first] = scans;
  if (!first) throw new TimeoutError("the picture was not read in time");
  if (first.status === "invalid" && scans.every(({ status }) => status === "invalid")) {
    throw new InputError(first.error);
  }
  return scans;
}

function areaOf({ corners: [a, b, c, d] }: Scanned): number {
  return Math.abs((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0]));
}

/** The largest of those, or the first of several alike. Its `grids` tells if there are others. */
export async function scan(picture: Pixels, options: ScanOptions = {}): Promise<Scanned> {
  return (await scanAll(picture, options))
    .filter((grid): grid is Scanned => grid.status !== "invalid")
    .reduce((best, grid) => (areaOf(grid) > 1.2 * areaOf(best) ? grid : best));
}
