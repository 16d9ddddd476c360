// A canvas that has one pixel for each of the screen's, at any zoom and pixel density.

/** Draws in the canvas's own pixels, of which `ratio` make one CSS pixel. */
export type Painter = (context: CanvasRenderingContext2D, ratio: number) => void;

const LARGEST_SIDE = 4096;

export class SharpCanvas {
  private size = { width: 0, height: 0 };
  private exact: ResizeObserverSize | undefined;
  private due = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly paint: Painter,
  ) {
    const observer = new ResizeObserver(([entry]) => {
      this.size = entry.contentRect;
      this.exact = entry.devicePixelContentBoxSize?.[0];
      this.draw();
    });
    try {
      observer.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(canvas);
    }
    const redraw = (): void => this.redraw();
    visualViewport?.addEventListener("resize", redraw);
    matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", redraw);
    canvas.addEventListener("contextrestored", redraw);
    this.followDensity();
  }

  redraw(): void {
    if (this.due) return;
    this.due = true;
    requestAnimationFrame(() => {
      this.due = false;
      this.draw();
    });
  }

  private followDensity(): void {
    const changed = (): void => {
      this.redraw();
      this.followDensity();
    };
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", changed, { once: true });
  }

  private draw(): void {
    const { canvas, size, exact } = this;
    const context = canvas.getContext("2d");
    if (!context || size.width === 0) return;
    const pinch = Math.max(1, visualViewport?.scale ?? 1);
    const ratio = Math.min(devicePixelRatio * pinch, LARGEST_SIDE / size.width);
    // The browser's own count says how it rounded, but knows nothing of pinching.
    const pixels = (length: number, counted = -1): number =>
      Math.abs(counted - length * ratio) <= 1 ? counted : Math.round(length * ratio);
    const width = pixels(size.width, exact?.inlineSize);
    const height = pixels(size.height, exact?.blockSize);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.clearRect(0, 0, width, height);
    context.save();
    this.paint(context, ratio);
    context.restore();
  }
}
