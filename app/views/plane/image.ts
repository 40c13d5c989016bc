import type { Surface } from "./layout";
import { type ImageMark, positionOf, type SpritesMark } from "./marks";
import { channels } from "./palette";
import { canvasOf } from "./scratch";

export function paintImage({ pen, toPixel }: Surface, mark: ImageMark): void {
  const { ink, columns, box } = mark;
  const pixels = new ImageData(columns, ink.length / columns);
  const colour = channels(mark.colour);
  for (let i = 0; i < ink.length; i++) {
    pixels.data.set(colour, 4 * i);
    pixels.data[4 * i + 3] = 255 * ink[i];
  }
  const [[left, top], [right, bottom]] = [toPixel([box[0], box[3]]), toPixel([box[2], box[1]])];
  pen.save();
  pen.imageSmoothingEnabled = mark.smooth ?? false;
  pen.drawImage(canvasOf(pixels), left, top, right - left, bottom - top);
  pen.restore();
}

export function paintSprites({ pen, toPixel, unit, width }: Surface, mark: SpritesMark): void {
  const { sheet, side, xy } = mark;
  // Smaller on a small plane, where they would bury one another.
  const size = mark.size * Math.min(unit, Math.max(0.75, width / 380));
  const columns = sheet.width / side;
  for (let row = 0; row < xy.length / 2; row++) {
    const [x, y] = toPixel(positionOf(xy, row));
    const [left, top] = [side * (row % columns), side * Math.floor(row / columns)];
    pen.drawImage(sheet, left, top, side, side, x - size / 2, y - size / 2, size, size);
  }
}
