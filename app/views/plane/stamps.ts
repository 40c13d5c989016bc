/** Many copies of a few small pictures, each centred on a whole pixel of the device. */
import { layBehind } from "./blend";
import type { Surface } from "./layout";
import type { Position } from "./marks";
import { canvasOf, scratchPen } from "./scratch";

export interface Stamp {
  /** Square, with an even side. */
  sprite: ImageData;
  pixels: Position[];
}

/** One `drawImage` takes about as long as copying so many pixels. */
const PIXELS_PER_CALL = 1500;

let room = new Int32Array();

/** Later ones lie on top. The sprites are of one size, and have the pen's opacity in them. */
export function paintStamps(surface: Surface, density: number, stamps: Stamp[]): void {
  const { pen, width, height } = surface;
  const count = stamps.reduce((sum, { pixels }) => sum + pixels.length, 0);
  pen.save();
  pen.resetTransform();
  pen.globalAlpha = 1;
  if (count * PIXELS_PER_CALL > width * height * density ** 2) asOneImage(surface, density, stamps);
  else for (const stamp of stamps) oneByOne(pen, density, stamp);
  pen.restore();
}

function oneByOne(pen: CanvasRenderingContext2D, density: number, { sprite, pixels }: Stamp): void {
  const [image, half] = [canvasOf(sprite), sprite.width / 2];
  for (const [x, y] of pixels) {
    pen.drawImage(image, Math.round(x * density) - half, Math.round(y * density) - half);
  }
}

function asOneImage(surface: Surface, density: number, stamps: Stamp[]): void {
  // A sprite's width all round the plot holds every copy that can be seen, whole.
  const side = stamps[0].sprite.width;
  const [left, top] = [surface.left, surface.top].map((at) => Math.floor(at * density) - side);
  const [width, height] = [surface.width, surface.height].map(
    (length) => Math.ceil(length * density) + 2 * side,
  );
  if (room.length < width * height) room = new Int32Array(width * height);
  const sheet = { width, pixels: room.subarray(0, width * height).fill(0) };
  // From the top down, since what a pile hides then costs next to nothing.
  for (const { sprite, pixels } of [...stamps].reverse()) {
    const corners: number[] = [];
    for (let i = pixels.length - 1; i >= 0; i--) {
      const x = Math.round(pixels[i][0] * density) - side / 2 - left;
      const y = Math.round(pixels[i][1] * density) - side / 2 - top;
      if (x >= 0 && y >= 0 && x <= width - side && y <= height - side) corners.push(y * width + x);
    }
    layBehind(sheet, { width: side, pixels: new Int32Array(sprite.data.buffer) }, corners);
  }
  const bytes = new Uint8ClampedArray(room.buffer, 0, 4 * width * height);
  surface.pen.drawImage(canvasOf(new ImageData(bytes, width)), left, top);
}

const MOST_SPRITES = 200;
const sprites = new Map<string, ImageData>();

/** `key` names all that `draw` depends on. It draws around the origin, no further than `reach`. */
export function spriteOf(
  key: string,
  reach: number,
  opacity: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): ImageData {
  const name = `${key} ${opacity}`;
  let sprite = sprites.get(name);
  if (sprite) return sprite;
  const half = Math.ceil(reach);
  const pen = scratchPen(2 * half, 2 * half);
  pen.setTransform(1, 0, 0, 1, half, half);
  pen.clearRect(-half, -half, 2 * half, 2 * half);
  draw(pen);
  sprite = pen.getImageData(0, 0, 2 * half, 2 * half);
  for (let alpha = 3; alpha < sprite.data.length; alpha += 4) sprite.data[alpha] *= opacity;
  if (sprites.size >= MOST_SPRITES) sprites.clear();
  sprites.set(name, sprite);
  return sprite;
}
