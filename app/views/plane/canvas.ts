/** A canvas that follows the size of its box and the density of the screen. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Size } from "./layout";
import { type Redraw, redrawers } from "./paint";

type CanvasSize = Size & { density: number };

export function useCanvasSize(ref: { current: HTMLCanvasElement | null }) {
  const size = useSignal<CanvasSize>({ width: 0, height: 0, unit: 1, density: 1 });
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    let screen: MediaQueryList | undefined;
    const measure = () => {
      const { width, height } = canvas.getBoundingClientRect();
      const unit = Number.parseFloat(getComputedStyle(canvas).fontSize) / 15 || 1;
      size.value = { width, height, unit, density: devicePixelRatio };
      // A window dragged to the projector changes its density and nothing else.
      screen?.removeEventListener("change", measure);
      screen = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      screen.addEventListener("change", measure);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    // A canvas whose memory the browser took away comes back blank.
    canvas.addEventListener("contextrestored", measure);
    measure();
    return () => {
      observer.disconnect();
      screen?.removeEventListener("change", measure);
    };
  }, []);
  return size.value;
}

/** A box on whole CSS pixels, outside which the picture has not changed, and how to draw it alone. */
export interface Change {
  box: [left: number, top: number, width: number, height: number];
  draw: Redraw;
}

/** `draw` works in CSS pixels. It is kept, to draw a saved picture at any density. */
export function repaint(
  canvas: HTMLCanvasElement | null,
  size: CanvasSize,
  draw: Redraw,
  change?: Change,
): void {
  const pen = canvas?.getContext("2d");
  if (!canvas || !pen || size.width < 1 || size.height < 1) return;
  const { density } = size;
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  // At other densities the edge of the box would cut through pixels.
  const isPart = change && Number.isInteger(density);
  pen.setTransform(density, 0, 0, density, 0, 0);
  if (isPart) pen.clearRect(...change.box);
  else pen.clearRect(0, 0, size.width + 1, size.height + 1);
  (isPart ? change.draw : draw)(pen, density);
  redrawers.set(canvas, draw);
}
