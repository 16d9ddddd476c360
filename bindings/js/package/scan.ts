// The scanner has a module of its own, which a bundler leaves out unless these are imported.
import scanner from "built/scanner.wasm";
import type { ScanOptions as Asked, Pixels, Scan, Scanned } from "../src/scan";
import { InputError, TimeoutError } from "./errors";
import { allow, type CallOptions } from "./options";
import { type Library, perform } from "./perform";

export interface ScanOptions extends Asked, CallOptions {}

const SCANNER: Library = { base64: scanner };

/**
 * Reads every grid in a photo or a screenshot, in reading order. One that cannot be read keeps its
 * place, with the status "invalid". Throws an InputError if none can, and a TimeoutError when time
 * runs out.
 */
export async function scanAll(picture: Pixels, options: ScanOptions = {}): Promise<Scan[]> {
  const { corners, straighten } = allow(options, "corners", "straighten", "timeout");
  if (!ArrayBuffer.isView(picture?.data)) {
    throw new TypeError("a picture is decoded pixels: { width, height, data }");
  }
  const { width, height, data } = picture;
  // A picture always takes longer than the calling thread should wait.
  const performing = { ...options, pace: { isSlow: true } };
  const scans = await perform(
    "scan",
    [
      { width, height, data },
      { corners, straighten },
    ],
    performing,
    SCANNER,
  );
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
  const grids = (await scanAll(picture, options)).filter((grid) => grid.status !== "invalid");
  const largest = Math.max(...grids.map(areaOf));
  return grids.filter((grid) => 1.2 * areaOf(grid) >= largest)[0];
}
