// Where the ring goes. No digit may lie where the finger already is, so the ring either has its cell
// in the middle or stands clear of it.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Placement {
  x: number;
  y: number;
  /** To the middle of the band, and the band's width. */
  radius: number;
  band: number;
  /** The ring is not round its cell. */
  displaced: boolean;
}

/** These are pixels as the eye sees them, whatever the pinch. */
export const BAND = 54;
/** At this radius ten targets stand side by side. */
const LEAST_RADIUS = 76;
const SCREEN_MARGIN = 4;
/** The least room between the middle of the cell and the band, and between its edge and the band. */
const ROOM_INSIDE = 14;
const ROOM_OUTSIDE = 6;
const DIRECTIONS = 24;

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(value, high));

export function distanceToBox(x: number, y: number, box: Box): number {
  return Math.hypot(
    x - clamp(x, box.x, box.x + box.width),
    y - clamp(y, box.y, box.y + box.height),
  );
}

/** `pixel` is the page's length of one that the eye sees: less than 1 when the page is pinched. */
export function placeRing(cell: Box, screen: Box, pixel: number, items = 10): Placement {
  const band = BAND * pixel;
  const margin = SCREEN_MARGIN * pixel;
  const largest = Math.min(screen.width, screen.height) / 2 - margin - band / 2;
  const least = LEAST_RADIUS * pixel * Math.max(items / 10, 1);
  const radius = Math.max(least, Math.min(cell.width * 0.72 + band / 2, largest));
  const reach = radius + band / 2;
  const middle = { x: cell.x + cell.width / 2, y: cell.y + cell.height / 2 };

  const onScreen = (distance: number, angle: number): Placement => {
    const keep = (wanted: number, start: number, length: number): number =>
      clamp(wanted, start + reach + margin, start + length - reach - margin);
    const x = keep(middle.x + distance * Math.cos(angle), screen.x, screen.width);
    const y = keep(middle.y + distance * Math.sin(angle), screen.y, screen.height);
    return { x, y, radius, band, displaced: distance > 0 };
  };
  const offset = ({ x, y }: Placement): number => Math.hypot(x - middle.x, y - middle.y);

  const nearest = onScreen(0, 0);
  if (offset(nearest) <= radius - band / 2 - ROOM_INSIDE * pixel) return nearest;
  const distance = reach + cell.width * Math.SQRT1_2 + ROOM_OUTSIDE * pixel;
  const around = Array.from({ length: DIRECTIONS }, (_, turn) =>
    onScreen(distance, (2 * Math.PI * turn) / DIRECTIONS),
  );
  const toCentre = ({ x, y }: Placement): number =>
    Math.hypot(x - screen.x - screen.width / 2, y - screen.y - screen.height / 2);
  const clear = around.filter(
    ({ x, y }) => distanceToBox(x, y, cell) >= reach + ROOM_OUTSIDE * pixel,
  );
  if (clear.length > 0) return clear.sort((one, other) => toCentre(one) - toCentre(other))[0];
  return around.sort((one, other) => offset(other) - offset(one))[0];
}
