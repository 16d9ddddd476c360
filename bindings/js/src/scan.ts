// A puzzle from a photo or a screenshot.
import { answer, bytesAt, isWhole, run, type Timed, wasm } from "./bridge";

/** Decoded pixels with no padding: grey, RGB or RGBA, as the size of `data` tells. ImageData is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** x and y, in pixels from the top left. */
export type Corner = readonly [number, number];

export interface ScanOptions extends Timed {
  /** Four points near the grid's corners, in any order. */
  corners?: readonly Corner[];
  /** Asks for the grid, upright and square, as this many pixels a side: 9 to 4096. */
  straighten?: number;
}

interface Grid {
  /** What was seen besides digits, which makes the puzzle likely a variant. */
  marking?: "lines" | "cages" | "regions" | "shading" | "signs";
  /** In a picture with several: this is number `grid`, from 1, of `grids`. */
  grid?: number;
  grids?: number;
}

export interface Scanned extends Grid {
  /** The verdict on the givens. */
  status: "unique" | "multiple" | "unsolvable";
  puzzle: string;
  /** The givens and the player's digits. */
  position: string;
  /** The cells to check, such as "r4c7". */
  doubtful: string[];
  /** The outer corners of r1c1, r1c9, r9c9 and r9c1. */
  corners: Corner[];
  /** A sentence on the marking. */
  warning?: string;
  /** RGBA, when it was asked for. Each cell takes a ninth of the side. */
  straightened?: Pixels;
}

export interface RefusedPicture extends Grid {
  status: "invalid";
  error: string;
  cause: "no grid" | "cut off" | "other size" | "no digits" | "too large";
}

export type Scan = Scanned | RefusedPicture;

function check({ width, height, data }: Pixels, { corners, straighten }: ScanOptions): void {
  const depth = data.length / (width * height);
  if (![width, height].every((side) => isWhole(side, 1)) || ![1, 3, 4].includes(depth)) {
    throw new RangeError("data must have 1, 3 or 4 bytes for each of width by height pixels");
  }
  const isPoint = (corner: Corner): boolean =>
    [corner[0], corner[1]].every((at) => Math.abs(at) < 2 ** 30);
  if (corners && (corners.length !== 4 || !corners.every(isPoint))) {
    throw new RangeError("corners must be four pairs of numbers");
  }
  if (straighten !== undefined && !isWhole(straighten, 9, 4096)) {
    throw new RangeError("straighten must be a whole number from 9 to 4096");
  }
}

function scanned(index: number, side?: number): Scan {
  run("scanned", {}, index);
  const result = answer() as Scan;
  if (result.status === "invalid" || !side) return result;
  run("straighten", {}, index, side);
  const size = 4 * side * side;
  const data = new Uint8ClampedArray(bytesAt(wasm.text_room(size), size));
  return { ...result, straightened: { width: side, height: side, data } };
}

/** Reads every grid of a picture, in reading order. There is none if time ran out. */
export function scan(picture: Pixels, options: ScanOptions = {}): Scan[] {
  check(picture, options);
  const { width, height, data } = picture;
  const { corners, straighten: side } = options;
  const address = wasm.picture_create(width, height, data.length / (width * height));
  try {
    if (address) bytesAt(address, data.length).set(data);
    for (const [index, [x, y]] of (corners ?? []).entries()) {
      wasm.picture_corner(index, Math.round(x), Math.round(y));
    }
    if (run("scan", options, corners ? 1 : 0) === "timeout") return [];
    const scans = [scanned(0, side)];
    while (scans.length < (scans[0].grids ?? 1)) scans.push(scanned(scans.length, side));
    return scans;
  } finally {
    wasm.picture_free();
  }
}
