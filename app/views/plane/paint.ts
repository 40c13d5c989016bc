/** Draws a scene with any pen that speaks the canvas API. */
import { paintArea, paintArrows, paintLabel } from "./annotations";
import { paintAxes } from "./axes";
import { paintDots } from "./dots";
import { paintImage, paintSprites } from "./image";
import type { Surface } from "./layout";
import type { Mark, Position, Scene } from "./marks";
import { paintPath } from "./paths";
import { paintPoints } from "./points";
import { paintBoundary, paintShading } from "./shading";

export type Redraw = (pen: CanvasRenderingContext2D, density: number | null) => void;

/** How each plane's canvas is drawn again for a picture, finer than the screen or as vectors. */
export const redrawers = new WeakMap<Element, Redraw>();

export function paint(surface: Surface, scene: Scene): void {
  paintPlot(surface, scene);
  if (scene.axes) paintAxes(surface, scene.window, scene.axes);
}

/** All that lies between the axes. */
export function paintPlot(surface: Surface, scene: Scene): void {
  const { pen, left, top, width, height } = surface;
  pen.save();
  pen.beginPath();
  pen.rect(left, top, width, height);
  pen.clip();
  pen.lineJoin = "round";
  pen.lineCap = "round";
  for (const mark of scene.marks) {
    pen.globalAlpha = mark.opacity ?? 1;
    paintMark(surface, mark);
  }
  pen.restore();
}

function paintMark(surface: Surface, mark: Mark): void {
  if (mark.kind === "shading") paintShading(surface, mark.shading);
  else if (mark.kind === "boundary") paintBoundary(surface, mark.shading);
  else if (mark.kind === "path") paintPath(surface, mark);
  else if (mark.kind === "area") paintArea(surface, mark);
  else if (mark.kind === "arrows") paintArrows(surface, mark);
  else if (mark.kind === "label") paintLabel(surface, mark);
  else if (mark.kind === "image") paintImage(surface, mark);
  else if (mark.kind === "sprites") paintSprites(surface, mark);
  else if (mark.kind === "dots") paintDots(surface, mark);
  else if (mark.kind === "points") paintPoints(surface, mark);
  else paintRing(surface, mark.at);
}

function paintRing({ pen, palette, unit, toPixel }: Surface, at: Position): void {
  pen.beginPath();
  pen.arc(...toPixel(at), 10 * unit, 0, 2 * Math.PI);
  pen.strokeStyle = palette.paper;
  pen.lineWidth = 5 * unit;
  pen.stroke();
  pen.strokeStyle = palette.ink;
  pen.lineWidth = 2.2 * unit;
  pen.stroke();
}
