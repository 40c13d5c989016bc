import type { Surface } from "./layout";
import { type PointsMark, type Position, positionOf } from "./marks";
import type { Palette } from "./palette";
import { findPiles, paintCounts, paintHalos } from "./piles";
import { canReadPixels } from "./scratch";
import { traceShape } from "./shapes";
import { paintStamps, spriteOf } from "./stamps";

interface Look {
  label: number;
  colour: string;
  hollow: boolean;
  /** How heavy a mistake's rim is, up to 1. A point that is right has 0. */
  wrong: number;
}

interface Group {
  look: Look;
  pixels: Position[];
}

const LARGE_PRIME = 1_000_003;
const LIGHTEST_RIM = 0.3;

export function paintPoints(surface: Surface, mark: PointsMark): void {
  const { unit, width, toPixel } = surface;
  const crowding = mark.rows.length > 1200 ? 0.72 : mark.rows.length <= 60 ? 1.35 : 1;
  const radius = (mark.size ?? 3.4 * crowding * Math.min(1, 0.55 + width / (800 * unit))) * unit;
  const rim = rimWeight(mark);
  // Sorted by this number, mistakes come last and so lie on top.
  const groups = new Map<number, Group>();
  for (const row of mark.rows) {
    const pixel = toPixel(positionOf(mark.xy, row));
    if (!Number.isFinite(pixel[0] + pixel[1])) continue;
    const label = mark.labels[row];
    const hollow = !!mark.isHollow?.(row);
    const wrong = !!mark.isWrong?.(row);
    const key = 100 * +wrong + 10 * +!hollow + label;
    const group = groups.get(key);
    if (group) group.pixels.push(pixel);
    else {
      const colour = mark.colour ?? surface.palette.classes[label];
      groups.set(key, { look: { label, colour, hollow, wrong: wrong ? rim : 0 }, pixels: [pixel] });
    }
  }
  const ordered = [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
  const total = mark.rows.length;
  const piles = (mark.piles ? ordered : []).flatMap(({ look: { label, hollow }, pixels }) =>
    findPiles(pixels, width / 60, Math.max(5, total / 25)).map((pile) => ({
      ...pile,
      label,
      hollow,
    })),
  );
  paintHalos(surface, piles, total);
  paintGroups(surface, ordered, radius);
  paintCounts(surface, piles, total);
}

/** A few mistakes must stand out. Where there are many, heavy rims would drown the classes. */
function rimWeight({ rows, isWrong }: Pick<PointsMark, "rows" | "isWrong">): number {
  const mistakes = isWrong ? rows.filter(isWrong).length : 0;
  const few = Math.min(30, Math.max(8, rows.length / 16));
  return Math.max(LIGHTEST_RIM, Math.min(1, few / mistakes));
}

/** Drawn in their order along a curve, each point's pale rim would wipe out the one before. */
function scrambled(pixels: Position[]): Position[] {
  const stride = LARGE_PRIME % pixels.length;
  return pixels.map((_, i) => pixels[(i * stride) % pixels.length]);
}

function paintPoint(
  pen: CanvasRenderingContext2D,
  palette: Palette,
  { label, colour, hollow, wrong }: Look,
  at: Position,
  radius: number,
): void {
  pen.beginPath();
  traceShape(pen, label, at, hollow ? 0.85 * radius : radius);
  pen.lineJoin = "round";
  if (wrong || !hollow) {
    pen.strokeStyle = wrong ? palette.ink : palette.paper;
    pen.lineWidth = radius * (wrong ? 0.8 * wrong + (hollow ? 0.3 : 0) : 0.45);
    pen.stroke();
  }
  pen.fillStyle = hollow ? palette.paper : colour;
  pen.fill();
  if (hollow) {
    pen.strokeStyle = colour;
    pen.lineWidth = 0.38 * radius;
    pen.stroke();
  }
}

/** On a canvas, copying one drawn point is many times quicker than drawing each. */
function paintGroups(surface: Surface, groups: Group[], radius: number): void {
  const { pen, palette, density } = surface;
  if (density === null || !canReadPixels()) {
    for (const { look, pixels } of groups) {
      for (const pixel of scrambled(pixels)) paintPoint(pen, palette, look, pixel, radius);
    }
    return;
  }
  const size = radius * density;
  const stamps = groups.map(({ look, pixels }) => ({
    sprite: spriteOf(JSON.stringify([look, size, palette.ink]), 2 * size, pen.globalAlpha, (own) =>
      paintPoint(own, palette, look, [0, 0], size),
    ),
    pixels: scrambled(pixels),
  }));
  paintStamps(surface, density, stamps);
}
