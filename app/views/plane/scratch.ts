/** Canvases off the page, through which pixels reach a pen. */

const KEPT = 12;
const PIXELS_KEPT = 6e6;
const pens = new Map<string, CanvasRenderingContext2D>();

/**
 * It still has what was last drawn at that size. Resizing one canvas would allocate it anew, several
 * times a frame.
 */
export function scratchPen(width: number, height: number): CanvasRenderingContext2D {
  const size = `${width}×${height}`;
  const pen =
    pens.get(size) ??
    (Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
      willReadFrequently: true, // which keeps it in ordinary memory
    }) as CanvasRenderingContext2D);
  pens.delete(size);
  pens.set(size, pen);
  for (const [oldest, { canvas }] of pens) {
    if (oldest === size || (pens.size <= KEPT && pixelsHeld() <= PIXELS_KEPT)) break;
    pens.delete(oldest);
    canvas.width = 0; // Safari counts a canvas against its limit until it is collected
  }
  return pen;
}

function pixelsHeld(): number {
  return [...pens.values()].reduce((sum, { canvas }) => sum + canvas.width * canvas.height, 0);
}

let readsBack: boolean | undefined;

/** A browser that resists fingerprinting gives noise for a canvas's pixels. */
export function canReadPixels(): boolean {
  readsBack ??= !!document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true })
    ?.getImageData(0, 0, 4, 4)
    .data.every((byte) => byte < 8);
  return readsBack;
}

/** To be drawn at once: the next pixels of that size take their place. */
export function canvasOf(pixels: ImageData): HTMLCanvasElement {
  const pen = scratchPen(pixels.width, pixels.height);
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}
