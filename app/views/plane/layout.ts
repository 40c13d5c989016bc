/** Where a scene lies on its canvas. */
import type { Position, Scene } from "./marks";
import type { Palette } from "./palette";

export interface Size {
  width: number;
  height: number;
  /** The size of everything drawn, relative to a 15 px font. */
  unit: number;
}

export interface Layout {
  left: number;
  top: number;
  width: number;
  height: number;
  unit: number;
  toPixel(position: Position): Position;
  fromPixel(pixel: Position): Position;
}

/** All that drawing a mark needs. */
export interface Surface extends Layout {
  pen: CanvasRenderingContext2D;
  palette: Palette;
  /** Device pixels for each CSS pixel, or null where the output is vector graphics. */
  density: number | null;
}

export function font(unit: number, size: number, weight = 400): string {
  return `${weight} ${size * unit}px Pretendard, system-ui, sans-serif`;
}

/** `corner` is where its room begins, on a canvas that it shares. */
export function layOut(
  scene: Scene,
  size: Size,
  square: boolean,
  corner: Position = [0, 0],
): Layout {
  const { unit } = size;
  const ownUnits = scene.axes?.some((axis) => axis.own);
  const before = scene.axes ? Math.round((ownUnits ? 52 : 36) * unit) : 0;
  const below = scene.axes ? Math.round((ownUnits ? 34 : 20) * unit) : 0;
  const edge = scene.axes ? Math.round(5 * unit) : 0;
  let width = Math.max(1, Math.floor(size.width - before - edge));
  let height = Math.max(1, Math.floor(size.height - below - edge));
  if (square) width = height = Math.min(width, height);
  const left = corner[0] + Math.max(before, Math.floor((size.width - width) / 2));
  const top = corner[1] + edge + Math.floor((size.height - below - edge - height) / 2);
  const [x0, y0, x1, y1] = scene.window;
  const [across, down] = [width / (x1 - x0), height / (y0 - y1)];
  return {
    left,
    top,
    width,
    height,
    unit,
    toPixel: (at) => [left + (at[0] - x0) * across, top + (at[1] - y1) * down],
    fromPixel: ([x, y]) => [x0 + (x - left) / across, y1 + (y - top) / down],
  };
}

/** The pixel of the plot that is nearest to this one. */
export function within({ left, top, width, height }: Layout, [x, y]: Position): Position {
  return [Math.min(Math.max(x, left), left + width), Math.min(Math.max(y, top), top + height)];
}

/** The style that puts one of a Plane's children at a pixel. */
export function placeAt({ left, top }: Layout, [x, y]: Position) {
  return { left: `${x - left}px`, top: `${y - top}px` };
}
