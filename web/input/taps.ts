// Keeps a tap from pressing what it was not aimed at, such as the button that appears under a finger
// between the two halves of a double tap.

export interface Spot {
  clientX: number;
  clientY: number;
}

const DOUBLE_TAP_MILLISECONDS = 400;
/** The ring vanishes under the finger, so a thumb that is unsure of its tap takes longer. */
const AFTER_RING_MILLISECONDS = 900;
const DOUBLE_TAP_PIXELS = 20;

let pressed: string | null = null;
let latest: (Spot & { timeStamp: number }) | null = null;
let swallowing = false;

/** In pixels as the eye sees them, whatever the pinch. */
export function distance(one: Spot, other: Spot): number {
  const length = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  return length * (visualViewport?.scale ?? 1);
}

/** A button that is drawn again with the same words is still the same button. */
function controlAt({ clientX, clientY }: Spot): string | null {
  const control = document
    .elementFromPoint(clientX, clientY)
    ?.closest("#ring, [role=gridcell], button, label");
  if (!control) return null;
  return (
    control.id ||
    (control.getAttribute("data-cell") ?? control.getAttribute("data-names")) +
      (control.textContent ?? "")
  );
}

/** Must hear every press. True for the second half of a double tap whose target has gone. */
export function isStrayTap(event: PointerEvent): boolean {
  swallowing = false;
  const patience = pressed === "ring" ? AFTER_RING_MILLISECONDS : DOUBLE_TAP_MILLISECONDS;
  const isSecond =
    latest !== null &&
    event.timeStamp - latest.timeStamp < patience &&
    distance(latest, event) < DOUBLE_TAP_PIXELS;
  if (isSecond && latest && controlAt(latest) !== pressed) return true;
  pressed = controlAt(event);
  return false;
}

/** The press under way will not end in a click. */
export function swallowClick(): void {
  swallowing = true;
}

export function startTaps(): void {
  addEventListener("pointerup", (event) => {
    latest = event;
  });
  const swallow = (event: MouseEvent): void => {
    if (!swallowing || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", swallow, { capture: true });
}
