/** Canvases off the page, through which pixels reach a pen. */

const KEPT = 12;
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
  if (pens.size > KEPT) pens.delete([...pens.keys()][0]);
  return pen;
}

/** To be drawn at once: the next pixels of that size take their place. */
export function canvasOf(pixels: ImageData): HTMLCanvasElement {
  const pen = scratchPen(pixels.width, pixels.height);
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}
