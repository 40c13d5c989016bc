import type { Surface } from "./layout";
import { type PathMark, type Position, positionOf } from "./marks";

// How much ink a piece keeps when it is up to 1, 2, 4 and 8 times as long as `fadeBeyond`.
const INK = [1, 0.6, 0.3, 0.12];
// Canvases draw nothing, or crawl, when a coordinate is enormous.
const FAR = 1e5;

function isNear(pixel: Position): boolean {
  return Math.abs(pixel[0]) < FAR && Math.abs(pixel[1]) < FAR;
}

/** A piece's place in `INK`, or −1 if it is left out. */
function levelOf(from: Position, to: Position, longest: number): number {
  if (!isNear(from) || !isNear(to)) return -1;
  const stretch = Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2) / longest;
  return stretch <= 1 ? 0 : Math.min(INK.length - 1, Math.ceil(Math.log2(stretch)));
}

export function paintPath(surface: Surface, mark: PathMark): void {
  const { pen, unit, toPixel, width } = surface;
  const pixels: Position[] = [];
  const levels: number[] = [];
  const longest = (mark.fadeBeyond || Infinity) * width;
  for (let i = 0; i < mark.xy.length / 2; i++) {
    pixels.push(toPixel(positionOf(mark.xy, i)));
    levels.push(
      i === 0 || mark.joined?.[i] === 0 ? -1 : levelOf(pixels[i - 1], pixels[i], longest),
    );
  }
  pen.save();
  pen.strokeStyle = mark.colour;
  pen.lineWidth = mark.width * unit;
  pen.lineCap = "butt";
  if (mark.width <= 1) pen.lineJoin = "bevel"; // Rounding so thin a bend is slow, and never seen.
  if (mark.dash) pen.setLineDash(mark.dash.map((length) => length * unit));
  const opacity = pen.globalAlpha;
  INK.forEach((ink, level) => {
    if (!levels.includes(level)) return;
    pen.beginPath();
    levels.forEach((own, i) => {
      if (own !== level) return;
      if (levels[i - 1] !== level) pen.moveTo(pixels[i - 1][0], pixels[i - 1][1]);
      pen.lineTo(pixels[i][0], pixels[i][1]);
    });
    pen.globalAlpha = opacity * ink;
    pen.stroke();
  });
  pen.restore();
}
