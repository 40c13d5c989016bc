/** Points that hide one another are counted, and the count is written beside them. */
import { font, type Surface } from "./layout";
import type { Position } from "./marks";
import { traceShape } from "./shapes";

export interface Pile {
  label: number;
  hollow: boolean;
  /** The middle of its fullest cell. */
  at: Position;
  members: Position[];
}

const ROW = 4096;
const AROUND = [-1, 0, 1].flatMap((row) => [row * ROW - 1, row * ROW, row * ROW + 1]);

/** A pile is a cell with at least `least` pixels, the crowded cells that join it, and their fringe. */
export function findPiles(pixels: Position[], cellWidth: number, least: number) {
  const cells = new Map<number, Position[]>();
  for (const pixel of pixels) {
    const key = Math.round(pixel[1] / cellWidth) * ROW + Math.round(pixel[0] / cellWidth);
    const cell = cells.get(key);
    if (cell) cell.push(pixel);
    else cells.set(key, [pixel]);
  }
  const piles: Pick<Pile, "at" | "members">[] = [];
  const crowded = [...cells].filter(([, cell]) => cell.length >= least);
  for (const [start, fullest] of crowded.sort(([, a], [, b]) => b.length - a.length)) {
    const patch: Position[][] = [];
    const open = [start];
    for (const key of open) {
      const cell = cells.get(key);
      if (!cell) continue;
      cells.delete(key);
      patch.push(cell);
      if (cell.length >= least / 2) open.push(...AROUND.map((step) => key + step));
    }
    if (patch.length) piles.push({ at: middle(fullest), members: patch.flat() });
  }
  return piles;
}

function middle(pixels: Position[]): Position {
  const mean = (axis: 0 | 1) => pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;
  return [mean(0), mean(1)];
}

function haloRadius({ members }: Pile, total: number, unit: number): number {
  return (4 + 18 * Math.sqrt(members.length / total)) * unit;
}

/** Under the points: a disc that grows with the pile, so that 200 on one spot look like many. */
export function paintHalos({ pen, palette, unit }: Surface, piles: Pile[], total: number): void {
  for (const pile of piles) {
    pen.beginPath();
    pen.arc(...pile.at, haloRadius(pile, total, unit), 0, 2 * Math.PI);
    pen.fillStyle = `${palette.classes[pile.label]}59`;
    pen.fill();
  }
}

/** Each count stands clear of its pile and of the other counts, towards the middle of the plane. */
export function paintCounts(surface: Surface, piles: Pile[], total: number): void {
  const { pen, palette, unit, left, top, width, height } = surface;
  const placed: Position[] = [];
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  for (const pile of piles) {
    pen.font = font(unit, 12, 600);
    const text = `×${pile.members.length}`;
    const [across, down] = [pen.measureText(text).width / 2 + 10 * unit, 9 * unit];
    const x = Math.min(Math.max(pile.at[0], left + across + 2), left + width - across - 2);
    const inwards = pile.at[1] < top + height / 2 ? 1 : -1;
    const inTheWay = pile.members.filter(([px]) => Math.abs(px - x) < across);
    const reach = Math.max(
      haloRadius(pile, total, unit),
      ...inTheWay.map(([, py]) => inwards * (py - pile.at[1]) + 4 * unit),
    );
    let y = pile.at[1] + inwards * (Math.min(reach, height / 4) + down + 2 * unit);
    while (placed.some(([px, py]) => Math.abs(px - x) < 2 * across && Math.abs(py - y) < 2 * down))
      y += inwards * 2 * unit;
    placed.push([x, y]);

    pen.beginPath();
    pen.arc(x - across + down, y, down, Math.PI / 2, -Math.PI / 2);
    pen.arc(x + across - down, y, down, -Math.PI / 2, Math.PI / 2);
    pen.closePath();
    pen.strokeStyle = palette.classes[pile.label];
    pen.lineWidth = unit;
    pen.fillStyle = palette.paper;
    pen.fill();
    pen.stroke();
    pen.beginPath();
    traceShape(pen, pile.label, [x - across + 9 * unit, y], 3 * unit);
    pen.fillStyle = palette.classes[pile.label];
    if (pile.hollow) pen.stroke();
    else pen.fill();
    pen.fillStyle = palette.muted;
    pen.fillText(text, x - across + 14.5 * unit, y + 0.5 * unit);
  }
}
